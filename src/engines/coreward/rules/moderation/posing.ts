import { excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import type { Alteration } from "../../../../kit/steps.ts";
import { Impossible } from "../../../../kit/steps.ts";
import { foretell } from "../dilemmas/saga.ts";
import type { Run } from "../run.ts";
import type { Subject } from "./subjects.ts";
import { labelOf } from "./subjects.ts";

/** It comes with the player's next report that has room for it. */
export function poseDilemma(run: Run, subject: Subject, word: string): Alteration {
  const kinds = [...run.deck.keys()];
  const dilemma = run.deck.get(word.toLowerCase());
  if (!dilemma) {
    const guess = likeliest(word, kinds);
    const advice = guess ? `Did you mean ${guess}?` : 'Show "dilemmas" for a list.';
    throw new Impossible(`The game has no dilemma "${excerpt(word)}". ${advice}`);
  }
  const { kind, about } = dilemma;
  if (subject.kind !== "empire" && subject.kind !== about)
    throw new Impossible(`${kind} is not about a ${subject.kind}. Pose it to player ${subject.owner}.`);
  const concern = subject.kind === "empire" ? null : { about, number: subject.number };
  foretell(run, subject.owner, { kind, turn: run.turnOf(subject.owner), subject: concern });
  return { what: `${labelOf(subject)}, dilemma`, before: "none", after: kind };
}
