import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either } from "../../../../../kit/orders/spelling.ts";
import { fold } from "../../../../../kit/orders/typography.ts";
import { ACADEMY_YIELD, YARDS_PRICE } from "../../economy/specialties.ts";
import { learn } from "../../empire/advances.ts";
import type { OwnClass } from "../../empire/classes.ts";
import { className, classOf, classPlural, type ShipClass } from "../../empire/classes.ts";
import { FACTORY_OUTPUT, mostIndustry, outputOf, spareSettlers, WORKERS_IN_A_FACTORY } from "../../empire/colonies.ts";
import { placeName } from "../../empire/navigation.ts";
import {
  BUILDABLE,
  type Buildable,
  FACTORY_PRICE,
  GATEWAY_PRICE,
  priceOf,
  WARRIOR_PRICE,
} from "../../empire/prices.ts";
import { launchShip } from "../../empire/ships.ts";
import { FIELDS, GATEWAY_DRIVES, gainsAt, HIGHEST_LEVEL, levelsOf, pointsFor } from "../../empire/technology.ts";
import { chartGateway, landfallBeyond, leads, openGateway } from "../../galaxy/gateways.ts";
import { DIMENSIONS, lawAt } from "../../galaxy/realms.ts";
import type { Colony } from "../../records.ts";
import type { Run } from "../../run.ts";
import { scaled } from "../../species/knacks.ts";
import { named } from "../../units.ts";
import type { View } from "../../view.ts";
import { counted, extended, passengers } from "../../words.ts";
import { cannotAfford, countAndWord, findStar, oneOf, spend, withoutMax } from "../arguments.ts";
import { colonyOrder, isRefusal, priceOnly, refuse } from "../declaration.ts";
import type { Forecast } from "../forecast.ts";
import { type ColonyPlan, knacksAhead } from "../forecast.ts";

/** As the order spells it, from a plural or another word for it. */
export const itemWord = (word: string): string =>
  word
    .replace(/^(factory|factories|industries)$/i, "industry")
    .replace(/^(warrior|troops|compan(y|ies)( of warriors)?)$/i, "warriors")
    .replace(/^merchantmen$/i, "merchantman")
    .replace(/^(fortress)es$/i, "$1")
    .replace(/(?<!warrior|s)s$/i, "");

function itemCalled(before: string, word: string, classes: readonly OwnClass[]): { choice: Buildable } | Refusal {
  const own = classes.find((one) => [className(one), classPlural(one)].some((name) => fold(name) === fold(word)));
  if (own) return { choice: own };
  const read = oneOf(before, itemWord(word), [...BUILDABLE, ...classes.map((one) => fold(className(one)))]);
  if (isRefusal(read)) return read;
  return { choice: classes.find((one) => fold(className(one)) === read.choice) ?? (read.choice as Buildable) };
}

function itemsText(count: number, item: Buildable): string {
  if (item === "industry") return counted(count, "factory", "factories");
  return item === "warriors" ? passengers(count, item) : counted(count, className(item), classPlural(item));
}

/** The most that a world can make this turn, credits aside, and why no more. */
function capacity(item: Buildable, colony: ColonyPlan, { technology }: View): { most: number; why: string } {
  if (item === "industry")
    return {
      most: mostIndustry(colony) - colony.industry,
      why: `A factory needs ${WORKERS_IN_A_FACTORY} settlers, so the ${colony.settlers} that your orders leave on ${colony.name} can man ${mostIndustry(colony)} in all.`,
    };
  if (item === "warriors") {
    const why = colony.subjects
      ? "Subjects will not enlist."
      : "A world raises one company a turn for every 30 settlers.";
    return { most: colony.subjects ? 0 : colony.levy, why };
  }
  const { tons, needs } = classOf(item);
  if (needs > technology.hulls)
    return {
      most: 0,
      why: `That class needs level ${needs} in hulls, and you have ${technology.hulls}. RESEARCH HULLS.`,
    };
  return {
    most: Math.floor(colony.slips / tons),
    why: `Each is ${tons} tons, and ${colony.name} can launch ${colony.slips} more this turn. A factory adds 100.`,
  };
}

const outputWith = (colony: ColonyPlan, industry: number, forecast: Forecast): number =>
  outputOf(
    { ...colony, industry },
    forecast.view.systems.worldAt(colony.hex)?.surface?.minerals ?? 0,
    knacksAhead(forecast),
  );

function launch(run: Run, { owner, number }: Colony, shipClass: ShipClass, cost: number): void {
  const colony = run.world.get("colony", owner, number);
  const ship = launchShip(run, owner, shipClass, colony.hex);
  const sleepers = Math.min(ship.sleepers, spareSettlers(colony));
  run.world.put({ ...ship, sleepers });
  run.world.put({ ...colony, settlers: colony.settlers - sleepers });
  run.emit(owner, { type: "ship-built", colony: named(colony), ship: named(ship), class: shipClass, cost, sleepers });
}

export const BUILD = colonyOrder({
  syntax: "BUILD [number|MAX] INDUSTRY|WARRIORS|class",
  help: `Builds one, or that number or with MAX as many as can be, as far as there are credits and room for. A factory (${FACTORY_PRICE} credits) earns ${FACTORY_OUTPUT} a turn; a company of warriors (${WARRIOR_PRICE}) holds or takes worlds; a FORTRESS is a ship that guards this one. Your report has your own prices, and the classes that you can build.`,
  example: "BUILD 2 INDUSTRY",
  phase: "production",
  repeats: "freely",
  stands: true,
  subject: (argument) =>
    itemWord(countAndWord(withoutMax(argument).argument).word)
      .replace(" ", "-")
      .toUpperCase(),
  check(line, colony, forecast) {
    const { argument, isMax } = withoutMax(line.argument);
    const [, limit] = /^up to (\d{1,6}) /i.exec(argument) ?? [];
    if (limit)
      return refuse("bad-argument", `That could mean ${limit} more, or ${limit} in all. Say how many more to build.`);
    const { count: written, word } = countAndWord(argument);
    const read = itemCalled(`BUILD${written === null ? "" : ` ${written}`}`, word, forecast.classes);
    if (isRefusal(read)) return read;
    const wanted = written ?? (isMax ? Number.POSITIVE_INFINITY : 1);
    if (wanted === 0)
      return refuse("bad-argument", "BUILD needs a number from 1 up. To stop a standing order, write CANCEL BUILD.");
    const item = read.choice;
    const wellFormed = `${isMax && !written ? "MAX " : wanted > 1 ? `${wanted} ` : ""}${item.split(" ")[0]?.toUpperCase()}`;
    const isShip = item !== "industry" && item !== "warriors";
    const price = Math.round(
      priceOf(item, knacksAhead(forecast)) * (isShip && colony.specialty === "yards" ? YARDS_PRICE : 1),
    );
    const { most, why } = capacity(item, colony, forecast.view);
    const refusal =
      most < 1 ? refuse("cannot-build", why) : cannotAfford(`To build ${itemsText(1, item)}`, price, forecast.credits);
    if (refusal) return extended(refusal, { wellFormed });

    const possible = Math.min(wanted, most);
    const count = Math.min(possible, Math.floor(forecast.credits / price));
    forecast.credits -= count * price;
    let sleepers = 0;
    if (item === "industry") colony.industry += count;
    else if (item === "warriors") colony.levy -= count;
    else {
      colony.slips -= count * classOf(item).tons;
      sleepers = Math.min(count * classOf(item).sleepers, spareSettlers(colony));
      colony.settlers -= sleepers;
    }
    const berths = isShip && classOf(item).sleepers > 0;
    const aboard = berths ? ` ${sleepers > 0 ? sleepers : "No"} settlers can be spared to go aboard as sleepers.` : "";
    const short =
      count < possible ? " There are not the credits for more." : count < wanted && !isMax ? ` No more: ${why}` : "";
    const gain =
      item === "industry"
        ? outputWith(colony, colony.industry, forecast) - outputWith(colony, colony.industry - count, forecast)
        : 0;
    const payback =
      gain > 0
        ? ` It earns ${gain} more a turn, which pays that back in ${counted(Math.ceil((count * price) / gain), "turn")}.`
        : "";
    return {
      argument: wellFormed,
      meaning: `Build ${itemsText(count, item)}, for ${count * price} credits.${payback}${aboard}${short}`,
      shortfall: count < possible && !isMax ? `${possible - count} of ${itemsText(possible, item)}` : undefined,
      details: { item, count, price },
    };
  },
  effect(run, colony, { item, count, price }) {
    if (colony.blockadedIn === run.turn) return { reason: "blockaded" };
    const cost = count * price;
    run.credit(colony.owner, -cost);
    if (item === "industry" || item === "warriors") {
      run.world.put({ ...colony, [item]: colony[item] + count });
      run.emit(colony.owner, { type: "built", colony: named(colony), what: item, count, cost });
    } else for (let built = 0; built < count; built++) launch(run, colony, item, price);
    return null;
  },
});

export const RESEARCH = colonyOrder({
  syntax: `RESEARCH ${FIELDS.join("|").toUpperCase()} [credits]`,
  help: "Spends credits on a field: that many, or without a number as much as this world's output, which is the most.",
  example: "RESEARCH HULLS 50",
  phase: "production",
  stands: true,
  check({ argument }, colony, forecast) {
    const { count: written, word } = countAndWord(withoutMax(argument).argument.replace(/ credits?\b/i, ""));
    const read = oneOf("RESEARCH", word, FIELDS);
    if (isRefusal(read)) return read.fix && written ? { ...read, fix: `${read.fix} ${written}` } : read;
    if (written === 0)
      return refuse(
        "bad-argument",
        "RESEARCH needs credits from 1 up. To stop a standing order, write CANCEL RESEARCH.",
      );
    const field = read.choice;
    const wellFormed = `${field.toUpperCase()}${written ? ` ${written}` : ""}`;
    const { research } = forecast;
    const pointsFrom = (credits: number): number =>
      scaled(credits * (colony.specialty === "academy" ? ACADEMY_YIELD : 1), knacksAhead(forecast), "research") *
      (lawAt(colony.hex) === "quickness" ? 2 : 1);
    const unlearnt = pointsFor(HIGHEST_LEVEL) - research[field];
    const wanted = Math.min(written ?? colony.output, colony.output, Math.ceil((100 * unlearnt) / pointsFrom(100)));
    const why =
      unlearnt > 0 ? `${colony.name} has no output to spend.` : `You will have learnt all that there is of ${field}.`;
    const refusal =
      wanted < 1 ? refuse("nothing-to-learn", why) : cannotAfford("The least research", 1, forecast.credits);
    if (refusal) return extended(refusal, { wellFormed });

    const cost = Math.min(wanted, forecast.credits);
    const points = pointsFrom(cost);
    const level = levelsOf(research)[field] + 1;
    forecast.credits -= cost;
    research[field] += points;
    const toGo = pointsFor(level) - research[field];
    const reached = levelsOf(research)[field];
    const gains = Array.from({ length: reached - level + 1 }, (_, above) => gainsAt(field, level + above)).flat();
    const progress =
      toGo > 0
        ? `which leaves ${toGo} to go to level ${level}`
        : `which reaches level ${reached}: ${either(gains, "and")}`;
    const capped = written && written > colony.output ? " A world can spend no more than its output." : "";
    return {
      argument: wellFormed,
      meaning: `Spend ${counted(cost, "credit")} on ${field}, for ${points} points, ${progress}.${capped}`,
      shortfall: cost < wanted ? `${wanted - cost} of ${counted(wanted, "credit")} for research` : undefined,
      details: { field, cost, points },
    };
  },
  foreseen: priceOnly,
  effect(run, colony, { field, cost, points }) {
    if (colony.blockadedIn === run.turn) return { reason: "blockaded" };
    run.credit(colony.owner, -cost);
    run.emit(colony.owner, { type: "researched", colony: named(colony), field, cost, points });
    learn(run, colony.owner, field, points);
    return null;
  },
});

export const GATEWAY = colonyOrder({
  syntax: "GATEWAY hex|star|BEYOND",
  help: `With level ${GATEWAY_DRIVES} in drives and ${GATEWAY_PRICE} credits, joins this system to any that you have surveyed, or with BEYOND to a dimension that the dice choose. Whoever surveys either end can use it.`,
  example: "GATEWAY BEYOND",
  phase: "production",
  check({ argument }, colony, forecast) {
    const { view } = forecast;
    if (view.technology.drives < GATEWAY_DRIVES)
      return refuse(
        "cannot-build",
        `A gateway needs level ${GATEWAY_DRIVES} in drives, and you have ${view.technology.drives}.`,
      );
    const written = argument.replace(/^to\b ?/i, "");
    if (written === "") return refuse("missing-argument", "GATEWAY needs a star that you have surveyed, or BEYOND.");
    const star = /^beyond$/i.test(written) ? null : findStar("GATEWAY", written, view);
    if (star && isRefusal(star)) return star;
    if (star && !star.surface) return refuse("not-surveyed", `${placeName(view, star.hex)} must be surveyed first.`);
    const isJoined = star && view.gateways.some((known) => !known.oneWay && leads(known, colony.hex, star.hex));
    if (star && (star.hex === colony.hex || isJoined))
      return refuse("already-there", `${placeName(view, star.hex)} is this system, or is joined to it already.`);
    const refusal = spend(forecast, "A gateway", GATEWAY_PRICE);
    if (refusal) return refusal;
    const meaning = `Open a gateway to ${star ? placeName(view, star.hex) : "another dimension"}, for ${GATEWAY_PRICE} credits.`;
    return { argument: star?.hex ?? "BEYOND", meaning, details: star?.hex ?? null };
  },
  foreseen: priceOnly,
  effect(run, colony, to) {
    if (colony.blockadedIn === run.turn) return { reason: "blockaded" };
    const { owner, hex: from } = colony;
    const dice = run.dice("gateway", colony.key);
    const gateway = { from, to: to ?? landfallBeyond(run, from, DIMENSIONS, dice), oneWay: false };
    openGateway(run, gateway);
    chartGateway(run, owner, gateway);
    run.credit(owner, -GATEWAY_PRICE);
    run.emit(owner, { type: "gateway-built", colony: named(colony), gateway, cost: GATEWAY_PRICE }, dice.take());
    return null;
  },
});
