import { findGame } from "../lookup.ts";
import { type Office, writing } from "../office.ts";
import { discardDraft } from "./drafts.ts";
import { type Release, releaseDraft } from "./releasing.ts";

// The queue does these inside a transaction of its own; here each gets one.

export const discardTurn = (office: Office, game: string, reason?: string): Promise<number> =>
  writing(office, async (desk) => discardDraft(desk, await findGame(desk, game), reason));

export const releaseTurn = (
  office: Office,
  game: string,
  options: { force?: boolean; reason?: string },
): Promise<Release> => writing(office, async (desk) => releaseDraft(desk, await findGame(desk, game), options));
