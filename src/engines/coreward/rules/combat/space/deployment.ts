import type { Field } from "./field.ts";
import { bearing, nearestHex, plus, STILL } from "./vectors.ts";
import type { Side } from "./vessel.ts";

const ABREAST = 7;
const RANKS = 3;
const APPROACH_SPEED = 2;
/** In hexes. Wider than this, camps on opposite sides would start out of touch. */
const WIDEST_RADIUS = 13;

/** Sides that share a foe and have no quarrel with each other come to battle together. */
function campsOf(sides: readonly Side[]): Side[][] {
  const camps: Side[][] = [];
  for (const side of sides) {
    const isFriend = ({ player, foes }: Side): boolean =>
      !side.foes.has(player) && [...foes].some((foe) => side.foes.has(foe));
    const camp = camps.find((members) => members.every(isFriend));
    if (camp) camp.push(side);
    else camps.push([side]);
  }
  return camps;
}

/** Sets the camps round a circle, in line abreast. The natives are at rest, and the others come in at a slant. */
export function deploy({ sides, dice }: Field): void {
  const camps = campsOf(sides);
  const apart = dice.total("opening-range", 1, 6, 12);
  const radius = Math.min(WIDEST_RADIUS, apart / 2 / Math.sin(Math.PI / Math.max(2, camps.length)));
  camps.forEach((camp, index) => {
    const outward = Math.PI + (2 * Math.PI * index) / camps.length;
    const across = outward + Math.PI / 2;
    const velocity =
      index === camps.length - 1
        ? STILL
        : nearestHex(plus(bearing(outward, -APPROACH_SPEED), bearing(across, dice.pick("slant", [-3, -2, 2, 3]))));
    camp
      .flatMap(({ vessels }) => vessels)
      .forEach((vessel, place) => {
        const file = place % ABREAST;
        const aside = (file % 2 === 0 ? -1 : 1) * Math.ceil(file / 2);
        const rank = Math.floor(place / ABREAST) % RANKS;
        vessel.at = nearestHex(plus(bearing(outward, radius + rank), bearing(across, aside)));
        vessel.from = vessel.at;
        vessel.velocity = vessel.figures.thrust > 0 ? velocity : STILL;
      });
  });
}
