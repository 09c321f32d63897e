import type { ShipClass } from "../rules/empire/classes.ts";
import { classOf } from "../rules/empire/classes.ts";
import { type Buildable, GATEWAY_PRICE, levyOf, priceOf, slipsOf } from "../rules/empire/prices.ts";
import { SURVEYED } from "../rules/empire/star-chart.ts";
import { FIELDS, GATEWAY_DRIVES, HIGHEST_LEVEL } from "../rules/empire/technology.ts";
import { BARE_BLUEPRINT, blueprintText } from "../rules/shipwright/blueprint.ts";
import type { ColonyView } from "../rules/view.ts";
import { given } from "../rules/words.ts";
import type { Council } from "./council.ts";
import { isOutForTheLeader } from "./rivals/envy.ts";
import { isWronged } from "./rivals/persona.ts";
import type { Markets } from "./trading.ts";
import { siteWorth } from "./voyages.ts";
import { freeBerths, isWarship } from "./war.ts";

/** In turns' income. */
const NAVY_FOR_REVENGE = 2;

const heading = ({ number }: ColonyView): string => `COLONY ${number}`;

function build(council: Council, world: ColonyView, item: Buildable, most = 1): void {
  const price = priceOf(item, council.view.knacks);
  const count = Math.min(most, Math.floor(council.credits / price));
  if (count < 1) return;
  council.credits -= count * price;
  council.sheet.write(heading(world), `BUILD ${count > 1 ? `${count} ` : ""}${item.toUpperCase()}`);
}

function nextWarship({ view, strategy }: Council, yard: ColonyView): ShipClass {
  const has = (name: ShipClass): number => view.ships.filter((ship) => ship.class === name).length;
  const { hulls } = view.technology;
  if (strategy.warlike && hulls >= 1 && has("transport") < 1 + Math.floor(view.turn / 22)) return "transport";
  const canBuild = (name: ShipClass): boolean =>
    classOf(name).needs <= hulls && classOf(name).tons <= slipsOf(yard) && priceOf(name, view.knacks) <= view.credits;
  return (["battleship", "cruiser", "destroyer"] as const).find(canBuild) ?? "frigate";
}

/** The ships that it lacks, the most wanted first. */
function wantedShips(council: Council, yard: ColonyView, markets: Markets | null): ShipClass[] {
  const { view, strategy } = council;
  const has = (name: ShipClass): number => view.ships.filter((ship) => ship.class === name).length;
  const sites = view.systems
    .all(SURVEYED)
    .filter((system) => siteWorth(council, system) !== null && council.hexesFromHome(system.hex) <= 6).length;
  const navy = view.ships.filter(isWarship).reduce((sum, ship) => sum + classOf(ship.class).price, 0);
  const isAtWar = view.contacts.some(({ relation, out }) => relation === "enemy" && !out);
  const warship = nextWarship(council, yard);
  return given<ShipClass>([
    (isWronged(view) || isOutForTheLeader(council)) &&
      navy < NAVY_FOR_REVENGE * Math.max(council.income, view.credits / 4) &&
      warship,
    yard.settlers >= 120 && has("colony-ship") < Math.min(strategy.colonyShips, sites / 3 + 0.5) && "colony-ship",
    has("scout") < Math.min(strategy.scouts, 1 + view.turn / 4) && "scout",
    (strategy.warlike || isAtWar) && navy + classOf(warship).price / 2 < strategy.navy * council.income && warship,
    (markets?.best()?.pay ?? 0) >= strategy.leastTrade &&
      (view.technology.hulls >= 3 && yard.settlers > 600 && has("freighter") === 0 ? "freighter" : "merchantman"),
    strategy.entrenches &&
      isAtWar &&
      has("fortress") + has("monitor") < 3 &&
      (view.technology.hulls >= 2 && has("fortress") > 1 ? "monitor" : "fortress"),
  ]);
}

function raiseWarriors(council: Council, yard: ColonyView): void {
  const { view } = council;
  const berths = freeBerths(view.ships.filter(isWarship));
  build(council, yard, "warriors", Math.min(levyOf(yard), (yard.homeworld ? 6 : 0) + berths - yard.warriors));
  const threatened = view.colonies.filter(({ hex }) => view.glory?.raid?.hexes.includes(hex));
  for (const world of threatened)
    if (!world.subjects && world !== yard) build(council, world, "warriors", levyOf(world));
  if (view.contacts.length === 0) return;
  // Every world has a garrison once there are neighbours, and a larger one in a war.
  const creditsForACompany =
    isWronged(view) || council.threats.size > 0
      ? 6
      : view.contacts.some(({ relation }) => relation === "enemy")
        ? 10
        : 16;
  for (const world of view.colonies) {
    const wanted = Math.ceil(world.output / creditsForACompany) - world.warriors;
    if (!world.subjects && world !== yard && !threatened.includes(world))
      build(council, world, "warriors", Math.min(levyOf(world), wanted));
  }
}

function research(council: Council, yard: ColonyView): void {
  const { view, strategy } = council;
  const levels = view.technology.drives + view.technology.hulls + view.technology.weapons;
  const unlearnt = FIELDS.filter((one) => view.technology[one] < HIGHEST_LEVEL);
  const field = [strategy.fields[levels % strategy.fields.length], ...unlearnt].find(
    (one) => one && unlearnt.includes(one),
  );
  // Credits that nothing else wants are better spent than kept.
  const idle = Math.max(0, council.credits - 2 * council.income) / 3;
  let budget = Math.min(council.credits, Math.round(strategy.research * council.income + idle));
  if (!field) return;
  for (const world of [yard, ...view.colonies.filter((other) => other !== yard)]) {
    const credits = Math.min(budget, world.output);
    if (credits < 5) return;
    budget -= credits;
    council.credits -= credits;
    council.sheet.write(heading(world), `RESEARCH ${field.toUpperCase()} ${credits}`);
  }
}

const LANDER = { ...BARE_BLUEPRINT, tons: 300, pulse: 1, barracks: 14, armoury: 1 };

/** A warlike player's first conquests need not wait for a navy. */
function buildLander(council: Council, yard: ColonyView): void {
  const { view, strategy, sheet } = council;
  const price = priceOf(`Lander (${blueprintText(LANDER)})`, view.knacks);
  const hasOne = view.ships.some((ship) => isWarship(ship) && classOf(ship.class).troops >= LANDER.barracks);
  if (!(strategy.warlike || isOutForTheLeader(council)) || hasOne || view.turn < 2 || price > council.credits) return;
  council.credits -= price;
  sheet.write("", `CLASS Lander ${blueprintText(LANDER)}`);
  sheet.write(heading(yard), "BUILD LANDER");
}

/** Spends what the ships have left: on ships, warriors, factories and research, in that order. */
export function govern(council: Council, markets: Markets | null): void {
  const { view, strategy, sheet } = council;
  const [yard] = view.colonies
    .filter(({ subjects, blockaded }) => !subjects && !blockaded)
    .sort((a, b) => b.settlers - a.settlers);
  if (!yard) return;
  raiseWarriors(council, yard);
  buildLander(council, yard);
  for (const name of wantedShips(council, yard, markets)) {
    const price = priceOf(name, view.knacks);
    if (price > council.credits) {
      // Saved for, if it is within reach.
      if (price <= council.credits + 4 * council.income)
        council.credits = Math.max(0, Math.min(council.credits, council.credits + council.income - price));
      break;
    }
    build(council, yard, name);
  }
  for (const world of view.colonies) {
    const isFull = world.mostIndustry * 20 >= world.room - 20 && world.industry === world.mostIndustry;
    if (world.blockaded && world.standing.length > 0) sheet.write(heading(world), "HOLD");
    else if (strategy.entrenches && world.land === "good" && world.industry >= 5 && world.standing.length === 0)
      sheet.write(heading(world), "REPEAT BUILD INDUSTRY");
    else if (isFull && world.standing.length > 0) sheet.write(heading(world), "CANCEL BUILD");
    if (!world.subjects && !world.blockaded) build(council, world, "industry", world.mostIndustry - world.industry);
  }
  const canOpen = view.technology.drives >= GATEWAY_DRIVES && council.credits >= 2 * GATEWAY_PRICE;
  if (strategy.roams && canOpen && !view.gateways.some(({ from }) => from === yard.hex)) {
    council.credits -= GATEWAY_PRICE;
    sheet.write(heading(yard), "GATEWAY BEYOND");
  }
  research(council, yard);
}
