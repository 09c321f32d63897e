import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { composeReport, EVENT_TYPES, textOfReport } from "../../../../../scripts/coreward.ts";
import { computerOrders } from "../../../../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../../../../src/engines/coreward/bots/strategies.ts";
import { DECK } from "../../../../../src/engines/coreward/content/deck.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { introduce, meet } from "../../../../../src/engines/coreward/rules/empire/contacts.ts";
import { declare } from "../../../../../src/engines/coreward/rules/empire/diplomacy.ts";
import { launchShip } from "../../../../../src/engines/coreward/rules/empire/ships.ts";
import { StarChart } from "../../../../../src/engines/coreward/rules/empire/star-chart.ts";
import { FIRST_MARKS } from "../../../../../src/engines/coreward/rules/empire/technology.ts";
import { amendRenown } from "../../../../../src/engines/coreward/rules/glory/renown.ts";
import { ORDERS } from "../../../../../src/engines/coreward/rules/orders/catalogue.ts";
import { designLines } from "../../../../../src/engines/coreward/rules/orders/kinds/design.ts";
import { Run } from "../../../../../src/engines/coreward/rules/run.ts";
import { READY_MADE } from "../../../../../src/engines/coreward/rules/species/design.ts";
import { viewOf } from "../../../../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../../../../src/engines/coreward/rules/world.ts";
import { creditsFrom, stockAfter, stockOf } from "../../../../support/census.ts";
import { aGame, broken } from "../../../../support/game.ts";

const OFFICE = { name: "Office", address: "gm@example.org" };
const spelt = (design) => [`SPECIES "${design.name}"`, ...designLines(design)];

/**
 * Player 2, a conqueror, has an army over everything that player 1 owns. Player 3 cannot pay for its navy and has
 * strayed to Tschai, player 4's ships are hurt, and player 5, the ally of player 1, is blockaded.
 */
function hardTimes(game) {
  game.arrange((run) => {
    const victim = run.world.get("empire", 1).home;
    for (const shipClass of ["cruiser", "cruiser", "transport", "transport"])
      run.world.put({ ...launchShip(run, 2, shipClass, victim), warriors: 10 });
    run.world.remove(run.world.get("ship", 1, 1));
    for (const [one, other] of [
      [1, 5],
      [5, 1],
    ])
      introduce(run, one, other, victim);
    for (const [one, other] of [
      [1, 5],
      [5, 1],
    ])
      declare(run, one, other, "ally");
    for (const _scout of [2, 3]) launchShip(run, 5, "scout", run.world.get("empire", 5).home);
    for (let count = 0; count < 6; count++) launchShip(run, 3, "battleship", run.world.get("empire", 3).home);
    run.credit(3, -4000);
    const outpost = addColony(run, 5, { name: "Outpost", hex: game.garden(5), land: "good", settlers: 30 });
    run.world.put({ ...outpost, standing: ["BUILD INDUSTRY"], blockadedIn: 0 });

    for (const _stray of [1, 2, 3, 4, 5])
      run.world.put({
        ...launchShip(run, 3, "scout", run.galaxy.storiedHex),
        standing: ["SURVEY"],
        damage: [broken("j-drive"), broken("communications")],
      });
  });
  // What computer players seldom or never do.
  game.arrange((run) => {
    amendRenown(run, 5, { verses: [1] });
    for (const other of [3, 4]) meet(run, 5, run.empire(5).home, other, run.empire(other).home);
  });
  const scripted = [
    { 5: "CLASS Mule 600 tons, 8 holds / TEACH 1 1 / OFFER 1 CHART / OFFER 3 TRUCE 1 / OFFER 4 TRUCE 9" },
    { 3: "ACCEPT 5", 4: "ACCEPT 5", 5: "RETRACT 1 / SHIP 4 / CEDE 1" },
    { 4: "DECLARE 5 ENEMY", 5: "GIVE 3 10 / SHIP 1 / HOLD / COLONY 2 / CEDE 3" },
  ];
  const hex = game.garden(4);
  game
    .withShip(4, { hex, damage: [broken("lab"), broken("lounge")] })
    .withShip(4, { hex, damage: [broken("j-drive"), broken("life-support")] }, 2);
  return scripted;
}

/** Player 1's only ship lies wrecked beside a raider, with its party down. */
function shipwreck(game) {
  const hex = game.garden();
  game.withShip(1, { hex }).play({ 1: "SHIP 1 / STAY 9 / ABORT NEVER / LAND" });
  game
    .withShip(1, { hex, damage: [broken("j-drive"), broken("m-drive"), broken("communications")] })
    .withShip(2, { hex, stance: "attack" });
  const lane = game.garden(5);
  game.arrange((run) => {
    run.world.put({ ...launchShip(run, 6, "cruiser", lane), stance: "attack" });
    run.world.put({ ...launchShip(run, 5, "colony-ship", lane), damage: [broken("j-drive"), broken("m-drive")] });
  });
  return [{}, { 5: "SHIP 1 / HOLD", 6: "SHIP 1 / HOLD" }];
}

/** Player 1 has a squadron beside player 2's ship, and gives the orders that computer players never do. */
function squadron(game) {
  const hex = game.garden();
  game.withShip(1, { hex }).withShip(2, { hex });
  game.arrange((run) => {
    for (const shipClass of ["scout", "frigate", "scout"]) launchShip(run, 1, shipClass, hex);
    meet(run, 1, hex, 2, hex);
  });
  return [
    {
      1: "SHIP 1 / SURVEY / LAND / PRESS ON / SHIP 2 / ESCORT 1 / SHIP 3 / INTERCEPT 2 / SHIP 4 / ROAM",
      2: "SHIP 1 / HOLD",
    },
  ];
}

const GAMES = [
  { seed: "long 1", players: 8, start: "homeworld", turns: 34 },
  { seed: "long 2", players: 5, start: "homeworld", turns: 34 },
  { seed: "long 3", players: 8, start: "starship", turns: 30, arrange: shipwreck },
  { seed: "long 4", players: 5, start: "homeworld", turns: 14, arrange: hardTimes },
  { seed: "long 5", players: 2, start: "starship", turns: 3, arrange: squadron },
];
const fitsSchema = new Ajv({ strict: false }).compile(JSON.parse(readFileSync("docs/report.schema.json", "utf8")));
const seen = { events: new Set(), orders: new Set(), games: 0 };

/** Changes all of other empires that no rule lets a player see. */
const tampered = (records, player) =>
  records.map((record) => {
    // The heralds publish what each has gained toward the laurels, and no more.
    if (record.kind === "renown" && record.key !== `renown:${player}`)
      return { ...record, renown: { season: record.renown.season && { ...record.renown.season, from: null } } };
    if (["saga", "pacts", "contracts"].includes(record.kind) && record.key !== `${record.kind}:${player}`)
      return { kind: "gone", key: record.key };
    if (record.owner === player || !("owner" in record)) return record;
    if (record.kind === "empire")
      return { ...record, credits: 7, research: FIRST_MARKS, advances: [], gateways: [], standing: [], ranking: null };
    if (record.kind === "colony")
      return { ...record, settlers: 31, industry: 0, warriors: 77, subjects: null, standing: [] };
    if (record.kind === "chart") return { ...record, systems: new StarChart() };
    return {
      ...record,
      fuel: 0,
      warriors: 1,
      sleepers: 0,
      cargo: 3,
      route: null,
      fleet: 9,
      standing: [],
      marks: FIRST_MARKS,
      damage: [],
    };
  });

test.each(GAMES)(
  "$seed, from $start: nothing is made or lost but by an event, no view leaks, reports fit their schema, and all orders are good",
  ({ seed, players, start, turns, arrange }) => {
    const game = aGame({ seed, players, deck: DECK, terms: { start, lastTurn: turns, victory: "glory" } });
    const scripted = arrange?.(game) ?? [];
    for (let turn = game.next().turn; turn <= turns; turn++) {
      const acting = game.numbers.filter((player) => !game.view(player).over);
      const orders = Object.fromEntries(
        acting.map((player) => {
          if (scripted[turn - 1]?.[player]) return [player, scripted[turn - 1][player]];
          const design = player > 1 ? spelt(Object.values(READY_MADE)[player % 6]) : undefined;
          return [player, computerOrders(game.view(player), strategyFor(player), { design, asksModerator: true })];
        }),
      );
      for (const player of acting) expect(game.check(player, orders[player]).problems).toEqual([]);
      const before = {
        stock: stockOf(game.world.all()),
        empires: game.world.all().filter(({ kind }) => kind === "empire"),
      };

      const { events, views } = game.play(orders, acting);
      const records = game.world.all();
      expect(stockOf(records), `turn ${turn}`).toEqual(stockAfter(before.stock, events));
      for (const { key, owner, credits } of before.empires)
        expect(game.world.get(key).credits, `turn ${turn}, ${key}`).toBe(credits + creditsFrom(events, owner));

      const view = views[turn % views.length];
      const viewFrom = (state) => JSON.stringify(viewOf(new Run(new MemoryWorld(state), game.next()), view.player, []));
      expect(viewFrom(tampered(records, view.player))).toBe(viewFrom(records));
      for (const { type, ship, colony, seenBy } of events)
        if (ship?.number || colony?.number) expect(seenBy.length, type).toBeLessThan(2);
      for (const own of views.filter(
        (other) => other === view || other.events.some(({ type }) => !seen.events.has(type)),
      )) {
        const report = composeReport(own, "alpha", OFFICE);
        expect(textOfReport(report)).not.toMatch(/undefined|NaN|\[object|\bnull\b/);
        expect(fitsSchema(JSON.parse(JSON.stringify(report))), fitsSchema.errors?.at(-1).instancePath).toBe(true);
      }

      for (const event of events) {
        seen.events.add(event.type);
        if (event.type === "order" && !event.failure) seen.orders.add(event.order.replace("REPEAT ", "").split(" ")[0]);
      }
    }
    seen.games++;
  },
  120_000,
);

test("between them, those games use every order and have every kind of event", () => {
  expect(seen.games).toBe(GAMES.length);
  expect({
    orders: ORDERS.map(({ keyword }) => keyword).filter((keyword) => !seen.orders.has(keyword)),
    events: EVENT_TYPES.filter((type) => !seen.events.has(type)),
  }).toEqual({ orders: [], events: [] });
});
