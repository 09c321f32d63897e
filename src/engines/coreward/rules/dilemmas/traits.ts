import { clamp, sumOf } from "../../../../kit/table.ts";
import { batteryOf, firepowerOf } from "../combat/ship/condition.ts";
import type { Person, Skill } from "../crew/people.ts";
import { isFit, SKILLS, woundedIn } from "../crew/people.ts";
import { knacksOf } from "../empire/advances.ts";
import { knownSystem } from "../empire/chart.ts";
import { isManOfWar } from "../empire/classes.ts";
import { isAllied } from "../empire/contacts.ts";
import type { KnownSystem } from "../empire/knowledge.ts";
import { sellsFuel } from "../empire/navigation.ts";
import type { Advance } from "../empire/technology.ts";
import { ADVANCE_NAMES, FIELDS, levelsOf } from "../empire/technology.ts";
import { distance } from "../galaxy/hex.ts";
import { isInWard, realmOf } from "../galaxy/realms.ts";
import { renownOf } from "../glory/renown.ts";
import { nativesOn } from "../natives/peoples.ts";
import type { Colony, Contact, Empire, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { ASPECT_NAMES, choicesOf } from "../species/design.ts";
import type { About } from "./dilemma.ts";

/** What a dilemma could be about. A trait tells the player nothing that their report would not. */
export interface Scene {
  run: Run;
  empire: Empire;
  deeds: readonly string[];
  /** What the player's worlds earn in a turn. */
  income: number;
  ship?: Ship;
  colony?: Colony;
  rival?: Contact;
}

interface Trait {
  /** Null for one that any dilemma may use. */
  about: About | null;
  /** As it is named beside the odds. */
  words: string;
  /** What it adds to a throw. It holds if that is more than nothing. */
  worth(scene: Scene): number;
}

const about =
  <Subject>(kind: About | null, subjectIn: (scene: Scene) => Subject | undefined) =>
  (words: string, test: (subject: Subject, scene: Scene) => boolean | number | null | undefined): Trait => ({
    about: kind,
    words,
    worth(scene) {
      const subject = subjectIn(scene);
      return subject ? Number(test(subject, scene) ?? 0) : 0;
    },
  });
const ship = about("ship", (scene) => scene.ship);
const colony = about("colony", (scene) => scene.colony);
const rival = about("rival", (scene) => scene.rival);
const empire = about(null, (scene) => scene.empire);

const place = (words: string, test: (system: KnownSystem) => unknown): Trait =>
  ship(words, ({ owner, hex }, { run }) => Boolean(test(knownSystem(run, owner, hex))));
const worldsOf = ({ run, empire: { owner } }: Scene): number => run.world.ownedBy("colony", owner).length;

const MOST_HELP = 3;
const helpful = (figure: number): number => clamp(figure, -MOST_HELP, MOST_HELP);

export const bestAt = (crew: readonly Person[], skill: Skill): Person | undefined =>
  crew.filter(isFit).sort((a, b) => (b.skills[skill] ?? 0) - (a.skills[skill] ?? 0))[0];

/** Of enough players for it to be worth envying. */
export const leadsCensus = ({ owner, ranking }: Empire): boolean =>
  ranking !== null && ranking.players > 2 && ranking.table[0]?.player === owner;

const FROM_HOME = 4;
const COREWARD = 12;
const STEADY_MORALE = 10;

export const TRAITS: Record<string, Trait> = {
  "in-port": place("the port", sellsFuel),
  "at-colony": place("the colony below", (system) => system.colony?.friendly),
  "in-wilds": place("the wilds", (system) => !system.colony && (system.profile?.population ?? 0) < 4),
  "at-natives": place("the natives", (system) => nativesOn(system) === "primitives"),
  "at-starfarers": place("the starfarers", (system) => nativesOn(system) === "starfarers"),
  "at-elders": place("the Elders", (system) => nativesOn(system) === "elders"),
  "at-ruin": place("the ruin", (system) => system.ground?.ruin),
  "at-life": place("a living world", (system) => system.surface?.life),
  "at-barren": place("a dead world", (system) => system.surface?.life === false),
  "at-gas-giant": place("the gas giant", (system) => system.gasGiant),
  "party-down": ship("the party below", ({ party }) => party !== null),
  "far-from-home": ship("the distance from home", ({ hex }, scene) => distance(hex, scene.empire.home) >= FROM_HOME),
  coreward: ship("the nearness of the core", ({ hex }) => distance(hex, realmOf(hex).core) <= COREWARD),
  "in-ward": ship("the Wardens' ward", ({ hex }) => isInWard(hex)),
  damaged: ship("her damage", ({ damage }) => damage.length > 0),
  wounded: ship("her wounded", ({ crew }) => woundedIn(crew) > 0),
  armed: ship("her guns", (one) => firepowerOf(one, batteryOf(one)) >= 2),
  warship: ship("a warship", (one) => isManOfWar(one.class)),
  trading: ship("her trade", ({ route, cargo }) => cargo > 0 || route?.trades),
  sleepers: ship("her sleepers", ({ sleepers }) => sleepers > 0),
  steady: ship("a steady crew", ({ crew }) => sumOf(crew, ({ morale }) => morale) >= STEADY_MORALE * crew.length),
  famous: ship("her captain's name", ({ crew }) => crew.some(({ epithet }) => epithet)),
  ...Object.fromEntries(
    SKILLS.map((skill) => [skill, ship(skill, ({ crew }) => helpful(bestAt(crew, skill)?.skills[skill] ?? 0))]),
  ),

  homeworld: colony("the homeworld", ({ homeworld }) => homeworld),
  outpost: colony("the frontier", ({ homeworld }) => !homeworld),
  young: colony(
    "its youth",
    ({ homeworld, foundedInTurn }, scene) => !homeworld && scene.empire.turn - foundedInTurn <= 4,
  ),
  populous: colony("its many hands", ({ settlers }) => settlers >= 150),
  industrial: colony("its factories", ({ industry }) => industry >= 4),
  harsh: colony("its hard land", ({ land }) => land === "harsh"),
  fertile: colony("its good land", ({ land }) => land === "good"),
  ores: colony("its ores", ({ hex }, { run }) => run.galaxy.system(hex).surface.minerals >= 7),
  subjects: colony("its subject people", ({ subjects }) => subjects !== null),
  garrison: colony("its garrison", ({ warriors }) => warriors >= 2),

  ally: rival("your alliance", isAllied),
  neutral: rival("the peace between you", (contact) => contact.relation !== "enemy" && !isAllied(contact)),
  enemy: rival("your enmity", ({ relation }) => relation === "enemy"),

  rich: empire("your wealth", ({ credits }, { income }) => credits >= Math.max(300, 3 * income)),
  poor: empire("your want of credits", ({ credits }, { income }) => credits < Math.max(40, income / 2)),
  landed: empire("your worlds", (_, scene) => worldsOf(scene) > 0),
  "many-worlds": empire("your many worlds", (_, scene) => worldsOf(scene) >= 5),
  "at-war": empire("the war", ({ contacts }) => contacts.some(({ relation, out }) => relation === "enemy" && !out)),
  leading: empire("your place in the census", leadsCensus),
  late: empire("your long rule", ({ turn }) => turn >= 12),
  singer: empire("the verses that you know", ({ owner }, { run }) => helpful(renownOf(run, owner).verses.length)),
  ...Object.fromEntries(
    FIELDS.map((field) => [field, empire(field, ({ research }) => helpful(levelsOf(research)[field]))]),
  ),
  charm: empire("your people's charm", (one) => helpful(knacksOf(one).charm)),
  order: empire("your people's discipline", (one) => helpful(knacksOf(one).order)),
  prowess: empire("your people's prowess", (one) => helpful(knacksOf(one).prowess)),
};

/** A deed, an advance or a choice of species counts for more than a circumstance. */
const TELLING = 2;

function compound(name: string): Trait | undefined {
  const [kind = "", word = ""] = name.split(/:(.*)/);
  const spaced = word.replaceAll("-", " ");
  const telling = (words: string, holds: (scene: Scene) => boolean): Trait =>
    empire(words, (_, scene) => TELLING * Number(holds(scene)));
  if (kind === "not") {
    const trait = traitNamed(word);
    return trait && { ...trait, words: `not ${trait.words}`, worth: (scene) => Number(trait.worth(scene) <= 0) };
  }
  if (kind === "against") {
    const trait = traitNamed(word);
    return trait && { ...trait, worth: (scene) => -trait.worth(scene) };
  }
  if (kind === "deed" && word) return telling(`as you ${spaced}:`, ({ deeds }) => deeds.includes(word));
  if (kind === "advance" && ADVANCE_NAMES.some((advance) => advance === word))
    return telling(spaced, (scene) => scene.empire.advances.includes(word as Advance));
  const aspect = ASPECT_NAMES.find((one) => one === kind);
  if (!aspect || !Object.hasOwn(choicesOf(aspect), word)) return undefined;
  return telling(`your ${aspect} (${word})`, (scene) => scene.empire.species[aspect] === word);
}

const known = new Map(Object.entries(TRAITS));

/** Also `not:TRAIT`, `against:TRAIT`, `deed:DEED`, `advance:ADVANCE`, and a species' `ASPECT:CHOICE`. */
export function traitNamed(name: string): Trait | undefined {
  const trait = known.get(name) ?? compound(name);
  if (trait) known.set(name, trait);
  return trait;
}
