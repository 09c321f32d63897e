import { type Alteration, Impossible } from "../../../../kit/steps.ts";
import {
  cargoRoom,
  fitted,
  TONS_IN_A_HOLD,
  unitWorks,
  working,
  workingCopy,
  worsen,
} from "../combat/ship/condition.ts";
import { type DamageState, SYSTEM_NAMES, type System } from "../combat/ship/systems.ts";
import { cured, woundedIn } from "../crew/people.ts";
import { goAshore } from "../crew/prisoners.ts";
import { knacksIn } from "../empire/advances.ts";
import { amendChart, chartRuler, chartStars, chartVisit, lookAround } from "../empire/chart.ts";
import type { ShipClass } from "../empire/classes.ts";
import { classOf } from "../empire/classes.ts";
import { mostIndustry, roomOn } from "../empire/colonies.ts";
import { DEEPEST_DEBT } from "../empire/production.ts";
import { launchShip } from "../empire/ships.ts";
import {
  ADVANCE_NAMES,
  ADVANCES,
  type Advance,
  type Boon,
  FIELDS,
  type Field,
  HIGHEST_LEVEL,
  pointsFor,
} from "../empire/technology.ts";
import { loseShip } from "../expedition/captives.ts";
import { storeTraces, surveyGround, tracesOn } from "../expedition/grounds.ts";
import { hasSurface, holdings } from "../expedition/world/land.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import { chartGateway, gatewaysAt } from "../galaxy/gateways.ts";
import { profileCode } from "../galaxy/planets.ts";
import { ELDER_TECHNOLOGY } from "../natives/peoples.ts";
import { LONGEST_NAME } from "../orders/arguments.ts";
import { type Empire, keyOf, type Placed, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { choiceOf, labelOf, type Subject, tell } from "./subjects.ts";

interface Stock {
  now: number;
  least: number;
  most: number;
  set(count: number): void;
}

const UNLIMITED = 1_000_000;

function stocksOf(run: Run, subject: Subject): Record<string, Stock> {
  const stock = (field: string, now: number, most: number, least = 0, also: object = {}): Stock => ({
    now,
    least,
    most,
    set: (count) => run.world.put({ ...subject, ...also, [field]: count }),
  });
  if (subject.kind === "ship") {
    const { tank, missiles, sand, troops } = classOf(subject.class);
    return {
      fuel: stock("fuel", subject.fuel, tank),
      missiles: stock("missiles", subject.missiles, missiles),
      sand: stock("sand", subject.sand, sand),
      cargo: stock("cargo", subject.cargo, subject.cargo + cargoRoom(subject), 0, {
        freightFrom: subject.cargo > 0 ? subject.freightFrom : null,
      }),
      sleepers: stock("sleepers", subject.sleepers, working(subject, "cold-berth")),
      warriors: stock("warriors", subject.warriors, troops),
    };
  }
  if (subject.kind === "colony")
    return {
      settlers: stock("settlers", subject.settlers, roomOn(subject, knacksIn(run, subject.owner)), 1),
      factories: stock("industry", subject.industry, mostIndustry(subject)),
      warriors: stock("warriors", subject.warriors, UNLIMITED),
    };
  const points = (field: Field): [string, Stock] => [
    field,
    {
      now: subject.research[field],
      least: 0,
      most: pointsFor(HIGHEST_LEVEL),
      set: (count) => run.world.put({ ...subject, research: { ...subject.research, [field]: count } }),
    },
  ];
  return {
    credits: stock("credits", subject.credits, UNLIMITED, -DEEPEST_DEBT),
    ...Object.fromEntries(FIELDS.map(points)),
  };
}

/** Adds goods to what a player, ship or colony has, or with a negative amount takes them. */
export function changeStock(run: Run, subject: Subject, word: string, amount: number): Alteration {
  const stocks = stocksOf(run, subject);
  const holder = subject.kind === "empire" ? "player" : subject.kind;
  const goods = choiceOf(word, Object.keys(stocks), `something that a ${holder} has`);
  const { now, least, most, set } = stocks[goods] ?? { now: 0, least: 0, most: 0, set: () => undefined };
  const after = now + amount;
  if (amount > 0 ? after > most : after < least)
    throw new Impossible(
      `That would leave ${labelOf(subject)} with ${after} ${goods}; it has ${now}, and the ${amount > 0 ? `most is ${most}` : `least is ${least}`}.`,
    );
  set(after);
  const things = `${Math.abs(amount)} ${FIELDS.some((field) => field === goods) ? `points in ${goods}` : ["fuel", "cargo"].includes(goods) ? `tons of ${goods}` : goods}`;
  const who = subject.kind === "empire" ? "You" : subject.name;
  tell(run, subject.owner, `${who} ${amount > 0 ? "gained" : "lost"} ${things}.`, goods === "credits" ? amount : 0);
  return { what: `${labelOf(subject)}, ${goods}`, before: `${now}`, after: `${after}` };
}

export function changeAdvance(run: Run, empire: Empire, word: string, gives: boolean): Alteration {
  const advance = choiceOf(word, ADVANCE_NAMES, "an advance");
  if (empire.advances.includes(advance) === gives)
    throw new Impossible(`Player ${empire.owner} ${gives ? "already has" : "does not have"} ${advance}.`);
  const advances = gives ? [...empire.advances, advance] : empire.advances.filter((other) => other !== advance);
  run.world.put({ ...empire, advances });
  const news = gives ? `You learnt ${advance}: ${ADVANCES[advance]}.` : `You lost the secret of ${advance}.`;
  tell(run, empire.owner, news);
  const listed = (all: readonly Advance[]): string => all.join(", ") || "none";
  return { what: `${labelOf(empire)}, advances`, before: listed(empire.advances), after: listed(advances) };
}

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

function requireSurface(system: StarSystem): void {
  if (!hasSurface(system)) throw new Impossible(`Nobody can land on the world at ${system.hex}.`);
}

const placedIn = (run: Run): Placed =>
  run.world.find("placed") ?? { kind: "placed", key: keyOf("placed"), peoples: {}, ruins: [] };

/** As a survey from orbit would. */
export function reveal(run: Run, { owner }: Empire, { hex, name, surface }: StarSystem): Alteration {
  const known = run.world.get("chart", owner).systems.at(hex);
  chartStars(run, owner, hex, 0);
  amendChart(run, owner, hex, { surface });
  chartVisit(run, owner, hex);
  surveyGround(run, owner, hex);
  for (const gateway of gatewaysAt(run, hex)) chartGateway(run, owner, gateway);
  const ruler = run.colonyAt(hex)?.owner ?? owner;
  if (ruler !== owner) chartRuler(run, owner, hex, ruler);
  tell(run, owner, `You learnt all that a survey would of ${name} (${hex}).`);
  return {
    what: `player ${owner}, chart of ${hex}`,
    before: !known ? "uncharted" : known.surface ? "surveyed earlier" : "not surveyed",
    after: "surveyed",
  };
}

/** `reward` is a number of credits or an advance; without one, the dice choose. */
export function placeSecret(run: Run, system: StarSystem, text: string, reward: string): Alteration {
  requireSurface(system);
  const boon: Boon | null = !reward
    ? null
    : /^\d{1,6}$/.test(reward)
      ? { kind: "treasure", credits: Number(reward) }
      : { kind: "advance", advance: choiceOf(reward, ADVANCE_NAMES, "a number of credits or an advance") };
  const traces = tracesOn(run, system.hex);
  const had = !traces.secretTaken && (traces.written?.text ?? (holdings(run, system).secret && "one of its own"));
  storeTraces(run, system.hex, { ...traces, secretTaken: false, written: { text, boon } });
  return { what: `${system.hex}, secret`, before: had || "none", after: text };
}

export function placeRuin(run: Run, system: StarSystem): Alteration {
  requireSurface(system);
  if (holdings(run, system).ruin) throw new Impossible(`${system.hex} has a ruin already.`);
  const placed = placedIn(run);
  run.world.put({ ...placed, ruins: [...placed.ruins, system.hex] });
  return { what: `${system.hex}, ruin`, before: "none", after: "one that a survey will show" };
}

const MILLIONS = 6;

export function placePeople(run: Run, system: StarSystem, name: string, technology: number): Alteration {
  const { hex, profile, haven, storied } = system;
  requireSurface(system);
  if (run.colonyAt(hex) || haven || storied || profile.starport === "A")
    throw new Impossible(`${hex} is somebody's already: a colony, a free port or a storied world.`);
  if (technology > ELDER_TECHNOLOGY)
    throw new Impossible(`Technology runs from 0 to ${ELDER_TECHNOLOGY}, which makes Elders.`);
  if (name.length > LONGEST_NAME) throw new Impossible(`A people's name can have ${LONGEST_NAME} characters.`);
  const placed = placedIn(run);
  const lessons = run.world.find("lessons", Number(hex));
  if (lessons) run.world.remove(lessons);
  run.galaxy.peoples = run.world.put({
    ...placed,
    peoples: { ...placed.peoples, [hex]: { name, technology, population: Math.max(MILLIONS, profile.population) } },
  }).peoples;
  return {
    what: `${hex}, people`,
    before: profileCode(profile),
    after: `the ${name}, ${profileCode(run.galaxy.system(hex).profile)}`,
  };
}
