import fc from "fast-check";
import { expect, test } from "vitest";
import { COREWARD } from "../../../src/engines/coreward/engine.ts";
import { coursesFrom, fuelFor } from "../../../src/engines/coreward/rules/empire/navigation.ts";
import { StarChart, SURVEYED, VISITED } from "../../../src/engines/coreward/rules/empire/star-chart.ts";
import { hexAt } from "../../../src/engines/coreward/rules/galaxy/hex.ts";
import { Knowledge } from "../../../src/kit/knowledge.ts";
import { aGame } from "../../support/game.ts";

function frozen(value) {
  if (value instanceof Object) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** What an office does between one turn and the next, with a note of all that is read and written. */
function aStore() {
  const store = {
    pieces: new Map(),
    read: [],
    written: [],
    open() {
      const knowledge = new Knowledge((key) => {
        store.read.push(store.pieces.get(key));
        return store.pieces.get(key);
      });
      const recall = knowledge.recall.bind(knowledge);
      // A rule that changed a piece in place would have its change lost.
      return Object.assign(knowledge, { recall: (...asked) => frozen(recall(...asked)) });
    },
    save(knowledge) {
      for (const [key, json] of knowledge.takeUnsaved()) {
        if (!store.pieces.has(key)) store.written.push(json);
        store.pieces.set(key, json);
      }
    },
    /** Stores a game, and gives it back with nothing read. */
    reload(game) {
      const [{ records, documents }, before] = [COREWARD.packing, store.open()];
      const stored = game.world.all().map((record) => JSON.stringify(records.pack(record, before)));
      const reports = game.numbers.map((player) => JSON.stringify(documents.pack(game.view(player), before)));
      store.save(before);
      const after = store.open();
      for (const json of stored) game.world.put(records.expand(JSON.parse(json), after));
      for (const json of reports) {
        const view = documents.expand(JSON.parse(json), after);
        Object.assign(game.view(view.player), view);
      }
    },
    forget() {
      [store.read, store.written] = [[], []];
    },
  };
  return store;
}

const worldsIn = (pieces) => pieces.filter((json) => json.startsWith('{"hex"')).map((json) => JSON.parse(json).hex);
const HOMEWORLDS = { players: 4, terms: { start: "homeworld" } };

test("a game that is stored after every turn gives the same reports, letter for letter, as one that never is", () => {
  const [plain, stored, store] = [aGame(HOMEWORLDS), aGame(HOMEWORLDS), aStore()];
  for (let turn = 1; turn <= 14; turn++) {
    for (const game of [plain, stored]) game.playComputers(1);
    store.reload(stored);
    for (const player of plain.numbers)
      expect(JSON.stringify(stored.view(player))).toBe(JSON.stringify(plain.view(player)));
  }
  expect(plain.view(1).systems.size).toBeGreaterThan(100);
});

test("a turn in which nobody moves writes no star, and reads none where nobody is", () => {
  const [game, store] = [aGame(HOMEWORLDS).playComputers(6), aStore()];
  const halt = (player) => [
    ...game.view(player).standing.map((line) => `CANCEL ${line}`),
    ...game.view(player).ships.flatMap(({ number }) => [`SHIP ${number}`, "CANCEL", "RECALL"]),
  ];
  game.play(Object.fromEntries(game.numbers.map((player) => [player, halt(player)])));
  // A new contract would be looked for among the markets nearby.
  for (const player of game.numbers) {
    const { home } = game.view(player);
    const contracts = Array(2).fill({ good: "ore", tons: 999, hex: home, source: home, lastTurn: 99, reward: 1 });
    game.world.put({ kind: "contracts", key: `contracts:${player}`, contracts });
  }
  store.reload(game);
  store.forget();
  const { events } = game.play();
  store.reload(game);
  const places = game.numbers.flatMap((player) => [...game.view(player).ships, ...game.view(player).colonies]);
  const touched = [...places, ...events.filter(({ type }) => type === "rumour")].map(({ hex }) => hex);
  expect([...worldsIn(store.read), ...worldsIn(store.written)].filter((hex) => !touched.includes(hex))).toEqual([]);
  expect(worldsIn([...store.pieces.values()]).length).toBeGreaterThan(3 * touched.length);
});

test("sharing a chart stores no star again", () => {
  const [game, store] = [aGame({ ...HOMEWORLDS, seed: "sharing" }), aStore()];
  for (let turn = 0; turn < 8; turn++)
    game.play({ 1: game.computerOrders()[1].filter((line) => !line.includes("SHARE")) });
  game.play({ 1: game.view(1).ships.flatMap(({ number }) => [`SHIP ${number}`, "CANCEL", "RECALL"]) });
  store.reload(game);
  store.forget();
  const to = game.view(1).contacts[0].player;
  const { events } = game.play({ 1: `SHARE ${to}` });
  store.reload(game);
  const heardOf = events.filter(({ type }) => type === "rumour").map(({ hex }) => hex);
  expect(events.find(({ type }) => type === "chart-shared").stars).toBeGreaterThan(20);
  expect(worldsIn(store.written).filter((hex) => !heardOf.includes(hex))).toEqual([]);
});

const aHex = fc.tuple(fc.nat(40), fc.nat(40)).map(([column, row]) => hexAt(80 + column, 490 + row));
const aColony = fc.record({
  owner: fc.nat(20_000),
  friendly: fc.boolean(),
  name: fc.option(fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", " 3,4 x", "+"))),
  defences: fc.option(fc.record({ warriors: fc.nat(), militia: fc.nat() })),
});
const aStar = fc.record({
  hex: aHex,
  name: fc.string(),
  star: fc.constant("G2"),
  gasGiant: fc.boolean(),
  profile: fc.option(fc.record({ starport: fc.constantFrom("A", "C", "D", "X") })),
  surface: fc.option(fc.record({ minerals: fc.nat(9) })),
  ground: fc.constant(null),
  rumour: fc.option(fc.constant("ores")),
  natives: fc.constant(null),
  colony: fc.option(aColony, { freq: 2 }),
});
const someStars = fc.uniqueArray(aStar, { selector: ({ hex }) => hex, maxLength: 400, size: "max" });

test("a chart gives back whatever was put on it, in order, before and after it is stored", () => {
  fc.assert(
    fc.property(someStars, (stars) => {
      const [chart, store] = [StarChart.of(stars), aStore()];
      const knowledge = store.open();
      const packed = JSON.stringify(chart.copy().pack(knowledge));
      store.save(knowledge);
      const inOrder = stars.toSorted((a, b) => Number(a.hex) - Number(b.hex));
      for (const one of [chart, new StarChart(JSON.parse(packed), store.open())])
        expect([JSON.stringify(one), one.size, one.count(SURVEYED), one.hexes(VISITED)]).toEqual([
          JSON.stringify(inOrder),
          stars.length,
          stars.filter(({ surface }) => surface).length,
          inOrder.filter(({ profile }) => profile).map(({ hex }) => hex),
        ]);
    }),
    { numRuns: 25 },
  );
});

test("the way to one star is the one that a search of the whole chart finds, and it is safe where there is fuel", () => {
  const aTraveller = fc.record({ jump: fc.integer({ min: 1, max: 6 }), fuel: fc.nat(8), skims: fc.boolean() });
  fc.assert(
    fc.property(someStars, aTraveller, fc.nat(3), (stars, ship, gateways) => {
      fc.pre(stars.length > 20);
      const chart = {
        systems: StarChart.of(stars),
        gateways: stars.slice(0, gateways).map(({ hex }, at) => ({ from: hex, to: stars[at + 5].hex, oneWay: at > 0 })),
      };
      const traveller = {
        ...ship,
        hex: stars[10].hex,
        tank: 8,
        shuns: stars.flatMap(({ colony }) => colony?.owner ?? []).slice(0, 9),
      };
      const all = coursesFrom(chart, traveller, {});
      for (const star of stars.slice(0, 40)) {
        const course = coursesFrom(chart, traveller, { goal: star.hex }).get(star.hex);
        expect(course).toEqual(all.get(star.hex));
        if (course && fuelFor(ship.skims, star)) expect(course.safe).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});

test("a report of 0.1.0 keeps the numbers that its ruins were told with, and a new one hides the true ones", () => {
  const [view, store, { documents }] = [aGame().view(1), aStore(), COREWARD.packing];
  const ruin = { sections: [{ id: 7 }, { id: 3 }], ways: [] };
  const stars = view.systems.all().map((star) => ({ ...star, ground: { ruin, captives: [] } }));
  const roomsAfterStoring = (document) => {
    const knowledge = store.open();
    const stored = JSON.stringify(documents.pack(document, knowledge));
    store.save(knowledge);
    return documents
      .expand(JSON.parse(stored), store.open())
      .systems.all()[0]
      .ground.ruin.sections.map(({ id }) => id);
  };
  const old = documents.expand(JSON.parse(JSON.stringify({ ...view, systems: stars })), store.open());
  expect([roomsAfterStoring(old), roomsAfterStoring({ ...view, systems: StarChart.of(stars).forPlayer() })]).toEqual([
    [7, 3],
    [1, 2],
  ]);
});

test("a chart learns from another just what it lacks, and the other stays as it was", () => {
  const stepOf = (star) => (star?.surface ? 3 : star?.profile ? 2 : star ? 1 : 0);
  const inSteps = someStars.map((stars) => stars.map((star) => ({ ...star, surface: star.profile && star.surface })));
  const retold = (colony) => (colony.owner % 5 === 0 ? null : { ...colony, defences: null });
  fc.assert(
    fc.property(inSteps, inSteps, fc.boolean(), (ours, theirs, isStored) => {
      const store = aStore();
      const [chart, other] = [ours, theirs].map((stars) => {
        if (!isStored) return StarChart.of(stars);
        const knowledge = store.open();
        const packed = JSON.stringify(StarChart.of(stars).pack(knowledge));
        store.save(knowledge);
        return new StarChart(JSON.parse(packed), store.open());
      });
      const [expected, before] = [new Map(ours.map((star) => [star.hex, star])), JSON.stringify(other)];
      const news = theirs.filter((star) => stepOf(star) > stepOf(expected.get(star.hex)));
      const learnt = {
        stars: news.filter(({ hex }) => !expected.has(hex)).length,
        surveys: news.filter(({ surface }) => surface).length,
      };
      for (const star of news) {
        const known = expected.get(star.hex);
        const own = { rumour: known?.rumour ?? null, colony: known?.colony ?? (star.colony && retold(star.colony)) };
        expected.set(star.hex, known?.profile ? { ...known, surface: star.surface } : { ...star, ...own });
      }
      expect(chart.learnFrom(other, retold)).toEqual(news.length > 0 ? learnt : null);

      const knowledge = store.open();
      const packed = JSON.stringify(chart.pack(knowledge));
      store.save(knowledge);
      const inOrder = [...expected.values()].sort((a, b) => Number(a.hex) - Number(b.hex));
      const stored = new StarChart(JSON.parse(packed), store.open());
      expect([JSON.stringify(stored), stored.size, JSON.stringify(other)]).toEqual([
        JSON.stringify(inOrder),
        inOrder.length,
        before,
      ]);
    }),
    { numRuns: 25 },
  );
});
