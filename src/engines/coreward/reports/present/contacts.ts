import { capital, firstOf, groupBy, listOf, several } from "../../../../kit/index.ts";
import { className, isManOfWar } from "../../rules/empire/classes.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { type Hex, nearestOf } from "../../rules/galaxy/hex.ts";
import type { ContactView, Sighting, View } from "../../rules/view.ts";
import { given } from "../../rules/words.ts";
import { dealingsWith, hasDealingsWith } from "./deals.ts";
import { classList, playerName } from "./words.ts";

export const isWarship = ({ what }: Sighting): boolean => what !== "colony" && what !== "fortress" && isManOfWar(what);

const MOST_PLACES_SEEN = 4;

/** Warships first, then the nearest, then colonies. */
function seenOf(view: View, all: readonly Sighting[], away: (hex: Hex) => number): string {
  const ships = all.filter(({ what }) => what !== "colony");
  const stars = [...groupBy(ships, ({ hex }) => hex)];
  const places = stars
    .map(([hex, here]) => ({ hex, here, isArmed: Number(here.some(isWarship)), far: stars.length > 1 ? away(hex) : 0 }))
    .sort((a, b) => b.isArmed - a.isArmed || a.far - b.far)
    .slice(0, MOST_PLACES_SEEN)
    .map(({ hex, here }) => {
      const name = here.length === 1 && here[0].name;
      return `${name ? `the ${className(here[0].what)} ${name}` : classList(here.map(({ what }) => what))} at ${placeName(view, hex)}`;
    });
  const more = stars.length - MOST_PLACES_SEEN;
  const worlds = all.filter(({ what }) => what === "colony").map(({ hex }) => placeName(view, hex));
  const rest = [
    more > 0 && `ships at ${several(more, "more star")}`,
    worlds.length > 0 && `${worlds.length === 1 ? "a world" : "worlds"} at ${firstOf(worlds, 2)}`,
  ];
  return capital(given([...places, ...rest]).join("; "));
}

function relationText({ relation, offersAlliance, regards }: ContactView): string {
  if (relation === "ally") return `Ally (${offersAlliance ? "mutual" : "not returned"})`;
  const theirs = offersAlliance ? "they offer alliance" : regards && `to them you are ${regards}`;
  return `${capital(relation)}${theirs ? ` (${theirs})` : ""}`;
}

function contactRow(
  view: View,
  contact: ContactView,
  seen: readonly Sighting[] | undefined,
  away: (hex: Hex) => number,
) {
  const { player, species } = contact;
  return {
    name: capital(playerName(view, player)) + (view.terms.start === "homeworld" ? `, ${species}` : ""),
    relation: relationText(contact),
    seen: seen ? seenOf(view, seen, away) : "Out of sensor range",
    prisoners: capital(
      [
        ...dealingsWith(view, player),
        ...view.prisoners
          .filter(({ captor, owner }) => captor === player || owner === player)
          .map(({ captor, count }) =>
            captor === player ? `holds ${count} of your people` : `you hold ${count} of theirs`,
          ),
      ].join("; "),
    ),
  };
}

/** Every rival in a game of eight. Past that, neutrals who are of no account share a line. */
const MOST_ROWS = 7;

export function presentContacts(view: View) {
  const sightings = groupBy(view.sightings, ({ owner }) => owner);
  const away = hexesFromUnits(view);
  const playing = view.contacts.filter(({ out }) => !out);
  const matters = ({ player, relation, offersAlliance, regards }: ContactView): boolean =>
    relation !== "neutral" ||
    offersAlliance ||
    regards === "enemy" ||
    hasDealingsWith(view, player) ||
    view.prisoners.some(({ captor, owner }) => captor === player || owner === player) ||
    Boolean(sightings.get(player)?.some(isWarship));
  const inSight = ({ player }: ContactView): number => sightings.get(player)?.length ?? 0;
  const others = playing.length > MOST_ROWS + 1 ? playing.filter((contact) => !matters(contact)) : [];
  const room = Math.max(0, MOST_ROWS - (playing.length - others.length));
  const minor = new Set(others.sort((a, b) => inSight(b) - inSight(a)).slice(room));
  const inBrief = playing.filter((contact) => minor.has(contact)).map(({ name, player }) => `${name} (${player})`);
  return given([
    ...playing
      .filter((contact) => !minor.has(contact))
      .map((contact) => contactRow(view, contact, sightings.get(contact.player), away)),
    minor.size > 0 && {
      name: capital(several(minor.size, "other")),
      relation: "Neutral",
      seen: `No warship in sight of ${listOf(inBrief)}`,
      prisoners: "",
    },
  ]);
}

/** From the nearest of the player's ships and worlds. */
export const hexesFromUnits = ({ ships, colonies }: View) => nearestOf([...ships, ...colonies].map(({ hex }) => hex));
