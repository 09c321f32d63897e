import { wholeNumber } from "../../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../../kit/orders/spelling.ts";
import { fold } from "../../../../../kit/orders/typography.ts";
import { isFit, type Person, ROLES } from "../../crew/people.ts";
import { HEAVY_GEAR, PARTY_SIZE, WATCH_ABOARD } from "../../expedition/landing.ts";
import {
  ABORTS,
  AIMS,
  BEAST_KINDS,
  DEFAULT_PLAN,
  ENCOUNTER_KINDS,
  GEARS,
  kindOf,
  type Plan,
  RESPONSES,
  TRAVELS,
} from "../../expedition/plans.ts";
import { allHands } from "../../records.ts";
import type { ShipView, View } from "../../view.ts";
import { oneOf } from "../arguments.ts";
import { isRefusal, type Order, refuse, shipOrder } from "../declaration.ts";

const LONGEST_STAY = 10;

interface Reading {
  argument: string;
  meaning: string;
  change: Partial<Plan> | { meeting: string; choice: Plan["encounters"][string] | "auto" };
}

function amended(plan: Plan, change: Reading["change"]): Plan {
  if (!("meeting" in change)) return { ...plan, ...change };
  const { meeting, choice } = change;
  const { [meeting]: _dropped, ...others } = plan.encounters;
  return { ...plan, encounters: choice === "auto" ? others : { ...plan.encounters, [meeting]: choice } };
}

type Described = Pick<Order, "syntax" | "help" | "example" | "repeats">;

const SYNONYMS = new Map(
  Object.entries({ ruin: "ruins", walk: "foot", fly: "raft", run: "flee", attack: "fight", avoid: "hide" }),
);
const usualWord = (word: string): string => SYNONYMS.get(word.toLowerCase()) ?? word;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A standing order for the ship's landing party. */
const planOrder = (
  described: Described,
  read: (argument: string, ship: ShipView, view: View) => Reading | Refusal,
): Order =>
  shipOrder({
    ...described,
    phase: "tactics",
    check({ argument }, ship, { view }) {
      const reading = read(argument, ship, view);
      if (isRefusal(reading)) return reading;
      ship.plan = amended(ship.plan, reading.change);
      return { argument: reading.argument, meaning: reading.meaning, details: reading.change };
    },
    effect(run, ship, change) {
      run.world.put({ ...ship, plan: amended(ship.plan, change) });
    },
  });

function choiceOrder<Field extends "aim" | "travel" | "gear" | "abort">(
  field: Field,
  choices: readonly Plan[Field][],
  help: string,
  meanings: Record<Plan[Field], string>,
): Order {
  const keyword = field.toUpperCase();
  const syntax = `${keyword} ${choices.join("|").toUpperCase()}`;
  return planOrder({ syntax, help, example: `${keyword} ${choices[1]?.toUpperCase()}` }, (argument) => {
    const read = oneOf(keyword, usualWord(argument.replace(/^(by|on|to|at|if|when) /i, "")), choices);
    if (isRefusal(read)) return read;
    return {
      argument: read.choice.toUpperCase(),
      meaning: meanings[read.choice],
      change: { [field]: read.choice },
    };
  });
}

const AIM = choiceOrder("aim", AIMS, "What the party is after. EXPLORE, the default, maps and looks into anomalies.", {
  explore: "Map the country, and look into any anomaly.",
  prospect: "Look for ore.",
  hunt: "Track animals, and fight them for their hides.",
  trade: "Seek out people, and trade with them.",
  contact: "Seek out people, aliens too, and talk with them.",
  rescue: "Go to any captives or castaways that you know of, and get them out.",
  ruins: "Go into the great ruin, if you know of one; otherwise explore.",
});

const TRAVEL = choiceOrder(
  "travel",
  TRAVELS,
  "AUTO walks, and flies the raft to another hex. At sea all but RAFT is by boat.",
  {
    auto: "Walk, but fly to any other hex.",
    foot: "Go on foot.",
    ride: "Ride, where mounts can be hired.",
    caravan: "Go with a caravan and its guns, where there is one.",
    raft: "Go by air/raft, which earns no mapping fee.",
  },
);

const GEAR = choiceOrder(
  "gear",
  GEARS,
  `For the next landing. HEAVY costs ${HEAVY_GEAR} credit a head and alarms people; LOCAL is weak, but blends in.`,
  {
    standard: "Land with carbines and mesh.",
    heavy: `Land with laser rifles and cloth armour, for ${HEAVY_GEAR} credit a head each time.`,
    local: "Land in native dress, with catapults.",
  },
);

const ABORT = choiceOrder("abort", ABORTS, "When the party turns back early. The default is when anyone has FALLEN.", {
  hurt: "Turn back at the first wound.",
  fallen: "Turn back when anyone falls, dies or is taken.",
  half: "Turn back when half the party is down.",
  never: "Go on while anyone can stand.",
});

const STAY = planOrder(
  {
    syntax: "STAY turns",
    help: `How many turns a party stays down in all, from 1 to ${LONGEST_STAY}.`,
    example: "STAY 3",
  },
  (argument) => {
    const stay = wholeNumber(argument.replace(/^for | (turns?|weeks?)$/gi, ""));
    if (!stay || stay > LONGEST_STAY)
      return refuse(
        "bad-argument",
        `STAY needs a number of turns, from 1 to ${LONGEST_STAY}. To keep a ship where it is, give it no MOVE.`,
      );
    return {
      argument: `${stay}`,
      meaning: `Keep a party down for ${stay === 1 ? "one turn" : `${stay} turns`} from its landing.`,
      change: { stay },
    };
  },
);

const foldWords = (text: string): string[] => text.split(/[ ,]+/).map(fold).filter(Boolean);
const namesOf = ({ name }: Person): string[] => [foldWords(name).join(" "), ...foldWords(name)];

/** One word or two for each: a whole name, either half of one, or a role for the next who has it. */
function findPerson(word: string, chosen: readonly Person[], ship: ShipView, view: View): Person | Refusal {
  const aboard = allHands(ship);
  const role = ROLES.find((one) => one === word || `${one}s` === word);
  const matches = aboard.filter((person) =>
    role ? person.role === role && isFit(person) && !chosen.includes(person) : namesOf(person).includes(word),
  );
  const [person] = matches;
  if (!person && role)
    return refuse(
      "no-such-person",
      `The ship has no ${chosen.some((one) => one.role === role) ? "other " : ""}${role} fit to go.`,
    );
  if (!person) {
    const other = view.ships.find((mate) => allHands(mate).some((one) => namesOf(one).includes(word)));
    const names = aboard.flatMap(({ name }) => name.split(" "));
    const guess = likeliest(word, names);
    const advice = other
      ? `That is one of ship ${other.number}'s crew.`
      : guess
        ? `Did you mean ${guess}?`
        : "The dead and the captured are off its roll, which is in your report.";
    return refuse("no-such-person", `Nobody called "${excerpt(word)}" is in this ship. ${advice}`);
  }
  if (!role && matches.length > 1)
    return refuse(
      "ambiguous-person",
      `"${word}" could be ${either(matches.map(({ name }) => name))}. Give the whole name.`,
    );
  if (chosen.includes(person)) return refuse("bad-argument", `${person.name} is in the list twice.`);
  return isFit(person) ? person : refuse("unfit-person", `${person.name} is too badly hurt to go.`);
}

function wordsOf(argument: string, ship: ShipView): string[] {
  const whole = allHands(ship).map(({ name }) => foldWords(name).join(" "));
  const words = foldWords(argument).filter((word) => word !== "and");
  const entries: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word = "", next = ""] = words.slice(at);
    const count = COUNTS.includes(word) ? COUNTS.indexOf(word) + 1 : wholeNumber(word);
    if (count !== null && next)
      entries.push(...Array<string>(Math.min(count, PARTY_SIZE.most + 1)).fill(words[++at] ?? ""));
    else if (ROLES.some((role) => `${role}s` === word)) {
      const others = allHands(ship).filter(
        (person) =>
          `${person.role}s` === word && isFit(person) && !namesOf(person).some((name) => entries.includes(name)),
      );
      entries.push(...Array<string>(Math.max(1, others.length)).fill(word));
    } else entries.push(whole.includes(`${word} ${next}`) ? `${word} ${words[++at]}` : word);
  }
  return entries;
}

const PARTY = planOrder(
  {
    syntax: "PARTY names|AUTO",
    help: `Who lands, ${PARTY_SIZE.least} to ${PARTY_SIZE.most}, by name or role. The first leads.`,
    example: "PARTY CAPTAIN, 2 GUNNERS, MEDIC",
  },
  (argument, ship, view) => {
    if (/^auto$/i.test(argument))
      return { argument: "AUTO", meaning: "Let the crew choose who lands.", change: { party: [] } };
    const chosen: Person[] = [];
    for (const word of wordsOf(argument, ship)) {
      const person = findPerson(word, chosen, ship, view);
      if (isRefusal(person)) return person;
      chosen.push(person);
    }
    const most = Math.min(PARTY_SIZE.most, allHands(ship).filter(isFit).length - WATCH_ABOARD);
    if (chosen.length < PARTY_SIZE.least || chosen.length > most)
      return refuse(
        "bad-argument",
        `A party is from ${PARTY_SIZE.least} to ${PARTY_SIZE.most}, and as ${WATCH_ABOARD} must stay aboard, this ship can spare ${Math.max(0, most)}. This one has ${chosen.length}.`,
      );
    const party = chosen.map(({ name }) => name);
    const [leader, ...others] = party;
    return {
      argument: party.join(", "),
      meaning: `From the next landing on, ${leader} leads ${either(others, "and")}.`,
      change: { party },
    };
  },
);

const ENCOUNTER = planOrder(
  {
    syntax: "ENCOUNTER kind FIGHT|FLEE|TALK|TRADE|HIDE|AUTO",
    help: "What the party does on meeting ALL, ANIMALS, PEOPLE, GUARDIANS, one kind such as NOMADS or GRAZER, or a people by name.",
    example: "ENCOUNTER GRAZER FIGHT",
    repeats: "for-each-subject",
  },
  (argument, _ship, view) => {
    const words = argument.replace(/[:,]/g, "").split(" ");
    const last = (words.length > 1 && words.pop()) || "";
    const peoples = (): string[] =>
      view.systems
        .withNotes()
        .flatMap(
          ({ ground }) =>
            ground?.peoples.flatMap(({ name, servants }) => [name, servants ?? name].map((one) => one.toLowerCase())) ??
            [],
        );
    const written = foldWords(words.join(" ")).join(" ").replace(/^the /, "");
    const forms = [written, written.replace(/s$/, ""), `${written}s`].flatMap((form) => [form, kindOf(form)]);
    const kind = forms.find((form) => ENCOUNTER_KINDS.includes(form) || peoples().includes(form));
    if (!kind) {
      const guess = likeliest(written, [...ENCOUNTER_KINDS, ...peoples()])?.toUpperCase();
      const advice = guess
        ? `Did you mean ${guess}?`
        : `The kinds are ${ENCOUNTER_KINDS.join(", ").toUpperCase()}, and any people that you have met.`;
      return refuse(
        "bad-argument",
        `"${excerpt(written)}" is no kind, or people that you have met. The kind comes first, as in ENCOUNTER NOMADS TRADE. ${advice}`,
        guess && `ENCOUNTER ${guess} ${last}`,
      );
    }
    const name = kind.toUpperCase();
    const read = oneOf(`ENCOUNTER ${name}`, usualWord(last), [...RESPONSES, "auto"]);
    if (isRefusal(read)) return read;
    const { choice } = read;
    if (BEAST_KINDS.includes(kind) && (choice === "talk" || choice === "trade"))
      return refuse("senseless-tactic", `There is no ${choice} with ${kind}: choose FIGHT, FLEE or HIDE.`);
    const whom = kind === "all" ? "anything that has no order of its own" : name;
    return {
      argument: `${name} ${choice.toUpperCase()}`,
      meaning: choice === "auto" ? `Drop the order for ${kind}.` : `When a party meets ${whom}, ${choice}.`,
      change: { meeting: kind, choice },
    };
  },
);

export const PLAN_ORDERS: readonly Order[] = [PARTY, AIM, TRAVEL, GEAR, STAY, ABORT, ENCOUNTER];

/** The orders that would set this plan, leaving out the defaults. */
export const planLines = (plan: Plan): string[] => [
  ...(plan.party.length > 0 ? [`PARTY ${plan.party.join(", ")}`] : []),
  ...(["aim", "travel", "gear", "stay", "abort"] as const)
    .filter((field) => plan[field] !== DEFAULT_PLAN[field])
    .map((field) => `${field} ${plan[field]}`.toUpperCase()),
  ...Object.entries(plan.encounters).map(([kind, response]) => `ENCOUNTER ${kind} ${response}`.toUpperCase()),
];
