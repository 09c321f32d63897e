import type { Option, SheetBox, UnitChoices } from "../../../kit/index.ts";
import { canSpecialise } from "../reports/present/economy.ts";
import { SPECIALTY_NAMES, SPECIALTY_PRICE } from "../rules/economy/specialties.ts";
import { CLASS_NAMES, className } from "../rules/empire/classes.ts";
import { barToColony, FEWEST_SETTLERS } from "../rules/empire/colonies.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { fuelSource, jumpLength, placeName, starsWithin, systemIn } from "../rules/empire/navigation.ts";
import { priceOf } from "../rules/empire/prices.ts";
import { FIELDS } from "../rules/empire/technology.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { KEYWORDS, ORDERS } from "../rules/orders/catalogue.ts";
import { routeLine, standingLines } from "../rules/orders/forecast.ts";
import { extraPoints } from "../rules/orders/kinds/design.ts";
import { shipCould, unitCould } from "../rules/orders/template.ts";
import { WARDENS } from "../rules/records.ts";
import {
  ASPECT_NAMES,
  type Aspect,
  choicesOf,
  DESIGN_POINTS,
  HUMAN,
  pointsOf,
  READY_MADE,
  READY_MADE_NAMES,
} from "../rules/species/design.ts";
import type { ColonyView, ShipView, View } from "../rules/view.ts";
import { given, signed } from "../rules/words.ts";
import { dilemmaChoices, option, stateChoices } from "./general.ts";

// The orders that a player is likely to want, for a printed sheet and for a prompt's completions.

const MOST_DESTINATIONS = 18;
const MOST_CONTACTS = 6;

function hintAt(view: View, { profile, surface, colony, natives, gasGiant }: KnownSystem): string {
  if (colony) return colony.owner === view.player ? "yours" : "foreign";
  if (profile && surface && !barToColony({ profile, surface }, view)) return "colony site";
  if (nativesOn({ profile, colony, natives })) return "natives";
  return !surface ? "unsurveyed" : gasGiant ? "gas giant" : "";
}

/** A star that the ship must first refuel for is offered as a ROUTE, which does so. */
function destinations(view: View, ship: ShipView, asRoute: boolean): Option[] {
  const refuels = fuelSource(ship, systemIn(view, ship.hex)) !== null;
  return starsWithin(view, ship.hex, ship.jump)
    .filter(({ hex }) => refuels || ship.reachable.includes(hex))
    .sort((a, b) => jumpLength(view, ship.hex, a.hex) - jumpLength(view, ship.hex, b.hex))
    .slice(0, MOST_DESTINATIONS)
    .map((star) => {
      const keyword = asRoute || !ship.reachable.includes(star.hex) ? "ROUTE" : "MOVE";
      return option(`${keyword} ${star.hex}`, `${star.hex} ${hintAt(view, star)}`.trim(), "move", `To ${star.name}`);
    });
}

function shipOptions(view: View, ship: ShipView, inFleet: boolean): Option[] {
  const could = (order: string): boolean => shipCould(view, ship.number, order);
  const cancel = standingLines(ship).length > 0 && option("CANCEL", "standing orders");
  const repair = could("REPAIR") && option("REPAIR");
  if (ship.route?.trades || ship.class === "fortress") return given([cancel, repair]);
  const near = [ship.hex, ...ship.reachable].map((hex) => systemIn(view, hex));
  const onArrival = (order: string): Option => option(order, "where it ends up");
  return given([
    ...destinations(view, ship, inFleet),
    ship.fuel < ship.tank && could("REFUEL") && option("REFUEL", "before it moves"),
    near.some(({ surface }) => !surface) && onArrival("SURVEY"),
    !ship.party && !inFleet && ship.crew.some(({ role }) => role === "ranger") && onArrival("LAND"),
    ship.sleepers >= FEWEST_SETTLERS &&
      near.some((star) => hintAt(view, star) === "colony site") &&
      onArrival("COLONISE"),
    ...["BARTER", "CONVERT", "PETITION"].filter(could).map((order) => option(order, "the natives here", "natives")),
    ship.warriors > 0 && onArrival("INVADE"),
    ...["LOAD WARRIORS", "RECALL", "MAYDAY"].filter(could).map((order) => option(order)),
    ship.sleepers < FEWEST_SETTLERS &&
      could("LOAD 30 SETTLERS") &&
      option("LOAD 30 SETTLERS", "30 of them", null, "LOAD SETTLERS"),
    repair,
    ...["attack", "defend", "evade"]
      .filter((stance) => stance !== ship.stance && could(`STANCE ${stance}`))
      .map((stance) => option(`STANCE ${stance.toUpperCase()}`, `now ${ship.stance}`, "stance")),
    cancel,
  ]);
}

const SHIPS_ON_A_SHEET = ["scout", "merchantman", "colony-ship", "frigate", "destroyer", "fortress"] as const;

const build = (what: string, price: number): Option =>
  option(`BUILD ${what}`, `build, for ${price}`, what.endsWith("INDUSTRY") ? "industry" : null, what);

function colonyOptions(view: View, colony: ColonyView): Option[] {
  const could = ({ order }: Option): boolean => unitCould(view, "COLONY", colony.number, order);
  // Every world of a large empire could build everything, and its sheet would be a book.
  const isChief = view.colonies.length <= 4 || colony.hex === view.home;
  const items = ["industry", "warriors", ...(isChief ? SHIPS_ON_A_SHEET : [])] as const;
  const factory = priceOf("industry", view.knacks);
  const factories = Math.min(colony.mostIndustry - colony.industry, Math.floor(view.credits / factory));
  return given([
    ...items.map((item) => build(item.toUpperCase(), priceOf(item, view.knacks))),
    ...(isChief ? (view.classes ?? []) : []).map((own) =>
      build(className(own).toUpperCase(), priceOf(own, view.knacks)),
    ),
    ...(isChief && view.turn > 1 && canSpecialise(colony) ? SPECIALTY_NAMES : []).map((name) =>
      option(`SPECIALISE ${name.toUpperCase()}`, `specialise, for ${SPECIALTY_PRICE}`, "specialty", name.toUpperCase()),
    ),
    factories > 1 && build(`${factories} INDUSTRY`, factories * factory),
    colony.standing.length > 0
      ? option("CANCEL", "standing orders")
      : option("REPEAT BUILD INDUSTRY", "build one every turn", "industry", "INDUSTRY"),
    ...(isChief ? FIELDS : []).map((field) =>
      option(`RESEARCH ${field.toUpperCase()}`, `research, up to ${colony.output}`, "research", field.toUpperCase()),
    ),
  ]).filter(could);
}

const readyMade = (): Option[] =>
  READY_MADE_NAMES.map((name) =>
    option(`DESIGN ${name.toUpperCase()}`, `${pointsOf(READY_MADE[name])} points`, "design", name.toUpperCase()),
  );

export function likelyOrders(view: View): UnitChoices[] {
  const fleets = view.ships.filter(
    (ship, index) => ship.fleet !== null && view.ships.findIndex(({ fleet }) => fleet === ship.fleet) === index,
  );
  const contacts = view.contacts.filter(({ player, out }) => player !== WARDENS && !out).slice(-MOST_CONTACTS);
  const declarations = contacts.flatMap(({ player, name, relation }) =>
    ["ALLY", "NEUTRAL", "ENEMY"]
      .filter((other) => other !== relation.toUpperCase())
      .map((other) => option(`DECLARE ${player} ${other}`, name, `player ${player}`, `${player} is ${other}`)),
  );
  return [
    ...dilemmaChoices(view),
    ...view.ships
      .filter(({ fleet }) => fleet === null)
      .map((ship) => ({
        heading: `SHIP ${ship.number}`,
        title: `${ship.name}, ${className(ship.class)}, at ${placeName(view, ship.hex)}${ship.route ? `; ${routeLine(ship.route)}` : ""}`,
        options: shipOptions(view, ship, false),
      })),
    ...fleets.map((ship) => ({
      heading: `FLEET ${ship.fleet}`,
      title: `led by ${ship.name}, at ${placeName(view, ship.hex)}`,
      options: shipOptions(view, ship, true),
    })),
    ...view.colonies.map((colony) => ({
      heading: `COLONY ${colony.number}`,
      title: `${colony.name} (${colony.hex})`,
      options: colonyOptions(view, colony),
    })),
    { heading: "", title: "Your species, in this turn only", options: view.mayDesign ? readyMade() : [] },
    ...stateChoices(view),
    { heading: "", title: "How you treat other players", options: declarations },
  ].filter(({ options }) => options.length > 0);
}

const alterations = (aspect: Aspect): Option[] =>
  Object.keys(choicesOf(aspect))
    .filter((choice) => choice !== HUMAN[aspect])
    .map((choice) => {
      const extra = extraPoints(aspect, choice);
      const note = `${aspect}${extra === 0 ? "" : `, ${signed(extra)}`}`;
      return option(`${aspect} ${choice}`.toUpperCase(), note, aspect, choice.toUpperCase());
    });

/** A ready-made design, and every choice that could alter it. */
export const designChoices = (): UnitChoices[] => [
  {
    heading: "",
    title: `A ready-made species, or none for human. A design may cost ${DESIGN_POINTS} points; the rulebook says what each choice does`,
    options: readyMade(),
  },
  {
    heading: "",
    title: "Changes to it, at most one of each kind. The points are against the human choice",
    options: ASPECT_NAMES.flatMap(alterations),
  },
];

/** Whole lines that a typed beginning could become, under the unit that was last named. */
export function completions(view: View, heading: string, typed: string): string[] {
  const units = [
    ...view.ships.map(({ number }) => `SHIP ${number}`),
    ...view.colonies.map(({ number }) => `COLONY ${number}`),
  ];
  const own = likelyOrders(view)
    .filter((unit) => unit.heading === heading || unit.heading === "")
    .flatMap(({ options }) => options.map(({ order }) => order));
  const worded = ORDERS.flatMap(
    ({ keyword, syntax }) =>
      /^\S+ (?:\[\w+\] )?([A-Z|-]+)(?:\|\w+)?/
        .exec(syntax)?.[1]
        ?.split("|")
        .filter(Boolean)
        .map((word) => `${keyword} ${word}`) ?? [],
  );
  const stars = /^(MOVE|ROUTE|TRADE|GATEWAY) /i.exec(typed)?.[1]?.toUpperCase();
  const lines = typed.includes(" ")
    ? [
        ...units,
        ...own,
        ...worded,
        ...CLASS_NAMES.map((name) => `BUILD ${name.toUpperCase()}`),
        ...(stars ? view.systems.all().map(({ name }) => `${stars} ${name.toUpperCase()}`) : []),
      ]
    : KEYWORDS.map((keyword) => `${keyword} `);
  return [...new Set(lines)].filter((line) => line.startsWith(typed.toUpperCase()));
}

export const ORDER_BOXES: SheetBox[] = [
  {
    name: "Other orders",
    help: "in capitals, each under its unit, as in SHIP 1 / MOVE 503498 / SURVEY",
    lines: 4,
    most: 9,
  },
  {
    name: "Special action",
    help: "anything that the rules do not cover",
    lines: 3,
    most: 6,
    frame: ["SPECIAL", "", "END SPECIAL"],
  },
  {
    name: "Messages",
    help: "begin each with the number of a player whom you have met",
    lines: 3,
    most: 6,
    frame: ["MESSAGE ", "", "END MESSAGE"],
  },
];
