import type { DealEvent } from "../../rules/deals/events.ts";
import type { Sentences } from "./words.ts";

export const DEAL_SENTENCES: Sentences<DealEvent["type"]> = { "truce-broken": () => "" };
