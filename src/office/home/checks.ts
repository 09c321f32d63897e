import type { TurnDocument } from "../../kit/steps.ts";

// An engine's check may take seconds, and no transaction waits for one. Work that needs a check which has not been
// made is rolled back, and begun again when it has.

/** It is thrown several times for each mail, and so is no Error, whose trace is slow to take. */
class NotYetChecked {
  readonly message = "Orders have yet to be checked";
  readonly check: (mayForget: boolean) => Promise<void>;

  constructor(check: NotYetChecked["check"]) {
    this.check = check;
  }
}

/** More than most transactions need. */
const MOST_KEPT = { answers: 400, documents: 30 };

function keep<Value>(kept: Map<string, Value>, most: number, key: string, value: Value): Value {
  kept.delete(key);
  kept.set(key, value);
  for (const old of kept.keys()) if (kept.size > most) kept.delete(old);
  return value;
}

/** The latest answers of the engines, by all that they were asked. */
export class Checks {
  readonly #answers = new Map<string, unknown>();
  readonly #documents = new Map<string, TurnDocument>();

  answer<Answer>(key: string, ask: () => Answer | Promise<Answer>): Answer {
    if (this.#answers.has(key)) return keep(this.#answers, Infinity, key, this.#answers.get(key)) as Answer;
    throw new NotYetChecked(
      async (mayForget) => void keep(this.#answers, mayForget ? MOST_KEPT.answers : Infinity, key, await ask()),
    );
  }

  /** So that a service holds nothing between one batch of mail and the next. */
  forget(): void {
    this.#answers.clear();
    this.#documents.clear();
  }

  document(key: string, unpack: () => TurnDocument): TurnDocument {
    return keep(this.#documents, MOST_KEPT.documents, key, this.#documents.get(key) ?? unpack());
  }
}

export async function checkingOutside<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotYetChecked)) throw error;
      // Work that needs more answers than are kept would otherwise lose one for each that it gains, and never end.
      await error.check(tries === 1);
    }
  }
}
