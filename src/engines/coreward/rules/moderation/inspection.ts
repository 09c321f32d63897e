import { excerpt } from "../../../../kit/orders/spelling.ts";
import { type Facts, Impossible } from "../../../../kit/steps.ts";
import { woundedIn } from "../crew/people.ts";
import { FIELDS, levelsOf } from "../empire/technology.ts";
import { wealthOf } from "../ending/rankings.ts";
import { tracesOn } from "../expedition/grounds.ts";
import { hasSurface, isPeopled, landOf } from "../expedition/world/land.ts";
import { gatewaysAt } from "../galaxy/gateways.ts";
import { distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import { profileCode } from "../galaxy/planets.ts";
import { FAR_REALMS, HOME_GALAXY, realmOf } from "../galaxy/realms.ts";
import { nativesName, technologyOf } from "../natives/dealings.ts";
import { nativesOn } from "../natives/peoples.ts";
import { standingLines } from "../orders/forecast.ts";
import { tacticLines } from "../orders/tactics.ts";
import { type Colony, type Empire, type Ship, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { given, namesOf } from "../words.ts";
import { labelOf, starAt, subjectNamed } from "./subjects.ts";

// The true state of things, in words for the moderator.

const shipLine = (ship: Ship): string =>
  `${labelOf(ship)} ${ship.name}, ${ship.class} at ${ship.hex}${ship.damage.length > 0 ? ", damaged" : ""}${ship.party ? ", party down" : ""}`;

const colonyLine = (colony: Colony): string =>
  `${labelOf(colony)} ${colony.name} at ${colony.hex}: ${colony.settlers} settlers, ${colony.industry} factories, ${colony.warriors} warriors${colony.subjects ? ", subject" : ""}`;

function aboutEmpire(run: Run, empire: Empire): Facts[] {
  const { owner, species, research } = empire;
  const lines = given([
    `${species.name}; home ${empire.home}; turn ${empire.turn}${empire.outInTurn === null ? "" : "; out of the game"}`,
    `${empire.credits} credits; wealth ${wealthOf(run, empire)}`,
    FIELDS.map((field) => `${field} ${levelsOf(research)[field]} (${research[field]} points)`).join(", "),
    empire.advances.length > 0 && `Advances: ${empire.advances.join(", ")}`,
    empire.contacts.length > 0 &&
      `Has met: ${empire.contacts.map(({ player, relation }) => `${player} (${relation})`).join(", ")}`,
  ]);
  return [
    { title: `Player ${owner}, ${empire.name}`, lines },
    { title: "Ships", lines: run.world.ownedBy("ship", owner).map(shipLine) },
    { title: "Colonies", lines: run.world.ownedBy("colony", owner).map(colonyLine) },
  ];
}

function aboutShip(ship: Ship): Facts {
  const { fuel, missiles, sand, cargo, sleepers, warriors, crew, party } = ship;
  const lines = given([
    Object.entries({ fuel, missiles, sand, cargo, sleepers, warriors })
      .map(([goods, count]) => `${goods} ${count}`)
      .join(", "),
    `Crew ${crew.length}, of whom ${woundedIn(crew)} hurt`,
    `Orders: ${[`STANCE ${ship.stance.toUpperCase()}`, ...tacticLines(ship.tactics), ...standingLines(ship)].join("; ")}`,
    ship.fleet !== null && `In fleet ${ship.fleet}`,
    party && `Party of ${party.people.length} on ${party.hex}, at ${party.cell}`,
    ...ship.damage.map(({ system, state, hits }) => `${system}: ${state}${hits > 0 ? `, ${hits} hits` : ""}`),
  ]);
  return { title: capitalised(shipLine(ship)), lines };
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function aboutWorld(run: Run, hex: Hex): Facts {
  const system = starAt(run, hex);
  const { profile, surface } = system;
  const land = hasSurface(system) ? landOf(run, hex) : null;
  const { written, secretTaken, captives } = tracesOn(run, hex);
  const colony = run.colonyAt(hex);
  const natives = colony ? null : nativesOn(system);
  const lines = given([
    `${profileCode(profile)}, ${surface.kelvin - 273} °C, ores ${surface.minerals}, ${surface.life ? "living" : "lifeless"}${system.gasGiant ? ", gas giant" : ""}; in ${realmOf(hex).name}`,
    `Terrain: ${surface.sites.map(({ terrain }) => terrain).join(", ")}`,
    natives && `Natives: the ${nativesName(run, hex)}, ${natives}, technology ${technologyOf(run, hex)}`,
    land && isPeopled(system) && `A party may meet: ${namesOf(Object.values(land.peoples)).slice(0, 12).join(", ")}`,
    land &&
      (land.secret || written) &&
      `Secret at ${land.hidingPlace}${secretTaken ? ", taken" : ""}${written ? `: ${written.text}` : ""}`,
    land?.ruin && `Ruin at ${land.ruin.cell}${land.ruin.buried ? ", buried" : ""}`,
    captives.length > 0 && `Captives and castaways: ${captives.length}`,
    ...gatewaysAt(run, hex).map(({ from, to, oneWay }) => `Gateway from ${from} to ${to}${oneWay ? ", one way" : ""}`),
    colony && capitalised(colonyLine(colony)),
    ...run.world.inHex("ship", hex).map((ship) => capitalised(shipLine(ship))),
  ]);
  return { title: `${system.name} (${hex})`, lines };
}

/** Among those that any player has charted. Two stars may have one name. */
function worldsNamed(run: Run, name: string): Hex[] {
  const charted = run.world.get("rim").players.flatMap((player) => run.world.get("chart", player).systems.all());
  const hexes = new Set(
    charted.filter((system) => system.name.toLowerCase() === name.toLowerCase()).map(({ hex }) => hex),
  );
  if (hexes.size === 0)
    throw new Impossible(`Nobody has charted a world called "${excerpt(name)}". Give its hex, as in world 503498.`);
  return [...hexes];
}

/** `what` is "player 3", "ship 3.1", "colony 3.2", "world" and a name, or a hex with or without "world". */
export function lookUp(run: Run, what: string): Facts[] {
  if (/^dilemmas$/i.test(what))
    return [
      {
        title: "Dilemmas",
        lines: [...run.deck.values()].map(({ kind, about, title }) => `${kind} (${about}): ${title}`),
      },
    ];
  const hex = /^(?:world |hex )?(\d{6})$/i.exec(what)?.[1];
  if (hex) return [aboutWorld(run, hex)];
  const name = /^(?:world|star) (.+)$/i.exec(what)?.[1];
  if (name) return worldsNamed(run, name).map((found) => aboutWorld(run, found));
  const subject = subjectNamed(run, what, null);
  if (subject.kind === "empire") return aboutEmpire(run, subject);
  return [...(subject.kind === "ship" ? [aboutShip(subject)] : []), aboutWorld(run, subject.hex)];
}

const MOST_PLACES = 4;

/** The places that a special action names, or else those where the player's ships are; then the player. */
export function sceneOf(run: Run, player: number, request: string): Facts[] {
  const empire = run.world.find("empire", player);
  if (!empire) return [];
  const words = new Set(request.toLowerCase().match(/[\p{L}\d]+/gu));
  const ships = run.world.ownedBy("ship", player);
  const named = [
    ...run.world
      .get("chart", player)
      .systems.all()
      .filter(({ hex, name }) => words.has(hex) || words.has(name.toLowerCase())),
    ...ships.filter(({ name }) => request.toLowerCase().includes(name.toLowerCase())),
  ];
  const places = [...new Set((named.length > 0 ? named : ships).map(({ hex }) => hex))].slice(0, MOST_PLACES);
  return [...places.map((hex) => aboutWorld(run, hex)), ...aboutEmpire(run, empire)];
}

export interface AtlasStar {
  hex: Hex;
  name: string;
  port: string;
  ruler: number | null;
  /** The players who have ships there. */
  visitors: number[];
}

const MARGIN = 4;

/** Every star round all that the players have, for each galaxy or dimension that any of them is in. */
export function atlasOf(run: Run): { name: string; stars: AtlasStar[] }[] {
  const players = [...run.world.get("rim").players, WARDENS];
  const held = new Set(
    players.flatMap((player) =>
      [...run.world.ownedBy("ship", player), ...run.world.ownedBy("colony", player)].map(({ hex }) => hex),
    ),
  );
  const starIn = (hex: Hex): AtlasStar | [] => {
    const system = run.galaxy.at(hex);
    if (!system) return [];
    const visitors = held.has(hex) ? [...new Set(run.world.inHex("ship", hex).map(({ owner }) => owner))] : [];
    const ruler = (held.has(hex) ? run.colonyAt(hex)?.owner : null) ?? null;
    return { hex, name: system.name, port: system.profile.starport, ruler, visitors };
  };
  return [HOME_GALAXY, ...FAR_REALMS].flatMap((realm) => {
    const reach = [...held].reduce(
      (most, hex) => (realmOf(hex) === realm ? Math.max(most, distance(hex, realm.core)) : most),
      -1,
    );
    return reach < 0
      ? []
      : { name: realm.name, stars: hexesWithin(realm.core, Math.min(realm.radius, reach + MARGIN)).flatMap(starIn) };
  });
}
