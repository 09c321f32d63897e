import { describe, expect, test } from "vitest";
import { fallsAt, wounded } from "../../../../../src/engines/coreward/rules/crew/people.ts";
import { INSTALMENT } from "../../../../../src/engines/coreward/rules/empire/production.ts";
import { hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { runTurn } from "../../../../../src/engines/coreward/rules/turn.ts";
import { aBattlefield, aGame, aMeeting, broken, codes, ofType } from "../../../../support/game.ts";

const ATTACK = "SHIP 1 / STANCE ATTACK";
const WRECKED = [broken("m-drive"), broken("j-drive"), broken("fire-control")];
const failures = (view) => ofType(view, "order").flatMap(({ failure }) => failure?.reason ?? []);
const sidesOf = (outcome) => ofType(outcome, "battle-began")[0]?.sides ?? [];

describe("who fights", () => {
  test.each([
    ["two ships that defend", "", 0],
    ["a ship that attacks", ATTACK, 1],
    ["an attacker and its ally", `${ATTACK} / DECLARE 2 ALLY`, 0],
    ["a defender and its enemy", "DECLARE 2 ENEMY", 1],
    ["an evader and its enemy", "SHIP 1 / STANCE EVADE / DECLARE 2 ENEMY", 0],
    ["a raider and its equal", "SHIP 1 / STANCE RAID", 0],
  ])("%s: battles fought", (_who, orders, battles) => {
    expect(ofType(aMeeting().play({ 1: orders }), "battle-began")).toHaveLength(battles);
  });

  test("a raider fires on a weaker force", () => {
    expect(sidesOf(aBattlefield([["frigate"], ["merchantman"]]).play({ 1: "SHIP 2 / STANCE RAID" }))).toHaveLength(2);
  });

  test("a class A port keeps the peace", () => {
    const game = aGame();
    game.withShip(2, { hex: game.view(1).home });
    expect(sidesOf(game.play({ 1: ATTACK, 2: ATTACK }))).toEqual([]);
  });

  test.each([1, 2])("the later arrival is the intruder: player %i", (player) => {
    const game = aMeeting().withShip(player, { arrived: 5 });
    expect(sidesOf(game.play({ 1: ATTACK }))[0].player).toBe(player);
  });

  test("an ally joins the victim, a bystander stays out, and three sides fight in one battle", () => {
    const foes = (orders) => {
      const outcome = aBattlefield([["frigate"], ["frigate"], ["frigate"]]).play(orders);
      return Object.fromEntries(sidesOf(outcome).map(({ player, foes }) => [player, foes.sort()]));
    };
    expect(foes({ 1: "DECLARE 2 ENEMY" })).toEqual({ 1: [2], 2: [1] });
    expect(foes({ 1: "DECLARE 2 ENEMY", 3: "DECLARE 2 ALLY" })).toEqual({ 1: [2, 3], 2: [1], 3: [1] });
    expect(foes({ 1: "SHIP 2 / STANCE ATTACK", 2: "DECLARE 3 ENEMY" })).toEqual({ 1: [2, 3], 2: [1, 3], 3: [1, 2] });
  });
});

describe("what a player sees", () => {
  test("where their shots fell on the enemy, but nothing from inside it, and no dice", () => {
    const game = aBattlefield([["cruiser"], ["cruiser"]]);
    game.play({ 1: "SHIP 2 / STANCE ATTACK" });
    const view = game.view(1);
    const [{ tag }] = sidesOf(view).find(({ player }) => player === 1).ships;
    expect(Object.keys(ofType(view, "hit-seen")[0]).sort()).toEqual([
      "from",
      "section",
      "segment",
      "target",
      "type",
      "weapon",
    ]);
    const inside = ["hit", "harm", "damage-control", "programs", "after-action"].flatMap((type) => ofType(view, type));
    expect(new Set(inside.map((event) => event.tag ?? event.target ?? event.ship))).toEqual(new Set([tag]));
    const theirCrew = game.world.get("ship:2:1").crew.map(({ name }) => name);
    expect(JSON.stringify(view)).not.toMatch(new RegExp(`"(rolls|dice|seenBy|extent)"|${theirCrew.join("|")}`));
  });

  test("nothing of the enemy's tracks or fire while blind", () => {
    const game = aBattlefield([["frigate"], ["frigate"]]).withShip(2, { damage: [broken("sensors")] }, 2);
    game.play({ 1: "SHIP 2 / STANCE ATTACK" });
    expect(new Set(ofType(game.view(2), "tracks").map(({ player }) => player))).toEqual(new Set([2]));
    expect([ofType(game.view(2), "volley").length, ofType(game.view(1), "volley").length > 0]).toEqual([0, true]);
  });

  test("nothing of what follows their leaving, not even how long it took", () => {
    const game = aBattlefield([["battleship"], ["battleship"], ["scout"]]);
    game.play({ 1: "SHIP 2 / STANCE ATTACK / RETREAT NEVER", 2: "SHIP 2 / RETREAT NEVER", 3: "SHIP 2 / STANCE EVADE" });
    const lastSeen = (player) =>
      Math.max(...game.view(player).events.map((event) => event.segments ?? event.segment ?? 0));
    expect([lastSeen(3) <= 12, lastSeen(1) > 12]).toEqual([true, true]);
  });

  test("an attack in somebody else's run, in their own next report, once", () => {
    const game = aMeeting();
    game.play({ 1: ATTACK }, [1]);
    game.world.put({ ...game.world.get("ship:1:1"), stance: "evade" });
    expect(ofType(game.play({}, [2]).views[0], "battle-began")).toHaveLength(1);
    expect(ofType(game.play({}, [2]).views[0], "battle-began")).toHaveLength(0);
  });
});

const CRUISERS_UPKEEP = 24;

describe("afterwards", () => {
  test("a ship that jumps away is at another star, with less fuel, and its orders for the first say why they failed", () => {
    const game = aBattlefield([["explorer"], ["scout"]]);
    game.withShip(2, { damage: [broken("m-drive", "damaged", 3)] }, 2);
    game.play({ 1: "SHIP 2 / STANCE ATTACK", 2: "SHIP 2 / STANCE EVADE / SURVEY" });
    const [{ to }] = ofType(game.view(2), "fled");
    expect([game.ship(2, 2).hex, to === game.hex, game.ship(2, 2).fuel < 60]).toEqual([to, false, true]);
    expect(failures(game.view(2))).toEqual(["elsewhere"]);
  });

  function capture(orders = "") {
    const game = aBattlefield([["cruiser"], ["merchantman"]]);
    const crew = game.ship(2, 2).crew.map((person) => wounded(person, fallsAt(person)));
    game.withShip(1, { fuel: 500 }, 2).withShip(2, { damage: WRECKED, cargo: 10, crew }, 2);
    game.play({ 1: `SHIP 2 / STANCE ATTACK / ${orders}`, 2: "SHIP 2 / SURVEY" });
    return game;
  }

  test("a prize changes hands with her damage and two of the captor's crew, and her own are prisoners", () => {
    const game = capture();
    expect(game.ship(1, 3)).toMatchObject({
      class: "merchantman",
      hex: game.hex,
      damage: WRECKED,
      cargo: 10,
      stance: "evade",
    });
    expect([game.ship(1, 2).crew.length, game.ship(1, 3).crew.length, game.ship(2, 2)]).toEqual([34, 2, undefined]);
    for (const player of [1, 2]) expect(game.view(player).prisoners).toEqual([{ captor: 1, owner: 2, count: 6 }]);
    expect([failures(game.view(2)), codes(game.check(2, "SHIP 2 / HOLD"))[0]]).toEqual([
      ["ship-lost"],
      "1 no-such-ship",
    ]);
  });

  test("a stripped ship gives her fuel and salvage, which is sold at the next port", () => {
    const game = capture("PRIZES STRIP");
    expect([game.ship(1, 3), game.ship(1, 2).fuel, game.ship(1, 2).cargo]).toEqual([undefined, 600, 50]);
    game.play({ 1: `SHIP 2 / MOVE ${game.view(1).home}` });
    expect([game.ship(1, 2).cargo, game.view(1).credits]).toEqual([0, 100 + 150 - 2 * CRUISERS_UPKEEP - INSTALMENT]);
  });

  test.each([
    [{ 2: "RANSOM 1" }, [112, 88]],
    [{ 1: "RELEASE 2" }, [100, 100]],
    [{ 1: "RELEASE 2", 2: "RANSOM 1" }, [100, 100]],
  ])("with %j prisoners go home, and sign on again for nothing", (orders, credits) => {
    const game = capture();
    game.withCredits(1, 100 + game.view(1).upkeep + INSTALMENT);
    game.play(orders);
    expect([1, 2].map((player) => game.view(player).credits)).toEqual(credits);
    expect([game.view(2).prisoners, game.view(2).ashore]).toEqual([[], 6]);
    game
      .withShip(2, { crew: game.ship(2).crew.filter(({ role }) => role !== "engineer") })
      .play({ 2: "SHIP 1 / REPAIR" });
    expect([game.ship(2).crew.length, game.view(2).ashore, game.view(2).credits]).toEqual([12, 4, credits[1]]);
  });

  test("orders that would undo or repeat one another are refused", () => {
    const game = capture();
    expect(codes(game.check(1, "RELEASE 2 / RELEASE 2 / RELEASE 1 / SHIP 3 / MAYDAY / REPAIR / SCRAP"))).toEqual([
      "2 no-prisoners",
      "3 not-met",
      "7 being-repaired",
    ]);
  });

  test("a ruling on a stateroom or hold leaves the rest of the battle as it was", () => {
    const game = aBattlefield([["cruiser"], ["cruiser"]]).withShip(1, { stance: "attack" }, 2);
    const fight = (rulings) => runTurn(game.world, { ...game.next(), rulings }, [{ view: game.view(1), orders: [] }]);
    const rooms = ofType(fight({}), "extent").filter(({ room }) => room === "stateroom" || room === "cargo-hold");
    const ruled = fight(
      Object.fromEntries(rooms.map(({ id, extent }) => [id, extent === "disabled" ? "none" : "disabled"])),
    );
    expect(rooms.length).toBeGreaterThan(2);
    expect(ofType(ruled, "hit")).toEqual(ofType(fight({}), "hit"));
  });

  test("a stranded prize is towed to a yard on her captor's fuel, and can be scrapped there", () => {
    const game = capture();
    const { home } = game.view(1);
    expect(codes(game.check(1, `SHIP 3 / MOVE ${home} / SHIP 2 / TOW 3`))).toEqual(["2 cannot-jump", "4 not-jumping"]);
    game.play({ 1: `SHIP 2 / MOVE ${home} / TOW 3 / SHIP 3 / SCRAP` });
    const [{ fuel }] = ofType(game.view(1), "jumped");
    expect([game.ship(1, 2).fuel, game.ship(1, 3), game.view(1).ashore]).toEqual([500 - fuel * 1.4, undefined, 2]);
    expect(ofType(game.view(1), "ship-scrapped")[0].credits).toBeGreaterThan(0);
    expect(codes(game.check(2, "SHIP 1 / SCRAP"))).toEqual(["2 last-ship"]);
  });

  test("a player who loses their last ship gets another at home, and pays her whole price", () => {
    const game = aMeeting().withNewShip(1, "cruiser");
    const { hex } = game.ship(1);
    const costs = [1, 2].map((number) => {
      game.withShip(
        2,
        { hex, damage: WRECKED, tactics: { ...game.ship(2, number).tactics, surrender: "early" } },
        number,
      );
      game.play({ 1: "SHIP 2 / STANCE ATTACK" });
      expect(game.view(2).ships).toMatchObject([{ number: number + 1, class: "explorer", hex: game.view(2).home }]);
      return ofType(game.view(2), "ship-replaced")[0];
    });
    expect(costs).toMatchObject(Array(2).fill({ cost: 100, lent: 350 }));
    expect(game.view(2).owed).toBe(700 - 2 * INSTALMENT);
  });

  test("a jump ordered before another player's attack wrecked the drive fails, and says so", () => {
    const game = aMeeting();
    const view = game.view(2);
    game.world.put({ ...game.world.get("ship:2:1"), damage: [broken("helm", "crippled")] });
    game.play({ 2: `SHIP 1 / MOVE ${view.ships[0].reachable[0]}` }, [2]);
    expect(ofType(game.view(2), "order")[0].failure).toEqual({ reason: "damaged", system: "helm" });
  });
});

describe("damage that lasts", () => {
  /** A system with no port and no air. */
  const desolate = (game) =>
    hexesWithin(game.view(1).home, 3).find((hex) => {
      const profile = game.galaxy.at(hex)?.profile;
      return profile && "EX".includes(profile.starport) && ![5, 6, 8].includes(profile.atmosphere);
    });

  function airless(state, arrange = () => {}) {
    const game = aGame().withNewShip(1, "frigate");
    game.withShip(1, { hex: desolate(game), damage: [broken("life-support", state)] }, 2);
    arrange(game);
    game.play();
    return game;
  }

  test("disabled life support gets a throw each hour for 24 hours", () => {
    const game = airless("disabled");
    expect([ofType(game.view(1), "air-restored")[0].hours <= 24, game.ship(1, 2).damage]).toEqual([true, []]);
  });

  test("without life support or shelter, the ship is lost with all hands", () => {
    const game = airless("destroyed");
    expect([ofType(game.view(1), "ship-lost")[0].cause, game.ship(1, 2)]).toEqual(["suffocated", undefined]);
  });

  test.each([
    ["ship", (game) => game.withShip(1, { hex: desolate(game) })],
    ["port", (game) => game.withShip(1, { hex: game.view(1).home }, 2)],
    ["world", (game) => game.withShip(1, { hex: game.garden() }, 2)],
    ["cold-berths", (game) => game.withShip(1, { class: "explorer", sleepers: 30 }, 2)],
  ])("a crew without air lives, given shelter: %s", (shelter, arrange) => {
    const game = airless("destroyed", arrange);
    expect([ofType(game.view(1), "air-failed")[0].shelter, game.ship(1, 2).jump]).toEqual([shelter, 0]);
  });

  test("the crew mends what is disabled, a class C port what is crippled, and only a yard what is destroyed", () => {
    const game = aGame({ players: 8 }).withCredits(1, 500);
    const port = hexesWithin(game.view(1).home, 8).find((hex) => game.galaxy.at(hex)?.profile.starport === "C");
    const damage = [broken("galley", "disabled"), broken("lab", "crippled"), broken("lounge")];
    game.withShip(1, { hex: port, damage }).play();
    expect(game.ship(1).damage).toEqual(damage.slice(1));
    game.play({ 1: "SHIP 1 / REPAIR" });
    expect([game.ship(1).damage, game.view(1).credits, codes(game.check(1, "SHIP 1 / REPAIR"))]).toEqual([
      damage.slice(2),
      492,
      ["2 no-yard"],
    ]);
    game.withShip(1, { hex: game.view(1).home }).play({ 1: "SHIP 1 / REPAIR" });
    expect([game.ship(1).damage, game.view(1).credits]).toEqual([[], 476]);
  });

  test("a yard rearms a ship and fills her crew", () => {
    const game = aGame().withNewShip(1, "destroyer");
    game.withShip(1, { missiles: 26, sand: 1, crew: game.ship(1, 2).crew.slice(3) }, 2).play({ 1: "SHIP 2 / REPAIR" });
    expect(game.ship(1, 2)).toMatchObject({ missiles: 36, sand: 6, crew: { length: 22 } });
    expect(game.view(1).credits).toBe(100 - 20 - 5 - 9 - game.view(1).upkeep);
  });

  test("the wounded heal twice as fast in a sick bay", () => {
    const left = (damage) => {
      const game = aGame();
      const crew = game
        .ship(1)
        .crew.map((person, index) => (index === 0 ? wounded({ ...person, profile: "777777" }, 8) : person));
      game.withShip(1, { crew, damage }).play();
      return game.ship(1).crew[0].wounds;
    };
    expect([left([]), left([broken("sick-bay")])]).toEqual([1, 4.5]);
  });

  test.each([
    [[broken("berth-monitors", "crippled")], "COLONISE", "damaged"],
    [[broken("streamlining", "crippled"), broken("craft-drive", "crippled")], "LAND", "cannot-land"],
    [[broken("air-lock", "crippled"), broken("boat-deck", "crippled")], "COLONISE", "cannot-land"],
    [[broken("sensors")], "SURVEY", "damaged"],
  ])("with %j, %s is refused", (damage, order, code) => {
    const game = aMeeting();
    game.play({ 1: "SHIP 1 / SURVEY" });
    expect(codes(game.check(1, `SHIP 1 / ${order}`))).toEqual([]);
    expect(codes(game.withShip(1, { damage }).check(1, `SHIP 1 / ${order}`))).toEqual([`2 ${code}`]);
  });

  test("a survey of a living world pays less without a laboratory", () => {
    const fee = (damage) =>
      ofType(aMeeting().withShip(1, { damage }).play({ 1: "SHIP 1 / SURVEY" }), "surveyed")[0].fee;
    expect(fee([]) - fee([broken("lab")])).toBe(5);
  });

  test("a ship with a weakened jump drive may call a tug, and one that is dry gets fuel on credit", () => {
    const lame = aMeeting().withShip(1, { damage: [broken("j-drive", "damaged", 1)] });
    expect(codes(lame.check(1, "SHIP 1 / MAYDAY"))).toEqual([]);
    const poor = aGame().withCredits(1, -40);
    const refuelling = (fuel) =>
      codes(poor.withShip(1, { fuel, damage: [broken("streamlining")] }).check(1, "SHIP 1 / REFUEL"));
    expect([refuelling(59), refuelling(60)]).toEqual([[], ["2 cannot-afford"]]);
  });

  test("a last ship with nobody aboard can be scrapped, and is replaced", () => {
    const game = aMeeting().withShip(1, { crew: [], damage: [broken("communications", "disabled")] });
    game.play({ 1: "SHIP 1 / SCRAP" });
    expect(game.view(1).ships).toMatchObject([{ number: 2, hex: game.view(1).home, jump: 2 }]);
  });

  test("a MAYDAY from a ruined radio is not heard", () => {
    const game = aMeeting().withShip(1, { damage: [broken("j-drive"), broken("communications", "damaged", 10)] });
    game.play({ 1: "SHIP 1 / MAYDAY" });
    expect([failures(game.view(1)), game.view(1).credits]).toEqual([["unheard"], 100]);
  });
});
