import type { OrderLine } from "../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../kit/orders/problems.ts";
import type { Failure } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Colony, Empire, Ship } from "../records.ts";
import type { Assault, Run } from "../run.ts";
import type { Scope, UnitId } from "../units.ts";
import type { ShipView, View } from "../view.ts";
import type { ColonyPlan, Forecast } from "./forecast.ts";

/** The steps of a turn in which orders take effect, first to last. */
export const PHASES = [
  "ready-made",
  "design",
  "fleets",
  "standing-orders",
  "missile-plans",
  "tactics",
  "transfers",
  "movement",
  "following",
  "towing",
  "invasions",
  "blockades",
  "unloading",
  "surveys",
  "landings",
  "expeditions",
  "colonisation",
  "natives",
  "production",
  "repair",
  "deals",
  "disposal",
] as const;
export type Phase = (typeof PHASES)[number];

export const isAll = ({ scope }: UnitId): boolean => scope === "all ships" || scope === "all colonies";

export const unitKey = (unit: UnitId): string => (isAll(unit) ? unit.scope : `${unit.scope} ${unit.number}`);

/** Whose orders go under its heading. */
export const scopeUnder = ({ scope }: UnitId): Scope =>
  scope === "fleet" || scope === "all ships" ? "ship" : scope === "all colonies" ? "colony" : scope;

export const PLAYER_UNIT: UnitId = { scope: "player", number: 0 };

/** What follows the keyword. */
export interface Written {
  argument: string;
  /** The lines of a free-text block. */
  body: string[];
  /** It stands from an earlier turn. */
  standing: boolean;
  /** It does, or will from now on. */
  repeats: boolean;
}

export interface Understanding<Details> {
  /** The argument in its standard spelling. */
  argument?: string;
  /** The order in plain words, for the receipt. */
  meaning: string;
  /** What of it there are not the credits for. */
  shortfall?: string;
  /** They are stored as JSON until the turn is run. */
  details: Details;
}

interface Description {
  /** Its first word is the keyword. */
  syntax: string;
  aliases?: readonly string[];
  help: string;
  /** Needed only where the order takes an argument. */
  example?: string;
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
  /** It can follow REPEAT. */
  stands?: boolean;
  /** A unit may have one standing order of this kind for each subject; otherwise one. */
  subject?(argument: string): string;
  /** Whether a line is the player's own order, where the keyword is also one for ships or colonies. */
  claims?(argument: string): boolean;
  /** It starts a battle with the world's ruler, before its own phase comes. */
  assault?: Assault;
}

interface Declaration<Known, Real, Details> extends Description {
  /** Sees only what the player knows. It must leave the forecast alone when it refuses. */
  check(written: Written, unit: Known, forecast: Forecast): Understanding<Details> | Refusal;
  effect(run: Run, unit: Real, details: Details): Failure | null | undefined;
  /** What a rehearsal does in place of an effect that needs dice, or what the player cannot know. */
  foreseen?(run: Run, unit: Real, details: NoInfer<Details>, price: number): Failure | null;
}

/** For `foreseen`: takes the credits that the check set aside, and does no more. */
export function priceOnly(run: Run, { owner }: { owner: number }, _details: unknown, price: number): null {
  run.credit(owner, -price);
  return null;
}

interface CheckedOrder extends Omit<Understood, "deeds" | "waits">, Pick<Deed, "at" | "details" | "price"> {}

export interface Order extends Description {
  keyword: string;
  example: string;
  scope: Scope;
  check(written: Written, unit: number, forecast: Forecast): CheckedOrder | Refusal;
  carryOut(run: Run, player: number, deed: Deed): Failure | null;
}

export const refuse = (code: string, message: string, fix?: string): Refusal =>
  fix === undefined ? { code, message } : { code, message, fix };

export const keywordOf = ({ syntax }: { syntax: string }): string => syntax.split(" ")[0] ?? "";

export const isRefusal = (result: object): result is Refusal => "code" in result;

/** Orders of these phases hold wherever a ship is. The others were checked against a place. */
const ANYWHERE: readonly Phase[] = ["fleets", "standing-orders", "missile-plans", "tactics"];

/** Of these, only the price can be foreseen. */
const VENTURES: readonly Phase[] = ["invasions", "blockades", "surveys", "landings", "expeditions", "natives"];

const hexOf = (unit: object): Hex | null => ("hex" in unit && typeof unit.hex === "string" ? unit.hex : null);

function declarer<Known extends object, Real extends Ship | Colony | Empire>(
  scope: Scope,
  known: (forecast: Forecast, unit: number) => Known | undefined,
  real: (run: Run, player: number, unit: number) => Real | undefined,
) {
  return <Details>({ check, effect, foreseen, ...description }: Declaration<Known, Real, Details>): Order => ({
    example: description.syntax,
    ...description,
    keyword: keywordOf(description),
    scope,
    check(written, number, forecast) {
      const unit = known(forecast, number);
      if (!unit) return refuse(`no-such-${scope}`, `An earlier order gives up ${scope} ${number}.`);
      const expectedAt = hexOf(unit);
      const before = forecast.credits;
      const result = check(written, unit, forecast);
      if (isRefusal(result)) return result;
      const price = before - forecast.credits;
      return {
        argument: result.argument ?? "",
        meaning: result.meaning,
        shortfall: result.shortfall,
        at: expectedAt,
        details: result.details,
        price,
      };
    },
    carryOut(run, player, { unit, at, price = 0, details }) {
      const found: Real | undefined = real(run, player, unit.number);
      if (!found) return { reason: scope === "ship" ? "ship-lost" : "world-lost" };
      const strayed = found.kind === "ship" && found.hex !== at && !ANYWHERE.includes(description.phase);
      if (strayed) return { reason: "elsewhere", hex: found.hex };
      const instead = run.rehearsal && (foreseen ?? (VENTURES.includes(description.phase) && priceOnly));
      return instead
        ? instead(run, found, details as Details, price)
        : (effect(run, found, details as Details) ?? null);
    },
  });
}

export const shipOrder = declarer<ShipView, Ship>(
  "ship",
  ({ ships }, number) => ships.get(number),
  (run, player, number) => run.world.find("ship", player, number),
);

export const colonyOrder = declarer<ColonyPlan, Colony>(
  "colony",
  ({ colonies }, number) => colonies.get(number),
  (run, player, number) => run.world.find("colony", player, number),
);

export const playerOrder = declarer<View, Empire>(
  "player",
  ({ view }) => view,
  (run, player) => run.empire(player),
);

export interface Understood {
  argument: string;
  meaning: string;
  deeds: Deed[];
  /** What of it there are not the credits for. */
  shortfall?: string;
  /** Why a standing order will do nothing this turn. */
  waits?: Refusal;
}

export interface Candidate {
  unit: UnitId;
  order: Order;
  line: number;
  argument: string;
  body: string[];
  /** It follows the word REPEAT. */
  repeat: boolean;
  from: "sent" | "on-file" | "standing";
  good?: GoodOrder;
}

/** What one ship, colony or player is to do. An order to a fleet is a deed for each ship. It is stored as JSON. */
export interface Deed {
  unit: UnitId;
  /** Where a ship or colony is expected to be. */
  at: Hex | null;
  /** What its check worked out for its effect, and set aside for it. */
  details?: unknown;
  price?: number;
  /** It stands, but can do nothing this turn. */
  waits?: Extract<Failure, { reason: "waiting" }>;
  /** It is to repeat from now on, with this argument. */
  repeats?: string;
}

export interface GoodOrder extends Understood {
  order: Order;
  unit: UnitId;
  /** Its first line, in standard form. */
  text: string;
  body: string[];
  cost: number;
  /** It stands from an earlier turn, and is no part of the orders on file. */
  standing: boolean;
}

export const lineOf = ({ keyword }: Order, argument: string): string => `${keyword} ${argument}`.trim();

/** Of standing orders with the same subject, a unit keeps only the latest. */
export const subjectOf = (order: Order, argument: string): string =>
  `${order.keyword} ${order.subject?.(argument) ?? ""}`;

/** The keywords of the headings that an order may go under, but for ALL. */
export const headingsOver = ({ scope }: Pick<Order, "scope">): string[] =>
  scope === "player" ? [] : scope === "ship" ? ["SHIP", "FLEET"] : ["COLONY"];
