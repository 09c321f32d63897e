import { capital, groupBy, inWords, listOf, several } from "../../../../kit/index.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { CENTRE, distance } from "../../rules/galaxy/hex.ts";
import { HOME_GALAXY } from "../../rules/galaxy/realms.ts";
import type { GloryEvent, VerseSource } from "../../rules/glory/events.ts";
import { deedOf, FIRSTS } from "../../rules/glory/firsts.ts";
import type { GloryView } from "../../rules/glory/glory-view.ts";
import { GIFTS } from "../../rules/glory/renown.ts";
import { ROADS, totalOf } from "../../rules/glory/roads.ts";
import { songIn, VERSES } from "../../rules/house.ts";
import type { Terms } from "../../rules/run.ts";
import type { View } from "../../rules/view.ts";
import { given, sentences, signed } from "../../rules/words.ts";
import { laurelsNews, laurelsText } from "./laurels.ts";
import type { Wordings } from "./words.ts";
import { isReview, playerName, toldIn } from "./words.ts";

function sourceText(source: VerseSource, view: View): string {
  switch (source.kind) {
    case "ruins":
      return `In what was brought up from ${placeName(view, source.hex)}, your scholars found`;
    case "peoples":
      return `The people of ${placeName(view, source.hex)} sing their children to sleep with`;
    case "wardens":
      return "The last signal of the beaten Wardens was";
    case "taught":
      return `${capital(playerName(view, source.player))} taught you`;
    case "spoils":
      return `The archives that you took from ${playerName(view, source.player)} held`;
    case "chance":
      return "You have come by";
  }
}

const wayToTheVault = ({ terms }: View): string =>
  `a ship that ends a turn within ${several(songIn(terms).earshot, "hex", "hexes")} of the core, at ${CENTRE}, will open the Elders' Vault`;

export const GLORY_WORDINGS: Wordings<GloryEvent["type"]> = {
  "first-won": ({ deed, road, glory }) => ({
    weight: 7.3,
    headline: `The first to ${deed}`,
    text: `You are the first in the galaxy to ${deed}, which brings ${glory} glory in ${road}.`,
  }),
  "laurels-awarded": laurelsNews,
  "verse-learnt": ({ verse, source, known }, view) => ({
    weight: 7.4,
    headline: known === songIn(view.terms).toOpen ? "The way to the Vault is open" : "A verse of the Elders' Song",
    text: sentences(
      `${sourceText(source, view)} verse ${verse} of the Elders' Song.`,
      known === 1 &&
        `It has ${inWords(VERSES)}, and with any ${inWords(songIn(view.terms).toOpen)}, ${wayToTheVault(view)}.`,
      known === songIn(view.terms).toOpen && `That is enough: ${wayToTheVault(view)}.`,
    ),
  }),
  "verse-unread": ({ verse, hex }, view) => ({
    weight: 6.5,
    text: `${placeName(view, hex)} keeps verse ${verse} of the Elders' Song, but it is pitched for other minds than yours. Only another player can teach it to you.`,
  }),
  "vault-opened": ({ ship, isFirst, glory }) => ({
    weight: 12,
    headline: "The Vault opens",
    text: `${ship.name} lay off the core and sang the verses into the dark. For an hour nothing answered. Then every Warden in the sky stopped where it was, and something the size of a moon, which no sensor had shown, opened. ${isFirst ? "Nobody has been here before you, and the whole galaxy has heard." : "Others have been here before you, but it was not made for them alone."} It brings ${glory} glory in discovery.`,
  }),
  "vault-heard": ({ player, name }, view) => ({
    weight: 8.05,
    headline: `${name} opens the Vault`,
    text: `Every receiver that you own woke at the same moment, and sang. ${name} (player ${player}) has opened the Vault of the Elders, at the core. It will still answer any who bring ${inWords(songIn(view.terms).toOpen)} verses.`,
  }),
  "captain-named": ({ ship, captain, epithet }) => ({
    weight: 6.8,
    text: `The crew of ${ship.name} have a name for their captain now: ${captain} ${epithet}.`,
  }),
  ...toldIn("the moderator's log", "chronicled"),
};

function racesText({ races }: GloryView): string {
  const words = races.flatMap(({ first, reached }) => {
    const race = FIRSTS[first];
    return race ? `To ${deedOf(race)}: ${race.glory} glory (you have ${reached})` : [];
  });
  return words.join(";\n");
}

const nearestText = ({ ships }: View): string => {
  const hexes = Math.min(...ships.filter(({ jump }) => jump > 0).map(({ hex }) => distance(hex, CENTRE)));
  return hexes < HOME_GALAXY.radius / 2
    ? ` (your nearest ship is ${several(hexes, "hex", "hexes")} off, gateways aside)`
    : "";
};

function songText({ verses, vault }: GloryView, view: View): string {
  if (verses.length === 0) return "";
  const lacking = songIn(view.terms).toOpen - verses.length;
  const next =
    vault === "opened"
      ? "you have opened the Vault"
      : lacking > 0
        ? `${inWords(lacking)} more to open the Vault${isReview(view) ? ", from ruins, peoples, Wardens or other players" : ""}`
        : `${wayToTheVault(view)}${nearestText(view)}`;
  return `${verses.length === 1 ? "Verse" : "Verses"} ${listOf(verses.map(String))} | ${capital(next)}`;
}

/** Not in the set-up report, which has enough that is new. */
export function gloryRows(view: View): [label: string, text: string][] {
  const { glory, turn, over } = view;
  if (!glory || turn === 0) return [];
  const { total, roads, before = roads } = glory;
  const withChange = (now: number, then: number): string => `${now}${now === then ? "" : ` (${signed(now - then)})`}`;
  return [
    [
      "Glory",
      given([
        `${withChange(total, totalOf(before))}: ${ROADS.map((road) => `${road} ${withChange(roads[road], before[road])}`).join(", ")}`,
        glory.forfeited > 0 && `After ${glory.forfeited} forfeited, for dishonour, a sack or gifts received`,
        Boolean(glory.withheld) && `${glory.withheld} in war kept back until restless worlds have their garrisons`,
        isReview(view) && "Building counts the settlers and factories of worlds that you have held for three turns.",
      ]).join(" | "),
    ],
    [
      "Gifts",
      over || glory.gifts === 0
        ? ""
        : `You have had ${glory.gifts} credits' worth more than is allowed. What you keep for ${inWords(GIFTS.turns)} turns costs a point of glory for each ${GIFTS.creditsForGlory}. GIVE or CEDE as much to anybody, and it costs nothing.`,
    ],
    ["Laurels", over ? "" : laurelsText(view)],
    ["Be first", over ? "" : racesText(glory)],
    ["The Song", over ? "" : songText(glory, view)],
  ];
}

export const presentChronicle = ({ chronicle = [] }: View) =>
  [...groupBy(chronicle, ({ turn }) => turn)].map(([turn, entries]) => ({
    turn,
    text: entries.map(({ text }) => text).join(" "),
  }));

/** What wins at the last turn. */
export const winnerWords = ({ victory, teams }: Terms): string =>
  `${victory === "glory" ? "most glorious" : "richest"}${teams ? " team" : ""}`;

export const vaultTerms = (terms: Terms): string =>
  songIn(terms).wins
    ? `The first to open the Vault, with ${inWords(songIn(terms).toOpen)} verses of the Song, wins.`
    : "";
