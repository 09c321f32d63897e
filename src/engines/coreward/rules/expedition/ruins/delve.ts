import { cured } from "../../crew/people.ts";
import type { Happening, Upshot } from "../events.ts";
import { responseTo } from "../plans.ts";
import { faceBeasts } from "../trek/beasts.ts";
import { meetPeople } from "../trek/parley.ts";
import { groupOf } from "../trek/strangers.ts";
import { hurtAll, hurtOne, skillOf, type Trek } from "../trek/trek.ts";
import type { Animal } from "../world/animals.ts";
import { isHidden, type Ruin, type Section, sectionOf, type Way } from "./layout.ts";
import { exitsOf, knowsWayOut, type RuinMap, type SeenWay, see, walkable, walked } from "./map.ts";
import { isAnswerTo } from "./riddles.ts";

const FIND_SECRET_DOOR = 7;
const SPOT_DANGER = 8;
const AVOID_WATERFALL = 70;
/** Ways that lead to nothing new which a party can try in a day. */
const TRIES_A_DAY = 3;

const GUARDIAN: Omit<Animal, "number"> = {
  animal: "guardian",
  kg: 400,
  hits: "26/10",
  wounds: "9/6",
  weapons: "blades",
  armour: "cloth",
  reaction: "A4F13S1",
};

interface Delve extends Trek {
  ruin: Ruin;
  map: RuinMap;
}

const delveOf = (trek: Trek): Delve | null =>
  trek.ruin && trek.ground.ruin ? { ...trek, ruin: trek.ruin, map: trek.ground.ruin } : null;

/** A party that knows a way out can also go round by the open air to any other. */
const startsOf = ({ party: { section }, map }: Delve): number[] => [
  ...(section === null ? [] : [section]),
  ...(knowsWayOut(map, section) ? exitsOf(map) : []),
];
const fightsGuardians = ({ plan }: Trek): boolean => responseTo(plan, ["guardians"], "hide") === "fight";

/** A door that now stands open, or else the nearest thing left to do: a way to try, or a guardian to be fought. */
function nextTask(delve: Delve): { way: SeenWay } | { guardian: number } | null {
  const { map, traces, party } = delve;
  const known = walkable(map, startsOf(delve));
  const door = map.ways.find(
    ({ id, from, riddle }) => riddle !== null && traces.opened.includes(id) && known.includes(from),
  );
  if (door) return { way: door };
  for (const id of known) {
    const here = map.sections.find((section) => section.id === id);
    if (here?.feature === "guardian" && !here.cleared && !party.done && fightsGuardians(delve)) return { guardian: id };
    const way = map.ways.find(({ from, kind }) => from === id && kind === "untried");
    if (way) return { way };
  }
  return null;
}

/** A day in the ruin. The answer is false when there is nothing left that the party can do there. */
export function delveDay(trek: Trek): boolean {
  const delve = delveOf(trek);
  if (!delve) return false;
  const { party, map, ruin, notes } = delve;
  const entering: Happening[] = party.section === null ? [{ kind: "ruin-entered" }] : [];
  if (party.answer !== null) {
    notes.push(...entering.splice(0));
    answerRiddle(trek, party.answer);
    party.answer = null;
  }
  if (map.sections.length > 0 && !nextTask(delve)) {
    notes.push({ kind: "ruin-exhausted" });
    return false;
  }
  notes.push(...entering);
  see(map, ruin, sectionOf(ruin, 0));
  for (let tries = 0; tries < TRIES_A_DAY; tries++) {
    const task = nextTask(delve);
    if (!task) break;
    party.section = "way" in task ? task.way.from : task.guardian;
    if ("guardian" in task) enterSection(delve, sectionOf(ruin, task.guardian));
    if ("guardian" in task || tryWay(delve, task.way)) break;
  }
  return true;
}

/** True if it led somewhere new. */
function tryWay(delve: Delve, seen: SeenWay): boolean {
  const { ruin, notes, traces, map, party } = delve;
  const way = ruin.ways[seen.id];
  if (!way) throw new Error(`The ruin has no way ${seen.id}`);
  const to = way.from === seen.from ? way.to : way.from;
  if (way.riddle && !traces.opened.includes(way.id)) {
    Object.assign(seen, { kind: way.kind, riddle: way.riddle.text });
    notes.push({ kind: "riddle", text: way.riddle.text });
    return false;
  }
  if (to === null || !findsDoor(delve, way)) {
    seen.kind = to === null ? way.kind : "blank-wall";
    notes.push({ kind: "way", way: seen.kind, levels: 0 });
    if (way.kind === "trapped-end") springTrap(delve);
    return false;
  }
  const section = sectionOf(ruin, to);
  notes.push({ kind: "way", way: way.kind, levels: section.level - sectionOf(ruin, seen.from).level });
  party.section = to;
  const isNew = see(map, ruin, section);
  walked(map, seen, way, to);
  if (isNew) enterSection(delve, section);
  return isNew;
}

const findsDoor = (delve: Delve, way: Way): boolean =>
  !isHidden(way) || delve.dice.succeeds("search", FIND_SECRET_DOOR, skillOf(delve, "recon"));

const spots = (delve: Delve, skill: "recon" | "science"): boolean =>
  delve.dice.succeeds("spot-danger", SPOT_DANGER, skillOf(delve, skill));

function springTrap(delve: Delve): void {
  delve.notes.push({ kind: "trap", casualties: spots(delve, "recon") ? [] : hurtOne(delve, 3) });
}

/** Machines keep an Elder ruin. On the storied world the ruin is a museum, and its collectors keep it themselves. */
function meetGuardians(delve: Delve, { level }: Section): Upshot {
  const { land, dice, notes } = delve;
  if (land.lore) {
    const number = dice.total("number", 1);
    const intent = dice.succeeds("detain", 5) ? "detain" : "ignore";
    return meetPeople(delve, groupOf("curators", land.peoples.delvers, number, intent));
  }
  const meeting = faceBeasts(delve, { ...GUARDIAN, number: 1 + Math.floor(Math.abs(level) / 2) }, ["guardians"]);
  notes.push({ kind: "guardian", ...meeting });
  return meeting.upshot;
}

type Finding = Extract<Happening, { kind: "section" }>;
type Note = (result: Finding["result"], casualties?: Finding["casualties"]) => void;

/** What a section does to a party that comes into it for the first time. */
function enterSection(delve: Delve, section: Section): void {
  const { dice, notes, traces, map, party, ruin, land } = delve;
  const { id, feature, carriesTo } = section;
  const note: Note = (result, casualties = []) => void notes.push({ kind: "section", feature, result, casualties });
  const seen = map.sections.find((one) => one.id === id);
  const take = (lots: number): void => {
    traces.emptied.push(id);
    const credits = dice.total("relics", lots + land.depth);
    party.haul += credits;
    notes.push({ kind: "find", boon: { kind: "treasure", credits } });
  };
  let carried = false;

  if (traces.emptied.includes(id)) note("empty");
  else if (feature === "guardian") {
    const upshot = meetGuardians(delve, section);
    if (upshot.end !== "fought" || upshot.fight.result !== "won") return;
    take(8);
  } else if (feature === "cache" || feature === "shrine") {
    note("seen");
    take(feature === "cache" ? 2 : 14);
  } else if (feature === "vault") {
    note("seen");
    traces.emptied.push(id);
    delve.gains.vault = true;
  } else if (feature === "trap") springTrap(delve);
  else if (feature === "machine") workMachine(delve, note);
  else if (feature === "river") {
    carried = true;
    const overTheFalls = dice.total("waterfall", 1, 100) > AVOID_WATERFALL;
    note(overTheFalls ? "harmed" : "carried", overTheFalls ? hurtAll(delve, 1) : []);
  } else if (feature === "chute" || feature === "transmitter") {
    carried = !spots(delve, feature === "chute" ? "recon" : "science");
    note(carried ? "carried" : "avoided");
  } else note("seen");

  if (seen) seen.cleared = true;
  if (!carried || carriesTo === null) return;
  party.section = carriesTo;
  if (see(map, ruin, sectionOf(ruin, carriesTo))) enterSection(delve, sectionOf(ruin, carriesTo));
}

/** On 9+ with science it heals everybody; on 5 or less it burns whoever is nearest. */
function workMachine(delve: Delve, note: Note): void {
  const margin = delve.dice.margin("machine", 9, skillOf(delve, "science"));
  if (margin >= 0) delve.party.people = delve.party.people.map(cured);
  if (margin <= -4) note("harmed", hurtOne(delve, 3));
  else note(margin >= 0 ? "helped" : "seen");
}

/** An answer is tried on every door that the party has read. */
function answerRiddle(trek: Trek, answer: string): void {
  const shut = trek.ground.ruin?.ways.filter(({ riddle }) => riddle !== null) ?? [];
  const doors =
    trek.ruin?.ways.filter((way) => {
      const read = shut.find(({ id }) => id === way.id)?.riddle;
      return [way.riddle, way.earlier].some((riddle) => riddle && riddle.text === read && isAnswerTo(riddle, answer));
    }) ?? [];
  trek.traces.opened.push(...doors.map(({ id }) => id).filter((id) => !trek.traces.opened.includes(id)));
  for (const seen of shut)
    if (doors.some(({ id }) => id === seen.id)) Object.assign(seen, { kind: "untried", riddle: null });
  trek.notes.push({ kind: "answer", answer, right: doors.length > 0 });
}
