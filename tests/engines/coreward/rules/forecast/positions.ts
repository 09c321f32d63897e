import { CLASS_NAMES } from "../../../../../src/engines/coreward/rules/empire/classes.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { introduce } from "../../../../../src/engines/coreward/rules/empire/contacts.ts";
import { declare } from "../../../../../src/engines/coreward/rules/empire/diplomacy.ts";
import { launchShip } from "../../../../../src/engines/coreward/rules/empire/ships.ts";
import { FIELDS } from "../../../../../src/engines/coreward/rules/empire/technology.ts";
import { reveal } from "../../../../../src/engines/coreward/rules/moderation/alterations.ts";
import { READY_MADE_NAMES } from "../../../../../src/engines/coreward/rules/species/design.ts";
import { keyedDice } from "../../../../../src/kit/dice.ts";
import { broken } from "../../../../support/game.ts";

// Positions and orders that no computer player would come to.

export function luck(seed) {
  const dice = keyedDice(seed, 0, "test", "forecast");
  const upTo = (most) => dice.total("number", 1, most + 1, -1);
  return { upTo, oneIn: (odds) => upTo(odds - 1) === 0, pick: (some) => some[upTo(some.length - 1)] };
}

const HARMS = ["lab", "galley", "lounge", "turret", "sensors", "j-drive", "communications", "streamlining"];

/** Gives every player friends, worlds, ships in all states, and riches or debts. */
export function shakeUp(game, { upTo, oneIn, pick }) {
  game.arrange((run) => {
    for (const player of game.numbers) {
      const { home, systems, over } = game.view(player);
      if (over) continue;
      const other = (player % game.numbers.length) + 1;
      for (const [one, two] of [
        [player, other],
        [other, player],
      ]) {
        introduce(run, one, two, home);
        declare(run, one, two, "ally");
      }
      const sites = [pick(systems.hexes()), pick(systems.hexes()), game.view(other).home];
      for (const hex of sites) reveal(run, run.world.get("empire", player), run.galaxy.system(hex));
      if (!run.colonyAt(sites[0])) {
        const subjects = oneIn(4) ? { longFor: null, turnsLeft: 2 } : null;
        const people = { settlers: 20 + upTo(110), industry: upTo(4), warriors: upTo(6), subjects };
        addColony(run, player, { name: "Outpost", hex: sites[0], land: pick(["good", "fair", "harsh"]), ...people });
      }
      for (const shipClass of [pick(CLASS_NAMES), pick(["colony-ship", "transport", "merchantman"])]) {
        const ship = launchShip(run, player, shipClass, pick([home, ...sites]));
        run.world.put({
          ...ship,
          fuel: upTo(ship.fuel),
          sleepers: upTo(ship.sleepers),
          crew: ship.crew.slice(0, ship.crew.length - upTo(1)),
          damage: [...new Set([pick(HARMS), pick(HARMS)].slice(upTo(2)))].map((system) => broken(system)),
        });
      }
      const credits = pick([-600, 0, 30, 200, 1000, 3000]) + upTo(60);
      run.world.put({ ...run.world.get("empire", player), credits });
    }
  });
}

export function anyOrders(view, { upTo, oneIn, pick }) {
  const some = (most, make) => Array.from({ length: upTo(most) }, () => pick(make()));
  const other = () => pick(view.contacts)?.player ?? 1;
  const place = () => pick([...view.colonies, ...view.ships, pick(view.systems.all())]).hex;
  const repeat = () => (oneIn(3) ? "REPEAT " : "");
  const people = () => `${oneIn(2) ? 1 + upTo(40) : ""} ${pick(["SETTLERS", "SETTLERS", "WARRIORS"])}`;
  const forShip = ({ reachable }) =>
    some(5, () => [
      ...[`MOVE ${pick(reachable)}`, `MOVE ${place()}`, `ROUTE ${place()}`, `TRADE ${place()} ${place()}`],
      ...[`${repeat()}REFUEL`, "REFUEL", `TOW ${pick(view.ships).number}`, "MAYDAY", `JOIN ${1 + upTo(1)}`],
      ...[`LOAD ${people()}`, `LOAD ${people()}`, `UNLOAD ${people()}`, `UNLOAD ${people()}`, "COLONISE"],
      ...[`${repeat()}REPAIR`, "REPAIR", `${repeat()}REFIT`, "SURVEY", "GEAR HEAVY", "LAND", "RECALL"],
      pick(["SCRAP", "SCRAP", `CEDE ${other()}`, "HOLD", "CANCEL", "LEAVE"]),
    ]);
  const forColony = () =>
    some(3, () => [
      ...["INDUSTRY", "WARRIORS", pick(CLASS_NAMES), "COLONY SHIP"].map(
        (item) => `${repeat()}BUILD ${1 + upTo(2)} ${item}`,
      ),
      `${repeat()}RESEARCH ${pick(FIELDS)} ${oneIn(2) ? 1 + upTo(200) : ""}`,
      pick([`CEDE ${other()}`, "HOLD", "CANCEL", "GATEWAY BEYOND"]),
    ]);
  return [
    ...some(3, () => [
      `DESIGN ${pick(READY_MADE_NAMES)}`,
      pick(["MINDS CASTES", "GOVERNMENT DICTATORSHIP", "SOCIETY SCHOLARLY", "CLIMATE COLD"]),
      `${repeat()}GIVE ${other()} ${1 + upTo(80)}`,
      pick([`DECLARE ${other()} NEUTRAL`, `SHARE ${other()}`, "CANCEL GIVE"]),
    ]),
    ...view.ships.flatMap((ship) => [`SHIP ${ship.number}`, ...forShip(ship)]),
    ...view.ships.flatMap((ship) => (ship.fleet && oneIn(2) ? [`FLEET ${ship.fleet}`, ...forShip(ship)] : [])),
    ...view.colonies.flatMap(({ number }) => [`COLONY ${number}`, ...forColony()]),
  ];
}
