import { barToLanding, thrustOf, works } from "../combat/ship/condition.ts";
import { healed, isFit, type Person, type Role, woundsOf } from "../crew/people.ts";
import { amendChart } from "../empire/chart.ts";
import { DAYS_IN_TURN } from "../empire/ships.ts";
import type { EventOf } from "../events.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { namesOf } from "../words.ts";
import { sendHome } from "./captives.ts";
import { grant, hearRumour, rollBoon } from "./finds.ts";
import { groundOf, storeTraces, tracesOn } from "./grounds.ts";
import { runTheGauntlet } from "./orbit.ts";
import { generateRuin, withRiddlesOf } from "./ruins/layout.ts";
import type { Ground, Party } from "./state.ts";
import { arrive, isLostInside, leaveRuin, liveDay, lureOf, MAPPING, priceFor } from "./trek/day.ts";
import { fitPeople, type Trek } from "./trek/trek.ts";
import { CELLS, type Cell } from "./world/cells.ts";
import { dryLand, type Land, landOf } from "./world/land.ts";
import { COINS_FOR_A_CREDIT, COINS_KEPT, PRICES } from "./world/storied.ts";

export const PARTY_SIZE = { least: 2, usual: 6, most: 8 };
export const WATCH_ABOARD = 2;
/** Credits a head for each landing. */
export const HEAVY_GEAR = 1;

const FIRST_TO_GO: readonly Role[] = [
  "ranger",
  "medic",
  "scientist",
  "marine",
  "gunner",
  "engineer",
  "pilot",
  "captain",
];

/** Those whom the player named, if they can stand; or else the unhurt who are best suited, led by the boldest. */
export function partyFrom({ crew, plan }: Pick<Ship, "crew" | "plan">): Person[] {
  const spare = Math.max(0, crew.filter(isFit).length - WATCH_ABOARD);
  const chosen = plan.party.flatMap((name) => crew.filter((person) => person.name === name && isFit(person)));
  if (chosen.length >= PARTY_SIZE.least) return chosen.slice(0, spare);
  const able = FIRST_TO_GO.flatMap((role) => crew.filter((person) => person.role === role && person.wounds === 0));
  return able.slice(0, Math.min(PARTY_SIZE.usual, spare)).sort((a, b) => b.morale - a.morale);
}

export function newParty(ship: Pick<Ship, "crew" | "plan" | "hex">, cell: Cell, coins = 0): Party {
  const people = partyFrom(ship);
  return {
    hex: ship.hex,
    cell,
    people,
    gear: ship.plan.gear,
    weeks: 0,
    goal: null,
    progress: 0,
    trail: [cell],
    storm: 0,
    section: null,
    done: false,
    haul: 0,
    coins,
    sample: null,
    mended: false,
    answer: null,
    losses: 0,
    oldWounds: woundsOf(people),
  };
}

export const gearCost = ({ gear, people }: Party): number => (gear === "heavy" ? HEAVY_GEAR * people.length : 0);

/** Where the aim leads, or else dry land that is not yet mapped, and for those who seek people, a city or open country. */
function landingSite(run: Run, ship: Ship, land: Land, ground: Ground): Cell {
  const dry = dryLand(land.cells);
  const unmapped = dry.filter((cell) => (ground.cells[cell]?.days ?? 0) < MAPPING.days / 2);
  const anywhere = run.dice("landing-site", ship.key).pick("site", unmapped.length > 0 ? unmapped : dry);
  const known = (terrain: string): Cell | undefined => CELLS.find((cell) => ground.cells[cell]?.terrain === terrain);
  const sociable = ship.plan.aim === "trade" || ship.plan.aim === "contact";
  return lureOf(ground, ship.plan, anywhere) ?? ((sociable && (known("city") ?? known("steppe"))) || anywhere);
}

/** Sets a party down. Its week is lived later in the turn, with those of the parties that were down already. */
export function setDown(run: Run, ship: Ship, site: Cell | null): void {
  const { owner, hex } = ship;
  const land = landOf(run, hex);
  const empire = run.empire(owner);
  const cell = site ?? landingSite(run, ship, land, groundOf(run, owner, hex));
  const party = newParty(ship, cell, land.lore ? empire.coins : 0);
  if (land.lore && party.gear === "local")
    party.coins = Math.max(0, party.coins - priceFor({ party }, PRICES.clothing));
  const cost = gearCost(party);
  run.world.put({ ...empire, coins: land.lore ? 0 : empire.coins, credits: empire.credits - cost });
  const crew = ship.crew.filter((person) => !party.people.includes(person));
  run.world.put({ ...ship, party: { ...party, goal: site }, crew });
  run.emitFor(ship, { type: "landed", hex, cell, party: namesOf(party.people), aim: ship.plan.aim, cost });
}

export const canPickUp = (run: Run, ship: Ship, party: Party): boolean =>
  ship.hex === party.hex &&
  !run.drivenOff.has(ship.key) &&
  !barToLanding(ship, run.galaxy.system(ship.hex).profile.atmosphere > 0);

/** The haul is sold, and so are the coins that will not be wanted for another landing. */
export function takeAboard(run: Run, ship: Ship, party: Party, week = { turnedBack: false, newLosses: 0 }): void {
  const { owner } = ship;
  const { hex } = party;
  const empire = run.empire(owner);
  const coins = empire.coins + party.coins;
  const savesUp = groundOf(run, owner, hex).captives.some((held) => held.owner === owner && held.heldBy);
  const sold = savesUp ? 0 : Math.floor(Math.max(0, coins - COINS_KEPT) / COINS_FOR_A_CREDIT);
  const paid = party.haul + sold;
  run.world.put({ ...empire, coins: coins - sold * COINS_FOR_A_CREDIT, credits: empire.credits + paid });
  run.world.put({
    ...ship,
    party: null,
    crew: [...ship.crew, ...party.people],
    samples: party.sample ? [...ship.samples, party.sample] : ship.samples,
  });
  run.emitFor(ship, partyReport(party, "aboard", week, paid));
  runTheGauntlet(run, run.world.get("ship", owner, ship.number), 1, "lift-off");
}

type PartyState = EventOf<"party-reported">["state"];

const partyReport = (
  { hex, trail, losses }: Party,
  state: PartyState,
  { turnedBack, newLosses }: { turnedBack: boolean; newLosses: number },
  paid = 0,
) => ({ type: "party-reported", hex, state, turnedBack, trail, losses, newLosses, paid }) as const;

const standsOnGround = (ship: Ship, party: Party): boolean =>
  ship.hex === party.hex && works(ship, "streamlining") && thrustOf(ship) > 0;

function trekOf(run: Run, ship: Ship, party: Party): Trek {
  const { owner, plan } = ship;
  const land = landOf(run, party.hex);
  return {
    owner,
    plan,
    land,
    dice: run.dice("expedition", ship.key),
    ruin:
      land.ruin &&
      withRiddlesOf(land.hex, generateRuin(run.lastingDice("ruin", land.hex)), run.lastingDice("riddles", land.hex)),
    advances: run.empire(owner).advances,
    shipLanded: standsOnGround(ship, party),
    party: structuredClone(party),
    ground: { ...groundOf(run, owner, land.hex), lore: land.lore },
    traces: tracesOn(run, land.hex),
    notes: [],
    today: { by: "foot", share: 1 },
    gains: { finished: false, vault: false, freed: [], rumours: [] },
  };
}

export function runExpeditions(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) if (ship.party) liveWeek(run, ship, ship.party);
}

function liveWeek(run: Run, ship: Ship, before: Party): void {
  const { owner } = ship;
  const trek = trekOf(run, ship, before);
  const { party, notes, land, dice, gains, today } = trek;
  const { hex } = land;
  const goesOn = (): boolean => party.people.length > 0 && (!party.done || isLostInside(trek));

  arrive(trek);
  let days = 0;
  for (; days < DAYS_IN_TURN && goesOn(); days++) {
    const morning = { day: party.weeks * DAYS_IN_TURN + days + 1, cell: party.cell, party: namesOf(fitPeople(trek)) };
    const km = liveDay(trek);
    const underground = party.section !== null;
    if (party.done && !isLostInside(trek)) leaveRuin(trek);
    const evening = { km, by: today.by, underground, happenings: notes.splice(0) };
    run.emitFor(ship, { type: "expedition-day", hex, ...morning, ...evening }, dice.take());
  }
  const week = { turnedBack: party.done && !before.done && !gains.finished, newLosses: party.losses - before.losses };
  party.people = party.people.map((person) => healed(person, DAYS_IN_TURN - days, true));
  party.weeks++;
  party.done ||= party.weeks >= ship.plan.stay && !party.pressesOn;
  delete party.pressesOn;

  amendChart(run, owner, hex, { ground: trek.ground });
  storeTraces(run, hex, trek.traces);
  sendHome(run, owner, land, gains.freed, 0);
  if (gains.vault) grant(run, owner, hex, rollBoon(run, hex, run.lastingDice("vault", hex), land.depth + 2), "ruin");
  for (const { reliable } of gains.rumours) hearRumour(run, owner, hex, dice, reliable);

  const state = stateOf(run, ship, trek);
  // A ship that can land is in orbit only on the days when it goes down and comes up.
  const inOrbit = ship.hex !== hex ? 0 : trek.shipLanded ? Number(before.weeks === 0) : days;
  const waiting = run.world.put({ ...ship, party: state === "wiped-out" ? null : party });
  const survivor = runTheGauntlet(run, waiting, inOrbit, "landing");
  if (survivor && state === "aboard") takeAboard(run, survivor, party, week);
  else run.emitFor(ship, partyReport(party, state === "aboard" ? "waiting" : state, week));
}

function stateOf(run: Run, ship: Ship, trek: Trek): PartyState {
  const { party } = trek;
  if (party.people.length === 0) return "wiped-out";
  if (isLostInside(trek)) return "lost-inside";
  if (!party.done) return "staying";
  return canPickUp(run, ship, party) ? "aboard" : "waiting";
}
