import type { Phrasebook, Phrased, PhrasedUnit } from "../../../../kit/orders/plain/phrasebook.ts";
import { groupBy } from "../../../../kit/table.ts";
import { PADDING, PREFIXES, SYNONYMS, VERBS } from "../../content/phrases.ts";
import { wordOf } from "../dilemmas/dilemma-view.ts";
import { DOCTRINE_NAMES, WORK_NAMES } from "../economy/institutions.ts";
import { CLASS_NAMES, className, classPlural } from "../empire/classes.ts";
import { ENCOUNTER_KINDS } from "../expedition/plans.ts";
import { CELLS } from "../expedition/world/cells.ts";
import { TERRAINS } from "../expedition/world/tables.ts";
import { allHands } from "../records.ts";
import type { View } from "../view.ts";
import { ORDERS, ordersCalled, REPEATABLE } from "./catalogue.ts";
import type { Order } from "./declaration.ts";
import { isAfterTheJump, isDoneAtAStar } from "./whereabouts.ts";

/** Where plain words may give less than the syntax asks for, or say it another way. */
const SHAPES: Record<string, string> = {
  MOVE: "MOVE star",
  ROUTE: "ROUTE star...",
  TRADE: "TRADE star...",
  GATEWAY: "GATEWAY star|BEYOND",
  CHOOSE: "CHOOSE word",
  LAND: "LAND [place]",
  PARTY: "PARTY names...|AUTO",
  PRESS: "PRESS [ON]",
  TACTICS: "TACTICS DEFAULT",
};

/** Their words are the player's own, or have a grammar of their own. */
const LEFT_ALONE = ["ANSWER", "CLASS", "OFFER", "CANCEL", "TOW", "PROGRAMS", "MEND"];

function phrased(order: Order): Phrased[] {
  const { keyword, syntax, scope, aliases, block } = order;
  if (block || LEFT_ALONE.includes(keyword)) return [];
  const under = scope === "player" ? [] : scope === "ship" ? ["SHIP", "FLEET"] : ["COLONY"];
  return [{ syntax: `${SHAPES[keyword] ?? syntax}${isDoneAtAStar(order) ? " [AT star]" : ""}`, under, aliases }];
}

/** What a dilemma speaks of may be named in its answer. These words cannot turn it round, as "never" could. */
const THINGS = /(?<=\b(?:the|an?|one more) )\p{L}+(?:'s)?/giu;

type Nouns = [written: string, standard: string][];

const asSpelt = (words: readonly string[]): Nouns =>
  words.flatMap((word): Nouns => [word, `${word}s`].map((form) => [form, word.toUpperCase()]));

/** Namesakes keep their name, and the order's own check says which is meant. */
function starsOn({ systems, colonies }: View): Nouns {
  const stars = systems.all();
  const byName = groupBy(stars, ({ name }) => name);
  return [
    ...stars.flatMap(
      ({ hex, name }): Nouns => [
        [hex, hex],
        [name, byName.get(name)?.length === 1 ? hex : name],
      ],
    ),
    ...colonies.flatMap(
      ({ hex, name, homeworld }): Nouns => [name, ...(homeworld ? ["home"] : [])].map((one) => [one, hex]),
    ),
  ];
}

function unitsOf({ ships, colonies }: View): PhrasedUnit[] {
  const classes = groupBy(ships, (ship) => className(ship.class));
  const fleets = new Set(ships.flatMap(({ fleet }) => fleet ?? []));
  return [
    ...ships.map(({ number, name, class: shipClass }) => ({
      heading: `SHIP ${number}`,
      names: classes.get(className(shipClass))?.length === 1 ? [name, className(shipClass)] : [name],
    })),
    ...colonies.map(({ number, name, homeworld }) => ({
      heading: `COLONY ${number}`,
      names: homeworld ? [name, "homeworld", "home world"] : [name],
    })),
    ...[...fleets].map((fleet) => ({ heading: `FLEET ${fleet}`, names: [] })),
    { heading: "ALL SHIPS", kind: "FLEET", names: ["every ship", "each ship", "all my ships", "all the ships"] },
    {
      heading: "ALL COLONIES",
      kind: "COLONY",
      names: ["every colony", "each colony", "all my colonies", "all worlds", "every world"],
    },
  ];
}

/** "Survey, then move" would survey where the ship arrives. */
function outOfSequence(lines: readonly string[]): string | null {
  let [work, hasJump]: [Order | undefined, boolean] = [undefined, false];
  for (const line of lines) {
    const [order] = ordersCalled(line.replace(/^REPEAT /, "").split(" ")[0] ?? "");
    if (!order) [work, hasJump] = [undefined, false];
    else if (order.phase === "movement" && hasJump)
      return "A ship makes one jump in a turn. For several stars, write ROUTE and their names.";
    else if (order.phase === "movement" && work)
      return `${work.keyword} is done after a ship's jump, not before it. Do it this turn and jump in the next, or write the jump first.`;
    else if (order.phase === "transfers" && hasJump)
      return `${order.keyword} is done before a ship's jump, not after it. Order it in the next turn, or write it first.`;
    else if (isDoneAtAStar(order) && isAfterTheJump(order)) work = order;
    else if (order.phase === "movement") hasJump = true;
  }
  return null;
}

function halfRepeated(lines: readonly string[]): string | null {
  const once = lines.find((line) => REPEATABLE.includes(line.split(" ")[0] ?? ""));
  return once && lines.some((line) => line.startsWith("REPEAT "))
    ? `That could mean ${once} or REPEAT ${once}. Put it on a line of its own.`
    : null;
}

export function phrasebookFor(view: View): Phrasebook {
  const classes = [...CLASS_NAMES, ...(view.classes ?? [])];
  const choices = (view.dilemmas ?? []).flatMap(({ id, choices }) =>
    choices.map((choice) => ({ id, word: wordOf(choice), text: choice.text.replace(/\..*/, "") })),
  );
  const crews = view.ships.flatMap(allHands).map(({ name }) => name);
  const things = (view.dilemmas ?? []).flatMap(({ title, text, choices }) =>
    [title, text, ...choices.map((choice) => choice.text)].flatMap((words) => words.match(THINGS) ?? []),
  );
  return {
    orders: [...ORDERS.flatMap(phrased), { syntax: "FINAL", under: [] }],
    units: unitsOf(view),
    verbs: VERBS,
    synonyms: SYNONYMS,
    prefixes: PREFIXES,
    padding: { ...PADDING, CHOOSE: [PADDING.CHOOSE, ...things, ...choices.map(({ id }) => id)].join(", ") },
    counted: ["BUILD"],
    bare: ["CHOOSE"],
    grave: ["GIVE", "CEDE", "SHARE", "TEACH", "SCRAP", "DECLARE", "RELEASE"],
    objection: (lines) => outOfSequence(lines) ?? halfRepeated(lines),
    nouns: {
      star: starsOn(view),
      class: classes.flatMap(
        (one): Nouns =>
          [className(one), classPlural(one)].map((name) => [name, one.split(" ")[0]?.toUpperCase() ?? ""]),
      ),
      player: view.contacts.flatMap(
        ({ player, name }): Nouns => [name, `${name}'s`, `${player}`].map((one) => [one, `${player}`]),
      ),
      word: choices.flatMap(({ id, word, text }): Nouns => [word, text].map((one) => [one, `${id} ${word}`])),
      ship: view.ships.flatMap(
        ({ number, name }): Nouns => [name, `${number}`, `ship ${number}`].map((one) => [one, `${number}`]),
      ),
      work: asSpelt(WORK_NAMES),
      doctrine: asSpelt(DOCTRINE_NAMES),
      kind: [...asSpelt(ENCOUNTER_KINDS), ["natives", "PEOPLE"], ["locals", "PEOPLE"]],
      place: [...asSpelt(TERRAINS), ...CELLS.map((cell): Nouns[number] => [cell, cell])],
      names: crews.flatMap((name): Nouns => [name, ...name.split(" ")].map((one) => [one, one])),
    },
  };
}
