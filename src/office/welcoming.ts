import { UsageError } from "../base/errors.ts";
import { fold } from "../game/index.ts";
import type { Position } from "../store/database.ts";
import { planInWords } from "./accounts/plans.ts";
import { paceInWords } from "./configuring.ts";
import { settingsOf } from "./game-settings.ts";
import type { Seat } from "./lookup.ts";
import { termsOf } from "./lookup.ts";
import type { Desk } from "./office.ts";
import { post } from "./outbox/posting.ts";
import { hashPassword, inventPassword } from "./passwords.ts";
import { sealOf } from "./trust.ts";

export interface Passwords {
  password: string;
  second: string;
  hashes: Pick<Position, "passwordHash" | "secondHash">;
}

export const samePasswords = (): UsageError => new UsageError("A player's two passwords must differ.");

export async function newPasswords(password = inventPassword(), second = inventPassword()): Promise<Passwords> {
  const [passwordHash, secondHash] = await Promise.all([hashPassword(password), hashPassword(second)]);
  if (fold(password) === fold(second)) throw samePasswords();
  return { password, second, hashes: { passwordHash, secondHash } };
}

export async function postWelcome(
  desk: Desk,
  cause: string,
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
    start: termsOf(game).start,
    designed: designed || standBy,
    standBy,
    seal: sealOf(game),
    pace: paceInWords(game),
    plan: planInWords(settingsOf(game).fees, desk.settings.currency),
  });
}
