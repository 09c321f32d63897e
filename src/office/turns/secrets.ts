import { UsageError } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import { type WrittenSecret, writeSecret } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { logDecision } from "../decisions.ts";
import { findGame } from "../lookup.ts";
import { type Desk, type Office, writing } from "../office.ts";

export interface SecretWords {
  text: string;
  reward?: string;
  reason?: string;
}

/** Stores a secret for the coming turn, in place of any written for that world and turn. The answer is the turn. */
export function planSecret(office: Office, gameName: string, hex: string, words: SecretWords): Promise<number> {
  return writing(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const fields = { text: printable(words.text).trim(), reward: words.reward ?? null };
    const secret = writeSecret(game.seed, hex, fields.text, fields.reward);
    if ("problem" in secret) throw new UsageError(secret.problem);
    const key = { gameId: game.id, turn: game.turn + 1, hex };
    await desk.tx.secret.upsert({ where: { gameId_turn_hex: key }, create: { ...key, ...fields }, update: fields });
    await desk.tx.game.update({ where: { id: game.id }, data: { ordersVersion: { increment: 1 } } });
    await logDecision(desk, {
      gameId: game.id,
      action: "secret",
      subject: `${game.name} turn ${key.turn}, at ${hex}`,
      reason: words.reason,
    });
    return key.turn;
  });
}

export async function secretsFor({ tx }: Desk, { id: gameId, turn, seed }: Game): Promise<WrittenSecret[]> {
  const stored = await tx.secret.findMany({ where: { gameId, turn: turn + 1 }, orderBy: { hex: "asc" } });
  return stored
    .map(({ hex, text, reward }) => writeSecret(seed, hex, text, reward))
    .filter((secret) => "hex" in secret);
}
