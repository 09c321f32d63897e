import { jumpOf } from "../combat/ship/condition.ts";
import { chartStars } from "../empire/chart.ts";
import { meet } from "../empire/contacts.ts";
import type { Hex } from "../galaxy/hex.ts";
import { CENTRE, distance, hexesWithin, nearestOf } from "../galaxy/hex.ts";
import { isInWard } from "../galaxy/realms.ts";
import type { Ship } from "../records.ts";
import { keyOf, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { amendRenown, giveGlory, renownOf } from "./renown.ts";
import { chanceOnVerse } from "./song.ts";
import type { Beacon, BeaconKind } from "./state.ts";
import { BEACON_ROADS } from "./state.ts";

// A prize at a star between two rivals, which goes to the first whose ship is there.

export const GLORY_FOR_A_BEACON = 6;
export const TURNS_FOR_A_BEACON = 4;
const FIRST_BEACON = 5;
const FIRST_CHOIR = 12;
/** The throw for one to begin. Each of the two rivals has it. */
const BEGINS = 9;
/** In hexes: so that it takes two jumps or three. */
const FROM_SHIPS = { least: 3, most: 6 };

export const beaconOf = (run: Run, player: number): Beacon | null => renownOf(run, player).beacon ?? null;

const setBeacon = (run: Run, player: number, beacon: Beacon | undefined): void => amendRenown(run, player, { beacon });

const shipAt = (run: Run, player: number, hex: Hex): Ship | undefined =>
  run.world.inHex("ship", hex).find(({ owner, key }) => owner === player && !run.drivenOff.has(key));

const hexesFromShips = (run: Run, player: number) =>
  nearestOf(run.world.ownedBy("ship", player).flatMap((ship) => (jumpOf(ship) > 0 ? ship.hex : [])));

function begin(run: Run, player: number): void {
  const dice = run.dice("beacon", keyOf("empire", player));
  const isInSeason = (turn: number): boolean =>
    turn >= FIRST_BEACON && turn + TURNS_FOR_A_BEACON <= (run.terms.lastTurn ?? Number.POSITIVE_INFINITY);
  if (!isInSeason(run.turn) || !dice.succeeds("beacon", BEGINS)) return;
  const isFree = (other: number): boolean =>
    run.empire(other).outInTurn === null && isInSeason(run.turnOf(other)) && !beaconOf(run, other);
  const rivals = run.empire(player).neighbours.players.filter(isFree);
  const ships = run.world.ownedBy("ship", player).filter((ship) => jumpOf(ship) > 0);
  if (rivals.length === 0 || ships.length === 0) return;
  const fresh = rivals.filter((other) => other !== renownOf(run, player).lastRival);
  const rival = dice.pick("rival", fresh.length > 0 ? fresh : rivals);
  const [ours, theirs] = [hexesFromShips(run, player), hexesFromShips(run, rival)];
  const isFair = (hex: Hex): boolean => {
    const [own, other] = [ours(hex), theirs(hex)];
    return (
      Math.min(own, other) >= FROM_SHIPS.least && Math.max(own, other) <= FROM_SHIPS.most && Math.abs(own - other) <= 1
    );
  };
  const raced = [player, rival].flatMap((one) => renownOf(run, one).raced ?? []);
  const isEmpty = (hex: Hex): boolean =>
    raced.every((old) => old.hex !== hex) && run.galaxy.hasStar(hex) && !isInWard(hex) && !run.colonyAt(hex);
  const [from] = ships.sort((a, b) => theirs(a.hex) - theirs(b.hex));
  // The most coreward, so that each leads the two a little further in.
  const hex = hexesWithin(from?.hex ?? CENTRE, FROM_SHIPS.most)
    .filter(isFair)
    .sort((a, b) => distance(a, CENTRE) - distance(b, CENTRE))
    .find(isEmpty);
  if (!hex) return;
  const kinds = (Object.keys(BEACON_ROADS) as BeaconKind[]).filter((one) => one !== "choir" || run.turn >= FIRST_CHOIR);
  const unseen = kinds.filter((one) => raced.every((old) => old.kind !== one));
  const kind = dice.pick("kind", unseen.length > 0 ? unseen : kinds);
  const credits = kind === "choir" ? 0 : 60 + 10 * Math.floor(run.turn / 2);
  meet(run, player, run.empire(player).home, rival, run.empire(rival).home);
  for (const [one, other, away] of [
    [player, rival, theirs],
    [rival, player, ours],
  ] as const) {
    chartStars(run, one, hex, 1);
    const lastTurn = run.turnOf(one) + TURNS_FOR_A_BEACON;
    amendRenown(run, one, { lastRival: other, raced: [...(renownOf(run, one).raced ?? []).slice(-3), { hex, kind }] });
    setBeacon(run, one, { kind, hex, rival: other, rivalsStart: away(hex), lastTurn, credits });
  }
}

/** Two who come in the same turn share it, unless one drives the other off. */
function award(run: Run, player: number, { kind, hex, rival, credits: all }: Beacon): void {
  const entrants = beaconOf(run, rival)?.hex === hex ? [player, rival] : [player];
  const ships = entrants.flatMap((one) => shipAt(run, one, hex) ?? []);
  const [credits, glory] = [Math.floor(all / ships.length), GLORY_FOR_A_BEACON / ships.length];
  for (const one of entrants) {
    setBeacon(run, one, undefined);
    const ship = ships.find(({ owner }) => owner === one);
    if (!ship) {
      run.emit(one, { type: "beacon-lost", kind, hex, by: player });
      continue;
    }
    run.credit(one, credits);
    giveGlory(run, one, BEACON_ROADS[kind], glory);
    const sharedWith = ships.find(({ owner }) => owner !== one)?.owner;
    run.emitFor(ship, { type: "beacon-reached", kind, hex, credits, glory, sharedWith });
    if (kind === "choir") chanceOnVerse(run, one, run.dice("choir", ship.key));
  }
}

export function settleBeacons(run: Run, players: readonly number[]): void {
  const idle = players.filter((player) => player !== WARDENS && !beaconOf(run, player));
  for (const player of players) {
    const beacon = beaconOf(run, player);
    if (beacon && shipAt(run, player, beacon.hex)) award(run, player, beacon);
  }
  for (const player of players) {
    const beacon = beaconOf(run, player);
    if (!beacon || run.turn < beacon.lastTurn) continue;
    setBeacon(run, player, undefined);
    run.emit(player, { type: "beacon-lost", kind: beacon.kind, hex: beacon.hex, by: null });
  }
  for (const player of idle) if (!beaconOf(run, player)) begin(run, player);
}
