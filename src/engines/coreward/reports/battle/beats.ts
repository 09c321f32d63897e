import { capital, count, groupBy, inWords, listOf, several, sumOf, times } from "../../../../kit/index.ts";
import type { Change, Tag, Weapon } from "../../rules/combat/events.ts";
import type { Damage, System } from "../../rules/combat/ship/systems.ts";
import type { Section } from "../../rules/combat/ship/tables.ts";
import { className } from "../../rules/empire/classes.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import { damageName, eventsOf, vary } from "../present/words.ts";
import { type BattleRecord, type Blow, blowsIn, type Move, miles, type Participant } from "./record.ts";

/** Something worth telling. The heaviest are the turning points. */
interface Beat {
  /** The event at which it is told. */
  at: ObservedEvent;
  weight: number;
  text: string;
}

const SECTIONS: Record<Section, string> = {
  engineering: "the engines",
  control: "the control spaces",
  main: "the main hull",
  fuel: "the fuel tanks",
  weaponry: "the gun deck",
};

const WEAPONS: Record<Weapon, string> = {
  laser: "lasers",
  meson: "meson gun",
  missile: "missiles",
  fighter: "fighters",
  magazine: "magazine",
};

/** What decides a battle, the weightiest first. Other damage is left to the chart. */
const TELLING: readonly System[] = [
  "sensors",
  "helm",
  "power-plant",
  "m-drive",
  "j-drive",
  "life-support",
  "fire-control",
  "turret-drive",
  "bay",
  "turret",
  "magazine",
  "program",
  "m-drive-controls",
  "gravitics",
  "computer",
];

/** A deed's wordings take turns, from one report to the next. */
const CHANGES: Record<Change, { weight: number; deeds: string[] }> = {
  "breaking-off": { weight: 7, deeds: ["turned and ran", "broke off", "made a run for it", "had had enough, and ran"] },
  rallied: { weight: 5, deeds: ["turned back to the fight"] },
  silenced: {
    weight: 7,
    deeds: ["lost the use of her guns", "could fire no more", "was silenced", "had no gun left to fire"],
  },
  "firing-again": { weight: 5, deeds: ["could fire again"] },
  adrift: { weight: 8, deeds: ["lost all thrust", "was left adrift", "had no more drive", "began to drift"] },
  "under-way": { weight: 5, deeds: ["got under way again"] },
  escaped: { weight: 10, deeds: ["got clear", "drew out of range", "slipped away", "outran the pursuit"] },
  jumped: {
    weight: 10,
    deeds: ["jumped out of the system", "escaped by jumping", "jumped clear", "was gone in a jump"],
  },
  surrendered: { weight: 10, deeds: ["surrendered", "struck her colours", "gave up", "signalled her surrender"] },
  derelict: { weight: 10, deeds: ["went dark"] },
  destroyed: { weight: 10, deeds: ["broke up", "blew apart", "was destroyed", "came to pieces"] },
};

const stateOf = (ship: Participant, damage: Damage): string =>
  `${damageName(ship, damage)} ${damage.state === "damaged" ? "hit" : damage.state}`;

function worstOf(ship: Participant, harms: readonly EventOf<"harm">[]): string[] {
  const latest = new Map(harms.flatMap(({ damage }) => damage).map((damage) => [damageName(ship, damage), damage]));
  const worst = [...latest.values()]
    .filter(({ system }) => TELLING.includes(system))
    .sort((a, b) => TELLING.indexOf(a.system) - TELLING.indexOf(b.system))
    .slice(0, 3)
    .map((damage) => stateOf(ship, damage));
  const down = harms.flatMap(({ casualties }) => casualties).filter(({ health }) => health !== "wounded");
  const captain = down.find(({ role }) => role === "captain");
  if (captain) worst.push(`the captain ${captain.health === "dead" ? "killed" : "badly hurt"}`);
  else if (down.length > 0) worst.push(`${inWords(down.length)} of the crew down`);
  return worst;
}

function whereSeen(blows: readonly Blow[]): string {
  const [most] = [...groupBy(blows, ({ section }) => section)].sort(([, a], [, b]) => b.length - a.length);
  if (!most || 2 * most[1].length <= blows.length) return "";
  return `, ${most[1].length < blows.length ? "mostly " : ""}in ${SECTIONS[most[0]]}`;
}

/** For each ship that was hit in a move: by whom, how often, and what could be told of the effect. */
function fireBeats(record: BattleRecord, { events, number }: Move): Beat[] {
  const blows = blowsIn(events).filter(({ weapon }) => weapon !== "magazine");
  return [...groupBy(blows, ({ target }) => target)].map(([tag, taken]) => {
    const ship = record.ship(tag);
    const shooters = [...new Set(taken.map(({ from }) => record.ship(from).called))];
    const weapons = listOf([...new Set(taken.map(({ weapon }) => WEAPONS[weapon]))]);
    const harms = eventsOf({ events }, "harm").filter((harm) => harm.ship === tag);
    const worst = worstOf(ship, harms);
    const effect =
      harms.length === 0 ? whereSeen(taken) : worst.length > 0 ? `: ${worst.join(", ")}` : ", doing little harm";
    const verb = vary(number + tag, "hit", "struck", "caught");
    const text = `${listOf(shooters)} ${verb} ${ship.called} ${times(taken.length)} with ${weapons}${effect}.`;
    const least = taken.some(({ weapon }) => weapon === "missile") ? 6 : 3.5;
    return { at: taken[0], weight: Math.min(6.5, least + taken.length / 2 + worst.length / 2), text };
  });
}

/** For each side, the hits that it took in a move. */
function exchangeBeat(record: BattleRecord, { events }: Move): Beat[] {
  const blows = blowsIn(events);
  const [first] = blows;
  const taken = [...groupBy(blows, ({ target }) => record.ship(target).side)].map(([side, hits]) => {
    const missiles = hits.filter(({ weapon }) => weapon === "missile").length;
    return `${record.who(side)} took ${count(hits.length, "hit")}${missiles > 0 ? ` (${missiles} from missiles)` : ""}`;
  });
  return first
    ? [{ at: first, weight: 3 + 20 * (blows.length / blowsIn(record.events).length), text: `${listOf(taken)}.` }]
    : [];
}

function missileBeats(record: BattleRecord, { events }: Move): Beat[] {
  const downed = eventsOf({ events }, "defensive-fire").filter(({ at }) => at === "missiles");
  const ended = eventsOf({ events }, "salvo-ended");
  const targets = new Set<Tag>([...downed.map(({ from }) => from), ...ended.map(({ target }) => target)]);
  return [...targets].flatMap((tag) => {
    const [shots, salvos] = [downed.filter(({ from }) => from === tag), ended.filter(({ target }) => target === tag)];
    const sum = (key: "jammed" | "screened" | "struck"): number => sumOf(salvos, (salvo) => salvo[key]);
    const fates: [number, string][] = [
      [sumOf(shots, ({ hits }) => hits), "shot down"],
      [sum("jammed"), "jammed"],
      [sum("screened"), "turned by her screens"],
      [sum("struck"), "got through"],
    ];
    const arrived = sumOf(fates, ([number]) => number);
    const at = shots[0] ?? salvos[0];
    if (!at || arrived === 0) return [];
    const met = fates.filter(([number]) => number > 0);
    const all = ["it", "both"][arrived - 1] ?? "all";
    const told = met.map(([number, fate]) =>
      met.length > 1
        ? `${inWords(number)} ${fate}`
        : `${all} ${fate === "got through" ? "" : arrived === 1 ? "was " : "were "}${fate}`,
    );
    const text = `${several(arrived, "missile")} reached ${record.ship(tag).called}: ${told.join(", ")}.`;
    return { at, weight: sum("struck") > 0 ? 6 : 3.5, text };
  });
}

/** The reader knows why their own ship stopped: it is the harm just before. */
function causeOf(record: BattleRecord, { events }: Move, change: EventOf<"ship-changed">): string {
  if (change.change !== "silenced" && change.change !== "adrift") return "";
  const before = events.slice(0, events.indexOf(change)).findLast(({ type }) => type !== "ship-changed");
  if (before?.type === "launch") return ", her missiles spent";
  const [damage] = before?.type === "harm" && before.ship === change.ship ? before.damage : [];
  return damage && TELLING.includes(damage.system) ? `, her ${stateOf(record.ship(change.ship), damage)}` : "";
}

function changeBeats(record: BattleRecord, move: Move, turn: number): Beat[] {
  const changes = eventsOf(move, "ship-changed");
  if (!record.isLarge) {
    return changes.map((at) => {
      const { weight, deeds } = CHANGES[at.change];
      return {
        at,
        weight,
        text: `${record.ship(at.ship).called} ${vary(turn, ...deeds)}${causeOf(record, move, at)}.`,
      };
    });
  }
  const great = changes.filter(
    ({ change }) => CHANGES[change].weight >= 10 || change === "breaking-off" || change === "adrift",
  );
  const groups = groupBy(great, ({ ship, change }) => `${record.ship(ship).side.player} ${change}`);
  return [...groups.values()].map((alike) => {
    const [at] = alike;
    const [ship, ships] = [record.ship(at.ship), new Set(alike.map((one) => one.ship)).size];
    const whose = record.whose(ship.side);
    const who = ships > 1 ? `${inWords(ships)} of ${whose} ships` : `${whose} ${className(ship.class)} ${ship.name}`;
    const { weight, deeds } = CHANGES[at.change];
    return { at, weight: weight - 3 + Math.min(3, ships / 2), text: `${who} ${vary(ships > 1 ? 0 : turn, ...deeds)}.` };
  });
}

const LAUNCHES = {
  missiles: ["launched missiles", "loosed her first missiles", "got a salvo away", "sent missiles ahead of her"],
  fighter: ["launched fighters"],
  sand: ["cast sand", "hid behind sand", "put up a cloud of sand", "threw out sand"],
};
const OPENS_FIRE = ["opened fire at", "fired first, at", "let fly at", "tried the range at"];

/** What is told only the first time that it happens. */
function firstBeats(record: BattleRecord, turn: number): Beat[] {
  const [opening] = eventsOf(record, "volley");
  const beats: Beat[] = opening
    ? [
        {
          at: opening,
          weight: 9,
          text: `${record.ship(opening.from).called} ${vary(turn, ...OPENS_FIRE)} ${miles(opening.range)}.`,
        },
      ]
    : [];
  const launches = groupBy(eventsOf(record, "launch"), ({ from, what }) => `${record.ship(from).side.player} ${what}`);
  for (const [at] of launches.values())
    if (!record.isLarge)
      beats.push({ at, weight: 3, text: `${record.ship(at.from).called} ${vary(turn, ...LAUNCHES[at.what])}.` });
  return beats;
}

function singleBeat(record: BattleRecord, at: ObservedEvent, index: number, events: readonly ObservedEvent[]): Beat[] {
  if ((at.type === "hit" || at.type === "hit-seen") && at.weapon === "magazine") {
    const earlier = blowsIn(events.slice(0, index)).some(
      ({ target, weapon }) => target === at.target && weapon === "magazine",
    );
    return earlier
      ? []
      : [{ at, weight: record.isLarge ? 4 : 9, text: `A magazine blew up inside ${record.ship(at.target).called}.` }];
  }
  if (record.isLarge) return [];
  if (at.type === "radio-failed" && events.findIndex(({ type }) => type === at.type) === index)
    return [
      { at, weight: 6, text: `${record.ship(at.ship).called} tried to surrender, but could not make herself heard.` },
    ];
  if (at.type !== "damage-control" || !at.repaired || !TELLING.includes(at.system)) return [];
  const ship = record.ship(at.ship);
  return [{ at, weight: 3, text: `Damage control restored ${ship.called}'s ${damageName(ship, at)}.` }];
}

/** Everything worth telling of each move, in the order in which it happened. */
export function beatsOf(record: BattleRecord, turn = 0): (Beat & { move: Move })[] {
  const firsts = firstBeats(record, turn);
  return record.moves.flatMap((move) => {
    const { events } = move;
    const beats = [
      ...firsts.filter(({ at }) => events.includes(at)),
      ...(record.isLarge ? exchangeBeat(record, move) : [...missileBeats(record, move), ...fireBeats(record, move)]),
      ...changeBeats(record, move, turn),
      ...events.flatMap((event, index) => singleBeat(record, event, index, events)),
    ];
    return beats
      .map((beat) => ({ move, place: events.indexOf(beat.at), ...beat, text: capital(beat.text) }))
      .sort((a, b) => a.place - b.place);
  });
}
