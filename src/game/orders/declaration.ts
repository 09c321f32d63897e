import type { Failure } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Colony, Empire, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import type { ColonyView, ShipView, View } from "../view.ts";
import type { OrderLine } from "./line.ts";

/** The steps of a turn in which orders take effect, first to last. */
export const PHASES = [
  "standing-orders",
  "missile-plans",
  "tactics",
  "transfers",
  "movement",
  "towing",
  "surveys",
  "landings",
  "expeditions",
  "colonisation",
  "production",
  "repair",
  "disposal",
] as const;
export type Phase = (typeof PHASES)[number];

export type Scope = "ship" | "colony" | "player";

/** Whom orders are for. Those that belong to no ship or colony are the player's, with the number 0. */
export interface UnitId {
  scope: Scope;
  number: number;
}

export const PLAYER_UNIT: UnitId = { scope: "player", number: 0 };

/** The turn as it will go if nothing interferes. Checks run in phase order, and each good one updates it. */
export interface Forecast {
  view: View;
  credits: number;
  /** The storied world's money that is aboard ship. */
  coins: number;
  ships: Map<number, ShipView>;
  /** Where each ship that will jump by its own drive starts from. */
  jumping: Map<number, Hex>;
  /** Worlds that an earlier order will colonise. */
  settled: Set<Hex>;
  /** Players whose prisoners an earlier order will ransom, or release. */
  ransomed: Set<number>;
  released: Set<number>;
  /** Worlds whose captives an earlier order will buy back. */
  redeemed: Set<Hex>;
  /** Ships that have a REPAIR. */
  refitting: Set<number>;
}

/** What follows the keyword. */
export interface Written {
  argument: string;
  /** The lines of a free-text block. */
  body: string[];
}

export interface Refusal {
  code: string;
  message: string;
  /** The line as it was probably meant. */
  fix?: string;
  /** The line that the fix replaces, where that is not the problem's own. */
  fixLine?: number;
}

export interface Understanding<Details> {
  /** The argument in its standard spelling. */
  argument?: string;
  /** The order in plain words, for the receipt. */
  meaning: string;
  details: Details;
}

interface Description {
  keyword: string;
  aliases?: readonly string[];
  syntax: string;
  help: string;
  example: string;
  phase: Phase;
  /** Set for a block of free text, which END and the keyword close. */
  block?: {
    /** Whether a line among free text that starts with the keyword is another block, rather than a sentence. */
    opens(line: OrderLine): boolean;
    /** Text may begin on the opening line. */
    inline: boolean;
  };
  /** A unit may give it once for each argument, or any number of times; otherwise once. */
  repeats?: "for-each-subject" | "freely";
}

interface Declaration<Known, Real, Details> extends Description {
  /** Sees only what the player knows. It must leave the forecast alone when it refuses. */
  check(written: Written, unit: Known, forecast: Forecast): Understanding<Details> | Refusal;
  effect(run: Run, unit: Real, details: Details): Failure | null;
}

export interface CheckedOrder {
  argument: string;
  meaning: string;
  carryOut(run: Run, player: number): Failure | null;
}

export interface Order extends Description {
  scope: Scope;
  check(written: Written, unit: number, forecast: Forecast): CheckedOrder | Refusal;
}

export const refuse = (code: string, message: string, fix?: string): Refusal =>
  fix === undefined ? { code, message } : { code, message, fix };

export const isRefusal = (result: object): result is Refusal => "code" in result;

/** Orders of these phases hold wherever a ship is. The others were checked against a place. */
const ANYWHERE: readonly Phase[] = ["standing-orders", "missile-plans", "tactics"];

const hexOf = (unit: object): unknown => ("hex" in unit ? unit.hex : null);

function declarer<Known extends object, Real extends Ship | Colony | Empire>(
  scope: Scope,
  known: (forecast: Forecast, unit: number) => Known | undefined,
  real: (run: Run, player: number, unit: number) => Real | undefined,
) {
  return <Details>({ check, effect, ...description }: Declaration<Known, Real, Details>): Order => ({
    ...description,
    scope,
    check(written, number, forecast) {
      const unit = known(forecast, number);
      if (!unit) return refuse(`no-such-${scope}`, `You have no ${scope} ${number}.`);
      const expectedAt = hexOf(unit);
      const result = check(written, unit, forecast);
      if (isRefusal(result)) return result;
      return {
        argument: result.argument ?? "",
        meaning: result.meaning,
        carryOut(run, player) {
          const found: Real | undefined = real(run, player, number);
          if (!found) return { reason: "ship-lost" };
          const strayed = found.kind === "ship" && found.hex !== expectedAt && !ANYWHERE.includes(description.phase);
          return strayed ? { reason: "elsewhere", hex: found.hex } : effect(run, found, result.details);
        },
      };
    },
  });
}

export const shipOrder = declarer<ShipView, Ship>(
  "ship",
  ({ ships }, number) => ships.get(number),
  (run, player, number) => run.world.find("ship", player, number),
);

export const colonyOrder = declarer<ColonyView, Colony>(
  "colony",
  ({ view }, number) => view.colonies.find((colony) => colony.number === number),
  (run, player, number) => run.world.get("colony", player, number),
);

export const playerOrder = declarer<View, Empire>(
  "player",
  ({ view }) => view,
  (run, player) => run.world.get("empire", player),
);
