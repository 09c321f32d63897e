import { sumOf } from "../../base/batches.ts";
import { UsageError } from "../../base/errors.ts";
import { requireWords } from "../../base/text.ts";
import { keyedDice } from "../../kit/dice.ts";
import type { Game } from "../../store/database.ts";
import { writingGame } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";

/** The moderator's own dice, which are logged, so that they cannot be rolled until they suit. */
export async function rollFor(desk: Desk, game: Game, typed: string, purpose: string, itemId?: number) {
  const [matched, number, sides, sign, bonus = "0"] =
    /^(\d{0,2})d(\d{1,4})(?:([+-])(\d{1,4}))?$/i.exec(typed.replaceAll(" ", "")) ?? [];
  if (!matched || Number(number || 1) < 1 || Number(sides) < 2)
    throw new UsageError(`"${typed}" is not a roll. Write one such as 2d6, d20 or 3d6+1.`);
  const serial = (await desk.tx.decision.count({ where: { gameId: game.id, action: "roll" } })) + 1;
  const dice = moderatorsRoll(game.seed, serial, Number(number || 1), Number(sides));
  const total = sumOf(dice, Number) + (sign === "-" ? -1 : 1) * Number(bonus);
  const subject = `${matched}: ${dice.join(" ")} = ${total}`;
  await logDecision(desk, {
    gameId: game.id,
    itemId,
    action: "roll",
    subject,
    reason: purpose,
    intervention: `Roll ${serial}, ${subject}, for ${purpose}`,
  });
  return { dice, total };
}

export const rollDice = (office: Office, gameName: string, typed: string, purpose: string) =>
  writingGame(office, gameName, (desk, game) => rollFor(desk, game, typed, requireWords(purpose, "The reason")));

/** Keyed like all dice, so that once the seed is out anyone can check them. */
function moderatorsRoll(seed: string, serial: number, count: number, sides: number): number[] {
  const dice = keyedDice(seed, 0, "moderator", serial);
  return Array.from({ length: count }, () => dice.total("moderator", 1, sides));
}
