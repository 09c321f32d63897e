import { expect, test } from "vitest";
import { sumOf } from "../../../../../src/base/batches.ts";
import { computerOrders } from "../../../../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../../../../src/engines/coreward/bots/strategies.ts";
import { ledgerEntry } from "../../../../../src/engines/coreward/reports/present/treasury.ts";
import { readOrders } from "../../../../../src/engines/coreward/rules/orders/reader.ts";
import { rehearse } from "../../../../../src/engines/coreward/rules/rehearsal/rehearsal.ts";
import { aGame, ofType } from "../../../../support/game.ts";
import { anyOrders, luck, shakeUp } from "./positions.ts";

const GAMES = [
  { seed: "forecast 1", start: "homeworld", players: 4, turns: 18, by: "computers" },
  { seed: "forecast 2", start: "starship", players: 4, turns: 22, by: "computers" },
  ...[1, 2, 3, 4, 5, 6].map((number) => ({
    seed: `chance ${number}`,
    start: number % 2 ? "homeworld" : "starship",
    players: 6,
    turns: 7,
    by: "chance",
  })),
];
const FIGHTING = ["battle-began", "ground-battle", "fired-on-in-orbit", "ship-lost"];
/** What a budget leaves out, in the words of the report's treasury line. */
const WINDFALLS = [
  "contracts",
  "beacons",
  "bids returned",
  "bounties",
  "plunder",
  "back from offers",
  "surveys",
  "expeditions",
  "finds",
  "trade",
  "duties",
  "salvage and raw materials",
  "gifts received",
];
/** `told` counts the fuel figures in receipts, and `changed` the budgets that differ from the last report's figures. */
const compared = { turns: 0, income: 0, upkeep: 0, credits: 0, fuel: 0, told: 0, changed: 0, proceeds: 0 };

const total = (view, kinds) =>
  sumOf(view.events, (event) => {
    const [what, credits] = ledgerEntry(event, view.player) ?? [];
    return kinds.includes(what) ? credits : 0;
  });

/** The forecasts that dice or other players have spoilt. Nothing else excuses one. */
function spoilt(before, check, after) {
  const { player } = after;
  const has = (type, which = () => true) => ofType(after, type).some(which);
  const failed = (...reasons) => has("order", ({ failure }) => reasons.includes(failure?.reason));
  const fought = FIGHTING.some((type) => has(type));
  const harried = fought || has("blockaded", ({ owner }) => owner === player);
  const luckyFind = after.advances.includes("agronomy") && !before.advances.includes("agronomy");
  // A yard's bill depends on who is ashore to sign on, and on what befell the ship during the turn.
  const billChanged = [...ofType(after, "ship-repaired"), ...ofType(after, "ship-scrapped")].some(
    ({ ship, hands }) =>
      (hands > 0 && (before.ashore > 0 || has("prisoners-freed") || has("captives-freed"))) ||
      has("crew-repairs", (event) => event.ship.number === ship.number) ||
      has("party-reported", (event) => event.ship.number === ship.number && event.newLosses > 0),
  );
  const shutOut = failed("no-yard") && has("alliance-declared", ({ by, offered }) => by !== player && !offered);
  // A world that was never seen may be no place to land on, and captives may be gone.
  const unseen =
    failed("no-surface", "cannot-land", "no-prisoners") ||
    has("petitioned", ({ answer }) => answer.kind === "banished");
  // Credits that nobody could count on may keep the creditors off, or pay for the rest of a repair.
  const wasShort =
    (check.budget?.proceeds.some(({ what }) => what.startsWith("Creditors")) && !has("ship-seized")) ||
    JSON.stringify([check.units, check.standing]).includes("upkeep is paid first");
  const reprieved = wasShort && total(after, WINDFALLS) > 0;
  // The other side may accept, or fall short.
  const bargained = has("deal-struck") || failed("you-fell-short", "they-fell-short", "no-offer");
  return {
    fuel: fought,
    upkeep: harried,
    income: harried || luckyFind,
    credits: harried || luckyFind || billChanged || shutOut || unseen || reprieved || bargained,
  };
}

function compareCredits(before, { budget }, after, excused, where) {
  const { left = before.credits, income = 0, upkeep = 0, proceeds = [] } = budget ?? {};
  if (!excused.income) {
    expect(income, `income, ${where}`).toBe(total(after, ["worlds"]));
    compared.income += Number(income > 0);
    compared.changed += Number(income !== sumOf(before.colonies, ({ output }) => output) || upkeep !== before.upkeep);
  }
  if (!excused.upkeep) {
    expect(upkeep, `upkeep, ${where}`).toBe(0 - total(after, ["upkeep"]));
    compared.upkeep += Number(upkeep > 0);
  }
  if (excused.credits) return;
  const ransoms = sumOf(ofType(after, "prisoners-freed"), ({ captor, ransom }) =>
    captor === after.player ? ransom : 0,
  );
  expect(left + income - upkeep + sumOf(proceeds, ({ credits }) => credits), `credits, ${where}`).toBe(
    after.credits - total(after, [...WINDFALLS, "underwriters"]) - ransoms,
  );
  compared.credits++;
  compared.proceeds += proceeds.length;
}

function compareFuel(before, { orders }, after, where) {
  const { checked } = readOrders([], before, orders);
  const fuelOf = (view, number) => view.ships.find((ship) => ship.number === number)?.fuel;
  // Those that were there both before and after.
  const isKept = (number) => fuelOf(before, number) !== undefined && fuelOf(after, number) !== undefined;
  for (const { number, fuel } of rehearse(before, checked).ships.filter(({ number }) => isKept(number))) {
    expect(fuel, `fuel of ship ${number}, ${where}`).toBe(fuelOf(after, number));
    compared.fuel += Number(fuel !== fuelOf(before, number));
  }
  // A TOW follows its MOVE, so the last figure given for a ship is the one that she is left with.
  const told = new Map();
  for (const { unit, meaning } of checked) {
    const parts = unit.scope === "fleet" ? meaning.split(/(?=For ships? \d)/) : [`ship ${unit.number}: ${meaning}`];
    for (const part of parts) {
      const [, ships = "", tons] = /ships? ([^:]+): [^:]*leaving (\d+) tons of fuel/.exec(part) ?? [];
      for (const number of ships.match(/\d+/g) ?? []) told.set(Number(number), Number(tons));
    }
  }
  for (const [number, tons] of [...told].filter(([number]) => isKept(number))) {
    expect(tons, `fuel told of ship ${number}, ${where}`).toBe(fuelOf(after, number));
    compared.told++;
  }
}

test.each(GAMES)(
  "a forecast is what the run gives if nothing interferes: $seed, from $start, with orders by $by",
  ({ seed, start, players, turns, by }) => {
    const game = aGame({ seed, players, terms: { start } });
    const chance = luck(seed);
    for (let turn = 1; turn <= turns; turn++) {
      if (by === "chance" && turn % 3 === 1) shakeUp(game, chance);
      const views = game.numbers.map(game.view).filter(({ over }) => !over);
      const checks = views.map((view) =>
        game.check(
          view.player,
          by === "chance" ? anyOrders(view, chance) : computerOrders(view, strategyFor(view.player)),
        ),
      );
      game.play(
        Object.fromEntries(views.map(({ player }, index) => [player, checks[index].orders])),
        views.map(({ player }) => player),
      );
      for (const [index, before] of views.entries()) {
        const [check, after] = [checks[index], game.view(before.player)];
        const where = `player ${before.player}, turn ${turn}: ${check.orders.join(" / ")}`;
        const excused = spoilt(before, check, after);
        compareCredits(before, check, after, excused, where);
        if (!excused.fuel) compareFuel(before, check, after, where);
        compared.turns++;
      }
    }
  },
  60_000,
);

test("those games compare enough, not counting figures that are nothing or fuel that is untouched", () => {
  const floors = {
    turns: 400,
    income: 300,
    upkeep: 300,
    credits: 320,
    fuel: 420,
    told: 260,
    changed: 170,
    proceeds: 25,
  };
  for (const [what, floor] of Object.entries(floors)) expect(compared[what], what).toBeGreaterThanOrEqual(floor);
});
