import { hash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { composeReport, printedReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { rangeModifier } from "../../../../../src/engines/coreward/rules/combat/space/targeting.ts";
import { amendChart } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { loseShip } from "../../../../../src/engines/coreward/rules/expedition/captives.ts";
import { grant, hearRumour, isTrueOf } from "../../../../../src/engines/coreward/rules/expedition/finds.ts";
import { storeTraces } from "../../../../../src/engines/coreward/rules/expedition/grounds.ts";
import { runTheGauntlet } from "../../../../../src/engines/coreward/rules/expedition/orbit.ts";
import { generateRuin } from "../../../../../src/engines/coreward/rules/expedition/ruins/layout.ts";
import { NO_TRACES } from "../../../../../src/engines/coreward/rules/expedition/state.ts";
import { cellsApart } from "../../../../../src/engines/coreward/rules/expedition/world/cells.ts";
import { hasSurface, landOf } from "../../../../../src/engines/coreward/rules/expedition/world/land.ts";
import { VANCE } from "../../../../../src/engines/coreward/rules/expedition/world/vance.ts";
import { distance, hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { profileCode } from "../../../../../src/engines/coreward/rules/galaxy/planets.ts";
import { applyEffect } from "../../../../../src/engines/coreward/rules/moderation/effects.ts";
import { Run } from "../../../../../src/engines/coreward/rules/run.ts";
import { runTurn } from "../../../../../src/engines/coreward/rules/turn.ts";
import { diceFor } from "../../../../support/dice.ts";
import { aGame, aMeeting, broken, codes, ofType } from "../../../../support/game.ts";

const runOf = (game) => new Run(game.world, game.next());
const reportOf = (view) => composeReport(view, "alpha", { name: "Office", address: "gm@example.org" });
const textOf = (game, player = 1) => textOfReport(reportOf(game.view(player))).replace(/\s+/g, " ");
const groundAt = (game, hex, player = 1) => game.view(player).systems.at(hex).ground;
const problem = (game, orders) =>
  game
    .check(1, `SHIP 1 / ${orders}`)
    .problems.map(({ message }) => message)
    .join();

function worldWhere(game, suits) {
  const run = runOf(game);
  return hexesWithin(game.view(1).home, 12).find(
    (hex) => game.galaxy.at(hex) && suits(game.galaxy.at(hex), () => landOf(run, hex)),
  );
}

/** Both players at a lifeless world, where little can go wrong. */
function atABarrenWorld(suits = () => true) {
  const game = aGame();
  const hex = worldWhere(
    game,
    (system, land) => hasSurface(system) && !system.surface.life && system.profile.population < 6 && suits(land()),
  );
  return Object.assign(game.withShip(1, { hex }).withShip(2, { hex }), { hex });
}

describe("orders", () => {
  const game = aMeeting().withNewShip(1, "scout");
  const [captain, pilot, engineer] = game.ship(1).crew;

  test("a party is chosen by name, half a name or role, and the first leads", () => {
    const game = aMeeting();
    const orders = `SHIP 1 / party ${pilot.name.toUpperCase()}, ${captain.name.split(" ")[1]} and 2 rangers / LAND`;
    const rangers = game
      .ship(1)
      .crew.filter(({ role }) => role === "ranger")
      .slice(0, 2);
    expect(ofType(game.play({ 1: orders }), "landed")[0].party).toEqual(
      [pilot, captain, ...rangers].map(({ name }) => name),
    );
  });

  test.each([
    [`PARTY ${captain.name}, Nobody`, "The dead and the captured are off its roll"],
    [`PARTY ${captain.name}, ${game.ship(1, 2).crew[0].name}`, "one of ship 2's crew"],
    [`PARTY ${captain.name}, ${pilot.name.split(" ")[1]}x`, `Did you mean ${pilot.name.split(" ")[1]}?`],
    ["PARTY CAPTAIN", "from 2 to 8"],
    ["PARTY 4 RANGERS", "no other ranger"],
    [`PARTY CAPTAIN ${captain.name}`, "twice"],
    ["LAND C3", "no map"],
    ["MARCH C3", "no party down"],
    ["LAND / MARCH H9", "A1 to G5"],
    ["LAND / ANSWER 42", "no riddle door"],
    ["RECALL", "no party down"],
    ["REDEEM", "nobody held"],
    ["STAY 11", "from 1 to 10"],
    ["AIM PROSPCT", "did you mean PROSPECT?"],
    ["ENCOUNTER GRAZER TRADE", "FIGHT, FLEE or HIDE"],
    ["ENCOUNTER NOMDAS TALK", "Did you mean NOMADS?"],
  ])("%s is refused, with the reason", (orders, reason) => {
    expect(problem(game, orders)).toContain(reason);
  });

  test("the fallen cannot be named", () => {
    const hurt = aMeeting().withShip(1, {
      crew: game
        .ship(1)
        .crew.map((person) => (person === engineer ? { ...person, profile: "777777", wounds: 14 } : person)),
    });
    expect(problem(hurt, `PARTY CAPTAIN, ${engineer.name}`)).toContain("too badly hurt");
  });

  test("encounter orders are read in any form, one for each kind, and stand", () => {
    const game = aMeeting();
    game.play({ 1: "SHIP 1 / encounter grazers fight / ENCOUNTER flying sirens: hide / ENCOUNTER town trade" });
    game.play({ 1: "SHIP 1 / ENCOUNTER GRAZER AUTO" });
    expect(game.ship(1).plan.encounters).toEqual({ "flying-siren": "hide", towns: "trade" });
  });

  test("two spellings of one kind are one order", () => {
    expect(codes(game.check(1, "SHIP 1 / ENCOUNTER GRAZER FIGHT / ENCOUNTER GRAZERS HIDE"))).toEqual([
      "3 repeated-order",
    ]);
  });

  test("a ship can land a party and sign on the crew that it lacks in the same turn", () => {
    const game = aGame();
    game.withShip(1, { crew: game.ship(1).crew.slice(0, -1) }).play({ 1: "SHIP 1 / LAND / REPAIR" });
    expect(ofType(game.view(1), "ship-repaired")[0].hands).toBeGreaterThanOrEqual(1);
  });

  test("landing on a belt of rocks is refused if the player knows, and else fails with the reason", () => {
    const game = aGame();
    const hex = worldWhere(game, ({ profile }) => profile.size === 0);
    const from = hexesWithin(hex, 2).find((near) => near !== hex && game.galaxy.at(near));
    game.withShip(1, { hex: from }).play({ 1: `SHIP 1 / MOVE ${hex} / LAND` });
    expect(textOf(game)).toContain("LAND was not done, as the world has no surface");
    expect(codes(game.check(1, "SHIP 1 / LAND"))).toEqual(["2 no-surface"]);
  });
});

describe("a party on the ground", () => {
  test("stays for several turns off the ship's roll, and is paid when it comes up", () => {
    const game = atABarrenWorld();
    const states = [{ 1: "SHIP 1 / STAY 3 / ABORT NEVER / LAND" }, {}, {}].map((orders) => {
      game.play(orders);
      return [ofType(game.view(1), "party-reported")[0].state, game.ship(1).crew.length, game.view(1).credits > 100];
    });
    expect(states).toEqual([
      ["staying", 6, false],
      ["staying", 6, false],
      ["aboard", 12, true],
    ]);
    expect(ofType(game.view(1), "expedition-day").map(({ day }) => day)).toEqual([15, 16, 17, 18, 19, 20, 21]);
  });

  test("waits when its ship has gone, the report says how to get it back, and it comes up by itself", () => {
    const game = atABarrenWorld();
    game.play({ 1: "SHIP 1 / STAY 2 / LAND" });
    const away = `SHIP 1 / MOVE ${game.ship(1).reachable[0]}`;
    expect(game.check(1, away).units[0].orders[0].meaning).toContain("Its party stays on");
    for (const orders of [away, ""]) {
      game.play({ 1: orders });
      expect(textOf(game)).toMatch(
        new RegExp(`It will come up when ${game.ship(1).name} is at \\w+ \\(${game.hex}\\)`),
      );
    }
    game.play({ 1: `SHIP 1 / MOVE ${game.hex}` });
    expect([game.ship(1).party, game.ship(1).crew.length]).toEqual([null, 12]);
  });

  test("is recalled before the ship moves, and its places are not filled while it is down", () => {
    const game = aGame();
    game.play({ 1: "SHIP 1 / STAY 5 / ABORT NEVER / LAND" });
    expect(codes(game.check(1, "SHIP 1 / LAND"))).toEqual(["2 party-down"]);
    const down = game.ship(1).party.people.length;
    game.play({ 1: `SHIP 1 / MOVE ${game.garden()} / RECALL` });
    expect(game.ship(1)).toMatchObject({ hex: game.garden(), party: null, crew: { length: 6 + down } });
  });

  test("is cast away when its ship is lost, and another ship can fetch it", () => {
    const game = atABarrenWorld();
    game.withNewShip(1, "scout").play({ 1: "SHIP 1 / STAY 5 / LAND" });
    game.arrange((run) => loseShip(run, run.world.get("ship", 1, 1)));
    expect(textOf(game)).toContain("Any ship of yours there can fetch them with REDEEM");
    const { credits } = game.view(1);
    game.play({ 1: "SHIP 2 / REDEEM" });
    expect([game.view(1).ashore, game.view(1).credits, groundAt(game, game.hex).captives]).toEqual([6, credits, []]);
  });

  test("maps only the hexes in sight of its trail, and loses or doubles nobody, whatever its orders", () => {
    const line = fc.constantFrom(
      ...[
        "LAND",
        "LAND",
        "LAND",
        "RECALL",
        "REDEEM",
        "STAY 3",
        "STAY 1",
        "MARCH A1",
        "MARCH G5",
        "MARCH D3",
        "ABORT NEVER",
        "ABORT HURT",
      ],
      ...[
        "AIM HUNT",
        "AIM TRADE",
        "AIM RESCUE",
        "AIM RUINS",
        "TRAVEL RAFT",
        "TRAVEL RIDE",
        "GEAR LOCAL",
        "ENCOUNTER ALL FIGHT",
        "PARTY CAPTAIN PILOT",
      ],
    );
    fc.assert(
      fc.property(
        fc.string(),
        fc.boolean(),
        fc.array(fc.array(line, { maxLength: 6, size: "max" }), { minLength: 5, maxLength: 5 }),
        (seed, storied, turns) => {
          const game = aGame({ seed, players: 1 });
          const hex = storied ? game.galaxy.storiedHex : game.garden();
          game.withShip(1, { hex });
          const trodden = new Set();
          for (const orders of turns) {
            game.play({ 1: ["SHIP 1", ...orders] });
            for (const { trail } of ofType(game.view(1), "party-reported")) for (const cell of trail) trodden.add(cell);
            const ground = groundAt(game, hex);
            for (const cell of [
              ground?.ruin?.cell,
              ground?.job?.cell,
              ...(ground?.captives.map((held) => held.cell) ?? []),
            ])
              if (cell) trodden.add(cell);
            for (const { happenings } of ofType(game.view(1), "expedition-day"))
              for (const { job } of happenings) if (job) trodden.add(job.cell);
            expect(
              Object.keys(ground?.cells ?? {}).filter(
                (cell) => ![...trodden].some((seen) => cellsApart(seen, cell) <= 1),
              ),
            ).toEqual([]);

            const everybody = game.world
              .all()
              .flatMap((record) => [
                ...(record.crew ?? record.ashore ?? []),
                ...(record.party?.people ?? []),
                ...(record.traces?.captives.map(({ person }) => person) ?? []),
              ]);
            expect(new Set(everybody.map(({ name, profile }) => name + profile)).size).toBe(everybody.length);
            expect(textOf(game) + printedReport(reportOf(game.view(1)), "a4").match(/<svg.*?<\/svg>/gs)).not.toMatch(
              /undefined|NaN|\[object|\bnull\b/,
            );
          }
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe("captives", () => {
  function held(heldBy, hexOf = (game) => game.garden()) {
    const game = aGame();
    const hex = hexOf(game);
    game.withShip(1, { hex }).withShip(2, { hex }).play({ 1: "SHIP 1 / SURVEY", 2: "SHIP 1 / SURVEY" });
    game.arrange((run) => {
      const captives = run.world.get("ship", 2, 1).crew.map((person) => ({ owner: 2, person, cell: "C3", heldBy }));
      storeTraces(run, hex, { ...NO_TRACES, captives });
      for (const player of [1, 2]) {
        const ground = {
          ...run.world.get("chart", player).systems.at(hex).ground,
          captives: [{ owner: 2, cell: "C3", heldBy: "them", count: captives.length }],
        };
        amendChart(run, player, hex, { ground });
      }
    });
    return Object.assign(game.withCredits(1, 500), { hex });
  }

  test("another player can ransom them, and their own is told who did", () => {
    const game = held("nomads");
    game.play({ 1: "SHIP 1 / REDEEM" });
    expect([game.view(1).credits, game.view(2).ashore, groundAt(game, game.hex, 2).captives]).toEqual([380, 12, []]);
    expect(textOf(game, 2)).toContain("Captain 1 (player 1) brought twelve of your people off");
  });

  test("as many are bought as can be afforded, before a party lands with the purse", () => {
    const game = held("nomads", ({ galaxy }) => galaxy.storiedHex);
    game.arrange((run) => run.world.put({ ...run.world.get("empire", 1), coins: 1300 }));
    game.play({ 1: "SHIP 1 / LAND / REDEEM" });
    expect([game.view(2).ashore, groundAt(game, game.hex, 2).captives[0].count]).toEqual([3, 9]);
  });

  test("on Tschai only sequins will do", () => {
    expect(
      problem(
        held("nomads", (game) => game.galaxy.storiedHex),
        "REDEEM",
      ),
    ).toContain("Only sequins buy anything");
  });

  test("man-eaters eat some each turn, and others do not", () => {
    const died = (heldBy) => {
      const game = held(heldBy);
      return [1, 2, 3].flatMap(() => ofType(game.play(), "captives-kept")).length;
    };
    expect([died("hunters") > 0, died("nomads")]).toEqual([true, 0]);
  });
});

describe("secrets and rumours", () => {
  test("survey, anomaly, landing, laboratory: the chain ends in something of value, for the first player only", () => {
    const game = atABarrenWorld(({ secret }) => secret);
    expect(groundAt(game, game.hex)).toBeNull();
    game.play({ 1: "SHIP 1 / SURVEY", 2: "SHIP 1 / SURVEY" });
    expect(textOf(game)).toContain(`an anomaly at ${groundAt(game, game.hex).anomaly}`);
    const search = (player) => {
      for (let turn = 0; turn < 6 && groundAt(game, game.hex, player).anomaly; turn++)
        game.play({ [player]: "SHIP 1 / LAND" });
      return game.ship(player).samples;
    };
    expect(search(1)).toEqual([{ hex: game.hex, written: false }]);
    game.withShip(1, { damage: [broken("lab")] });
    expect(ofType(game.play(), "boon")).toEqual([]);
    game.withShip(1, { damage: [] });
    expect([ofType(game.play(), "boon"), game.ship(1).samples]).toMatchObject([
      [{ source: "laboratory", seenBy: [1] }],
      [],
    ]);
    expect([search(2), groundAt(game, game.hex, 2).anomaly]).toEqual([[], null]);
  });

  test("a report sends a find to a yard only if it cannot be read where it is", () => {
    const isSent = (game, changes) =>
      textOf(game.withShip(1, { samples: [{ hex: game.ship(1).hex, written: false }], ...changes })).includes(
        "find will be read",
      );
    const noScientists = (game) => ({ crew: game.ship(1).crew.filter(({ role }) => role !== "scientist") });
    const [atYard, afield] = [aGame, () => atABarrenWorld(({ profile }) => profile.starport === "X")];
    expect([
      isSent(atYard(), { damage: [broken("lab")] }),
      isSent(afield(), {}),
      isSent(afield(), { damage: [broken("lab")] }),
      isSent(afield(), noScientists(afield())),
    ]).toEqual([false, false, true, true]);
  });

  test("the moderator's own secret is found like any other, in their words and with their reward", () => {
    const game = atABarrenWorld(({ secret }) => !secret);
    game.arrange((run) => applyEffect(run, `place secret at ${game.hex} "Under the ice lay a ship." 150`, null));
    game.play({ 1: "SHIP 1 / SURVEY" });
    for (let turn = 0; turn < 6 && game.ship(1).samples.length === 0; turn++) game.play({ 1: "SHIP 1 / LAND" });
    expect(textOf(game)).toContain("Under the ice lay a ship.");
    expect(ofType(game.play(), "boon")[0].boon).toEqual({ kind: "treasure", credits: 150 });
  });

  test("a gateway's chart makes a far star one hex away, both ways, for its finder alone", () => {
    const game = aMeeting();
    const { hex } = game.ship(1);
    const to = game.galaxy.storiedHex;
    game.arrange((run) => grant(run, 1, hex, { kind: "gateway", to }, "ruin"));
    expect([distance(hex, to) > 3, game.ship(1).reachable.includes(to), game.ship(2).reachable.includes(to)]).toEqual([
      true,
      true,
      false,
    ]);
    for (const star of [to, hex]) expect(game.play({ 1: `SHIP 1 / MOVE ${star}` }).views[0].ships[0].hex).toBe(star);
    expect(game.ship(1).fuel).toBe(150 - 60);
  });

  test("advances change the rules that they name, and a second of a kind is sold", () => {
    const game = aMeeting();
    game.play({ 1: "SHIP 1 / SURVEY" });
    game.play({ 1: "SHIP 1 / COLONISE" });
    const figures = () => {
      const outcome = runTurn(game.world, game.next(), [{ view: game.view(1), orders: ["SHIP 1", "STANCE ATTACK"] }]);
      const { tag } = ofType(outcome, "after-action").find(({ seenBy }) => seenBy[0] === 1);
      const { rolls, range } = ofType(outcome, "volley").find(({ from }) => from === tag);
      return [game.view(1).colonies[0].output, rolls[0].modifier - rangeModifier(range)];
    };
    const [output, aim] = figures();
    const { credits } = game.view(1);
    for (const advance of ["agronomy", "optics", "optics"])
      game.arrange((run) => grant(run, 1, game.ship(1).hex, { kind: "advance", advance }, "ruin"));
    expect([...figures(), game.view(1).credits]).toEqual([Math.round(1.1 * output), aim + 1, credits + 80]);
  });

  test("rumours name real stars, which they chart, and some are false", () => {
    const truths = Array.from({ length: 40 }, (_, seed) => {
      const game = aGame({ seed: `${seed}`, players: 1 });
      const run = runOf(game);
      hearRumour(run, 1, game.view(1).home, run.dice("rumour", "test"));
      return ofType(run, "rumour").map(({ hex, claim }) => {
        expect(run.world.get("chart", 1).systems.at(hex).rumour).toBe(claim);
        return isTrueOf(run, game.galaxy.system(hex), claim);
      });
    }).flat();
    const share = truths.filter(Boolean).length / truths.length;
    expect([truths.length > 25, share > 0.4 && share < 0.9]).toEqual([true, true]);
  });
});

describe("Tschai", () => {
  test.each(["a", "b", "c"])("is in galaxy %s, as printed, within reach of the first starts", (seed) => {
    const game = aGame({ seed });
    const { name, star, profile } = game.galaxy.system(game.galaxy.storiedHex);
    expect([name, star, profileCode(profile).slice(1, 7)]).toEqual(["Tschai", "K2", "967670"]);
    expect(distance(game.view(1).home, game.galaxy.storiedHex)).toBeLessThanOrEqual(15);
  });

  test("each day in orbit, on 8+, it fires a die of missiles at the ship", () => {
    const game = aGame();
    game.withShip(1, { hex: game.galaxy.storiedHex });
    const run = runOf(game);
    const dice = diceFor({
      "fired-on": [3, 4, 4, 4],
      missiles: [3],
      "missile-hits": [2],
      "to-hit": [6, 6, 1],
      countermeasures: [3, 4, 1],
    });
    const ship = runTheGauntlet(run, game.world.get("ship:1:1"), 2, "survey", dice);
    expect([ofType(run, "fired-on-in-orbit"), ship.damage[0]]).toMatchObject([
      [{ missiles: 3, struck: 1 }],
      { system: "hull", hits: 2 },
    ]);
  });

  test("with generated names, no name of Vance's reaches a player", () => {
    const names = [
      VANCE.world,
      VANCE.money,
      VANCE.mount,
      VANCE.nightBeast,
      ...VANCE.moons,
      ...[VANCE.places, VANCE.peoples, VANCE.servants, VANCE.vanished].flatMap(Object.values),
    ];
    const borrowed = new RegExp(
      `\\b(${names.filter((name) => !["Nomads", "Marshmen"].includes(name)).join("|")})\\b`,
      "i",
    );
    const papers = (generatedNames) => {
      const game = aGame({ generatedNames });
      game.withShip(1, { hex: game.galaxy.storiedHex, class: "battleship" });
      return [
        "SURVEY",
        ...["CITY", "STEPPE", "DESERT", "JUNGLE", "OCEAN"].map((terrain) => `AIM CONTACT / LAND ${terrain}`),
      ]
        .map((orders) => {
          game.play({ 1: `SHIP 1 / ${orders}` });
          return textOf(game) + JSON.stringify(game.view(1));
        })
        .join();
    };
    expect([borrowed.test(papers(false)), borrowed.exec(papers(true))?.[0]]).toEqual([true, undefined]);
  });
});

test("each living world has its own peoples, and every terrain that its survey lists", () => {
  const game = aGame();
  const run = runOf(game);
  const lands = hexesWithin(game.view(1).home, 8)
    .filter((hex) => game.galaxy.at(hex)?.surface.life)
    .map((hex) => landOf(run, hex));
  expect(new Set(lands.map(({ peoples }) => JSON.stringify(peoples.riders))).size).toBe(lands.length);
  for (const { cells, surface } of lands)
    expect([...cells.values()]).toEqual(
      expect.arrayContaining(surface.sites.map((site) => expect.objectContaining(site))),
    );
});

test("with computer players, bold parties gain more and lose more, and cautious ones lose someone on under one landing in ten", () => {
  const game = aGame({ seed: "risk", players: 16 });
  const back = Array.from({ length: 16 }, () => ofType(game.play(game.computerOrders()), "party-reported"))
    .flat()
    .filter(({ state }) => state === "aboard" || state === "wiped-out");
  const [bold, cautious] = [0, 1].map((parity) => {
    const landings = back.filter(({ seenBy }) => seenBy[0] % 2 === parity);
    const mean = (figure) => landings.reduce((sum, landing) => sum + figure(landing), 0) / landings.length;
    return { paid: mean(({ paid }) => paid), costly: mean(({ losses }) => Math.sign(losses)) };
  });
  expect([bold.paid > cautious.paid, bold.costly > cautious.costly, cautious.costly < 0.1]).toEqual([true, true, true]);
});

test("a seed gives the surfaces and ruins that running games have mapped", () => {
  const game = aGame({ seed: "pinned" });
  const run = runOf(game);
  const lands = hexesWithin(game.galaxy.storiedHex, 3)
    .filter((hex) => game.galaxy.at(hex))
    .map((hex) => landOf(run, hex))
    .map((land) => ({
      ...land,
      cells: [...land.cells],
      inside: land.ruin && generateRuin(run.lastingDice("ruin", land.hex)),
    }));
  expect(hash("sha256", JSON.stringify(lands)).slice(0, 16)).toMatchInlineSnapshot(`"521c8a82396e6e81"`);
});

test("a report does not urge a ship on to other stars while her party is down", () => {
  const advice = (orders) => {
    const game = atABarrenWorld();
    game.play({ 1: `SHIP 1 / ${orders}` });
    return [game.view(1).ships[0].party !== null, /unsurveyed stars? within a jump/.test(textOf(game))];
  };
  expect(advice("STAY 3 / ABORT NEVER / LAND")).toEqual([true, false]);
  expect(advice("LAND")).toEqual([false, true]);
});
