import { thrustOf, works } from "../combat/ship/condition.ts";
import { healed } from "../crew/people.ts";
import { amendChart } from "../empire/chart.ts";
import { DAYS_IN_TURN } from "../empire/ships.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { namesOf } from "../words.ts";
import { sendHome } from "./captives.ts";
import { grant, hearRumour, rollBoon } from "./finds.ts";
import { groundOf, storeTraces, tracesOn } from "./grounds.ts";
import { canPickUp, type PartyState, partyReport, takeAboard } from "./landing.ts";
import { runTheGauntlet } from "./orbit.ts";
import { generateRuin } from "./ruins/layout.ts";
import type { Party } from "./state.ts";
import { isLostInside, leaveRuin, liveDay } from "./trek/day.ts";
import { arrive } from "./trek/travel.ts";
import { fitPeople, type Trek } from "./trek/trek.ts";
import { landOf } from "./world/land.ts";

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
    ruin: land.ruin && generateRuin(run.lastingDice("ruin", land.hex)),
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
  party.done ||= party.weeks >= ship.plan.stay;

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
