import { actionSegment, prepare } from "./action.ts";
import { deploy } from "./deployment.ts";
import { endBattle } from "./ending.ts";
import { type BattleDice, type Engagement, Field } from "./field.ts";
import { moveEverything, plot } from "./movement.ts";
import { isInAction, standsAndFights } from "./vessel.ts";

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
  field.tell(
    sides.map(({ player }) => player),
    { type: "battle-began", hex: field.hex, sides },
  );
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
