import type { Game } from "../../store/database.ts";
import { settingsOf } from "../game-settings.ts";
import type { Seat } from "../lookup.ts";
import { tellModerator } from "../notifying.ts";
import type { Desk, Office } from "../office.ts";
import { reading } from "../office.ts";
import { closeItems, raise } from "../queue/items.ts";
import { requireDraft } from "../turns/drafts.ts";
import type { Draft } from "../turns/journal.ts";
import { tidingsFormat } from "../turns/journal.ts";
import { releaseFor, unansweredIn } from "../turns/releasing.ts";
import { scansWaiting } from "./attendance.ts";

export interface Deed {
  game: string;
  turn: number;
  player?: number;
  did: "reminded" | "held" | "drafted" | "released";
  detail?: string;
}

export type MailFault = () => Promise<string | null>;

export interface Hold {
  cause: string;
  why: string;
}

export const heldCause = (game: Game, { cause }: Hold): string =>
  `held/${game.id}/${game.turn + 1}/${game.deadline?.getTime()}/${cause}`;

/** False if the moderator has been told already. */
export async function holdTurn(desk: Desk, game: Game, hold: Hold): Promise<boolean> {
  const [cause, data] = [heldCause(game, hold), { turn: game.turn + 1, why: hold.why }];
  if (await desk.tx.queueItem.count({ where: { cause } })) return false;
  await closeItems(desk, { kind: "held", gameId: game.id }, "held for another reason");
  await raise(desk, { kind: "held", cause, gameId: game.id, data });
  await tellModerator(desk, cause, { about: "turn-held", game: game.name, ...data });
  return true;
}

export async function releasesItself(desk: Desk, game: Game, draft: Draft): Promise<boolean> {
  const { review } = settingsOf(game);
  if ((await scansWaiting(desk, draft)) > 0) return false;
  return (
    review === "none" ||
    (review === "flagged" && !tidingsFormat.unpack(draft.tidings).grave && (await unansweredIn(desk, draft)) === 0)
  );
}

export async function releaseIfAllowed(
  office: Office,
  game: Game,
  seat: Seat | null,
  deed: Omit<Deed, "did">,
): Promise<Deed[]> {
  const allowed = await reading(office, async (desk) =>
    releasesItself(desk, game, await requireDraft(desk, game, seat)),
  );
  if (allowed) await releaseFor(office, game, seat?.id ?? null, { reason: "By the game's review policy" });
  return allowed ? [{ ...deed, did: "released" }] : [];
}
