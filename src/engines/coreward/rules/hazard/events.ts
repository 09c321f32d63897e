import type { Hex } from "../galaxy/hex.ts";

export type HazardEvent =
  /** For the moderator alone. */
  { type: "wardens-woke"; core: Hex; settlers: number; warriors: number } | { type: "trespassed"; hex: Hex; core: Hex };
