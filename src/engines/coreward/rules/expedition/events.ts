import type { Casualty } from "../combat/ship/casualties.ts";
import type { Damage } from "../combat/ship/systems.ts";
import type { Claim } from "../empire/knowledge.ts";
import type { Boon } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Load, Named } from "../units.ts";
import type { Aim, Folk, Plan } from "./plans.ts";
import type { Feature, WayKind } from "./ruins/layout.ts";
import type { Job } from "./state.ts";
import type { Animal } from "./world/animals.ts";
import type { Cell } from "./world/cells.ts";
import type { Terrain } from "./world/tables.ts";

export type Conveyance = Exclude<Plan["travel"], "auto"> | "boat";

/** Credits' worth, or the storied world's coins. Negative for a loss. */
export interface Money {
  amount: number;
  coins: boolean;
}

export interface Fight {
  started: "us" | "them";
  rounds: number;
  result: "won" | "withdrew" | "beaten";
  foesDown: number;
  casualties: Casualty[];
  /** Names. */
  taken: string[];
  spoils: Money | null;
}

/** How a meeting ended, short of a fight or in one. */
export type Upshot =
  | {
      end:
        | "ignored"
        | "fled-from-us"
        | "hid"
        | "ran"
        | "shunned"
        | "threatened"
        | "no-speech"
        | "offended"
        | "pranked"
        | "talked-down"
        | "foiled"
        | "mended-gear";
    }
  | { end: "talked"; warmly: boolean }
  | { end: "traded" | "cheated" | "robbed" | "fined"; money: Money }
  | { end: "seized"; who: string }
  | { end: "fought"; fight: Fight };

export type Intent = "attack" | "detain" | "rob" | "inspect" | "ignore" | "flee" | "open";
export type Surprise = "us" | "them" | null;

export interface Meeting {
  number: number;
  intent: Intent;
  /** Who was surprised. */
  surprised: Surprise;
  upshot: Upshot;
}

export type Happening =
  | { kind: "obstacle"; obstacle: "chasms" | "gullies" | "snow" | "swamp"; flown: boolean }
  | { kind: "river"; hours: number; forded: boolean }
  | { kind: "storm"; hours: number; vessel: "sound" | "damaged" | "wrecked" | null; casualties: Casualty[] }
  | { kind: "storm-bound" }
  | { kind: "heat"; collapsed: string[] }
  | ({ kind: "animal"; animal: Pick<Animal, "animal" | "kg" | "weapons"> } & Meeting)
  | ({
      kind: "people";
      folk: Folk;
      people: string;
      alien: boolean;
      servants: number;
      first: boolean;
      firstWords: boolean;
    } & Meeting)
  | { kind: "ruins"; builders: string | null; underground: boolean; relics: number }
  | { kind: "job-offered" | "job-done" | "job-pending"; job: Job }
  | { kind: "arrived"; cell: Cell; name: string; terrain: Terrain; by: Conveyance }
  | { kind: "caravan"; drays: number }
  | { kind: "prospected"; money: Money | null }
  | { kind: "laboured"; money: Money }
  | { kind: "searched"; result: "nothing" | "gone" }
  | { kind: "secret-found"; keepers: string | null; text: string | null }
  | { kind: "ruin-located"; cell: Cell; curators: string | null }
  | { kind: "heard-of-captives"; cell: Cell; heldBy: string }
  | { kind: "rescue"; heldBy: string | null; freed: number; fight: Fight | null }
  | { kind: "ruin-entered" | "ruin-left" | "ruin-exhausted" }
  | { kind: "way"; way: WayKind; levels: number }
  | {
      kind: "section";
      feature: Feature;
      result: "seen" | "empty" | "avoided" | "carried" | "helped" | "harmed";
      casualties: Casualty[];
    }
  | { kind: "trap"; casualties: Casualty[] }
  | ({ kind: "guardian" } & Meeting)
  | { kind: "riddle"; text: string }
  | { kind: "answer"; answer: string; right: boolean }
  | { kind: "find"; boon: Boon };

export type ExpeditionEvent =
  | { type: "landed"; ship: Named; hex: Hex; cell: Cell; party: string[]; aim: Aim; cost: number }
  | {
      type: "expedition-day";
      ship: Named;
      hex: Hex;
      /** Since the landing. */
      day: number;
      cell: Cell;
      km: number;
      by: Conveyance;
      underground: boolean;
      /** Those on their feet in the morning, the leader first. */
      party: string[];
      happenings: Happening[];
    }
  /** The end of a party's week. `paid` is what its maps and haul came to, if it is back aboard. */
  | {
      type: "party-reported";
      ship: Named;
      hex: Hex;
      state: "aboard" | "staying" | "waiting" | "lost-inside" | "wiped-out";
      turnedBack: boolean;
      trail: Cell[];
      /** Since the landing, and in this week. */
      losses: number;
      newLosses: number;
      paid: number;
    }
  | { type: "marooned"; hex: Hex; cell: Cell; count: number }
  /** `by` paid `price` for them, or with none, fetched them out. */
  | { type: "captives-freed"; hex: Hex; owner: number; by: number; count: number; price: number }
  | { type: "captives-kept"; hex: Hex; died: string[] }
  | {
      type: "fired-on-in-orbit";
      ship: Named;
      hex: Hex;
      missiles: number;
      struck: number;
      damage: Damage[];
      casualties: Casualty[];
      lost: Pick<Load, "sleepers" | "cargo">;
    }
  | { type: "boon"; hex: Hex; boon: Boon; source: "laboratory" | "ruin" }
  | { type: "rumour"; heardAt: Hex; hex: Hex; claim: Claim };
