import type { Phrasebook, Phrased, PhrasedUnit } from "../../../../kit/orders/plain/phrasebook.ts";
import { groupBy } from "../../../../kit/table.ts";
import type { Person } from "../crew/people.ts";
import { ROLES } from "../crew/people.ts";
import { wordOf } from "../dilemmas/dilemma-view.ts";
import { DOCTRINE_NAMES, WORK_NAMES } from "../economy/institutions.ts";
import { CLASS_NAMES, className, classPlural } from "../empire/classes.ts";
import { AIMS, ENCOUNTER_KINDS } from "../expedition/plans.ts";
import { riddlesOn } from "../expedition/ruins/map.ts";
import { CELLS } from "../expedition/world/cells.ts";
import { TERRAINS } from "../expedition/world/tables.ts";
import { allHands } from "../records.ts";
import { ASPECT_NAMES } from "../species/design.ts";
import type { View } from "../view.ts";
import { given } from "../words.ts";
import { shortNamesOf } from "./arguments.ts";
import { ORDERS } from "./catalogue.ts";
import type { Order } from "./declaration.ts";
import { headingsOver } from "./declaration.ts";
import { classesDesignedIn, idiomIn, isSafeToDeclare, respelt } from "./idioms.ts";
import { objectionTo } from "./objections.ts";
import { revised } from "./revising.ts";
import { isDoneAtAStar } from "./whereabouts.ts";
import { wordingsFor } from "./wordings.ts";

/** Where plain words may give less than the syntax asks for, or say it another way. */
const SHAPES: Record<string, string> = {
  MOVE: "MOVE star...",
  ROUTE: "ROUTE star...",
  TRADE: "TRADE star...",
  GATEWAY: "GATEWAY star|BEYOND",
  CHOOSE: "CHOOSE word",
  LAND: "LAND [place]",
  AIM: `AIM ${AIMS.join("|").toUpperCase()}|ANOMALY [IN terrain]`,
  UNLOAD: "UNLOAD [number] SETTLERS|WARRIORS|PASSENGERS",
  ANSWER: 'ANSWER "words"',
  PARTY: "PARTY names...|AUTO",
  PRESS: "PRESS [ON]",
  TACTICS: "TACTICS [DEFAULT] [LIKE ship]",
  PROGRAMS: "PROGRAMS PREDICT|EVADE|ECM|INTERCEPT|LAUNCH|AUTO...",
  MEND: "MEND SENSORS|HELM|WEAPONS|AIR|RADIO|AUTO...",
  BUILD: "BUILD [number|MAX] INDUSTRY|WARRIORS|class [FOR sum]",
};

/** Their words are the player's own, or have a grammar of their own. */
const LEFT_ALONE = ["CLASS", "OFFER", "CANCEL", "TOW"];

function phrased(order: Order): Phrased[] {
  const { keyword, syntax, aliases, block } = order;
  if (block || LEFT_ALONE.includes(keyword)) return [];
  const under = headingsOver(order);
  return [{ syntax: `${SHAPES[keyword] ?? syntax}${isDoneAtAStar(order) ? " [AT star]" : ""}`, under, aliases }];
}

type Nouns = [written: string, standard: string][];

const asSpelt = (words: readonly string[]): Nouns =>
  words.flatMap((word): Nouns => [word, `${word}s`].map((form) => [form, word.toUpperCase()]));

/** Spaces part the members of a list, so the words of one are joined here, and parted again in `revising.ts`. */
const namesOf = ({ name, role }: Person): Nouns =>
  [name, ...name.split(" ")].flatMap(
    (one): Nouns => [one, `${role} ${one}`].map((written) => [written, one.replaceAll(" ", "_")]),
  );

const BY_ROLE = ROLES.flatMap(
  (role): Nouns => [
    [role, role],
    [`${role}s`, `${role}s`],
    ...[1, 2, 3, 4].flatMap(
      (count): Nouns => [role, `${role}s`].map((form) => [`${count} ${form}`, `${count}_${role}`]),
    ),
  ],
);

/** Namesakes keep their name, and the order's own check says which is meant. */
function starsOn({ systems, colonies, home }: View): Nouns {
  const stars = systems.all();
  const byName = groupBy(stars, ({ name }) => name);
  return [
    ...stars.flatMap(
      ({ hex, name }): Nouns => [
        [hex, hex],
        [`${hex.slice(0, 3)} ${hex.slice(3)}`, hex],
        [name, byName.get(name)?.length === 1 ? hex : name],
      ],
    ),
    ...colonies.flatMap(({ hex, name }): Nouns => (systems.worldAt(hex)?.name === name ? [] : [[name, hex]])),
    ...(colonies.length === 0 || colonies.some(({ homeworld }) => homeworld) ? ([["home", home]] satisfies Nouns) : []),
  ];
}

function unitsOf({ ships, colonies }: View): PhrasedUnit[] {
  const classes = groupBy(ships, (ship) => className(ship.class));
  const mobile = ships.filter(({ jump }) => jump > 0).map(({ number }) => `SHIP ${number}`);
  // The first few may be formed by these very orders.
  const fleets = new Set([1, 2, 3, ...ships.flatMap(({ fleet }) => fleet ?? [])]);
  return [
    ...ships.map(({ number, name, class: shipClass }) => ({
      headings: [`SHIP ${number}`],
      names: given([
        name,
        `${name}'s orders`,
        `s${number}`,
        `ship number ${number}`,
        classes.get(className(shipClass))?.length === 1 && className(shipClass),
        // With as many of her class, "scout 2" could be the second of them.
        (classes.get(className(shipClass))?.length ?? 0) < number && `${className(shipClass)} ${number}`,
        ships.length === 1 && "my ship",
      ]),
    })),
    ...colonies.map(({ number, name, homeworld }) => ({
      headings: [`COLONY ${number}`],
      names: given([
        name,
        `${name}'s orders`,
        `c${number}`,
        `col ${number}`,
        ...(homeworld ? ["homeworld", "home world", "home planet", "capital"] : []),
        colonies.length === 1 && "my colony",
      ]),
    })),
    ...(mobile.length === 2 ? [{ headings: mobile, names: ["both ships", "both my ships", "both of my ships"] }] : []),
    ...[...fleets].map((fleet) => ({ headings: [`FLEET ${fleet}`], names: [] })),
    { headings: ["ALL SHIPS"], kind: "FLEET", names: ["every ship", "each ship", "all my ships", "all the ships"] },
    {
      headings: ["ALL COLONIES"],
      kind: "COLONY",
      names: ["every colony", "each colony", "all my colonies", "all worlds", "every world"],
    },
  ];
}

export function phrasebookFor(view: View): Phrasebook {
  const classes = [...CLASS_NAMES, ...(view.classes ?? [])];
  const questions = (view.dilemmas ?? []).map(({ id, title, text, choices }) => ({
    id,
    title,
    text,
    choices: choices.map((choice) => ({ ...choice, word: wordOf(choice) })),
  }));
  const crews = view.ships.flatMap(allHands);
  const hasRiddle = view.systems.withNotes().some(({ ground }) => riddlesOn(ground?.ruin ?? null).length > 0);
  const orders = ORDERS.filter(({ keyword }) => keyword !== "ANSWER" || hasRiddle);
  const stars = starsOn(view);
  const starNames = new Set(stars.map(([written]) => written.toLowerCase()));
  return {
    orders: [...orders.flatMap(phrased), { syntax: "CANCEL order...", under: ["SHIP", "FLEET", "COLONY"] }],
    units: unitsOf(view),
    wordings: wordingsFor(view),
    oftenMisspelt: ["repeat", "factory", "factories", "credits", "colonists", "weeks"],
    counted: ["BUILD", "RESEARCH"],
    bare: ["CHOOSE", "PARTY", ...(view.mayDesign ? ASPECT_NAMES.map((aspect) => aspect.toUpperCase()) : [])],
    spoken: ["ANSWER"],
    message: { keyword: "MESSAGE", to: "player" },
    questions,
    revised: (orders, line, under) => revised(orders, line, under, view),
    grave: ["GIVE", "CEDE", "SHARE", "TEACH", "SCRAP", "DECLARE", "RELEASE"],
    isSafe: (order, line) => isSafeToDeclare(order, line, view),
    begetting: /\b(build|make|construct|buy|lay down|coloni[sz]e|settle|found)\b/i,
    proper: ["star", "class"],
    answer: "word",
    coined: (lines) => ({
      class: classesDesignedIn(lines).flatMap(
        (name): Nouns => [name, classPlural(`${name} ()`)].map((one) => [one, name.toUpperCase()]),
      ),
    }),
    idiom: (line) => idiomIn(line, view),
    respelt: (line) => respelt(line, view, (word) => starNames.has(word.toLowerCase())),
    objection: (lines, line) => objectionTo(lines, line, view),
    nouns: {
      star: stars,
      class: classes.flatMap(
        (one): Nouns =>
          [className(one), classPlural(one)].map((name) => [name, one.split(" ")[0]?.toUpperCase() ?? ""]),
      ),
      player: view.contacts.flatMap(({ player, name }): Nouns => {
        const names = [name, ...shortNamesOf(name)];
        return [...names, ...names.map((one) => `${one}'s`), `${player}`].map((one) => [one, `${player}`]);
      }),
      word: questions.flatMap(({ id, choices }) => choices.map(({ word }): Nouns[number] => [word, `${id} ${word}`])),
      ship: view.ships.flatMap(
        ({ number, name }): Nouns => [name, `${number}`, `ship ${number}`].map((one) => [one, `${number}`]),
      ),
      work: asSpelt(WORK_NAMES),
      doctrine: asSpelt(DOCTRINE_NAMES),
      kind: asSpelt(ENCOUNTER_KINDS),
      // Only the words that end an order can say which, and a number alone is no sum.
      order: [],
      sum: [],
      terrain: asSpelt(TERRAINS),
      place: [...asSpelt(TERRAINS), ...CELLS.map((cell): Nouns[number] => [cell, cell])],
      names: [...crews.flatMap(namesOf), ...BY_ROLE],
    },
  };
}
