import { type Alteration, Impossible } from "../../../../kit/steps.ts";
import { fitted, TONS_IN_A_HOLD, unitWorks, working, workingCopy, worsen } from "../combat/ship/condition.ts";
import { type DamageState, SYSTEM_NAMES, type System } from "../combat/ship/systems.ts";
import { cured, woundedIn } from "../crew/people.ts";
import { goAshore } from "../crew/prisoners.ts";
import type { ShipClass } from "../empire/classes.ts";
import { lookAround } from "../empire/contact.ts";
import { launchShip } from "../empire/ships.ts";
import { loseShip } from "../expedition/captives.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import type { Empire, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { choiceOf, labelOf, tell } from "./subjects.ts";

const damageText = ({ damage }: Ship): string =>
  damage.map(({ system, state, hits }) => `${system} ${state}${hits > 0 ? ` (${hits})` : ""}`).join(", ") || "none";

const systemOf = (ship: Ship, word: string): System => {
  const systems = (Object.keys(SYSTEM_NAMES) as System[]).filter((system) => fitted(ship, system) > 0);
  return (
    systems.find((system) => SYSTEM_NAMES[system] === word.toLowerCase()) ??
    choiceOf(word, systems, `a system of a ${ship.class}`)
  );
};

export function damageShip(run: Run, before: Ship, word: string, state: DamageState): Alteration {
  const system = systemOf(before, word);
  if (system === "hull") throw new Impossible("A hull cannot be put out of action. Name a system, or take the ship.");
  const ship = workingCopy(before);
  const units = Array.from({ length: fitted(ship, system) }, (_, index) => index + 1);
  const unit = units.find((one) => unitWorks(ship, system, one)) ?? 1;
  if (!worsen(ship, { system, unit, state, hits: 0 }))
    throw new Impossible(`Its ${SYSTEM_NAMES[system]} is as bad as that already.`);
  if (ship.sleepers > working(ship, "cold-berth") || ship.cargo > TONS_IN_A_HOLD * working(ship, "cargo-hold"))
    throw new Impossible("What it carries would no longer fit. Take some of that first.");
  run.world.put(ship);
  tell(run, ship.owner, `${ship.name} had her ${SYSTEM_NAMES[system]} ${state}.`);
  return { what: `${labelOf(ship)}, damage`, before: damageText(before), after: damageText(ship) };
}

/** With no system named, all of it, and the wounded too. */
export function mendShip(run: Run, before: Ship, word: string): Alteration {
  const system = word ? systemOf(before, word) : null;
  const damage = before.damage.filter((one) => system !== null && one.system !== system);
  const crew = system ? before.crew : before.crew.map(cured);
  if (damage.length === before.damage.length && (system || woundedIn(before.crew) === 0))
    throw new Impossible("There is nothing there to repair.");
  const ship = run.world.put({ ...before, damage, crew });
  tell(run, ship.owner, `${ship.name} had ${system ? `her ${SYSTEM_NAMES[system]}` : "all her damage"} repaired.`);
  const healed = system ? 0 : woundedIn(before.crew);
  const was = damageText(before) + (healed > 0 ? `; ${healed} wounded` : "");
  return { what: `${labelOf(ship)}, damage`, before: was, after: damageText(ship) };
}

export function moveShip(run: Run, ship: Ship, { hex, name }: StarSystem): Alteration {
  if (ship.class === "fortress") throw new Impossible("A fortress belongs over its world. Take it, and give another.");
  if (ship.hex === hex) throw new Impossible(`The ship is at ${hex} already.`);
  run.world.put({ ...ship, hex, arrived: run.revision, route: null });
  lookAround(run, ship.owner);
  tell(run, ship.owner, `${ship.name} found herself at ${name} (${hex}).`);
  return { what: `${labelOf(ship)}, place`, before: ship.hex, after: hex };
}

export function grantShip(run: Run, { owner }: Empire, shipClass: ShipClass, { hex, name }: StarSystem): Alteration {
  if (shipClass === "fortress" && run.colonyAt(hex)?.owner !== owner)
    throw new Impossible(`A fortress needs a world of player ${owner}'s under it.`);
  const ship = launchShip(run, owner, shipClass, hex);
  lookAround(run, owner);
  tell(run, owner, `The ${shipClass} ${ship.name} joined you at ${name} (${hex}). She is ship ${ship.number}.`);
  return { what: labelOf(ship), before: "none", after: `${shipClass} at ${hex}` };
}

export function takeShip(run: Run, ship: Ship): Alteration {
  if (run.world.ownedBy("ship", ship.owner).length + run.world.ownedBy("colony", ship.owner).length === 1)
    throw new Impossible(`That is all that player ${ship.owner} has. Give them another ship first.`);
  loseShip(run, ship);
  goAshore(run, ship.owner, ship.crew);
  tell(run, ship.owner, `Ship ${ship.number}, ${ship.name}, is gone. Her crew are safe ashore.`);
  return { what: labelOf(ship), before: `${ship.class} at ${ship.hex}`, after: "none" };
}
