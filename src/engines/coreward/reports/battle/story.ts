import { capital, count, groupBy, inWords, listOf, several, sumOf } from "../../../../kit/index.ts";
import type { AfterAction, Fate, FlightReason, SideSeen } from "../../rules/combat/events.ts";
import { SHORT_RANGE } from "../../rules/combat/space/targeting.ts";
import { className, classPlural } from "../../rules/empire/classes.ts";
import type { EventOf } from "../../rules/events.ts";
import { given, sentences, tallies } from "../../rules/words.ts";
import { eventsOf, orNone, vary } from "../present/words.ts";
import { beatsOf } from "./beats.ts";
import { type BattleRecord, clock, hitsScored, hitsTaken, miles, type Participant } from "./record.ts";

const MOST_BEATS = 20;
const MOST_SIDES = 8;
const MOST_BOARDINGS = 3;

export const FATES: Record<Fate, string> = {
  held: "stayed",
  adrift: "left adrift",
  escaped: "got clear",
  jumped: "jumped away",
  captured: "captured",
  destroyed: "destroyed",
};

function opening(record: BattleRecord, turn: number): string {
  const { sides } = record.began;
  const attackers = sides.filter(({ aggressor }) => aggressor).map((side) => record.who(side));
  const range = record.rangeAt(0);
  const [who, at] = [listOf(attackers), range ? `, at ${miles(range)}` : ""];
  const order = vary(
    turn,
    `${capital(who)} gave the order to fire${at}`,
    `It was ${who} who began it${at}`,
    `${capital(who)} came on to attack${at}`,
    `The challenge came from ${who}${at}`,
  );
  const intruder = sides[0] && record.reader !== null ? `; as the intruder, ${record.who(sides[0])} acted first` : "";
  return `${attackers.length > 0 ? order : `The sides met${at}`}${intruder}.`;
}

/** The turning points, under the numbers that the moves have in the diagram. */
function turningPoints(record: BattleRecord, turn: number) {
  const beats = beatsOf(record, turn);
  const kept = new Set([...beats].sort((a, b) => b.weight - a.weight).slice(0, MOST_BEATS));
  const told = groupBy(
    beats.filter((beat) => kept.has(beat)),
    ({ move }) => move,
  );
  return [...told].map(([move, ofMove]) => {
    const range = record.rangeAt(move.number);
    return {
      move: move.number,
      time: clock(move.start),
      range: range === null ? "" : miles(range).replace(" miles", " mi").replace(" range", ""),
      text: ofMove.map(({ text }) => text).join(" "),
    };
  });
}

function boardingText(record: BattleRecord, { from, target, fight, taken }: EventOf<"boarding">): string {
  const [boarder, prey] = [record.ship(from).called, record.ship(target).called];
  if (!fight) return capital(`${boarder} sent a party across, and took ${prey} without a fight.`);
  const { boarders, defenders, shotCrossing, rounds } = fight;
  const size = (band: typeof boarders): number => band.standing + band.fallen + band.fled + band.panicked;
  return given([
    `${boarder} sent ${several(size(boarders), "boarder")} against ${inWords(size(defenders))} in ${prey}.`,
    shotCrossing > 0 && `her gunners shot ${inWords(shotCrossing)} as they crossed.`,
    boarders.leaderFallen && "the boarders' leader fell.",
    defenders.leaderFallen && "the defenders' leader fell.",
    `after ${several(rounds, "round")} ${taken ? "the ship was taken" : "the boarders were driven off"}, with ${orNone(boarders.fallen)} of the boarders and ${orNone(defenders.fallen)} of the defenders down.`,
  ])
    .map(capital)
    .join(" ");
}

function boardings(record: BattleRecord): string[] {
  const all = eventsOf(record, "boarding");
  if (all.length <= MOST_BOARDINGS) return all.map((boarding) => boardingText(record, boarding));
  return [...groupBy(all, ({ from }) => record.ship(from).side)].map(([side, made]) => {
    const [taken, resisted] = [made.filter((one) => one.taken).length, made.filter((one) => one.fight).length];
    return `${record.title(side)} boarded ${several(made.length, "ship")}, met a fight in ${orNone(resisted)}, and took ${orNone(taken)}.`;
  });
}

function gunnery(record: BattleRecord, side: SideSeen): string {
  const volleys = eventsOf(record, "volley").filter(({ from }) => record.ship(from).side === side);
  const shotsIn = (some: typeof volleys): number => sumOf(some, ({ shots }) => shots);
  const shots = shotsIn(volleys);
  const scored = hitsScored(record.shipsOf(side), record.events);
  if (shots === 0)
    return `${record.title(side)}: ${scored > 0 ? `${count(scored, "hit")}, from no gun that was seen` : "never had a shot"}`;
  const hindrances: [number, string][] = [
    [shotsIn(volleys.filter(({ range }) => range > SHORT_RANGE)), `fired beyond ${miles(SHORT_RANGE)}`],
    [shotsIn(volleys.filter(({ clouds }) => clouds > 0)), "through sand"],
    [sumOf(volleys, ({ screened }) => screened), "stopped by screens"],
  ];
  const hindered = hindrances
    .filter(([count]) => count > 0)
    .map(([count, how]) => `${count === shots ? "all" : count} ${how}`);
  const byMissiles = hitsScored(
    record.shipsOf(side),
    record.events.filter((event) => "weapon" in event && event.weapon === "missile"),
  );
  const fired = `${count(shots, "shot")}${hindered.length > 0 ? ` (${hindered.join(", ")})` : ""}`;
  return `${record.title(side)}: ${count(scored, "hit")}, ${byMissiles > 0 ? `${byMissiles} from missiles and ${scored - byMissiles} ` : ""}from ${fired}`;
}

function missilery(record: BattleRecord, side: SideSeen): string {
  const isOurs = (tag: number): boolean => record.ship(tag).side === side;
  const launches = eventsOf(record, "launch").filter(({ from, what }) => what === "missiles" && isOurs(from));
  const launched = sumOf(launches, ({ count }) => count);
  const salvos = eventsOf(record, "salvo-ended").filter(({ from }) => isOurs(from));
  const downed = eventsOf(record, "defensive-fire").filter(({ at, target }) => at === "missiles" && isOurs(target));
  const losses: [number, string][] = [
    [sumOf(downed, ({ hits }) => hits), "shot down"],
    [sumOf(salvos, ({ jammed }) => jammed), "jammed"],
    [sumOf(salvos, ({ screened }) => screened), "screened"],
    [sumOf(salvos, ({ astray }) => astray), "astray"],
  ];
  if (launched + salvos.length === 0) return "";
  const lost = tallies(losses);
  const struck = sumOf(salvos, (salvo) => salvo.struck);
  // A blind ship sees missiles strike her that she did not see launched.
  const seen = Math.max(launched, struck + sumOf(losses, ([number]) => number));
  return `${count(seen, "missile")}, of which ${struck || "none"} struck${lost.length > 0 ? ` (${lost.join(", ")})` : ""}`;
}

const FLIGHTS: Record<FlightReason, string> = {
  orders: "on orders (STANCE EVADE)",
  unarmed: "with no gun left to fire",
  outgunned: "because the odds were too long (RETREAT AUTO)",
  battered: "half wrecked and losing (RETREAT AUTO)",
  "hit-limit": "at the limit of hits that RETREAT set",
};

/** What only a ship's owner knows of why it fought as it did. */
function ownReasons(record: BattleRecord): string[] {
  const who = (tags: number[]): string =>
    capital(tags.length > 2 ? `${inWords(tags.length)} ships` : listOf(tags.map((tag) => record.ship(tag).called)));
  const flights = [...groupBy(record.ownShips, ({ fled }) => fled)].flatMap(([reason, ships]) =>
    reason ? `${who(ships.map(({ tag }) => tag))} ran ${FLIGHTS[reason]}.` : [],
  );
  const failures = eventsOf(record, "programs").filter(({ failed }) => failed);
  const failing = [...new Set(failures.map(({ ship }) => ship))];
  const minutes = 10 * failures.length;
  return failing.length === 1
    ? [...flights, `${who(failing)}'s damaged computer ran nothing for ${minutes} minutes.`]
    : flights;
}

function wentBlind(record: BattleRecord): boolean {
  const harms = eventsOf(record, "harm");
  const lostSensors = ({ tag, damage }: AfterAction): boolean =>
    [...damage, ...harms.flatMap((harm) => (harm.ship === tag ? harm.damage : []))].some(
      ({ system }) => system === "sensors",
    );
  return record.reader !== null && record.ownShips.every(lostSensors);
}

function roster(record: BattleRecord) {
  const volleys = eventsOf(record, "volley");
  const groups = groupBy(record.ships, (ship) => (record.isLarge ? `${ship.side.player} ${ship.class}` : ship.tag));
  return [...groups.values()].map((ships) => {
    const [first] = ships;
    const tags = new Set(ships.map(({ tag }) => tag));
    return {
      name: ships.length > 1 ? `${ships.length} ${classPlural(first.class)}` : first.name,
      class: ships.length > 1 ? "" : className(first.class),
      owner: record.title(first.side),
      shots: sumOf(volleys, ({ from, shots }) => (tags.has(from) ? shots : 0)),
      scored: hitsScored(ships, record.events),
      taken: hitsTaken(ships, record.events),
      outcome: capital(fatesOf(ships)),
    };
  });
}

const fatesOf = (ships: readonly Participant[]): string =>
  [...groupBy(ships, ({ fate }) => fate)]
    .map(([fate, alike]) => `${ships.length > 1 ? `${alike.length} ` : ""}${fate ? FATES[fate] : "not seen"}`)
    .join(", ");

/** A battle in words: who fought, the turning points, and why it went as it did. */
export const tellBattle = (record: BattleRecord, turn = 0) => ({
  opening: opening(record, turn),
  ships: roster(record),
  moves: turningPoints(record, turn),
  boardings: boardings(record),
  why: sentences(
    ...record.began.sides
      .slice(0, MOST_SIDES)
      .map((side) => `${given([gunnery(record, side), missilery(record, side)]).join("; ")}.`),
    ...ownReasons(record),
    wentBlind(record) && "You saw nothing while your sensors were out, so these counts may be short.",
  ),
});
