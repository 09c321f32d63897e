import { capital, count, inWords, listOf } from "../../../../kit/index.ts";
import { OF_A_BELT, OF_A_LIVING_WORLD, OF_ANY_WORLD, OF_RICH_ORES } from "../../content/features.ts";
import { defenceOf } from "../../rules/conquest/ground.ts";
import { barToColony, firstOutput, outputOf } from "../../rules/empire/colonies.ts";
import type { Claim, KnownSystem } from "../../rules/empire/knowledge.ts";
import { hasYard, isFreeHaven, sellsFuel, systemIn } from "../../rules/empire/navigation.ts";
import type { Sign } from "../../rules/empire/signs.ts";
import { VISITED } from "../../rules/empire/star-chart.ts";
import { isMarket } from "../../rules/empire/trade.ts";
import { RICH_ORES } from "../../rules/expedition/finds.ts";
import { riddlesOn } from "../../rules/expedition/ruins/map.ts";
import { hasSurface } from "../../rules/expedition/world/land.ts";
import type { Region } from "../../rules/expedition/world/tables.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import { apartAt, forEachWithin, hexOnMap } from "../../rules/galaxy/hex.ts";
import { isMild, type Profile, profileCode, type Site, type Surface } from "../../rules/galaxy/planets.ts";
import { isInWard } from "../../rules/galaxy/realms.ts";
import {
  ELDER_TECHNOLOGY,
  FAITH_TO_JOIN,
  type NativeKind,
  nativesOn,
  worldOfNatives,
} from "../../rules/natives/peoples.ts";
import { WARDENS } from "../../rules/records.ts";
import { habitabilityOf } from "../../rules/species/habitat.ts";
import type { View } from "../../rules/view.ts";
import { given, graded, sentences } from "../../rules/words.ts";
import { surfaceInWords } from "../expedition/surface-map.ts";
import { ruinName } from "../expedition/underground.ts";
import { hexesFromUnits } from "./contacts.ts";
import { eventsOf, playerName } from "./words.ts";

const AIR = [
  "none",
  "a trace",
  "very thin, tainted",
  "very thin",
  "thin, tainted",
  "thin",
  "good",
  "tainted",
  "dense",
  "dense, tainted",
  "unbreathable",
  "corrosive",
  "eats through any suit",
];
const PEOPLE = [
  "",
  "a few dozen",
  "hundreds",
  "thousands",
  "tens of thousands",
  "hundreds of thousands",
  "millions",
  "tens of millions",
  "hundreds of millions",
  "billions",
  "tens of billions",
];
const TOOLS = [
  "stone tools",
  "bronze and iron",
  "sail and gunpowder",
  "their first factories",
  "steam power",
  "radio",
  "atomic power",
  "orbital flight",
  "interplanetary ships",
];
const CLIMATES: [below: number, word: string][] = [
  [100, "frozen"],
  [220, "bitterly cold"],
  [275, "cold"],
  [300, "mild"],
  [335, "hot"],
  [700, "scorching"],
];
const ORES: [below: number, word: string][] = [
  [3, "poor"],
  [6, "modest"],
  [9, "rich"],
];

const climate = ({ kelvin }: Surface): string => graded(CLIMATES, kelvin, "molten");
const celsius = ({ kelvin }: Surface): string => `${kelvin - 273} °C`.replace("-", "−");
const ores = ({ minerals }: Surface): string => `${graded(ORES, minerals, "very rich")} (${minerals})`;

const SIGNS: Record<Sign, string> = { oxygen: "oxygen", radio: "radio chatter", echo: "a metal echo" };

const REGION_NAMES: Record<Region, string> = {
  wasteland: "a dead waste",
  seacoast: "by the coast",
  preserve: "a hunting preserve",
  polar: "near the pole",
  "alien-coast": "off an alien shore",
  alien: "an alien quarter",
};

const siteName = ({ terrain, region }: Site): string => terrain + (region ? ` (${REGION_NAMES[region]})` : "");

/** "a mild, living world" */
export const worldInBrief = ({ size, population }: Profile, surface: Surface): string =>
  `a ${climate(surface)}, ${surface.life ? "living" : population > 0 ? "barren" : "lifeless"} ${size === 0 ? "belt of rocks" : "world"}`;

/** What a new colony would earn a turn; null where there can be none, or it is not yet known. */
export const colonyWorth = (view: View, { profile, surface, colony }: KnownSystem, sleepers?: number): number | null =>
  profile && surface && !colony && !barToColony({ profile, surface }, view)
    ? firstOutput({ profile, surface }, view, sleepers)
    : null;

export const toolsAt = (technology: number): string => TOOLS[technology] ?? "starships of their own";

const DEALINGS: Record<NativeKind, string> = {
  primitives: "Natives to barter with, convert or conquer",
  starfarers: "Natives who need nothing, and could only be conquered",
  elders: "Elders, who will hear one PETITION",
};

const LANDS = { good: "Good land", fair: "Hard but liveable land", harsh: "Your people would need domes", none: "" };

function prospects(view: View, system: KnownSystem, profile: Profile, surface: Surface): string {
  if (system.colony)
    return system.colony.owner === view.player
      ? `Your colony ${system.colony.name}`
      : `A colony of ${playerName(view, system.colony.owner)}`;
  const bar = barToColony({ profile, surface }, view);
  const natives = nativesOn(system);
  if (natives === "elders") return DEALINGS.elders;
  if (natives) {
    const world = { ...worldOfNatives({ profile, surface }), industry: 0, subjects: null };
    return `${DEALINGS[natives]}: about ${outputOf(world, surface.minerals, view.knacks)} credits a turn, or half while subject`;
  }
  if (bar) return bar === "crowded" ? "Too crowded to settle" : "No colony of your people could survive";
  return `${LANDS[habitabilityOf({ profile, surface }, view)]}: ${count(colonyWorth(view, system) ?? 0, "credit")} a turn at first`;
}

/** Its pressure may be right, but no air is good that would freeze or burn the lungs. */
function airOf({ atmosphere }: Profile, { kelvin }: Surface): string {
  const air = AIR[atmosphere] ?? "strange and heavy";
  return air === "good" && !isMild(kelvin) ? `too ${kelvin > 273 ? "hot" : "cold"} to breathe` : air;
}

const RICH = 6;

function featuresOf(hex: Hex, { size }: Profile, { life, minerals }: Surface): string[] {
  if (size === 0) return [apartAt(hex, OF_A_BELT)];
  const further = life ? OF_A_LIVING_WORLD : minerals >= RICH && OF_RICH_ORES;
  return given([OF_ANY_WORLD, further]).map((features) => apartAt(hex, features));
}

function waterOn({ water, atmosphere }: Profile, { kelvin }: Surface): string {
  const cover = kelvin < 255 ? "ice" : kelvin > 373 || atmosphere === 0 ? "dry sea beds" : "sea";
  return water === 0 ? "none" : water === 10 ? `all ${cover}, but for islands` : `${water * 10}% ${cover}`;
}

function peopleOn({ population, technology, atmosphere }: Profile, surface: Surface): string {
  if (population === 0) return "none";
  const isDeadly = !["cold", "mild", "hot"].includes(climate(surface)) || atmosphere < 2 || atmosphere > 9;
  const tools = technology === ELDER_TECHNOLOGY ? "powers that look like magic" : toolsAt(technology);
  return `${PEOPLE[population]}${isDeadly ? " in deep shelters" : ""}, with ${tools}`;
}

export const CLAIMS: Record<Claim, string> = {
  ruin: "a ruin of the Elders",
  secret: "something hidden",
  ores: "very rich ores",
  storied: "a world where money grows in the ground, and ships in orbit are fired on",
};

/** A party that has brought the secret up has left no anomaly to see. */
const foundSecretOn = (view: View, hex: Hex): boolean =>
  eventsOf(view, "expedition-day").some(
    (day) => day.hex === hex && day.happenings.some(({ kind }) => kind === "secret-found"),
  );

function rumourTested(view: View, { hex, rumour, ground }: KnownSystem, { minerals }: Surface): string {
  if (!rumour) return "";
  const secret = ground?.anomaly || foundSecretOn(view, hex);
  const borneOut = { ruin: ground?.ruin, secret, ores: minerals >= RICH_ORES, storied: ground?.lore }[rumour];
  const doubt = rumour === "ruin" ? ", though one could be buried" : "";
  return `The survey ${borneOut ? "bears out" : "finds nothing in"} the rumour of ${CLAIMS[rumour]}${borneOut ? "" : doubt}.`;
}

/** Of more, the best sites get a card, and the rest a line among the known worlds. */
const MOST_SURVEY_CARDS = 4;

/** The best first. */
function surveyedNow(view: View): Hex[] {
  const worth = (hex: Hex): number => colonyWorth(view, systemIn(view, hex)) ?? 0;
  return [...new Set(eventsOf(view, "surveyed").map(({ hex }) => hex))].sort((a, b) => worth(b) - worth(a));
}

export function presentSurveys(view: View) {
  // Worlds that are far apart can share a feature, which is told of the first.
  const told = new Set<string>();
  const isUntold = (feature: string): boolean => !told.has(feature) && Boolean(told.add(feature));
  return surveyedNow(view)
    .slice(0, MOST_SURVEY_CARDS)
    .flatMap((hex) => {
      const system = systemIn(view, hex);
      const { name, profile, surface, ground } = system;
      if (!profile || !surface) return [];
      return {
        name,
        hex,
        profile: profileCode(profile),
        description: sentences(
          ...featuresOf(hex, profile, surface).filter(isUntold),
          rumourTested(view, system, surface),
          ground?.lore &&
            `Its moons are ${listOf(ground.lore.moons)}. Its two great ports take no strangers, and only ${ground.lore.money} buy anything.`,
        ),
        facts: [
          { label: "Star", value: `${system.star}${system.gasGiant ? ", with a gas giant" : ""}` },
          { label: "Port", value: profile.starport === "X" ? "none" : `class ${profile.starport}` },
          { label: "Size", value: profile.size === 0 ? "a belt of rocks" : `${inWords(profile.size * 1600)} km` },
          { label: "Climate", value: `${climate(surface)}, ${celsius(surface)}` },
          { label: "Air", value: airOf(profile, surface) },
          { label: "Water", value: waterOn(profile, surface) },
          { label: "Life", value: surface.life ? "native" : "none" },
          { label: "People", value: peopleOn(profile, surface) },
          { label: "Ores", value: ores(surface) },
          ...(hasSurface({ profile, surface })
            ? [{ label: "Landing terrain", value: listOf(surface.sites.map(siteName)) }]
            : []),
          ...(ground ? [{ label: "Map", value: surfaceInWords(ground) }] : []),
        ],
        prospects: prospects(view, system, profile, surface),
      };
    });
}

/** What a player choosing a destination wants to know of it. */
export function worldNotes(view: View, hex: Hex): string[] {
  const system = systemIn(view, hex);
  const { profile, surface, colony, ground, rumour } = system;
  const worth = colonyWorth(view, system);
  const natives = nativesOn(system);
  const defence =
    colony?.owner === view.player || (!colony && (!natives || natives === "elders")) ? null : defenceOf(system);
  const strangers = view.sightings.filter((seen) => seen.hex === hex && seen.what !== "colony").length;
  return given([
    !surface && (profile ? "not surveyed" : "unvisited"),
    view.signs?.[hex]?.map((sign) => SIGNS[sign]).join(", "),
    isInWard(hex) && "in the Wardens' ward",
    system.gasGiant && "gas giant",
    sellsFuel(system) && `port ${profile?.starport}`,
    hasYard(system) && "yard",
    isFreeHaven(system) && "truce",
    colony &&
      (colony.owner === view.player
        ? "your colony"
        : `colony of ${colony.owner === WARDENS ? "the Wardens" : `player ${colony.owner}`}`),
    natives === "elders" && `Elders${system.natives?.petitioned ? " (petitioned)" : ""}`,
    natives === "starfarers" && "starfaring natives",
    natives === "primitives" && "planet-bound natives",
    natives === "primitives" && Boolean(system.natives?.faith) && `faith ${system.natives?.faith} of ${FAITH_TO_JOIN}`,
    defence !== null && `defence ${Math.round(defence)}`,
    worth !== null &&
      profile &&
      surface &&
      `${habitabilityOf({ profile, surface }, view)} colony site (${worth} a turn)`,
    profile && !hasSurface({ profile, surface }) && "no landing",
    ground?.anomaly && "anomaly",
    ground?.ruin && `${ruinName(ground.ruin)}${riddlesOn(ground.ruin).length > 0 ? " (with a riddle)" : ""}`,
    Boolean(ground?.captives.length) && "captives",
    ground?.lore && "fires on ships in orbit",
    rumour && !surface && `rumour of ${rumour === "storied" ? "riches and missiles" : CLAIMS[rumour]}`,
    view.gateways.some(({ from, to, oneWay }) => from === hex || (to === hex && !oneWay)) && "gateway",
    strangers > 0 && (strangers === 1 ? "a foreign ship" : `${strangers} foreign ships`),
  ]);
}

export const inACell = (notes: readonly string[]): string => capital(notes.join(", ") || "nothing of note");

const MOST_WORLDS_LISTED = 12;

/** How much there is to do at a world. */
function interestOf(view: View, system: KnownSystem, away: number, isSurveyedNow: boolean): number {
  const { colony, ground } = system;
  const lure = Math.max(
    colonyWorth(view, system) ?? 0,
    (
      colony
        ? !view.contacts.some(({ player, relation }) => player === colony.owner && relation === "ally")
        : nativesOn(system)
    )
      ? 16
      : 0,
    ground?.anomaly || ground?.ruin || ground?.captives.length ? 20 : 0,
    isMarket(system) ? 10 : 0,
  );
  return lure - 2 * Math.min(20, away) + (isSurveyedNow ? 100 : 0);
}

/** In their own order. Of equals, the first are taken. */
function placesOfGreatest(scores: readonly number[], most: number): number[] {
  const best: number[] = [];
  scores.forEach((score, place) => {
    let rank = best.length;
    while (rank > 0 && (scores[best[rank - 1] ?? 0] ?? 0) < score) rank--;
    if (rank < most) best.splice(rank, 0, place);
    if (best.length > most) best.pop();
  });
  return best.sort((a, b) => a - b);
}

/** Two jumps. */
const WORTH_THE_WAY = 4;

function hexesAbout({ systems, ships, colonies }: View): Hex[] {
  const hexes = new Set<Hex>();
  for (const from of new Set([...ships, ...colonies].map(({ hex }) => hex)))
    forEachWithin(from, WORTH_THE_WAY, (column, row) => {
      if (systems.isAt(VISITED, column, row)) hexes.add(hexOnMap(column, row));
    });
  return [...hexes].sort();
}

export function presentKnownWorlds(view: View) {
  const known = view.systems.count(VISITED);
  const surveyed = surveyedNow(view);
  const isTooMany = known > MOST_WORLDS_LISTED;
  const away = hexesFromUnits(view);
  const carded = isTooMany ? surveyed.slice(0, MOST_SURVEY_CARDS) : [];
  // The player's own have a table to themselves.
  const visited = (isTooMany ? hexesAbout(view) : view.systems.hexes(VISITED))
    .filter((hex) => (surveyed.includes(hex) ? !carded.includes(hex) : view.systems.rulerAt(hex) !== view.player))
    .map((hex) => systemIn(view, hex));
  const interests = visited.map((system) =>
    isTooMany ? interestOf(view, system, away(system.hex), surveyed.includes(system.hex)) : 0,
  );
  const chosen = placesOfGreatest(interests, MOST_WORLDS_LISTED);
  const listed = known < 2 || view.over ? [] : given(chosen.map((place) => visited[place]));
  return {
    knownWorlds: given(
      listed.map(
        ({ hex, name, profile }) =>
          profile && { hex, name, profile: profileCode(profile), notes: inACell(worldNotes(view, hex)) },
      ),
    ),
    knownWorldsNote: isTooMany ? `(The ${chosen.length} most promising of ${known}; FORMAT JSON lists all)` : null,
  };
}
