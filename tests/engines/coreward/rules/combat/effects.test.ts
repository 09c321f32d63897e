import { describe, expect, test } from "vitest";
import {
  barToLanding,
  canDisembark,
  canSkim,
  cargoRoom,
  jumpOf,
} from "../../../../../src/engines/coreward/rules/combat/ship/condition.ts";
import { muster } from "../../../../../src/engines/coreward/rules/combat/space/boarding.ts";
import { healthOf } from "../../../../../src/engines/coreward/rules/crew/people.ts";
import { aField, aimOf, by, launched, rollsOf, shotsBy } from "../../../../support/battle.ts";
import { broken, ofType } from "../../../../support/game.ts";

// Each printed row is struck with set dice, and then the battle goes on, to show what the row does in play.

const STUBBORN = "RETREAT NEVER; SURRENDER NEVER";
const duel = (ours = "frigate", options = {}, theirs = "frigate; MISSILES NONE") =>
  aField(`${ours}; ${STUBBORN}`, `${theirs}; ${STUBBORN}`, options);
const chase = (ours = "frigate", options = {}) =>
  aField(`${ours}; STANCE EVADE; SURRENDER NEVER`, `cruiser; ${STUBBORN}; MISSILES NONE`, options);

function after(rows, battle = duel()) {
  for (const row of rows) battle.hit(battle.us, row);
  battle.reprogram();
  return battle;
}

const kill = ({ us, field }, role) => {
  us.ship.crew = us.ship.crew.filter((person) => person.role !== role);
  field.reassess(us);
};
const healthOfThe = ({ ship }, role) => ship.crew.filter((person) => person.role === role).map(healthOf);

describe("weapons", () => {
  test.each([
    [[], 3, 1],
    [["turret"], 2, 1],
    [["turret-destroyed"], 2, 1],
    [["sensors"], 0, 0],
    [["sensors-destroyed"], 0, 0],
    [["fire-control-crippled"], 0, 0],
    [["fire-control-destroyed"], 0, 0],
    [["power-plant-crippled"], 0, 1],
    [["turrets-lock"], 3, 0],
  ])("after %j a frigate fires %i lasers and launches %i", (rows, lasers, missiles) => {
    const { segment, us } = after(rows);
    const step = segment();
    expect([shotsBy(step, us), launched(step, us)]).toEqual([lasers, missiles]);
  });

  test("with the turrets locked, none fires without a gunner inside", () => {
    const battle = after(["turrets-lock"]);
    kill(battle, "gunner");
    expect(shotsBy(battle.segment(), battle.us)).toBe(0);
  });

  test("each hit on fire control is −1 to hit", () => {
    const aim = (rows) => {
      const { segment, us } = after(rows);
      return aimOf(segment(), us);
    };
    expect([aim([]), aim(["fire-control"]), aim(["fire-control", "fire-control"])]).toEqual([1, 0, -1]);
  });

  test.each([
    ["fire-control-destroyed", { astray: 1, struck: 0 }],
    ["fire-control-crippled", { astray: 0, struck: 1 }],
  ])("after %s, a missile in flight is %j", (row, fate) => {
    const battle = duel();
    battle.segment();
    battle.hit(battle.us, row);
    battle.move();
    expect(ofType(battle.segment(), "salvo-ended")).toMatchObject([fate]);
  });

  test.each(["bay", "bay-crippled"])("after %s a cruiser launches nothing, and still fires her lasers", (row) => {
    const { segment, us } = after([row], duel("cruiser"));
    const step = segment();
    expect([shotsBy(step, us), launched(step, us)]).toEqual([6, 0]);
  });

  test("a hit on one of two magazines spoils half of the missiles that are not in the launchers", () => {
    expect(after(["magazine"], duel("cruiser")).us.ship.missiles).toBe(36 - 14);
  });

  test("an exploding magazine sets off a die of missiles, for six hits each", () => {
    const { hit, us } = duel("cruiser");
    const step = hit(us, "magazine-explodes", [1, 3]);
    expect(ofType(step, "hit").filter(({ weapon }) => weapon === "magazine")).toHaveLength(18);
  });

  test("a chain of exploding magazines ends, even when every hit strikes the same row", () => {
    const { hit, us } = duel("battleship");
    const again = [...Array(20).fill(1), 6, 6, 6, 6, 4];
    const step = hit(us, "magazine-explodes", [1, 6, ...again, 2, 6, ...again, 3, 6, ...again, 4, 6, ...again, 4]);
    expect(ofType(step, "harm").filter(({ exploded }) => exploded > 0)).toHaveLength(4);
    expect([ofType(step, "hit").length, us.ship.missiles]).toEqual([1 + 4 * 36, 9]);
  });

  test("without the hoists, each gunner brings up one missile a move", () => {
    const reloaded = (faces) => {
      const battle = duel("cruiser");
      battle.hit(battle.us, "servos", faces);
      battle.us.loaded = 0;
      battle.move();
      return battle.us.loaded;
    };
    expect([reloaded([1]), reloaded([2])]).toEqual([9, 6]);
  });
});

describe("screens", () => {
  const repulsorThrows = (rows) => {
    const battle = duel("destroyer; MISSILES NONE", {}, "frigate");
    battle.segment();
    after(rows, battle).move();
    return rollsOf(battle.segment(), "repulsor").map(({ modifier }) => modifier);
  };

  test("a generator that is hit works worse, and one that is destroyed not at all", () => {
    expect([[], ["screen-generator"], ["screen-generator-destroyed"]].map(repulsorThrows)).toEqual([[0], [-2], []]);
  });
});

describe("drives and helm", () => {
  test.each([
    [[], 4],
    [["m-drive"], 3],
    [["m-drive", "m-drive", "m-drive", "m-drive"], 0],
    [["m-drive-crippled"], 0],
    [["power-plant", "power-plant", "power-plant"], 3],
    [["power-plant-crippled"], 0],
    [["helm-disabled"], 0],
  ])("after %j a running frigate makes %ig", (rows, burn) => {
    const battle = after(rows, chase());
    battle.move();
    expect(battle.us.burn).toBe(burn);
  });

  const jumpsIn = (battle) =>
    by(battle.wait(17), "ship-changed", battle.us).find(({ change }) => change === "jumped")?.segment ?? "never";

  test.each([
    [[], 12],
    [["j-drive"], 12],
    [["j-drive", "j-drive"], "never"],
    [["j-drive-crippled"], "never"],
    [["helm-disabled"], "never"],
    [["power-plant-crippled"], "never"],
    [["life-support"], "never"],
    [["life-support-destroyed"], "never"],
    [["computer-10", "computer-3"], "never"],
  ])("after %j an explorer jumps in segment %s", (rows, segment) => {
    expect(jumpsIn(after(rows, chase("explorer")))).toBe(segment);
  });

  test("a ship whose Jump program is wiped as it is about to jump does not", () => {
    const battle = chase("explorer");
    battle.wait(11);
    expect(jumpsIn(after(["programs-wiped"], battle))).toBe("never");
  });

  test("a hit on the jump drive takes a hex from its range", () => {
    expect(jumpOf(after(["j-drive"]).us.ship)).toBe(1);
  });

  test("a fuel hit loses 6d6−1 tons, and a ship left too little cannot jump", () => {
    const battle = chase("explorer", { ourShips: { fuel: 44 } });
    battle.hit(battle.us, "fuel", [6, 6, 6, 6, 6, 6]);
    expect([battle.us.ship.fuel, jumpsIn(battle)]).toEqual([9, "never"]);
  });

  test("without its controls a jump is made from engineering in the next move, and not at all without an engineer", () => {
    const late = after(["j-drive-controls"], chase("explorer"));
    const moves = ofType(late.wait(12), "battle-move").length;
    expect(late.us.status).toBe("active");
    late.wait(10);
    expect([late.us.status, late.field.move]).toEqual(["jumped", moves + 1]);

    const unmanned = after(["j-drive-controls"], chase("explorer"));
    kill(unmanned, "engineer");
    expect(jumpsIn(unmanned)).toBe("never");
  });

  const burns = (battle) =>
    [1, 2].map(() => {
      battle.move();
      return battle.us.burn;
    });

  test.each(["sensors", "sensors-destroyed", "m-drive-controls"])("after %s, moves are plotted a turn ahead", (row) => {
    expect(burns(after([row], chase()))).toEqual([0, 4]);
  });

  test("steered from engineering a ship cannot dodge, and without an engineer it cannot manoeuvre", () => {
    const [sound, lame] = [duel(), after(["m-drive-controls"])];
    expect([aimOf(sound.segment(), sound.them), aimOf(lame.segment(), lame.them)]).toEqual([1, 2]);
    kill(lame, "engineer");
    expect(lame.us.condition.thrust).toBe(0);
  });

  test("an auxiliary bridge keeps the controls until its own are hit too", () => {
    expect(burns(after(["m-drive-controls"], chase("cruiser")))).toEqual([3, 3]);
    expect(burns(after(["m-drive-controls", "aux-bridge/m-drive-controls"], chase("cruiser")))).toEqual([0, 3]);
  });

  test.each(["gravitics", "gravitics-destroyed"])(
    "%s under thrust: a die for each g to those on their feet, and no damage control",
    (row) => {
      const battle = chase();
      battle.move();
      battle.hit(battle.us, row);
      battle.hit(battle.us, "turret");
      const wounds = (role) => battle.us.ship.crew.find((person) => person.role === role).wounds;
      expect(["engineer", "medic", "pilot"].map(wounds)).toEqual([4, 4, 0]);
      expect(by(battle.segment(), "damage-control", battle.us)).toEqual([]);
    },
  );

  test("when the ship is coasting, failed gravitics hurt nobody", () => {
    expect(after(["gravitics"]).us.record.casualties).toEqual([]);
  });
});

describe("the computer and the radio", () => {
  test.each([
    [["computer", "computer"], -2],
    [["computer-3"], -3],
    [["computer-6"], -6],
    [["computer-10"], -10],
  ])("after %j it throws at %i, and predicts only if it makes 1+", (rows, modifier) => {
    const { reprogram, segment, us } = after(rows, duel());
    expect(rollsOf(reprogram(), "computer")).toMatchObject([{ modifier, need: 1, result: "failure" }]);
    expect(aimOf(segment(), us)).toBe(-1);
    reprogram([6, 6]);
    expect(aimOf(segment(), us)).toBe(1);
  });

  test("at twelve hits it is dead, whatever the dice", () => {
    const { reprogram, us } = after(["computer-6", "computer-6"]);
    reprogram([], 6);
    expect(us.running).toEqual([]);
  });

  test("wiped programs are gone for good, and a stored spare takes over", () => {
    const battle = duel();
    const names = () => battle.us.running.map(({ purpose, mark }) => `${purpose}${mark ?? ""}`);
    expect(names()).toEqual(["predict3", "launch", "evade1"]);
    after(["programs-wiped"], battle).segment([], 1);
    battle.reprogram([], 6);
    expect(names()).toEqual(["predict1"]);
  });

  const surrenders = (rows, faces) => {
    const battle = aField("frigate; SURRENDER EARLY", "frigate", { refuge: false });
    for (const row of [...rows, "m-drive-crippled", "sensors-destroyed"]) battle.hit(battle.us, row);
    battle.reprogram(faces);
    return battle.us.status === "surrendered";
  };

  test("a surrender is heard on 3+, at −1 for each hit on the radio, and never when that is disabled", () => {
    expect([surrenders([], [1, 1]), surrenders([], [1, 2])]).toEqual([false, true]);
    expect([surrenders(["communications"], [1, 2]), surrenders(["communications"], [2, 2])]).toEqual([false, true]);
    expect(surrenders(["communications-disabled"], [6, 6])).toBe(false);
  });
});

describe("small craft", () => {
  const fighters = (battle) => {
    const { us, move, segment } = battle;
    move();
    return launched(segment(), us, "fighter") + launched(segment(), us, "fighter");
  };

  test("a tube launches one fighter a segment, and none when it is disabled", () => {
    expect([fighters(duel("cruiser")), fighters(after(["launch-tube"], duel("cruiser")))]).toEqual([2, 0]);
  });

  test.each([
    [[3, 3], "craft-drive"],
    [[3, 4], "craft-cabin"],
    [[4, 5], "craft-cabin"],
    [[5, 5], "craft-weapons"],
  ])("a hit on the boat deck and %j put out one craft's %s, so it is not launched", (faces, system) => {
    const battle = duel("cruiser");
    expect(ofType(battle.hit(battle.us, "boat-deck", [2, ...faces]), "harm")[0].damage).toMatchObject([
      { system, unit: 2 },
    ]);
    expect(fighters(battle)).toBe(1);
  });

  test("a crippled boat deck gives each craft 1d6−2 hits, and none launches", () => {
    const battle = duel("cruiser");
    const step = battle.hit(battle.us, "boat-deck-crippled", [2, 1, 4, 1, 1, 6, 6]);
    expect(rollsOf(step, "craft-hits").map(({ result }) => result)).toEqual([0, -1, 2]);
    expect(rollsOf(step, "small-craft-hit")).toHaveLength(2);
    expect(fighters(battle)).toBe(0);
  });

  test("fighters that are out cannot dock on a crippled deck, though their pilots are picked up", () => {
    const battle = duel("cruiser");
    fighters(battle);
    battle.hit(battle.us, "boat-deck-crippled");
    battle.end();
    expect(battle.us.ship.damage).toContainEqual({ ...broken("craft-drive"), unit: 2 });
    expect(healthOfThe(battle.us, "pilot")).toEqual(Array(4).fill("well"));
  });
});

describe("the main hull", () => {
  test("a berth's sleeper dies, and with the monitors a whole section", () => {
    expect(after(["cold-berth"], duel("explorer")).us.ship.sleepers).toBe(59);
    const { ship } = after(["frozen-watch-destroyed"], duel("explorer")).us;
    expect([ship.sleepers, ship.damage.at(-1)]).toEqual([30, broken("berth-monitors", "crippled")]);
  });

  test("without a laboratory the air lock is crippled, and a second hit kills those who do not suit up", () => {
    const battle = duel("scout");
    battle.hit(battle.us, "lab");
    expect([canDisembark(battle.us.ship), ...healthOfThe(battle.us, "ranger")]).toEqual([false, "well", "well"]);
    battle.hit(battle.us, "lab", [4, 5, 4, 4]);
    expect(healthOfThe(battle.us, "ranger")).toEqual(["well", "dead"]);
  });

  test("with the locker wrecked, nobody can suit up", () => {
    const battle = duel("scout");
    battle.hit(battle.us, "stateroom", [4, 6]);
    battle.hit(battle.us, "lab");
    battle.hit(battle.us, "lab", [], 6);
    expect(healthOfThe(battle.us, "ranger")).toEqual(["dead", "dead"]);
  });

  test.each([
    ["cargo-destroyed", [1], 120, 40],
    ["cargo-hold", [1, 2], 160, 0],
    ["cargo-hold", [1, 3], 160, 0],
    ["cargo-hold", [1, 5], 140, 0],
    ["cargo-hold", [1, 6], 120, 0],
  ])("%s and %j leave a full merchantman %i tons, and room for %i", (row, faces, cargo, room) => {
    const { hit, us } = duel("merchantman", { ourShips: { cargo: 160 } });
    hit(us, row, faces);
    expect([us.ship.cargo, cargoRoom(us.ship)]).toEqual([cargo, room]);
  });

  test("shattered streamlining stops skimming, and landing through air without a boat", () => {
    const { ship } = after(["streamlining-shattered"]).us;
    expect([canSkim(ship), barToLanding(ship, true), barToLanding(ship, false)]).toEqual([false, "streamlining", null]);
    expect(barToLanding(after(["streamlining-shattered"], duel("explorer")).us.ship, true)).toBeNull();
  });

  test("a disabled fuel purifier stops skimming", () => {
    expect([canSkim(duel().us.ship), canSkim(after(["fuel-purification"]).us.ship)]).toEqual([true, false]);
  });
});

describe("the moderator decides", () => {
  test.each([
    [2, []],
    [3, [broken("sick-bay", "disabled")]],
    [5, [broken("sick-bay", "crippled")]],
    [6, [broken("sick-bay", "destroyed")]],
  ])("a house roll of %i gives %j", (face, damage) => {
    const { hit, us } = duel();
    expect(ofType(hit(us, "sick-bay", [face]), "harm")[0].damage).toEqual(damage);
  });

  test("a ruling replaces the roll of just that hit, and players see nothing of it", () => {
    const { hit, us } = duel("explorer", { rulings: { "500500/1.1/lab/2": "destroyed" } });
    expect([...ofType(hit(us, "lab"), "extent"), ...ofType(hit(us, "lab"), "extent")]).toMatchObject([
      { rolled: "none", extent: "none", seenBy: [] },
      { rolled: "none", extent: "destroyed", seenBy: [] },
    ]);
    expect(us.ship.damage).toContainEqual(broken("lab"));
  });

  test.each([
    ["shop", ["machine-shop", "electronics-shop", "armoury"]],
    ["galley", ["galley", "lounge"]],
    ["stateroom", [...Array(20).fill("stateroom"), "locker"]],
  ])("each room of the %s row has one face of the die", (row, rooms) => {
    const struck = rooms.map((_, index) => {
      const { hit, us } = duel("cruiser");
      return ofType(hit(us, row, [index + 1]), "extent")[0].room;
    });
    expect(struck).toEqual(rooms);
  });

  test("a wrecked shop is −1 to damage control on its own kind of work", () => {
    const modifier = (shop, row) => {
      const battle = duel("cruiser");
      battle.hit(battle.us, "shop", [shop, 6]);
      return rollsOf(after([row], battle).segment(), "damage-control")[0].modifier;
    };
    expect([modifier(1, "turret"), modifier(1, "sensors"), modifier(2, "turret"), modifier(2, "sensors")]).toEqual([
      -1, 0, 0, -1,
    ]);
  });

  test.each([
    ["the armoury", "shop", [2, 6], { dice: 3 }],
    ["the galley", "galley", [6], { spirits: -1 }],
    ["a stateroom", "stateroom", [1, 6], { spirits: -1 }],
    ["the door servos", "servos", [1], { cover: 0 }],
  ])("the loss of %s tells against boarders", (_what, row, faces, changed) => {
    const { hit, us } = duel();
    hit(us, row, faces);
    const { fighters, spirits, cover } = muster(us.ship, us.ship.crew, true);
    expect({ dice: fighters.at(-1).weapon.dice, spirits, cover }).toEqual({
      dice: 4,
      spirits: 0,
      cover: 1,
      ...changed,
    });
  });
});

describe("states and crew", () => {
  test("damage control mends what is disabled on 9+, and never what is crippled or destroyed", () => {
    const mended = (row, face) => {
      const battle = aField(`frigate; ${STUBBORN}`, "colony-ship", { range: 700 });
      after([row], battle).segment([4, face]);
      return battle.us.condition.lasers.length;
    };
    expect([mended("sensors", 4), mended("sensors", 5)]).toEqual([0, 3]);
    expect([mended("fire-control-crippled", 6), mended("sensors-destroyed", 6)]).toEqual([0, 0]);
  });

  test("a system that is already destroyed takes the hit, to no further effect", () => {
    const { hit, us } = after(["sensors-destroyed"]);
    expect(ofType(hit(us, "sensors"), "harm")[0].damage).toEqual([]);
    expect(us.ship.damage).toContainEqual(broken("sensors"));
  });

  test("the printed example: engineering 10 on a ship with no screen generator disables life support", () => {
    const battle = aField("explorer", "frigate");
    expect(() => battle.hit(battle.us, "screen-generator")).toThrow("struck life-support");
    expect(ofType(battle.field, "hit")[0].rolls[1]).toMatchObject({
      table: "engineering",
      dice: [4, 6],
      result: "screen-generator",
    });
    expect([battle.us.ship.damage.at(-1), battle.us.condition.refuge]).toEqual([
      broken("life-support", "disabled"),
      null,
    ]);
  });

  test("each person in the section rolls 2d6−7, and takes twice that many dice of wounds", () => {
    const { hit, us } = duel();
    hit(us, "m-drive", [3, 4, 4, 4, 5, 6, 4, 5, 4, 4, 4, 4, 6, 6, ...Array(10).fill(3)]);
    expect(us.ship.crew.filter(({ wounds }) => wounds > 0).map(({ role, wounds }) => [role, wounds])).toEqual([
      ["engineer", 11],
      ["engineer", 16],
      ["engineer", 30],
    ]);
    expect(healthOfThe(us, "engineer")).toEqual(["well", "wounded", "fallen", "dead"]);
  });

  test.each([
    ["computer", ["captain", "pilot", "marine"]],
    ["fire-control", ["gunner"]],
    ["sick-bay", ["medic"]],
    ["fuel", []],
  ])("a hit on %s can hurt only %j", (row, roles) => {
    const { hit, us } = duel();
    hit(us, row, [], 4);
    expect([...new Set(us.record.casualties.map(({ role }) => role))]).toEqual(roles);
  });
});
