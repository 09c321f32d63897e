import type { DealEvent } from "../../rules/deals/events.ts";
import type { View } from "../../rules/view.ts";
import type { Wordings } from "./words.ts";

export const DEAL_WORDINGS: Wordings<DealEvent["type"]> = { "truce-broken": () => null };
export const dealLedgerEntry = (_event: DealEvent, _player: number): [what: string, credits: number] | null => null;
export const dealRows = (_view: View): [label: string, text: string][] => [];
export const dealDecisions = (_view: View): { text: string; order: string; urgent: boolean }[] => [];
