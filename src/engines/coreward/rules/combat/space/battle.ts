import { actionSegment, prepare } from "./action.ts";
import { endBattle } from "./ending.ts";
import { type BattleDice, type Engagement, Field } from "./field.ts";
import { moveEverything, plot } from "./movement.ts";
import { bearing, nearestHex, plus, STILL } from "./vectors.ts";
import { isInAction, type Side, standsAndFights } from "./vessel.ts";

/** Segments. Twelve hours of battle, or three without a hit, and the ships draw apart: so every battle ends. */
export const LONGEST_BATTLE = 72;
const LONGEST_LULL = 18;

/** Fights a battle to its end, on copies of the ships. The field that it gives holds the log and the results. */
export function fightBattle(engagement: Engagement, dice: BattleDice): Field {
  const field = beginBattle(engagement, dice);
  while (goesOn(field)) battleTurn(field);
  endBattle(field);
  return field;
}

export function beginBattle(engagement: Engagement, dice: BattleDice): Field {
  const field = new Field(engagement, dice);
  const sides = field.sides.map(({ player, name, aggressor, foes, vessels }) => ({
    player,
    name,
    aggressor,
    foes: [...foes],
    ships: vessels.map(({ tag, ship }) => ({ tag, name: ship.name, class: ship.class })),
  }));
  deploy(field);
  const players = sides.map(({ player }) => player);
  field.tell(players, { type: "battle-began", hex: field.hex, sides });
  plot(field);
  prepare(field);
  return field;
}

/** One movement segment, then as many action segments as the scale has periods. */
function battleTurn(field: Field): void {
  moveEverything(field);
  while (field.segment < field.moveEnds && goesOn(field)) actionSegment(field);
}

function goesOn({ segment, lastHit, salvos, sides }: Field): boolean {
  if (segment >= LONGEST_BATTLE || segment - lastHit >= LONGEST_LULL) return false;
  return (
    salvos.length > 0 || sides.some(({ vessels, enemies }) => vessels.some(standsAndFights) && enemies.some(isInAction))
  );
}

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
function deploy({ sides, dice }: Field): void {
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
