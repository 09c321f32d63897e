import type { Named } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Site } from "../galaxy/planets.ts";
import type { Animal } from "./animals.ts";

/** The part that a people plays on its world. */
export type Folk =
  | "fliers"
  | "overlords"
  | "servants"
  | "hunters"
  | "horde"
  | "nomads"
  | "marsh-folk"
  | "pirates"
  | "police"
  | "prospectors"
  | "patron"
  | "townsfolk"
  | "slavers"
  | "thieves"
  | "swimmer";

export type Conduct =
  "attack" | "detain" | "rob" | "caught" | "ignore" | "threaten" | "shun" | "talk" | "trade" | "hire";

export type Happening =
  | { kind: "quiet" }
  | { kind: "obstacle"; obstacle: "chasms" | "gullies" | "snow" | "swamp" }
  | { kind: "river"; hours: number; forded: boolean }
  | { kind: "storm"; hours: number }
  | { kind: "heat" }
  | { kind: "animal"; animal: Omit<Animal, "reaction">; conduct: "attack" | "flee" | "watch" }
  | { kind: "people"; folk: Folk; people: string; number: number; conduct: Conduct }
  | { kind: "ruins"; builders: string | null; underground: boolean };

/** What one day brought. */
export interface Day {
  happening: Happening;
  km: number;
  hurt: number;
  /** Gained, or if negative lost. */
  credits: number;
}

export type ExpeditionEvent =
  | { type: "landed"; ship: Named; hex: Hex; site: Site; life: boolean; party: number }
  | ({ type: "expedition-day"; ship: Named; day: number } & Day)
  | {
      type: "party-returned";
      ship: Named;
      hex: Hex;
      days: number;
      km: number;
      hurt: number;
      fee: number;
      finds: number;
    };
