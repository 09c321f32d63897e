import { escapeIfClear } from "./captains.ts";
import { flyFighters } from "./craft.ts";
import type { Field } from "./field.ts";
import { steer } from "./helm.ts";
import { guide, reload } from "./missiles.ts";
import { chooseTarget, nearest } from "./targeting.ts";
import { advance, type Body, placeOf, rescale, STILL, scaleFor } from "./vectors.ts";
import { isActive, isInAction, isPresent } from "./vessel.ts";

/** The movement segment: each side in turn, the intruder first, then the ordnance. */
export function moveEverything(field: Field): void {
  field.move++;
  field.clouds = field.clouds.filter(({ until }) => until > field.segment);
  const ships = field.vessels.filter(isPresent);
  const bodies: Body[] = [...ships, ...field.salvos, ...field.clouds, ...field.craft];
  fitScale(field, bodies);
  field.moveEnds = field.segment + field.scale.periods;
  for (const body of bodies) body.from = body.at;

  const active = ships.filter(isActive);
  for (const vessel of active) vessel.quarry = chooseTarget(field, vessel);
  for (const vessel of ships) steer(field, vessel);
  flyFighters(field);
  for (const salvo of field.salvos) guide(salvo);
  for (const cloud of field.clouds) advance(cloud, STILL);
  plot(field);

  for (const vessel of active) {
    reload(vessel);
    escapeIfClear(field, vessel);
  }
}

/** The scale follows the middle of the ranges at which the ships find their nearest enemies. */
function fitScale(field: Field, bodies: readonly Body[]): void {
  const ranges = field.vessels.filter(isInAction).flatMap((vessel) => {
    const enemy = nearest(vessel, vessel.side.enemies, isInAction);
    return enemy ? field.range(vessel, enemy) : [];
  });
  const middle = ranges.sort((a, b) => a - b)[Math.floor((ranges.length - 1) / 2)];
  const scale = middle === undefined ? field.scale : scaleFor(middle);
  if (scale === field.scale) return;
  for (const body of bodies) rescale(body, field.scale, scale);
  field.scale = scale;
}

/** Logs where everything is. A player sees another's ships only while they have sensors on the field. */
export function plot(field: Field): void {
  const { move, segment, scale } = field;
  const present = field.sides.filter(({ vessels }) => vessels.some(isPresent));
  const seenBy = present.map(({ player }) => player);
  field.tell(seenBy, { type: "battle-move", move, segment, scale: scale.miles, periods: scale.periods });
  const flying = [
    { kind: "missiles", items: field.salvos },
    { kind: "fighter", items: field.craft.filter(({ owner }) => isPresent(owner)) },
    { kind: "sand", items: field.clouds },
  ] as const;
  for (const side of present) {
    field.show(side, {
      type: "tracks",
      move,
      player: side.player,
      ships: side.vessels.filter(isPresent).map(({ tag, at }) => ({ tag, at: placeOf(at, scale) })),
      ordnance: flying.flatMap(({ kind, items }) =>
        items
          .filter(({ owner }) => owner.side === side)
          .map(({ id, from, at }) => ({ id, kind, from: placeOf(from, scale), at: placeOf(at, scale) })),
      ),
    });
  }
}
