import { requireDraft } from "../games/drafts.ts";
import type { LockedGame } from "../games/lock.ts";
import type { Seat } from "../games/positions.ts";
import { type Office, reading } from "../home/office.ts";
import { releasesItself } from "./readiness.ts";
import { releaseFor } from "./release.ts";

export interface Deed {
  game: string;
  turn: number;
  player?: number;
  did: "reminded" | "held" | "drafted" | "released";
  detail?: string;
}

export type MailFault = () => Promise<string | null>;

export async function releaseIfAllowed(
  office: Office,
  game: LockedGame,
  seat: Seat | null,
  deed: Omit<Deed, "did">,
): Promise<Deed[]> {
  const allowed = await reading(office, async (desk) =>
    releasesItself(desk, game, await requireDraft(desk, game, seat)),
  );
  if (allowed) await releaseFor(office, game, seat?.id ?? null, { reason: "By the game's review policy" });
  return allowed ? [{ ...deed, did: "released" }] : [];
}
