import { goAshore } from "../crew/prisoners.ts";
import { amendChart } from "../empire/chart.ts";
import { meet } from "../empire/contacts.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { loadOf } from "../units.ts";
import { groundOf, storeTraces, tracesOn } from "./grounds.ts";
import type { Captive } from "./state.ts";
import { learnOfCaptives } from "./trek/captivity.ts";
import { type Land, landOf } from "./world/land.ts";
import { PRICES } from "./world/storied.ts";

/** Credits a head. On the storied world it is paid in coins. */
export const REDEMPTION = 10;

function tellOfCaptives(run: Run, player: number, land: Land): void {
  const [ground, traces] = [groundOf(run, player, land.hex), tracesOn(run, land.hex)];
  learnOfCaptives({ ground, land, traces, owner: player });
  amendChart(run, player, land.hex, { ground });
}

/** Freed captives go home to wait for a ship, and their player learns who freed them. Store the traces first. */
export function sendHome(run: Run, by: number, land: Land, freed: readonly Captive[], priceEach: number): void {
  const { hex } = land;
  for (const owner of new Set(freed.map((captive) => captive.owner))) {
    const people = freed.filter((captive) => captive.owner === owner).map(({ person }) => person);
    goAshore(run, owner, people);
    if (owner !== by) meet(run, by, hex, owner, hex);
    const [told, count] = [[...new Set([by, owner])], people.length];
    for (const player of told) tellOfCaptives(run, player, land);
    run.emit(told, { type: "captives-freed", hex, owner, by, count, price: priceEach * count });
  }
}

/** Takes a ship out of the game. A party that it had down is cast away, until somebody fetches it. */
export function loseShip(run: Run, ship: Ship): void {
  run.world.remove(ship);
  if (!ship.party) return;
  const { owner } = ship;
  const { hex, cell, people } = ship.party;
  const traces = tracesOn(run, hex);
  traces.captives.push(...people.map((person) => ({ owner, person, cell, heldBy: null })));
  storeTraces(run, hex, traces);
  tellOfCaptives(run, owner, landOf(run, hex));
  run.emit(owner, { type: "marooned", hex, cell, count: people.length });
}

/** Man-eaters keep their captives alive, but each turn take one in six. */
export function endureCaptivity(run: Run, player: number): void {
  for (const { hex, ground } of run.world.get("chart", player).systems.withCaptives()) {
    if (!ground?.captives.some(({ owner, heldBy }) => owner === player && heldBy)) continue;
    const [land, traces, dice] = [landOf(run, hex), tracesOn(run, hex), run.dice("captivity", `${player}/${hex}`)];
    const eaten = traces.captives
      .filter(({ owner, heldBy }) => owner === player && heldBy && land.peoples[heldBy].traits.includes("man-eaters"))
      .filter(() => dice.total("larder", 1) === 1);
    if (eaten.length === 0) continue;
    traces.captives = traces.captives.filter((captive) => !eaten.includes(captive));
    storeTraces(run, hex, traces);
    tellOfCaptives(run, player, land);
    run.emit(player, { type: "captives-kept", hex, died: eaten.map(({ person }) => person.name) }, dice.take());
  }
}

/** Fetches the castaways that a player knows of, and buys back up to `most` captives, the player's own first. False if nobody was there. */
export function redeem(run: Run, player: number, hex: Hex, most: number): boolean {
  const [land, traces, empire] = [landOf(run, hex), tracesOn(run, hex), run.empire(player)];
  const owners = groundOf(run, player, hex).captives.map(({ owner }) => owner);
  const known = traces.captives
    .filter(({ owner }) => owners.includes(owner))
    .sort((a, b) => Number(b.owner === player) - Number(a.owner === player));
  const affordable = land.storied ? Math.floor(empire.coins / PRICES.captive) : most;
  const bought = known.filter(({ heldBy }) => heldBy).slice(0, Math.min(most, affordable));
  const castaways = known.filter(({ heldBy }) => !heldBy);
  if (land.storied) run.world.put({ ...empire, coins: empire.coins - bought.length * PRICES.captive });
  else run.credit(player, -bought.length * REDEMPTION);

  traces.captives = traces.captives.filter((captive) => !bought.includes(captive) && !castaways.includes(captive));
  storeTraces(run, hex, traces);
  tellOfCaptives(run, player, land);
  sendHome(run, player, land, bought, land.storied ? 0 : REDEMPTION);
  sendHome(run, player, land, castaways, 0);
  return bought.length + castaways.length > 0;
}

/** A ship is given up for credits, and her crew go ashore. */
export function payOff(run: Run, ship: Ship, type: "ship-scrapped" | "ship-seized", credits: number): void {
  loseShip(run, ship);
  goAshore(run, ship.owner, ship.crew);
  run.credit(ship.owner, credits);
  run.emitFor(ship, { type, hex: ship.hex, credits, aboard: loadOf(ship) });
}

export const lostWithAllHands = (run: Run, ship: Ship, cause: "destroyed" | "suffocated"): void =>
  run.emitFor(ship, { type: "ship-lost", hex: ship.hex, cause, survivors: 0, aboard: loadOf(ship), heldBy: null });
