import { type Problem, problemAt, REST_TAKEN, type Refusal } from "../../../../kit/orders/problems.ts";
import { DESIGN_POINTS, pointsOf } from "../species/design.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { extended } from "../words.ts";
import { ordersCalled } from "./catalogue.ts";
import {
  type Candidate,
  type GoodOrder,
  isAll,
  isRefusal,
  lineOf,
  type Order,
  PHASES,
  PLAYER_UNIT,
  refuse,
  scopeUnder,
  subjectOf,
  type Understood,
  unitKey,
} from "./declaration.ts";
import { type Forecast, forecastOf, type Keeper, keeperIn, standingLines } from "./forecast.ts";
import { checkForAll, checkForFleet } from "./groups.ts";
import { AT_ONCE, intended } from "./intentions.ts";
import { overPoints } from "./kinds/design.ts";
import { isToSurvey, ROAM } from "./kinds/roaming.ts";
import { SURVEY } from "./kinds/survey.ts";
import { withoutStar } from "./whereabouts.ts";

const SCOPES = ["ship", "fleet", "all ships", "colony", "all colonies", "player"];
export const byUnit = ({ unit: a }: { unit: UnitId }, { unit: b }: { unit: UnitId }): number =>
  SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope) || a.number - b.number;

/**
 * The order of the run, with what was written before what stands. But credits go last to the
 * worlds' repeating orders, which would otherwise leave none for a repair.
 */
function rankOf({ order, unit, repeat, from }: Candidate): number {
  const repeats = repeat || from === "standing";
  const phase = repeats && scopeUnder(unit) === "colony" ? PHASES.length : PHASES.indexOf(order.phase);
  // A roaming ship must know where the others go, and her escort where she does.
  if (order === ROAM) return 2 * phase - (from === "standing" ? 0.25 : 0.5);
  return 2 * phase + Number(from === "standing");
}

function standingCandidates(view: View): Candidate[] {
  const keptBy = (unit: UnitId, keeper: Keeper): Candidate[] =>
    standingLines(keeper).flatMap((text) => {
      const [keyword = "", ...words] = text.split(" ");
      const order = ordersCalled(keyword).find(({ scope }) => scope === unit.scope);
      return order
        ? { unit, order, line: 0, argument: words.join(" "), body: [], repeat: false, from: "standing" }
        : [];
    });
  return [
    ...view.ships.flatMap((ship) => keptBy({ scope: "ship", number: ship.number }, ship)),
    ...view.colonies.flatMap((colony) => keptBy({ scope: "colony", number: colony.number }, colony)),
    ...keptBy(PLAYER_UNIT, view),
  ];
}

/** ROAM is carried out among the jumps, so its survey is an order of its own. It is dropped for any other ship. */
const roamersSurveys = ({ ships }: View): Candidate[] =>
  ships
    .filter(({ standing }) => !standing.includes(SURVEY.keyword))
    .map(({ number }) => ({
      unit: { scope: "ship", number },
      order: SURVEY,
      line: 0,
      argument: "",
      body: [],
      repeat: false,
      from: "standing",
    }));

/** In place of a line's number, which for an earlier mail would point to the wrong line of this one. */
const ON_FILE = 0;
const whereGiven = (line: number): string => (line === ON_FILE ? "an order that you sent before" : `line ${line}`);

/** Checks a player's orders and standing orders together, so that each sees what the earlier ones will have done. */
export class Checker {
  readonly forecast: Forecast;
  readonly candidates: readonly Candidate[];
  readonly problems: Problem[] = [];
  /** In the order in which they were checked. */
  readonly checked: GoodOrder[];
  /** The line on which each unit was given each order that it can have only once, or `ON_FILE`. */
  readonly #given = new Map<string, number>();
  /** Ships that are to go where another does. */
  readonly #following: ReadonlySet<string>;

  constructor(candidates: readonly Candidate[], view: View) {
    this.forecast = forecastOf(view);
    this.candidates = candidates;
    this.#following = new Set(
      candidates.flatMap(({ order, unit }) => (order.phase === "following" ? unitKey(unit) : [])),
    );
    const ordered = [...candidates, ...standingCandidates(view)];
    const all = (ordered.some(({ order }) => order === ROAM) ? [...ordered, ...roamersSurveys(view)] : ordered)
      .map((candidate) => ({ candidate, rank: rankOf(candidate) }))
      .sort((a, b) => a.rank - b.rank || byUnit(a.candidate, b.candidate));
    for (const { candidate } of all)
      if (candidate.from !== "standing" || this.#stillStands(candidate)) this.#take(candidate);
    if (pointsOf(this.forecast.design) > DESIGN_POINTS) this.#refuseDesign(candidates);
    this.checked = all.flatMap(({ candidate }) => candidate.good ?? []);
    for (const problem of this.problems)
      if (candidates.some(({ line, good, from }) => good && from === "sent" && line === problem.line))
        problem.message += ` ${REST_TAKEN}`;
  }

  /** Whether a ship has an order of its own that takes the place of this one. */
  overrides(unit: UnitId, order: Order, argument: string): boolean {
    if (order.phase === "movement" && this.#following.has(unitKey(unit))) return true;
    return this.#given.has(`${unitKey(unit)} HOLD `) || this.#given.has(slotOf(unit, order, argument));
  }

  #stillStands({ unit, order, argument }: Candidate): boolean {
    const keeper = keeperIn(this.forecast, unit);
    if (order === SURVEY && isToSurvey(unit.number, this.forecast)) return !this.overrides(unit, order, argument);
    if (order === ROAM && this.#following.has(unitKey(unit))) return false;
    if (order.assault && this.#given.has(`${unitKey(unit)} movement`)) return false;
    const renewed = this.#given.has(`${unitKey(unit)} REPEAT ${subjectOf(order, argument)}`);
    return (
      Boolean(keeper && standingLines(keeper).includes(lineOf(order, argument))) &&
      !renewed &&
      !this.overrides(unit, order, argument)
    );
  }

  #take(candidate: Candidate): void {
    const { unit, order, body, repeat, from } = candidate;
    const before = this.forecast.credits;
    const result = this.#once(candidate, unit, () =>
      unit.scope === "fleet"
        ? checkForFleet(this, candidate)
        : isAll(unit)
          ? checkForAll(this, candidate)
          : this.#understand(candidate, unit, this.forecast),
    );
    if (isRefusal(result)) {
      this.#complain(candidate, result);
      return;
    }
    const text = `${repeat ? "REPEAT " : ""}${lineOf(order, result.argument)}`;
    const cost = before - this.forecast.credits;
    candidate.good = { order, unit, text, body, cost, standing: from === "standing", ...result };
  }

  /** One ship's part in its fleet's order. With `trial`, the true forecast is left alone. */
  checkMember(candidate: Candidate, ship: UnitId, trial?: Forecast): Understood | Refusal {
    if (trial) return this.#understand(candidate, ship, trial);
    return this.#once(candidate, ship, () => this.#understand(candidate, ship, this.forecast));
  }

  #once(
    { order, line, argument, repeat, from }: Candidate,
    unit: UnitId,
    check: () => Understood | Refusal,
  ): Understood | Refusal {
    if (from === "standing") return check();
    const slots = (written: string): string[] => [
      ...(order.repeats === "freely" ? [] : [slotOf(unit, order, written)]),
      ...(repeat ? [`${unitKey(unit)} REPEAT ${subjectOf(order, written)}`] : []),
    ];
    const repeated = (written: string): Refusal | null => {
      const first = slots(written)
        .map((slot) => this.#given.get(slot))
        .find((earlier) => earlier !== undefined);
      if (first === undefined) return null;
      return order.phase === "movement"
        ? refuse(
            "repeated-order",
            `A ${unit.scope} can be sent only one way in a turn, and ${whereGiven(first)} sends it.`,
          )
        : refuse(
            "repeated-order",
            `Only one ${order.keyword} like this counts in a turn, and ${whereGiven(first)} has it.`,
          );
    };
    const checked = repeated(argument) ?? check();
    // Two spellings of one subject are known to be the same only in standard form.
    const result = isRefusal(checked) ? checked : (repeated(checked.argument) ?? checked);
    if (isRefusal(result)) return result;
    const given = from === "sent" ? line : ON_FILE;
    if (order.repeats === "freely" && unit.scope === "ship" && !order.stands && order.phase !== "standing-orders")
      this.#given.set(slotOf(unit, order, argument), given);
    for (const slot of [...slots(argument), ...slots(result.argument)]) this.#given.set(slot, given);
    return result;
  }

  #understand(candidate: Candidate, unit: UnitId, forecast: Forecast): Understood | Refusal {
    const { order, body, repeat, from } = candidate;
    const standing = from === "standing";
    const ship = from === "sent" && candidate.argument.endsWith(AT_ONCE) && forecast.ships.get(unit.number);
    if (ship && unit.scope === "ship") return intended(candidate, ship, this.candidates);
    const placed =
      from === "sent" && unit.scope === "ship"
        ? withoutStar(candidate, unit.number, forecast, this.candidates)
        : candidate;
    if (isRefusal(placed)) return placed;
    const { argument } = placed;
    const checked = order.check({ argument, body, standing, repeats: repeat || standing }, unit.number, forecast);
    let understood: Understood;
    if (!isRefusal(checked)) {
      const { meaning, shortfall, at, details, price } = checked;
      understood = { argument: checked.argument, meaning, shortfall, deeds: [{ unit, at, details, price }] };
    } else if (standing || (repeat && mayPass(checked, order, argument))) {
      const waits = { reason: "waiting", code: checked.code, why: checked.message } as const;
      const meaning = `Not this turn: ${checked.message}`;
      understood = {
        argument: checked.wellFormed ?? argument,
        meaning,
        waits: checked,
        deeds: [{ unit, at: null, waits }],
      };
    } else return checked;
    return repeat ? kept(understood) : understood;
  }

  #complain({ from, order, unit, line }: Candidate, { wellFormed: _, ...refusal }: Refusal): void {
    const jump = this.#given.get(`${unitKey(unit)} movement`) ?? 0;
    const isOutOfTurn = jump > line && PHASES.indexOf(order.phase) > PHASES.indexOf("movement");
    const why = ` ${order.keyword} comes after the jump on line ${jump}, wherever it is written. To do it here, stay this turn.`;
    if (from === "sent")
      this.problems.push(problemAt({ line }, isOutOfTurn ? { ...refusal, message: refusal.message + why } : refusal));
    else {
      const whose = unit.scope === "player" ? "" : ` for ${unitKey(unit)}`;
      const message = `Your earlier ${order.keyword}${whose} no longer holds, and is withdrawn. ${refusal.message}`;
      this.problems.push({ line: 1, code: "earlier-order-withdrawn", message });
    }
  }

  /** No part of it is taken, since any part might be the one that its player would drop. */
  #refuseDesign(candidates: readonly Candidate[]): void {
    const lines = candidates.filter(({ order, good }) => good && isDesign(order));
    for (const candidate of lines) candidate.good = undefined;
    if (lines[0]) this.#complain(lines[0], overPoints(this.forecast.design));
  }
}

export const isDesign = ({ phase }: Order): boolean => phase === "ready-made" || phase === "design";

/** A refusal that is about the position, not the wording or the kind of ship, may not hold in a later turn. */
export const mayPass = ({ wellFormed, code }: Refusal, { syntax, keyword }: Order, argument: string): boolean =>
  wellFormed !== undefined || (syntax === keyword && argument === "" && code !== "unfit");

function slotOf(unit: UnitId, order: Order, argument: string): string {
  if (order.phase === "movement") return `${unitKey(unit)} movement`;
  const subject = order.repeats === "for-each-subject" ? argument.toLowerCase().replace(/ \S+$/, "") : "";
  return `${unitKey(unit)} ${order.keyword} ${subject}`;
}

const kept = (understood: Understood): Understood => ({
  ...understood,
  meaning: `${understood.meaning} It repeats until you CANCEL it.`,
  deeds: understood.deeds.map((deed) => extended(deed, { repeats: understood.argument })),
});
