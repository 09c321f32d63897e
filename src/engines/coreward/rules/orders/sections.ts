import { unitHeaded } from "../../../../kit/orders/headings.ts";
import { parseLine, wholeNumber } from "../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../kit/orders/problems.ts";
import { OVERRUN, Sorter, underBadHeading, underWrongHeading } from "../../../../kit/orders/sorter.ts";
import { either, excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import type { Statement } from "../../../../kit/orders/statements.ts";
import { fold } from "../../../../kit/orders/typography.ts";
import { SHIP_NAMES } from "../galaxy/names.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { ordersCalled, REPEATABLE } from "./catalogue.ts";
import {
  type Candidate,
  headingsOver,
  isAll,
  type Order,
  PLAYER_UNIT,
  refuse,
  scopeUnder,
  unitKey,
} from "./declaration.ts";
import { VOCABULARY } from "./grammar.ts";

export interface Section {
  unit: UnitId;
  statements: Omit<Candidate, "unit" | "from">[];
}

/** General orders that stand on file until another of their group is sent. The rest are replaced together. */
const KEPT_APART = [
  ["CHOOSE"],
  ["BID"],
  ["OFFER", "RETRACT"],
  ["ACCEPT", "DECLINE"],
  ["ADOPT"],
  ["FUND"],
  ["CLASS"],
  ["TEACH"],
];

/** Of the names that the game gives ships, as Trade Wind is. One that a player chose never beats a keyword. */
const NAMES_LIKE_ORDERS = SHIP_NAMES.flatMap((name) => {
  const [first = "", second] = name.toUpperCase().split(" ");
  return second && ordersCalled(first).length > 0 ? [[first, new RegExp(`^${second}\\b`, "i")] as const] : [];
});

/** What a later submission replaces as a whole. */
export function sectionKey(unit: UnitId, { keyword }: Order): string {
  const group = unit.scope === "player" && KEPT_APART.find((keywords) => keywords.includes(keyword));
  return group ? `${unitKey(unit)} ${group[0]}` : unitKey(unit);
}

/** One submission, sorted by unit but not yet checked. */
export class UnitSorter extends Sorter<UnitId> {
  readonly sections = new Map<string, Section>();
  readonly #view: View;

  constructor(text: readonly string[], view: View) {
    super(text, VOCABULARY, view.turn + 1);
    this.#view = view;
  }

  protected place(statement: Statement): Refusal | null {
    const { keyword } = statement;
    if (keyword === "SHIP" || keyword === "COLONY")
      return this.#openUnit(statement, keyword === "SHIP" ? "ship" : "colony");
    if (keyword === "FLEET") return this.#openFleet(statement);
    if (keyword === "ALL") return this.#openAll(statement);
    if (keyword === "REPEAT") return this.#repeat(statement);
    const orders = ordersCalled(keyword);
    const isName = NAMES_LIKE_ORDERS.some(([first, rest]) => first === keyword && rest.test(statement.argument));
    return orders.length > 0 && !isName ? this.#file(statement, orders) : this.#unknown(statement);
  }

  protected override closesSection(argument: string): boolean {
    return super.closesSection(argument) || /^(design|species)\b/i.test(argument);
  }

  #openUnit(statement: Statement, scope: "ship" | "colony"): Refusal | null {
    const number = unitHeaded(statement, scope === "ship" ? this.#view.ships : this.#view.colonies);
    this.current = typeof number === "number" ? this.#section({ scope, number }).unit : { badLine: statement.line };
    return typeof number === "number" ? null : number;
  }

  /** Whether it has any ships is known only when the turn's JOINs are. */
  #openFleet({ line, argument }: Statement): Refusal | null {
    const number = wholeNumber(argument.replace(/:$/, ""));
    this.current = number ? this.#section({ scope: "fleet", number }).unit : { badLine: line };
    return number ? null : refuse("no-such-fleet", "FLEET needs a number and nothing else, as in FLEET 1.");
  }

  #openAll(statement: Statement): Refusal | null {
    const scope = (["all ships", "all colonies"] as const).find(
      (one) => fold(one) === fold(`all ${statement.argument.replace(/:$/, "")}`),
    );
    if (scope) {
      this.current = this.#section({ scope, number: 0 }).unit;
      return null;
    }
    if (!/ship|colon|world|fleet/i.test(statement.argument)) return this.#unknown(statement);
    this.current = { badLine: statement.line };
    return refuse("bad-argument", "ALL heads the orders of ALL SHIPS or ALL COLONIES, on a line of its own.");
  }

  #repeat(statement: Statement): Refusal | null {
    const inner = parseLine(statement.argument);
    if (!inner)
      return refuse(
        "missing-argument",
        "REPEAT needs an order after it on the same line, as in REPEAT BUILD INDUSTRY.",
      );
    const orders = ordersCalled(inner.keyword);
    if (orders.some(({ stands }) => stands)) return this.#file({ ...statement, ...inner }, orders, true);
    const guess = orders.length === 0 && likeliest(inner.keyword, REPEATABLE);
    if (guess)
      return refuse(
        "unknown-order",
        `${excerpt(inner.keyword)}: did you mean ${guess}?`,
        `REPEAT ${guess} ${inner.argument}`.trim(),
      );
    const advice = `REPEAT takes ${either(REPEATABLE)}. Routes, tactics and plans for parties stand without it.`;
    return refuse(
      "cannot-repeat",
      `${excerpt(inner.keyword)} cannot be repeated. ${advice}`,
      orders.length > 0 ? statement.argument : undefined,
    );
  }

  #file(statement: Statement, orders: readonly Order[], repeat = false): Refusal | null {
    const { keyword, argument } = statement;
    const isGeneral = orders.some(({ scope, claims }) => scope === "player" && (claims?.(argument) ?? true));
    const unit = isGeneral ? PLAYER_UNIT : this.current;
    const needed = either(orders.flatMap(({ scope }) => (scope === "player" ? [] : scope.toUpperCase())));
    if (!unit) {
      const [only, second] = this.#view.ships;
      return this.unheaded(
        statement,
        needed,
        only && !second && orders[0]?.scope === "ship" ? `SHIP ${only.number}` : null,
      );
    }
    if ("badLine" in unit) return underBadHeading(keyword, unit.badLine);
    const order = orders.find(({ scope }) => scope === scopeUnder(unit));
    if (!order) return underWrongHeading(keyword, isAll(unit) ? scopeUnder(unit) : unit.scope, needed);
    const contested = !isGeneral && this.contested(keyword, unitKey(unit).toUpperCase(), orders.flatMap(headingsOver));
    if (contested) return contested;
    if (statement.overrun && !order.block) return OVERRUN;
    this.#section(unit, sectionKey(unit, order)).statements.push({
      order,
      line: statement.line,
      argument,
      body: statement.body,
      repeat,
    });
    return null;
  }

  #unknown(statement: Statement): Refusal {
    const { keyword, argument } = statement;
    const current = this.current && "scope" in this.current ? this.current : null;
    const slip = this.misspelt(statement, [
      ...this.#view.ships.filter(({ number }) => current?.scope !== "ship" || current.number !== number),
      ...this.#view.colonies.filter(({ number }) => current?.scope !== "colony" || current.number !== number),
    ]);
    if (slip) return slip;
    const stance = /^(ATTACK|DEFEND|EVADE)$/.test(keyword) && argument === "";
    if (stance) return refuse("unknown-order", `${keyword}: did you mean STANCE ${keyword}?`, `STANCE ${keyword}`);
    const advice = "A comment starts with a semicolon, and words for the moderator go between SPECIAL and END SPECIAL.";
    return refuse("unknown-order", `"${excerpt(this.written(statement))}" is not an order. ${advice}`);
  }

  #section(unit: UnitId, key = unitKey(unit)): Section {
    const section = this.sections.get(key) ?? { unit, statements: [] };
    this.sections.set(key, section);
    return section;
  }
}
