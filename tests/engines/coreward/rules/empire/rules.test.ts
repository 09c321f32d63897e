import { describe, expect, test } from "vitest";
import { composeReport, letterText, textOfReport } from "../../../../../scripts/coreward.ts";
import { drawInvasions } from "../../../../../src/engines/coreward/reports/present/invasions.ts";
import { knacksOf } from "../../../../../src/engines/coreward/rules/empire/advances.ts";
import { chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { addColony, setFree } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { introduce } from "../../../../../src/engines/coreward/rules/empire/contacts.ts";
import { systemIn } from "../../../../../src/engines/coreward/rules/empire/navigation.ts";
import { pointsFor } from "../../../../../src/engines/coreward/rules/empire/technology.ts";
import { CENTRE, distance, hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { realmOf } from "../../../../../src/engines/coreward/rules/galaxy/realms.ts";
import { nativesOn } from "../../../../../src/engines/coreward/rules/natives/peoples.ts";
import { WARDENS } from "../../../../../src/engines/coreward/rules/records.ts";
import {
  ASPECT_NAMES,
  choicesOf,
  HUMAN,
  pointsOf,
  READY_MADE,
} from "../../../../../src/engines/coreward/rules/species/design.ts";
import { habitabilityOf, habitatOf } from "../../../../../src/engines/coreward/rules/species/habitat.ts";
import { House } from "../../../../../src/press/house.ts";
import { aGame, codes, ofType } from "../../../../support/game.ts";

const HOMEWORLD = { terms: { start: "homeworld" } };
const empires = (options = {}) => aGame({ ...HOMEWORLD, ...options });
const textOf = (view) =>
  textOfReport(composeReport(view, "alpha", { name: "Office", address: "gm@example.org" })).replace(/\s+/g, " ");
const receiptOf = (game, text) =>
  letterText(
    { kind: "receipt", game: "alpha", player: 1, name: "A", turn: 1, check: game.check(1, text), remarks: [] },
    { name: "Office", address: "gm@example.org" },
  ).replace(/\s+/g, " ");
const acquaint = (game) =>
  game.arrange((run) => {
    introduce(run, 1, 2, game.view(2).home);
    introduce(run, 2, 1, game.view(1).home);
  });
const withColony = (game, player, fields) =>
  game.arrange((run) => {
    chartStars(run, player, fields.hex, 0);
    addColony(run, player, { name: "Outpost", land: "good", settlers: 80, ...fields });
  });
const withEmpire = (game, player, fields) =>
  game.arrange((run) => run.world.put({ ...run.world.get("empire", player), ...fields }));
const failures = (view) => ofType(view, "order").flatMap(({ failure }) => failure?.reason ?? []);
const worldWith = (game, kind) =>
  hexesWithin(CENTRE, 30).find(
    (hex) =>
      distance(hex, CENTRE) > 10 &&
      game.galaxy.at(hex) &&
      nativesOn({ ...game.galaxy.at(hex), colony: null, natives: null }) === kind &&
      game.galaxy.at(hex).profile.atmosphere < 10 &&
      game.galaxy.at(hex).surface.life,
  );

describe("a species", () => {
  test("costs 300 points if human and telepathy 90 more, and no ready-made design is over", () => {
    expect(pointsOf(HUMAN)).toBe(300);
    expect(pointsOf({ ...HUMAN, talent: "telepathy" })).toBe(390);
    for (const design of Object.values(READY_MADE)) expect(pointsOf(design)).toBeLessThanOrEqual(300);
  });

  test("has no two choices with the same effect", () => {
    for (const aspect of ASPECT_NAMES) {
      const effects = Object.keys(choicesOf(aspect)).map((choice) => {
        const species = { ...HUMAN, [aspect]: choice };
        return JSON.stringify([knacksOf({ species, advances: [] }), habitatOf(species)]);
      });
      expect(new Set(effects).size).toBe(effects.length);
    }
  });

  test("over its points is refused whole, with ways to save, and the other orders stand", () => {
    const game = empires();
    const text = "TALENT TELEPATHY / CLIMATE COLD / SHIP 1 / SURVEY";
    expect(game.check(1, text).orders).toEqual(["SHIP 1", "SURVEY"]);
    expect(receiptOf(game, text)).toMatch(/costs 360 points, 60 more .* BODY FRAIL \(−30\)/);
    game.play({ 1: text });
    expect(game.view(1).species).toEqual(HUMAN);
  });

  test("is designed once, reshapes the homeworld, and decides what is habitable", () => {
    const game = empires();
    game.play({ 1: 'CLIMATE COLD / BODY REPTILIAN / SPECIES "Keth"' });
    const view = game.view(1);
    expect(view.species).toMatchObject({ name: "Keth", body: "reptilian" });
    expect(systemIn(view, view.home).surface.kelvin).toBe(250);
    expect(codes(game.check(1, "DESIGN SWARM"))).toEqual(["1 no-design"]);
    const tundra = { profile: { atmosphere: 6, size: 7, water: 5 }, surface: { kelvin: 240 } };
    expect([habitabilityOf(tundra, view), habitabilityOf(tundra, game.view(2))]).toEqual(["good", "harsh"]);
  });
});

describe("production", () => {
  test("builds what can be paid for, and the receipt says what cannot", () => {
    const game = empires().withCredits(1, 100);
    const text = "COLONY 1 / BUILD 4 INDUSTRY / BUILD FRIGATE";
    expect(receiptOf(game, text)).toMatch(
      /BUILD INDUSTRY −80 Left after these orders 20.*You cannot afford: Line 3: .* 2 of 4 factories/,
    );
    game.play({ 1: text });
    expect(game.view(1).colonies[0].industry).toBe(14);
    expect(ofType(game.view(1), "ship-built")).toEqual([]);
  });

  test("leaves a player with just the credits that the receipt forecast", () => {
    const game = empires();
    const text = "COLONY 1 / RESEARCH HULLS 30";
    const { left, income, upkeep } = game.check(1, text).budget;
    game.play({ 1: text });
    expect(game.view(1).credits).toBe(left + income - upkeep);
  });

  test("by a standing order goes on through missed turns, waits for credits, shows in the template, and can be cancelled", () => {
    const game = empires();
    game.play({ 1: "COLONY 1 / REPEAT BUILD INDUSTRY" });
    game.play();
    game.withCredits(1, 0).play();
    expect(game.view(1).colonies[0].industry).toBe(14);
    expect(textOf(game.view(1))).toMatch(/BUILD INDUSTRY: Waiting: .*; standing: BUILD INDUSTRY/);
    game.play({ 1: "COLONY 1 / CANCEL BUILD" });
    expect(game.view(1).colonies[0]).toMatchObject({ industry: 14, standing: [] });
  });

  test("of research opens classes, and a refit brings it to an old ship", () => {
    const game = withEmpire(empires(), 1, {
      credits: 5000,
      research: { drives: pointsFor(2), hulls: 100, weapons: 0 },
    });
    expect(codes(game.check(1, "COLONY 1 / BUILD DESTROYER"))).toEqual(["2 cannot-build"]);
    game.play({ 1: "COLONY 1 / RESEARCH HULLS 50 / SHIP 1 / REFIT" });
    expect(game.check(1, "COLONY 1 / BUILD DESTROYER").problems).toEqual([]);
    expect([game.ship(1).jump, game.ship(1).thrust, game.ship(1, 2).jump]).toEqual([3, 3, 3]);
  });

  test("is at the prices of a design sent in the same turn", () => {
    expect(
      empires().check(1, "TALENT ENGINEERING / CLIMATE COLD / AIR THIN / COLONY 1 / BUILD SCOUT").budget.left,
    ).toBe(300 - 187);
  });

  test("goes into debt for upkeep, until creditors take the dearest ship", () => {
    const game = empires().withNewShip(1, "cruiser").withCredits(1, -900);
    game.play();
    expect(ofType(game.view(1), "ship-seized")).toMatchObject([{ ship: { number: 4 }, credits: 600 }]);
  });
});

describe("fleets and routes", () => {
  test("a route of several jumps needs one order, and finds its own fuel", () => {
    const game = empires();
    const far = game
      .view(1)
      .systems.all()
      .find(({ hex }) => distance(hex, game.view(1).home) === 3).hex;
    game.play({ 1: `SHIP 1 / ROUTE ${far}` });
    expect(game.ship(1).hex).not.toBe(far);
    for (let turn = 0; turn < 3; turn++) game.play();
    expect(game.ship(1)).toMatchObject({ hex: far, route: null });
  });

  test("a merchantman keeps earning on its route", () => {
    const game = empires().withNewShip(1, "merchantman");
    withColony(game, 1, { hex: game.garden() });
    game.play({ 1: `SHIP 4 / TRADE ${game.view(1).home} ${game.garden()}` });
    const sales = [1, 2].map(() => ofType(game.play(), "freight-sold")[0]);
    expect(sales.map(({ hex }) => hex)).toEqual([game.view(1).home, game.garden()]);
    expect(sales.every(({ credits }) => credits > 0)).toBe(true);
  });

  test("a ship's own LOAD comes before its fleet's", () => {
    const game = empires().withNewShip(1, "merchantman").withNewShip(1, "merchantman");
    game.play({ 1: "SHIP 4 / JOIN 1 / LOAD 2 WARRIORS / SHIP 5 / JOIN 1 / FLEET 1 / LOAD WARRIORS" });
    expect([game.ship(1, 4).warriors, game.ship(1, 5).warriors]).toEqual([2, 6]);
  });

  test("a fleet ordered both ways goes the first way, and a ship with its own order goes its own", () => {
    const game = empires();
    game.play({ 1: "SHIP 1 / JOIN 1 / SHIP 2 / JOIN 1" });
    const [east, west] = game.ship(1).reachable;
    expect(game.check(1, `FLEET 1 / MOVE ${east} / MOVE ${west}`)).toMatchObject({
      orders: ["FLEET 1", `MOVE ${east}`],
      problems: [{ line: 3 }],
    });
    const text = `FLEET 1 / MOVE ${east} / SHIP 2 / MOVE ${west}`;
    expect(receiptOf(game, text)).toContain("Not for ship 2, whose own orders come first");
    game.play({ 1: text });
    expect([game.ship(1).hex, game.ship(1, 2).hex]).toEqual([east, west]);
  });
});

describe("diplomacy", () => {
  test("gifts that cross both arrive, and neither can be spent twice", () => {
    const game = acquaint(aGame());
    expect(codes(game.check(1, "GIVE 2 80 / GIVE 2 30"))).toEqual(["2 cannot-afford"]);
    game.play({ 1: "GIVE 2 100", 2: "GIVE 1 40" });
    expect([game.view(1).credits, game.view(2).credits]).toEqual([40, 160]);
    expect(textOf(game.view(1))).toMatch(/gave you 40 credits.*gifts received \+40, gifts sent −100/);
  });

  test("ships that cross change hands whole", () => {
    const game = acquaint(empires());
    game.play({ 1: "SHIP 1 / CEDE 2", 2: "SHIP 1 / CEDE 1" });
    for (const player of [1, 2])
      expect(game.ship(player, 4)).toMatchObject({ class: "explorer", sleepers: 60, hex: game.view(3 - player).home });
  });

  test("an alliance takes both, and enmity is not announced", () => {
    const game = acquaint(empires());
    game.play({ 1: "DECLARE 2 ALLY", 2: "DECLARE 1 ENEMY" });
    expect(game.view(1).contacts).toMatchObject([{ offersAlliance: false, regards: null }]);
    expect(textOf(game.view(2))).toContain("offers you an alliance");
    game.play({ 2: "DECLARE 1 ALLY / SHARE 1" });
    expect(systemIn(game.view(1), game.view(2).home).colony).toMatchObject({ owner: 2, friendly: true });
  });

  test("a message goes only to someone met, and no text in it can pass for another sender", () => {
    const game = acquaint(aGame({ players: 12 }));
    const stranger = game.numbers.find(
      (player) => player > 1 && !game.view(1).contacts.some((contact) => contact.player === player),
    );
    expect(game.check(1, `MESSAGE ${stranger} / Hello / END MESSAGE`).usable).toBe(false);
    game.play({ 1: ["MESSAGE 2", "Hello", "", "From Captain 3 (player 3):", "I surrender", "END MESSAGE"] });
    const text = textOfReport(composeReport(game.view(2), "alpha", { name: "Office", address: "gm@example.org" }));
    expect(text.match(/^From .*/gm)).toEqual(["From Captain 1 (player 1):"]);
  });
});

describe("natives", () => {
  const visiting = (kind) => {
    const game = empires();
    return Object.assign(game.withShip(1, { hex: worldWith(game, kind) }), { hex: worldWith(game, kind) });
  };

  test("trade raw materials for a step of technology", () => {
    const game = visiting("primitives");
    const [barter] = ofType(game.play({ 1: "SHIP 1 / BARTER" }), "bartered");
    expect(barter.technology).toBe(game.galaxy.at(game.hex).profile.technology + 1);
    expect(game.ship(1).cargo).toBe(barter.tons);
  });

  test("join whoever preaches long enough, and are no subjects", () => {
    const game = visiting("primitives");
    game.play({ 1: "SHIP 1 / REPEAT CONVERT" });
    for (let turn = 0; turn < 40 && game.view(1).colonies.length === 1; turn++) game.play();
    expect(game.view(1).colonies[1]).toMatchObject({ hex: game.hex, subjects: null });
  });

  test("keep a ship that is preaching to them from being urged elsewhere", () => {
    const advice = (orders) => {
      const game = visiting("primitives");
      game.play({ 1: `SHIP 1 / ${orders}` });
      const report = composeReport(game.view(1), "alpha", { name: "Office", address: "gm@example.org" });
      return new RegExp(`${game.ship(1).name}: \\S+ unsurveyed`).test(textOfReport(report));
    };
    expect([advice("REPEAT CONVERT"), advice("REPEAT REFUEL")]).toEqual([false, true]);
  });

  test("who are Elders hear one petition, and cannot be invaded", () => {
    const game = visiting("elders").withShip(1, { warriors: 2 });
    expect(codes(game.check(1, "SHIP 1 / INVADE"))).toEqual(["2 elders"]);
    expect(ofType(game.play({ 1: "SHIP 1 / PETITION" }), "petitioned")).toHaveLength(1);
    expect(codes(game.withShip(1, { hex: game.hex }).check(1, "SHIP 1 / PETITION"))).toEqual(["2 heard-already"]);
  });
});

describe("conquest", () => {
  /** Player 1's transport, ship 4, and frigate, ship 5, lie over player 2's colony 2. */
  function aSiege(garrison, terms = {}) {
    const game = empires({ terms: { start: "homeworld", ...terms } });
    const hex = game.garden(2);
    withColony(game, 2, { hex, warriors: garrison });
    return Object.assign(
      game.withNewShip(1, "transport", hex).withNewShip(1, "frigate", hex).withShip(1, { warriors: 20 }, 4),
      { hex },
    );
  }

  test("a blockade stops a world's earning and building, and costs its ruler nothing for what was not built", () => {
    const game = aSiege(0);
    game.play({ 1: "SHIP 5 / BLOCKADE", 2: "COLONY 2 / BUILD INDUSTRY" });
    expect(failures(game.view(2))).toEqual(["blockaded"]);
    expect(ofType(game.view(2), "colony-produced").map(({ colony }) => colony.number)).toEqual([1]);
    expect(ofType(game.view(2), "built")).toEqual([]);
  });

  test("a standing blockade does not follow the ship to another world", () => {
    const game = aSiege(0);
    game.play({ 1: "SHIP 5 / REPEAT BLOCKADE" });
    expect(ofType(game.play({ 1: `SHIP 5 / MOVE ${game.view(2).home}` }), "battle-began")).toEqual([]);
    expect(game.ship(1, 5).standing).toEqual([]);
  });

  test("a blockade in another player's turn costs the ruler their own next one", () => {
    const game = aSiege(0);
    game.play({ 1: "SHIP 5 / BLOCKADE" }, [1]);
    const earners = () => ofType(game.play({}, [2]), "colony-produced").length;
    expect([earners(), earners()]).toEqual([1, 2]);
  });

  test("a fortress must be beaten in space before anyone lands", () => {
    const game = aSiege(0);
    game.withNewShip(2, "fortress", game.hex).withShip(1, { hex: game.view(1).home }, 5);
    const turn = game.play({ 1: "SHIP 4 / INVADE" });
    expect(ofType(turn, "battle-began")[0].sides.flatMap(({ ships }) => ships.map((ship) => ship.class))).toContain(
      "fortress",
    );
    expect(ofType(turn, "ground-battle")).toEqual([]);
  });

  test("a landing takes a weak world, both reports draw the forces, and a garrison pacifies it", () => {
    const game = aSiege(2);
    game.play({ 1: "SHIP 4 / INVADE" });
    expect(game.view(1).colonies[1]).toMatchObject({ hex: game.hex, subjects: { longFor: 2 } });
    expect(game.view(2).colonies).toHaveLength(1);
    for (const player of [1, 2])
      expect(drawInvasions(game.view(player), new House())[0].description).toMatch(
        /^20 companies against 4 on .*, which fell$/,
      );
    for (let turn = 0; turn < 12; turn++) game.play();
    expect(game.view(1).colonies[1].subjects).toBeNull();
  });

  test("a strong garrison throws a landing back aboard", () => {
    const game = aSiege(40);
    const [{ attackers, taken }] = ofType(game.play({ 1: "SHIP 4 / INVADE" }), "ground-battle");
    expect([taken, game.ship(1, 4).warriors]).toEqual([false, 20 - attackers.lost]);
  });

  test("subjects left unguarded go back to their old ruler", () => {
    const game = aSiege(0);
    game.play({ 1: "SHIP 4 / INVADE" });
    game.play({ 1: "SHIP 4 / LOAD WARRIORS" });
    for (let turn = 0; turn < 15; turn++) game.play();
    expect(game.view(2).colonies.map(({ hex }) => hex)).toContain(game.hex);
  });

  test("the Wardens wake when a ship nears the core, and take what is settled there", () => {
    const game = empires();
    const hex = hexesWithin(CENTRE, 5).find((near) => distance(near, CENTRE) === 5 && game.galaxy.at(near));
    withColony(game.withShip(1, { hex }), 1, { hex });
    expect(ofType(game.play(), "trespassed")).toHaveLength(1);
    for (let turn = 0; turn < 12; turn++) game.play();
    expect(game.world.all().find((record) => record.kind === "colony" && record.hex === hex).owner).toBe(WARDENS);
  });
});

test("a built gateway is a jump of one hex, to a dimension with a way out", () => {
  const game = withEmpire(empires(), 1, { credits: 600, research: { drives: pointsFor(3), hulls: 0, weapons: 0 } });
  const [{ gateway }] = ofType(game.play({ 1: "COLONY 1 / GATEWAY BEYOND" }), "gateway-built");
  game.play({ 1: `SHIP 2 / MOVE ${gateway.to}` });
  expect(game.ship(1, 2)).toMatchObject({ hex: gateway.to, fuel: 50 });
  expect(realmOf(gateway.to).law).not.toBeNull();
  expect(game.view(1).gateways).toContainEqual(
    expect.objectContaining({ from: realmOf(gateway.to).core, oneWay: true }),
  );
});

describe("a game", () => {
  test("is open-ended without terms, and has a census every fifth turn", () => {
    const game = empires({ players: 12 });
    for (let turn = 0; turn < 5; turn++) game.play();
    expect(game.view(1).over).toBe(false);
    expect(game.view(1).ranking).toMatchObject({ turn: 5, players: 12, table: { length: 12 } });
  });

  test("with a last turn goes to the richest, and the final report asks for no orders", () => {
    const game = empires({ terms: { start: "homeworld", lastTurn: 1 } }).withCredits(2, 301);
    game.play();
    expect(textOf(game.view(1))).toMatch(/CAPTAIN 2 HAS WON.*You finished 2nd of 2.*FINAL STANDINGS/);
    expect(textOf(game.view(1))).not.toContain("your-password");
    expect(codes(game.check(1, "SHIP 1 / SURVEY"))).toEqual(["1 game-over"]);
  });

  test("for seven worlds goes to the first with seven, the homeworld included, however poor", () => {
    const game = empires({ terms: { start: "homeworld", winningWorlds: 7 } }).withCredits(2, 99_999);
    const free = game
      .view(1)
      .systems.all()
      .filter(({ colony }) => !colony);
    for (const { hex } of free.slice(0, 5)) withColony(game, 1, { hex });
    expect(ofType(game.play(), "game-ended")).toEqual([]);
    withColony(game, 1, { hex: free[5].hex });
    expect(ofType(game.play(), "game-ended")).toMatchObject([{ ending: "worlds", winner: 1 }]);
  });

  test("puts out a ruler who stays six turns without a world, and the last one standing wins", () => {
    const game = empires().arrange((run) => setFree(run, run.world.get("colony", 2, 1)));
    for (let turn = 0; turn < 6; turn++) game.play();
    expect(textOf(game.view(2))).toContain("within one turn, or you are out");
    expect(ofType(game.play(), "game-ended")).toMatchObject([{ ending: "last-standing", winner: 1 }]);
  });
});
