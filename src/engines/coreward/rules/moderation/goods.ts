import { type Alteration, Impossible } from "../../../../kit/steps.ts";
import { cargoRoom, working } from "../combat/ship/condition.ts";
import { knacksIn } from "../empire/advances.ts";
import { SHIP_CLASSES } from "../empire/classes.ts";
import { mostIndustry, roomOn } from "../empire/colonies.ts";
import { DEEPEST_DEBT } from "../empire/production.ts";
import { ADVANCES, type Advance, FIELDS, type Field, HIGHEST_LEVEL, pointsFor } from "../empire/technology.ts";
import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import { choiceOf, labelOf, type Subject, tell } from "./subjects.ts";

interface Stock {
  now: number;
  least: number;
  most: number;
  set(count: number): void;
}

const UNLIMITED = 1_000_000;

function stocksOf(run: Run, subject: Subject): Record<string, Stock> {
  const stock = (field: string, now: number, most: number, least = 0, also: object = {}): Stock => ({
    now,
    least,
    most,
    set: (count) => run.world.put({ ...subject, ...also, [field]: count }),
  });
  if (subject.kind === "ship") {
    const { tank, missiles, sand, troops } = SHIP_CLASSES[subject.class];
    return {
      fuel: stock("fuel", subject.fuel, tank),
      missiles: stock("missiles", subject.missiles, missiles),
      sand: stock("sand", subject.sand, sand),
      cargo: stock("cargo", subject.cargo, subject.cargo + cargoRoom(subject), 0, {
        freightFrom: subject.cargo > 0 ? subject.freightFrom : null,
      }),
      sleepers: stock("sleepers", subject.sleepers, working(subject, "cold-berth")),
      warriors: stock("warriors", subject.warriors, troops),
    };
  }
  if (subject.kind === "colony")
    return {
      settlers: stock("settlers", subject.settlers, roomOn(subject, knacksIn(run, subject.owner)), 1),
      factories: stock("industry", subject.industry, mostIndustry(subject)),
      warriors: stock("warriors", subject.warriors, UNLIMITED),
    };
  const points = (field: Field): [string, Stock] => [
    field,
    {
      now: subject.research[field],
      least: 0,
      most: pointsFor(HIGHEST_LEVEL),
      set: (count) => run.world.put({ ...subject, research: { ...subject.research, [field]: count } }),
    },
  ];
  return {
    credits: stock("credits", subject.credits, UNLIMITED, -DEEPEST_DEBT),
    ...Object.fromEntries(FIELDS.map(points)),
  };
}

/** Adds goods to what a player, ship or colony has, or with a negative amount takes them. */
export function changeStock(run: Run, subject: Subject, word: string, amount: number): Alteration {
  const stocks = stocksOf(run, subject);
  const goods = choiceOf(
    word,
    Object.keys(stocks),
    `something that a ${subject.kind === "empire" ? "player" : subject.kind} has`,
  );
  const { now, least, most, set } = stocks[goods] ?? { now: 0, least: 0, most: 0, set: () => undefined };
  const after = now + amount;
  if (amount > 0 ? after > most : after < least)
    throw new Impossible(
      `That would leave ${labelOf(subject)} with ${after} ${goods}; it has ${now}, and the ${amount > 0 ? `most is ${most}` : `least is ${least}`}.`,
    );
  set(after);
  const things = `${Math.abs(amount)} ${FIELDS.some((field) => field === goods) ? `points in ${goods}` : ["fuel", "cargo"].includes(goods) ? `tons of ${goods}` : goods}`;
  tell(
    run,
    subject.owner,
    `${subject.kind === "empire" ? "You" : subject.name} ${amount > 0 ? "gained" : "lost"} ${things}.`,
    goods === "credits" ? amount : 0,
  );
  return { what: `${labelOf(subject)}, ${goods}`, before: `${now}`, after: `${after}` };
}

export function changeAdvance(run: Run, empire: Empire, advance: Advance, gives: boolean): Alteration {
  if (empire.advances.includes(advance) === gives)
    throw new Impossible(`Player ${empire.owner} ${gives ? "already has" : "does not have"} ${advance}.`);
  const advances = gives ? [...empire.advances, advance] : empire.advances.filter((other) => other !== advance);
  run.world.put({ ...empire, advances });
  tell(
    run,
    empire.owner,
    gives ? `You learnt ${advance}: ${ADVANCES[advance]}.` : `You lost the secret of ${advance}.`,
  );
  return {
    what: `${labelOf(empire)}, advances`,
    before: empire.advances.join(", ") || "none",
    after: advances.join(", ") || "none",
  };
}
