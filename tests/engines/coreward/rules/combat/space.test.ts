import { describe, expect, test } from "vitest";
import { SCALES } from "../../../../../src/engines/coreward/rules/combat/space/vectors.ts";
import { aField, aimOf, by, launched, rollsOf, shotsBy } from "../../../../support/battle.ts";
import { ofType } from "../../../../support/game.ts";

const GUNS = "frigate; MISSILES NONE; RETREAT NEVER";
const HULK = { theirShips: { damage: [{ system: "m-drive", unit: 1, state: "crippled", hits: 0 }] } };

describe("movement", () => {
  test("the scales are the printed five", () => {
    expect(SCALES.map(({ miles, periods }) => `${miles}/${periods}`)).toEqual(["1/1", "4/2", "10/3", "25/5", "100/10"]);
  });

  test("a ship keeps its velocity, and thrust adds to it", () => {
    const { move, us, them } = aField("scout; STANCE EVADE", GUNS, { range: 175, ...HULK });
    them.velocity = { q: 0, r: 1 };
    move();
    expect([us.at, them.at]).toEqual([
      { q: -5, r: 0 },
      { q: 7, r: 1 },
    ]);
    move();
    expect([us.velocity.q, them.at]).toEqual([-10, { q: 7, r: 2 }]);
  });

  test("the scale follows the range down, with its number of segments to a move", () => {
    const battle = aField(`${GUNS}; RANGE CLOSE`, GUNS, { range: 600, ...HULK });
    const moves = ofType(battle.wait(40), "battle-move");
    expect([...new Set(moves.map(({ scale }) => scale))].slice(0, 2)).toEqual([100, 25]);
    expect(moves.at(-1).scale).toBe(1);
    for (const [index, move] of moves.slice(1).entries())
      expect(move.segment - moves[index].segment).toBe(moves[index].periods);
  });

  test.each([
    ["CLOSE", 10],
    ["MEDIUM", 120],
    ["LONG", 250],
  ])("RANGE %s is reached and held", (range, miles) => {
    const { wait, field, us, them } = aField(`${GUNS}; RANGE ${range}`, GUNS, { range: 400, ...HULK });
    wait(40);
    expect(field.range(us, them)).toBe(miles);
  });

  test("a runner is clear at 800,000 miles", () => {
    const { wait, field, us, them } = aField("scout; STANCE EVADE", "explorer", { range: 400, refuge: false });
    wait(40);
    expect([us.status, field.range(us, them) >= 800]).toEqual(["escaped", true]);
  });
});

describe("the action segment", () => {
  test("follows the printed sequence, and each turret fires once", () => {
    const battle = aField("frigate,frigate", "frigate,frigate");
    for (const vessel of [battle.us, battle.them]) battle.hit(vessel, "fuel-purification");
    const steps = battle
      .segment()
      .events.filter(({ type }) => type !== "programs")
      .map((event) => `${event.from ?? event.ship} ${event.returnFire ? "returns fire" : event.type}`);
    expect(steps).toEqual([
      ...["1 volley", "2 volley", "3 returns fire", "1 launch", "2 launch", "1 damage-control"],
      ...["4 volley", "3 launch", "4 launch", "3 damage-control"],
    ]);
  });

  test("an intruder that is running fires only in return, after the native", () => {
    const { segment } = aField("frigate; STANCE EVADE; MISSILES NONE", GUNS);
    expect(ofType(segment(), "volley")).toMatchObject([
      { from: 2, returnFire: false },
      { from: 1, returnFire: true },
    ]);
  });

  test.each([
    ["frigate", 150, 1],
    ["frigate", 175, -1],
    ["frigate", 300, -1],
    ["frigate", 325, -4],
    ["scout", 150, -1],
    ["cruiser", 150, 2],
  ])("a %s at %i,000 miles from a ship with Evade 1 throws at %i", (shipClass, range, modifier) => {
    const { segment, us } = aField(`${shipClass}; RETREAT NEVER`, GUNS, { range });
    expect(aimOf(segment(), us)).toBe(modifier);
  });

  test("a laser hits on 8+", () => {
    const hits = (faces) => ofType(aField(GUNS, GUNS).segment(faces), "hit").length;
    expect([hits([3, 3]), hits([3, 4])]).toEqual([0, 1]);
  });

  test("sand is −3 both ways while it lies between, and nothing to a meson gun", () => {
    const { segment, field, us, them } = aField("monitor; MISSILES NONE", "explorer; RETREAT NEVER");
    const aims = (step) => by(step, "volley", us).map(({ rolls }) => rolls[0].modifier);
    const clear = segment();
    expect([aims(clear), aimOf(clear, them), launched(clear, them, "sand")]).toEqual([[2, 2], 0, 1]);
    const sanded = segment();
    expect([aims(sanded), aimOf(sanded, them), launched(sanded, them, "sand")]).toEqual([[-1, 2], -3, 0]);
    field.clouds[0].at = { q: 2, r: 2 };
    expect(aims(segment())).toEqual([2, 2]);
  });

  test("a meson hit does three, unless a meson screen or a black globe stops its kind", () => {
    const meson = [...Array(10).fill(1), 6, 6];
    expect(ofType(aField("monitor", GUNS).segment(meson), "hit")).toHaveLength(3);
    const screened = aField("monitor; RETREAT NEVER", "battleship").segment([6, 6, 4, 5, ...meson.slice(2), 3, 3]);
    expect(ofType(screened, "volley").slice(0, 2)).toMatchObject([
      { weapon: "laser", hits: 0, screened: 1 },
      { weapon: "meson", hits: 0, screened: 1 },
    ]);
  });
});

describe("missiles", () => {
  /** One missile at a ship that is out of the launcher's laser range by the time that it arrives. */
  function arrival(target, faces, range = 100, lasers = undefined) {
    const battle = aField("frigate; RETREAT NEVER", target, { range });
    battle.field.moveEnds = 1;
    battle.segment();
    battle.us.condition = { ...battle.us.condition, lasers: [], launchers: 0 };
    battle.them.condition = { ...battle.them.condition, thrust: 0, ...(lasers && { lasers }) };
    battle.us.condition.thrust = 0;
    battle.move();
    return battle.segment(faces);
  }

  test("one that arrives does a die of hits, unless countermeasures make 7+", () => {
    expect(ofType(arrival("colony-ship", [3, 3, 5]), "hit")).toHaveLength(5);
    expect(ofType(arrival("colony-ship", [3, 4]), "salvo-ended")).toMatchObject([{ jammed: 1, struck: 0 }]);
  });

  test("lasers fire at it first, and one that does has had its shot", () => {
    const step = arrival(`${GUNS}; PROGRAMS INTERCEPT`, [1, 1, 4, 4]);
    expect(ofType(step, "defensive-fire")).toMatchObject([{ shots: 2, hits: 1 }]);
    expect([ofType(step, "salvo-ended"), ofType(step, "volley")[0].shots]).toEqual([[], 1]);
  });

  test("from beyond 150,000 miles it must first find its target", () => {
    expect(ofType(arrival("colony-ship", [3, 4], 200), "salvo-ended")).toMatchObject([{ astray: 1 }]);
    expect(ofType(arrival("colony-ship", [4, 4], 200), "salvo-ended")).toMatchObject([{ struck: 1 }]);
  });

  test("a nuclear damper halves it", () => {
    const step = arrival("cruiser; MISSILES NONE", [1, 1, 1, 1, 6, 2, 3], 100, []);
    expect([rollsOf(step, "nuclear-damper").length, ofType(step, "hit").length]).toEqual([1, 3]);
  });

  test.each([
    ["SALVO", 250, 3],
    ["SALVO", 425, 0],
    ["SPARING", 250, 1],
    ["CLOSE", 250, 0],
    ["CLOSE", 150, 3],
    ["NONE", 100, 0],
  ])("MISSILES %s at %i,000 miles sends %i in a move of five segments", (plan, range, count) => {
    const { segment, us } = aField(`frigate; MISSILES ${plan}`, GUNS, { range });
    expect([1, 2, 3, 4, 5].reduce((sum) => sum + launched(segment(), us), 0)).toBe(count);
  });
});

describe("tactics", () => {
  test.each([
    ["THREAT", "cruiser"],
    ["LARGEST", "cruiser"],
    ["WEAKEST", "scout"],
    ["TRANSPORTS", "colony-ship"],
    ["NEAREST", "merchantman"],
    ["FRIGATE", "frigate"],
  ])("TARGET %s fires on the %s", (target, shipClass) => {
    const battle = aField(`${GUNS}; TARGET ${target}`, "frigate,scout,cruiser,colony-ship,merchantman");
    battle.field.vessels[5].at = { q: 2, r: 0 };
    battle.us.quarry = null;
    expect(battle.field.vessels[by(battle.segment(), "volley", battle.us)[0].target - 1].ship.class).toBe(shipClass);
  });

  test("PROGRAMS decides what a small computer runs", () => {
    const running = (tactics) => {
      const { us, field, reprogram } = aField(`explorer; RETREAT NEVER${tactics}`, "frigate");
      us.inbound = 1;
      field.moveEnds = field.segment;
      reprogram();
      return us.running.map(({ purpose }) => purpose);
    };
    expect([running(""), running("; PROGRAMS PREDICT")]).toEqual([
      ["ecm", "evade"],
      ["predict", "evade"],
    ]);
  });

  test.each([
    ["AUTO", "sensors"],
    ["AIR WEAPONS", "life-support"],
    ["WEAPONS", "turret"],
  ])("MEND %s starts with the %s", (jobs, system) => {
    const { hit, segment, us } = aField(`${GUNS}; MEND ${jobs}`, GUNS);
    for (const row of ["turret", "life-support", "sensors"]) hit(us, row);
    expect(by(segment(), "damage-control", us)).toMatchObject([{ system }]);
  });

  test.each([
    ["frigate; RETREAT 3", "frigate", 2, null],
    ["frigate; RETREAT 3", "frigate", 3, "hit-limit"],
    ["frigate", "frigate", 19, null],
    ["frigate", "frigate", 20, "battered"],
    ["frigate", "battleship", 0, "outgunned"],
    ["frigate; RETREAT NEVER", "battleship", 30, null],
  ])("%s against a %s, after %i hits, runs: %s", (ours, theirs, hits, reason) => {
    const { hit, reprogram, us } = aField(ours, theirs);
    for (let taken = 0; taken < hits; taken++) hit(us, "fuel");
    reprogram();
    expect(us.flight?.reason ?? null).toBe(reason);
  });

  test.each([
    ["EARLY", "surrendered", "surrendered"],
    ["HOPELESS", "active", "surrendered"],
    ["NEVER", "active", "active"],
  ])("SURRENDER %s: trapped with her guns out she is %s, and once outnumbered %s", (plan, first, then) => {
    const { hit, reprogram, field, us } = aField(`frigate; SURRENDER ${plan}`, "frigate", { refuge: false });
    for (const row of ["m-drive-crippled", "sensors-destroyed"]) hit(us, row);
    reprogram([], 6);
    expect(us.status).toBe(first);
    us.ship.crew.length = 9;
    field.reassess(us);
    reprogram([], 6);
    expect(us.status).toBe(then);
  });

  test("a ship breaks up at its last hull hit, and fires no more", () => {
    const { hit, segment, us } = aField("scout; RETREAT NEVER", GUNS);
    for (let taken = 0; taken < 24; taken++) hit(us, "fuel");
    expect(shotsBy(segment(), us)).toBe(1);
    hit(us, "fuel");
    expect([us.status, shotsBy(segment(), us)]).toEqual(["destroyed", 0]);
  });
});

describe("boarding", () => {
  function hulk(ours, theirs = "explorer", rows = ["m-drive-crippled", "sensors-destroyed"]) {
    const battle = aField(ours, `${theirs}; SURRENDER NEVER`, { refuge: false });
    for (const row of rows) battle.hit(battle.them, row);
    return battle;
  }

  test("a blind ship's manned turrets fire at the boarders as they cross", () => {
    const [boarding] = ofType(hulk("frigate").end([6, 6, 1, ...Array(8).fill(3)]), "boarding");
    expect(boarding.fight.shotCrossing).toBe(1);
  });

  test("a leader who is shot on the way across shakes the party", () => {
    expect(rollsOf(hulk("frigate").end([6, 6, 1, ...Array(8).fill(3)]), "leader-fallen")).toHaveLength(9);
  });

  test.each([
    ["frigate", [2 + 2, 1 + 1 - 2]],
    ["frigate; STANCE RAID", [2 + 2, 1 + 1]],
  ])("from a %s, marines and gunners strike at %j before armour and cover", (ours, [marine, gunner]) => {
    const blows = rollsOf(hulk(ours).end(), "blow").map(({ modifier }) => modifier + 2);
    expect([blows[0], blows[9]]).toEqual([marine, gunner]);
  });

  test("boarders who win take the ship, and those who cannot leave her adrift", () => {
    const [won, failed] = [hulk("cruiser"), hulk("frigate")];
    won.end([1, 1, 1, 1], 4);
    failed.end();
    expect([won.them.status, won.them.captor, failed.them.status]).toEqual(["captured", won.us, "active"]);
  });

  test.each([
    ["it can still manoeuvre", () => hulk("frigate", "explorer", ["sensors-destroyed"])],
    ["it can still fire", () => hulk("frigate", "explorer", ["m-drive-crippled"])],
    ["the victor is unarmed", () => hulk("colony-ship", "scout")],
    ["the victor spares prizes", () => hulk("frigate; PRIZES SPARE")],
    ["the victor has far too few people", () => hulk("scout", "cruiser")],
  ])("nobody boards a ship if %s", (_why, battle) => {
    expect(ofType(battle().end(), "boarding")).toEqual([]);
  });
});
