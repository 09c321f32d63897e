import fc from "fast-check";
import { expect, test } from "vitest";
import { Battle, MOST_SEGMENTS } from "../../../src/game/combat/battle.ts";
import { forcesIn } from "../../../src/game/combat/quarrels.ts";
import { CLASS_NAMES } from "../../../src/game/index.ts";
import { Run } from "../../../src/game/run.ts";
import { setDice } from "../../support/dice.ts";
import { aGame, aMeeting, broken, ofType } from "../../support/game.ts";

const ATTACK = "SHIP 1 / STANCE ATTACK";

function fight(game, faces, rest) {
  const run = new Run(game.world, game.next());
  const { hex } = game.ship(1);
  new Battle(run, hex, forcesIn(run, hex, new Set([1, 2])), setDice(faces, rest)).fight();
  return run;
}

test.each([
  ["two ships that defend", "", 0],
  ["a ship that attacks", ATTACK, 1],
  ["an attacker and its ally", `${ATTACK} / DECLARE 2 ALLY`, 0],
  ["a defender and its enemy", "DECLARE 2 ENEMY", 1],
  ["an evader and its enemy", "SHIP 1 / STANCE EVADE / DECLARE 2 ENEMY", 0],
])("%s: battles fought", (_who, orders, battles) => {
  expect(ofType(aMeeting().play({ 1: orders }), "battle-began")).toHaveLength(battles);
});

test("a class A port keeps the peace", () => {
  const game = aGame();
  game.withShip(2, { hex: game.view(1).home });
  expect(ofType(game.play({ 1: ATTACK, 2: ATTACK }), "battle-began")).toEqual([]);
});

test("the later arrival fires first, and a turret that has returned fire does not fire again in the segment", () => {
  const game = aMeeting().withShip(1, { stance: "attack", arrived: 1 }).withShip(2, { arrived: 2 });
  const shots = ofType(fight(game, [], 1), "shot");
  const first = shots
    .filter(({ segment }) => segment === 1)
    .map(({ from, returnFire }) => `${from.owner}${returnFire ? " returns" : ""}`);
  expect(first).toEqual(["2", "2", "1 returns", "1 returns"]);
  expect(shots).toHaveLength(4 * MOST_SEGMENTS);
});

test("a ship that is blinded before it fires is beaten, and damage control can restore it", () => {
  const game = aMeeting().withShip(1, { stance: "attack", arrived: 2 }).withShip(2, { arrived: 1 });
  const blinding = [6, 6, 1, 4, 2, 2];
  const beaten = fight(game, blinding, 1);
  expect(ofType(beaten, "shot").every(({ from }) => from.owner === 1)).toBe(true);
  expect(ofType(beaten, "battle-ended")[0].outcomes.map(({ outcome }) => outcome)).toEqual(["held", "beaten"]);

  const restored = fight(game, [...blinding, 1, 1, 4, 5], 1);
  expect(ofType(restored, "damage-control")).toMatchObject([{ system: "sensors", repaired: true }]);
  expect(restored.world.get("ship", 2, 1).damage).toEqual([]);
});

test("a ship that gets away does no more work that turn, and is told why", () => {
  const game = aMeeting()
    .withShip(1, { damage: [broken("m-drive")] })
    .withShip(2, { class: "frigate" });
  game.play({ 1: ATTACK, 2: "SHIP 1 / STANCE EVADE / SURVEY" });
  expect(ofType(game.view(2), "break-off").at(-1).escaped).toBe(true);
  expect(ofType(game.view(2), "order").at(-1)).toMatchObject({ order: "SURVEY", failure: { reason: "driven-off" } });
});

test("a player sees where their shots fell on the enemy, but not what they broke, and no dice", () => {
  const game = aMeeting();
  game.play({ 1: ATTACK });
  const view = game.view(1);
  expect(Object.keys(ofType(view, "hit-seen")[0]).sort()).toEqual([
    "from",
    "hex",
    "section",
    "segment",
    "target",
    "type",
  ]);
  expect(
    new Set([
      ...ofType(view, "hit").map(({ target }) => target.owner),
      ...ofType(view, "damage-control").map(({ ship }) => ship.owner),
    ]),
  ).toEqual(new Set([1]));
  expect(JSON.stringify(view)).not.toMatch(/"(rolls|dice|seenBy)"/);
});

test("a player who is attacked in somebody else's run reads of it in their own next report, once", () => {
  const game = aMeeting();
  game.play({ 1: ATTACK }, [1]);
  game.play({ 1: "SHIP 1 / STANCE DEFEND" }, [1]);
  expect(ofType(game.play({}, [2]).views[0], "battle-began")).toHaveLength(1);
  expect(ofType(game.play({}, [2]).views[0], "battle-began")).toHaveLength(0);
});

test("any battle between three fleets ends, with nothing below zero", () => {
  const fleet = fc.array(fc.constantFrom(...CLASS_NAMES), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.string(), fc.tuple(fleet, fleet, fleet), (seed, fleets) => {
      const game = aMeeting({ seed, players: 3 });
      for (const [index, classes] of fleets.entries())
        for (const name of classes) game.withNewShip(index + 1, name, game.ship(1).hex);
      expect(ofType(game.play({ 1: ATTACK, 2: ATTACK }), "battle-ended")).toHaveLength(1);
      const figures = game.numbers
        .flatMap((player) => game.view(player).ships)
        .flatMap((ship) => [ship.fuel, ship.sleepers, ship.jump, ship.thrust, ship.turrets]);
      expect(Math.min(...figures)).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 30 },
  );
});
