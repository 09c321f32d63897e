import type { Hex } from "../galaxy/hex.ts";
import type { Load, Named } from "../units.ts";
import type { ShipClass } from "./classes.ts";
import type { Advance } from "./discoveries.ts";
import type { Gateway } from "./knowledge.ts";
import type { Field } from "./technology.ts";

export type Passengers = "settlers" | "warriors";

export type EmpireEvent =
  | { type: "species-designed"; name: string }
  | { type: "colony-founded"; ship: Named; colony: Named; hex: Hex; settlers: number }
  | { type: "colony-produced"; colony: Named; credits: number; born: number }
  /** Its sleepers are drawn from the world. */
  | { type: "ship-built"; colony: Named; ship: Named; class: ShipClass; cost: number; sleepers: number }
  | { type: "built"; colony: Named; what: "industry" | "warriors"; count: number; cost: number }
  | { type: "researched"; colony: Named; field: Field; cost: number; points: number }
  | { type: "level-reached"; field: Field; level: number }
  | { type: "breakthrough"; advance: Advance }
  | { type: "ship-refitted"; ship: Named; hex: Hex; cost: number }
  | { type: "upkeep-paid"; cost: number }
  | { type: "ship-seized"; ship: Named; hex: Hex; credits: number; aboard: Load }
  /** A negative count went ashore. */
  | { type: "embarked"; ship: Named; colony: Named; who: Passengers; count: number }
  | { type: "volunteers-hired"; ship: Named; hex: Hex; count: number; cost: number }
  | { type: "route-ended"; ship: Named; hex: Hex; why: "arrived" | "driven-off" }
  | { type: "freight-loaded"; ship: Named; hex: Hex; tons: number }
  | { type: "freight-sold"; ship: Named; from: Hex; hex: Hex; tons: number; credits: number }
  | { type: "market-shut"; ship: Named; hex: Hex }
  | { type: "duty-paid"; by: number; hex: Hex; credits: number }
  | { type: "gateway-found"; gateway: Gateway }
  | { type: "gateway-built"; colony: Named; gateway: Gateway; cost: number }
  | { type: "alliance-declared"; by: number; to: number; offered: boolean }
  | { type: "credits-given"; from: number; to: number; credits: number }
  /** Each of the two players gets their own, with their own number for the ship or world. */
  | { type: "ship-given"; from: number; to: number; ship: Named; class: ShipClass; hex: Hex; aboard: Load }
  | { type: "colony-given"; from: number; to: number; colony: Named; hex: Hex }
  | { type: "chart-shared"; from: number; stars: number; surveys: number; gateways: number };
