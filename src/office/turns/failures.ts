import { hash } from "node:crypto";
import { PlayFailed } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { cutOffOf } from "../games/calendar.ts";
import { acceptedEngine } from "../games/engines.ts";
import type { LockedGame } from "../games/lock.ts";
import type { Desk } from "../home/office.ts";
import { tellModerator } from "../outbox/notifications.ts";
import { closeItems, countItems, raise } from "../queue/items.ts";

// A turn that its engine could not play. The service tries again only when something has changed, or at the deadline.

function engineFault(desk: Desk, game: Game): string {
  try {
    return acceptedEngine(desk, game) && "";
  } catch (error) {
    if (error instanceof PlayFailed) return error.message;
    throw error;
  }
}

/** Stands for all that a try depends on. */
function causeOf(desk: Desk, game: Game): string {
  const cutOff = cutOffOf(game);
  const given = [game.revision, game.ordersVersion, cutOff && cutOff <= desk.now() && cutOff, engineFault(desk, game)];
  return `held/failed/${game.id}/${hash("sha256", given.join()).slice(0, 16)}`;
}

export const hasFailed = async (desk: Desk, game: Game): Promise<boolean> =>
  (await countItems(desk, { cause: causeOf(desk, game) })) > 0;

export async function holdFailedTurn(desk: Desk, game: LockedGame, turn: number, { message, players }: PlayFailed) {
  if (await hasFailed(desk, game)) return;
  const [cause, data] = [causeOf(desk, game), { turn, why: message }];
  await closeItems(desk, { kind: "held", gameId: game.id }, "held for another reason");
  await raise(desk, { kind: "held", cause, gameId: game.id, data: { ...data, blamed: [...players] } });
  await tellModerator(desk, cause, { about: "turn-held", game: game.name, ...data });
}
