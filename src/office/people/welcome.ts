import { UsageError } from "../../base/errors.ts";
import type { Grammar } from "../../kit/orders/grammar.ts";
import { fold } from "../../kit/orders/typography.ts";
import type { Position } from "../../store/database.ts";
import { planInWords } from "../games/fee-plans.ts";
import { paceInWords } from "../games/pace.ts";
import { hashPassword, inventPassword } from "../games/passwords.ts";
import type { Seat } from "../games/positions.ts";
import { sealOf } from "../games/seal.ts";
import type { Desk } from "../home/office.ts";
import { type Cause, post } from "../outbox/outbox.ts";

export interface Passwords {
  password: string;
  second: string;
  hashes: Pick<Position, "passwordHash" | "secondHash">;
}

export const samePasswords = (): UsageError => new UsageError("A player's two passwords must differ.");

export async function newPasswords(
  grammar: Grammar,
  password = inventPassword(),
  second = inventPassword(),
): Promise<Passwords> {
  const [passwordHash, secondHash] = await Promise.all([
    hashPassword(password, grammar),
    hashPassword(second, grammar),
  ]);
  if (fold(password) === fold(second)) throw samePasswords();
  return { password, second, hashes: { passwordHash, secondHash } };
}

export async function postWelcome(
  desk: Desk,
  cause: Cause,
  seat: Seat,
  { password, second }: Passwords,
  designed: boolean,
): Promise<void> {
  const { game, person } = seat;
  const standBy = seat.takenIn >= 0;
  await post(desk, cause, person, {
    kind: "welcome",
    game: game.name,
    player: seat.number,
    name: person.name,
    password,
    second,
    started: game.status !== "recruiting",
    designed: designed || standBy,
    standBy,
    seal: sealOf(game),
    pace: paceInWords(game),
    plan: planInWords(desk, game),
  });
}
