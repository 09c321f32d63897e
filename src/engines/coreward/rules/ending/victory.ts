import { freePrisoners } from "../crew/prisoners.ts";
import { endTruce, pactsOf, setOffer } from "../deals/pacts.ts";
import { settleDilemmas } from "../dilemmas/settling.ts";
import { amendContact } from "../empire/contacts.ts";
import type { Ending } from "../events.ts";
import { annalsOf } from "../glory/annals.ts";
import { THE_VAULT } from "../glory/song.ts";
import { songIn, teamOf } from "../house.ts";
import type { Run } from "../run.ts";
import type { Load } from "../units.ts";
import { CENSUS_EVERY } from "./census.ts";
import { introduceRivals, publishRanking, rankPlayers, takeStock, withName } from "./rankings.ts";

const TURNS_OF_EXILE = 6;

/** A player with nothing left is out. One who began with a homeworld and has no world has some turns to get another. */
function judge(run: Run, player: number): void {
  const empire = run.empire(player);
  const ships = run.world.ownedBy("ship", player);
  const landless = run.world.ownedBy("colony", player).length === 0;
  const turnsInExile = landless && run.terms.start === "homeworld" ? empire.turnsInExile + 1 : 0;
  if (turnsInExile !== empire.turnsInExile) run.world.put({ ...empire, turnsInExile });
  if (landless && (ships.length === 0 || turnsInExile > TURNS_OF_EXILE)) eliminate(run, player);
  else if (turnsInExile > 0) run.emit(player, { type: "in-exile", turnsLeft: TURNS_OF_EXILE + 1 - turnsInExile });
}

function eliminate(run: Run, player: number): void {
  const ships = run.world.ownedBy("ship", player);
  const total = (what: keyof Load): number => ships.reduce((sum, ship) => sum + ship[what], 0);
  for (const ship of ships) run.world.remove(ship);
  const { contacts } = run.amendEmpire(player, { outInTurn: run.turn, standing: [] });
  const load = { sleepers: total("sleepers"), warriors: total("warriors"), cargo: total("cargo") };
  run.emit(player, { type: "eliminated", ...load });
  const { offers, truces } = pactsOf(run, player);
  for (const { from, to } of offers) setOffer(run, from, to, null);
  for (const truce of truces) endTruce(run, player, truce.player);
  const rivals = contacts.map((contact) => contact.player);
  for (const rival of rivals) {
    freePrisoners(run, player, rival, Number.POSITIVE_INFINITY, 0);
    amendContact(run, rival, player, { out: true });
  }
  run.emit(rivals, { type: "rival-eliminated", player });
}

function endingOf(run: Run, acting: readonly number[], anyFell: boolean): Ending | null {
  const { lastTurn, winningWorlds } = run.terms;
  const holds = (player: number): number => run.world.ownedBy("colony", player).length;
  if (winningWorlds !== null && acting.some((player) => holds(player) >= winningWorlds)) return "worlds";
  if (songIn(run.terms).wins && annalsOf(run).singers.length > 0) return "vault";
  const standing = (player: number): boolean => run.empire(player).outInTurn === null;
  const { teams } = run.terms;
  const sidesLeft = (): number =>
    new Set(rankPlayers(run, null).flatMap(({ out, player }) => (out ? [] : teams ? teamOf(player, teams) : player)))
      .size;
  if (anyFell && sidesLeft() <= 1) return "last-standing";
  if (lastTurn === null || (!run.rolling && run.turn < lastTurn)) return null;
  const isBehind = (player: number): boolean => standing(player) && run.empire(player).turn < lastTurn;
  return run.rolling && run.world.get("rim").players.some(isBehind) ? null : "last-turn";
}

/** The last step of a turn. The answer is who gets a report: those who acted, or at the end everybody. */
export function settleVictory(run: Run, acting: readonly number[]): readonly number[] {
  for (const player of acting) judge(run, player);
  takeStock(run, acting);
  const fallen = acting.filter((player) => run.empire(player).outInTurn !== null);
  const ending = endingOf(run, acting, fallen.length > 0);
  const isCensus = run.turn % CENSUS_EVERY === 0;
  if (!ending && !isCensus && fallen.length === 0) return acting;

  if (ending) return finish(run, ending);
  const placed = rankPlayers(run, run.terms.winningWorlds);
  publishRanking(run, placed, isCensus ? acting : fallen, false);
  if (!isCensus) return acting;
  for (const player of acting) run.emit(player, { type: "census" });
  introduceRivals(run, placed, acting);
  return acting;
}

/** Everybody gets a final report. For those whose turn it was not, it counts as one more. */
export function finish(run: Run, ending: Ending): readonly number[] {
  const { players } = run.world.get("rim");
  // Its choice will never be put, and its glory must not be lost.
  for (const player of players) settleDilemmas(run, player, THE_VAULT);
  takeStock(run, players);
  const placed = rankPlayers(run, run.terms.winningWorlds);
  for (const player of players) run.amendEmpire(player, { turn: run.turnOf(player) });
  publishRanking(run, placed, players, true);
  const [winner] = placed;
  if (winner)
    run.emit([...players], { type: "game-ended", ending, winner: winner.player, name: withName(run, winner).name });
  return players;
}
