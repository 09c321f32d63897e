import { count, firstOf, listOf } from "../../../../kit/index.ts";
import type { Casualty } from "../../rules/combat/ship/casualties.ts";
import type { Damage } from "../../rules/combat/ship/systems.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import type { Boon } from "../../rules/empire/technology.ts";
import type { GameEvent } from "../../rules/events.ts";
import { WARDENS } from "../../rules/records.ts";
import type { Named } from "../../rules/units.ts";

/** The moderator's account of an event: what truly happened, with players by their numbers. */
export type Sentences<Type extends GameEvent["type"], Context = unknown> = {
  [Each in Type]: (event: Extract<GameEvent, { type: Each }>, context: Context) => string;
};

export const theShip = ({ name, number }: Named): string => `${name} (ship ${number})`;

export const theColony = ({ name, number }: Named): string => `${name} (colony ${number})`;

export const thePlayer = (player: number | null): string =>
  player === null ? "the natives" : player === WARDENS ? "the Wardens" : `player ${player}`;

export const inCredits = (amount: number): string => count(amount, "credit");

export const unhyphenated = (word: string): string => word.replaceAll("-", " ");

export const costing = (amount: number): string => (amount > 0 ? `, for ${inCredits(amount)}` : "");

export const casualtiesInWords = (casualties: readonly Casualty[]): string =>
  casualties.length > 0
    ? ` Casualties: ${firstOf(
        casualties.map(({ role, name, health }) => `${role} ${name} (${unhyphenated(health)})`),
        6,
      )}.`
    : "";

export const damageInBrief = (damage: readonly Damage[]): string =>
  listOf(damage.map(({ system, state }) => `the ${SYSTEM_NAMES[system]} ${unhyphenated(state)}`));

export const boonInWords = (boon: Boon): string =>
  boon.kind === "treasure"
    ? `treasure worth ${inCredits(boon.credits)}`
    : boon.kind === "advance"
      ? `the secret of ${unhyphenated(boon.advance)}`
      : `a gateway to ${boon.to}`;
