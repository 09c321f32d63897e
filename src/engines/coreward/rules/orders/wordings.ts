import type { Wording } from "../../../../kit/orders/plain/phrasebook.ts";
import { CATALOGUE } from "../../content/lots.ts";
import { AFFAIRS, OUTSET_TITLE, outsetWording } from "../../content/phrases/affairs.ts";
import { BATTLES } from "../../content/phrases/battles.ts";
import { LANDINGS } from "../../content/phrases/landings.ts";
import { VOYAGES } from "../../content/phrases/voyages.ts";
import { WORLDS } from "../../content/phrases/worlds.ts";
import { ROLES } from "../crew/people.ts";
import { className } from "../empire/classes.ts";
import type { Sign } from "../empire/signs.ts";
import { allHands } from "../records.ts";
import type { View } from "../view.ts";
import { REPEATABLE } from "./catalogue.ts";

const ENDING: Wording = {
  ending: {
    keyword: "CANCEL",
    verbs: "stop, cancel, cease, quit, end, halt, no more, call off",
    orders: [...REPEATABLE, "ROUTE", "TRADE"],
  },
};

const SIGNS: Record<Sign, string> = {
  oxygen: "oxygen",
  radio: "(radio [chatter]|chatter)",
  echo: "([metal] echo|metal)",
};

/** What a dilemma's title speaks of may be named in its answer. It cannot turn that round, as "never" could. */
const TOPIC = /(?<=\b(?:the|an?|one more) )\p{L}+$/giu;

/** Any one of these names. Players choose some of them, so the marks of a pattern are left out. */
const anyOf = (names: readonly string[]): string =>
  `(${
    [...new Set(names)]
      .map((name) => name.replace(/[()[\]|,#]/g, " "))
      .filter((name) => name.trim())
      .join("|") || "\0"
  })`;

/** A star may be called by its sign, if only one has it. */
function bySigns({ signs = {} }: View): Wording {
  const stars = Object.entries(SIGNS).flatMap(([sign, words]) => {
    const [hex, other] = Object.keys(signs).filter((one) => signs[one]?.includes(sign as Sign));
    return hex && !other ? [[hex, words]] : [];
  });
  const place = "(star|system|planet|world|one)";
  return {
    synonyms: Object.fromEntries(
      stars.map(([hex, words]) => [`star ${hex}`, `${place} with [the|a|an] ${words}, ${words} ${place}`]),
    ),
    verbs: Object.fromEntries(
      stars.map(([hex, words]) => [`MOVE ${hex}`, `(to|toward|head for|make for) the ${words}`]),
    ),
  };
}

/** The words that a position brings: its stars, officers, dilemmas and lot. */
function ofPosition({ ships, systems, dilemmas = [], lot }: View): Wording {
  const here = anyOf(ships.flatMap(({ hex }) => [hex, systems.worldAt(hex)?.name ?? hex]));
  const crew = anyOf(ships.flatMap(allHands).flatMap(({ name }) => [name, ...name.split(" ")]));
  const officer = `([mr|mister|mrs|ms|dr|${ROLES.join("|")}] ${crew}|${ROLES.join("|")})`;
  const prize = lot ? [lot.kind, lot.prize.kind, lot.prize.kind === "ship" ? className(lot.prize.class) : ""] : [];
  // Where a ship starts from adds nothing to where she is sent.
  const departure = `(from|out of|leave|depart) ${here}`;
  return {
    verbs: { MOVE: `(move|go|jump|fly|leave) ${here} (to|for)` },
    padding: {
      MOVE: departure,
      ROUTE: departure,
      HOLD: `(at|over|above|around) ${here}`,
      SURVEY: `${officer}, science officer`,
      STANCE: `${officer}, all hands`,
      CHOOSE: anyOf(dilemmas.flatMap(({ id, title }) => [`${id}`, ...(title.match(TOPIC) ?? [])])),
      BID: anyOf([...prize, ...((lot && CATALOGUE[lot.kind][0].match(/[\p{L}']{4,}/gu)) ?? [])]),
    },
    addressees: `${officer}, helm, helmsman, navigator, number one, crew, all hands, science officer, governor`,
  };
}

export const wordingsFor = (view: View): Wording[] => [
  ...[VOYAGES, LANDINGS, BATTLES, WORLDS, AFFAIRS, ENDING],
  ofPosition(view),
  bySigns(view),
  ...(view.dilemmas ?? []).flatMap(({ id, title }) => (title === OUTSET_TITLE ? outsetWording(id) : [])),
];
