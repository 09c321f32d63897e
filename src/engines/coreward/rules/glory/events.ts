import type { Hex } from "../galaxy/hex.ts";
import type { Named } from "../units.ts";
import type { Road, Roads } from "./roads.ts";
import type { BeaconKind } from "./state.ts";

export type VerseSource =
  | { kind: "ruins" | "peoples" | "wardens"; hex: Hex }
  | { kind: "taught" | "spoils"; player: number }
  | { kind: "chance" };

export type GloryEvent =
  | { type: "first-won"; deed: string; road: Road; glory: number }
  | { type: "laurels-awarded"; glory: number; winners: Record<Road, { players: number[]; gain: number }>; gains: Roads }
  | { type: "verse-learnt"; verse: number; source: VerseSource; known: number }
  /** The player's people can make nothing of it. */
  | { type: "verse-unread"; verse: number; hex: Hex }
  | { type: "vault-opened"; ship: Named; isFirst: boolean; glory: number }
  | { type: "vault-heard"; player: number; name: string }
  | { type: "captain-named"; ship: Named; captain: string; epithet: string }
  /** For the gazette. */
  | { type: "chronicled"; player: number; text: string; weight: number };

export type BeaconEvent =
  | {
      type: "beacon-reached";
      ship: Named;
      kind: BeaconKind;
      hex: Hex;
      credits: number;
      glory: number;
      sharedWith?: number;
    }
  /** `by` is null where it has fallen silent. */
  | { type: "beacon-lost"; kind: BeaconKind; hex: Hex; by: number | null };

export type CorsairEvent =
  | {
      type: "corsairs-beaten";
      band: number;
      colony: Named;
      guard: number;
      strength: number;
      credits: number;
      glory: number;
    }
  | {
      type: "colony-sacked";
      band: number;
      colony: Named;
      guard: number;
      strength: number;
      cost: number;
      shame: number;
      lost: { settlers: number; factories: number; warriors: number };
    };
