import { either, excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import { Impossible } from "../../../../kit/steps.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import type { Colony, Empire, Ship } from "../records.ts";
import type { Run } from "../run.ts";

export type Subject = Empire | Ship | Colony;

/** "player 3", "ship 3.1" or "colony 3.2"; and where a player is understood, "ship 1" or nothing. */
export function subjectNamed(run: Run, written: string, understood: number | null): Subject {
  const [matched, word = "player", first, second] =
    /^(?:(player|ship|colony) ?(\d{1,6})(?:[./](\d{1,6}))?)?$/i.exec(written) ?? [];
  const kind = word.toLowerCase();
  const owner = (kind === "player" ? first : second && first) ?? understood;
  if (matched === undefined || owner === null)
    throw new Impossible(
      `${written ? `"${excerpt(written)}" does not` : "You must"} say whom: write player 3, ship 3.1 or colony 3.2.`,
    );
  const empire = run.world.find("empire", Number(owner));
  if (!empire) throw new Impossible(`There is no player ${Number(owner)} in the galaxy.`);
  if (kind !== "ship" && kind !== "colony") return empire;
  const unit = run.world.find(kind, empire.owner, Number(second ?? first));
  if (unit) return unit;
  const theirs = run.world.ownedBy(kind, empire.owner).map(({ number }) => number);
  throw new Impossible(
    `Player ${owner} has no ${kind} ${second ?? first}.${theirs.length > 0 ? ` Theirs: ${either(theirs, "and")}.` : ""}`,
  );
}

export function starAt(run: Run, hex: string): StarSystem {
  const system = /^\d{6}$/.test(hex) ? run.galaxy.at(hex) : null;
  if (!system) throw new Impossible(`There is no star at ${excerpt(hex)}. Give the six digits of one.`);
  return system;
}

export const labelOf = (subject: Subject): string =>
  subject.kind === "empire" ? `player ${subject.owner}` : `${subject.kind} ${subject.owner}.${subject.number}`;

export function choiceOf<Choice extends string>(word: string, choices: readonly Choice[], what: string): Choice {
  const choice = choices.find((one) => one === word.toLowerCase().replaceAll(" ", "-"));
  if (choice) return choice;
  const guess = likeliest(word, choices);
  throw new Impossible(
    `"${excerpt(word)}" is not ${what}. ${guess ? `Did you mean ${guess}?` : `It can be ${either(choices)}.`}`,
  );
}

/** Tells a player what the moderator has done to them. */
export const tell = (run: Run, player: number, what: string, credits = 0): void =>
  run.emit(player, { type: "intervention", what, credits });

export function shipNamed(run: Run, written: string, understood: number | null): Ship {
  const subject = subjectNamed(run, written, understood);
  if (subject.kind !== "ship") throw new Impossible("That can be done only to a ship, such as ship 3.1.");
  return subject;
}
