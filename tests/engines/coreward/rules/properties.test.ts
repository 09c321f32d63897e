import fc from "fast-check";
import { expect, test } from "vitest";
import { composeReport, letterText, printedReport, textOfReport } from "../../../../scripts/coreward.ts";
import { CLASS_NAMES } from "../../../../src/engines/coreward/rules/empire/classes.ts";
import { distance } from "../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { KEYWORDS } from "../../../../src/engines/coreward/rules/orders/catalogue.ts";
import { checkOrders } from "../../../../src/engines/coreward/rules/orders/summary.ts";
import { runTurn } from "../../../../src/engines/coreward/rules/turn.ts";
import { MemoryWorld } from "../../../../src/engines/coreward/rules/world.ts";
import { splitLines } from "../../../../src/kit/orders/typography.ts";
import { aGame, aMeeting, broken, ofType } from "../../../support/game.ts";

const OFFICE = { name: "Office", address: "gm@example.org" };
const midGames = ["a", "b", "c"].map((seed) => aGame({ seed, players: 8 }).playComputers(6));
const actorsOf = (game, orders) => game.numbers.map((player) => ({ view: game.view(player), orders: orders[player] }));
const receiptFor = (check, view) =>
  letterText(
    { kind: "receipt", game: "alpha", player: view.player, name: view.name, turn: view.turn + 1, check, remarks: [] },
    OFFICE,
  );
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

test("the same seed and orders give the same turn, however players and records are ordered", () => {
  for (const game of midGames) {
    const actors = actorsOf(game, game.computerOrders());
    const expected = JSON.stringify(runTurn(game.world, game.next(), actors));
    fc.assert(
      fc.property(shuffled(actors), shuffled(game.world.all()), (arrived, records) => {
        expect(JSON.stringify(runTurn(new MemoryWorld(records), game.next(), arrived))).toBe(expected);
      }),
      { numRuns: 5 },
    );
  }
});

/** Order text from the real vocabulary, mixed with noise. */
function orderText(view) {
  const word = fc.oneof(
    fc.constantFrom(
      ...KEYWORDS,
      ...CLASS_NAMES,
      "ALL",
      "ATTACK",
      "ENEMY",
      "NEVER",
      "EVADE",
      "AUTO",
      "ocean",
      '"',
      "“",
      "'",
      ";",
      "__proto__",
      "{{x}}",
      "-1",
      "1e9",
      "0",
    ),
    fc.constantFrom("1", "2", ...view.systems.all().flatMap(({ hex, name }) => [hex, name])),
    fc.string({ unit: "binary", maxLength: 8 }),
  );
  const plausible = fc.constantFrom(
    ...[
      "SHIP 1",
      "SHIP 1",
      "SHIP 2",
      "COLONY 1",
      "SURVEY",
      "LAND",
      "REFUEL",
      "REPAIR",
      "MAYDAY",
      "COLONISE",
      "BUILD SCOUT",
      "STANCE ATTACK",
      "RANGE LONG",
      "RETREAT 5",
      "PROGRAMS EVADE ECM",
      "TACTICS LIKE 2",
      "TOW 2",
      "SCRAP",
    ],
    ...[
      "SPECIAL",
      "END SPECIAL",
      "MESSAGE 2",
      "END MESSAGE",
      "DECLARE 2 ENEMY",
      ...view.ships[0].reachable.map((hex) => `MOVE ${hex}`),
    ],
  );
  const named = fc.array(word, { maxLength: 3 }).map((words) => `NAME ${words.join(" ")}`);
  const line = fc.oneof(
    plausible,
    plausible,
    named,
    fc.array(word, { maxLength: 4 }).map((words) => words.join(" ")),
  );
  return fc.array(line, { maxLength: 25, size: "max" }).map((lines) => splitLines(lines.join("\n")));
}

test("random order text never throws, and the run carries out just what the receipt repeated", () => {
  const game = aMeeting().withCredits(1, 400).withNewShip(1, "scout");
  game.play({ 1: "SHIP 1 / SURVEY" });
  game.play({ 1: "SHIP 1 / COLONISE" });
  game.withShip(1, { fuel: 40, damage: [broken("galley")] });
  const view = game.view(1);
  fc.assert(
    fc.property(orderText(view), (text) => {
      const check = checkOrders(text, view);
      expect(receiptFor(check, view)).toContain("YOUR ORDERS ON FILE");
      expect(checkOrders(check.orders, view)).toMatchObject({ orders: check.orders, problems: [] });

      const [after] = runTurn(game.world, game.next(), [{ view, orders: check.orders }]).views;
      const done = ofType(after, "order");
      expect(done.map(({ order }) => order).sort()).toEqual(
        check.units.flatMap(({ orders }) => orders.map((order) => order.text)).sort(),
      );
      if (ofType(after, "battle-began").length === 0) expect(done.filter(({ failure }) => failure)).toEqual([]);
      expect(textOfReport(composeReport(after, "alpha", OFFICE))).toContain("ORDERS alpha 1 your-password");
    }),
    { numRuns: 150 },
  );
});

/** Further than two ships can close and sense in one turn. */
const OUT_OF_TOUCH = 10;

test("changing what a player cannot see leaves their report and receipt byte for byte the same", () => {
  const game = aGame({ seed: "secrets", players: 18 }).playComputers(3);
  const orders = game.computerOrders();
  const papersOf = (player, records, actors, text) => {
    const view = runTurn(new MemoryWorld(records), game.next(), actors).views.find((own) => own.player === player);
    const report = composeReport(view, "alpha", OFFICE);
    return [
      JSON.stringify(report),
      textOfReport(report),
      printedReport(report, "a4"),
      receiptFor(checkOrders(text, view), view),
    ];
  };
  const hexesOf = (player) => [...game.view(player).ships, ...game.view(player).colonies].map(({ hex }) => hex);
  const isFar = (a, b) => hexesOf(a).every((from) => hexesOf(b).every((to) => distance(from, to) >= OUT_OF_TOUCH));
  const peaceful = (lines) => lines.filter((line) => !/^(STANCE|BID|DECLARE \d+ ENEMY)/.test(line));
  // In a battle or a sale, what is hidden shows by its effects, so here nobody starts one or bids.
  const atPeace = (contact) => (contact.relation === "enemy" ? { ...contact, relation: "neutral" } : contact);
  const records = game.world.all().map((record) => {
    if (record.kind === "empire") return { ...record, contacts: record.contacts.map(atPeace) };
    return record.kind === "ship" ? { ...record, stance: "defend" } : record;
  });
  const actors = actorsOf(game, orders).map((actor) => ({ ...actor, orders: peaceful(actor.orders) }));
  const secrets = fc.record({
    credits: fc.nat(5000),
    fuel: fc.nat(150),
    name: fc.string(),
    wounded: fc.nat(3),
    system: fc.constantFrom("computer", "lab", "turret"),
  });

  fc.assert(
    fc.property(
      fc.constantFrom(...game.numbers),
      secrets,
      orderText(game.view(1)),
      (player, { credits, fuel, name, wounded, system }, text) => {
        const tamper = (record) => {
          if (record.owner === player) return record;
          if (record.kind === "empire")
            return {
              ...record,
              credits,
              shipsBuilt: 40,
              contacts: record.contacts.map((contact) => ({ ...contact, relation: "ally" })),
            };
          if (record.kind === "colony") return { ...record, settlers: 31 + wounded };
          if (record.kind !== "ship") return record;
          const hidden = {
            ...record,
            fuel: record.fuel + fuel,
            crew: record.crew.slice(wounded),
            stance: "evade",
            damage: [broken(system)],
          };
          return isFar(player, record.owner) ? { ...hidden, name, class: "cruiser", stance: "attack" } : hidden;
        };
        const others = actors.map((actor) => (isFar(player, actor.view.player) ? { ...actor, orders: text } : actor));
        expect(others).not.toEqual(actors);
        expect(papersOf(player, records.map(tamper), others, text)).toEqual(papersOf(player, records, actors, text));
      },
    ),
    { numRuns: 10 },
  );
});

test("neighbours with one ship each have met by turn five", () => {
  const game = aGame({ seed: "w", players: 7 }).playComputers(5);
  for (const player of game.numbers) expect(game.view(player).contacts).not.toEqual([]);
});
