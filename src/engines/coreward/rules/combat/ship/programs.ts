import { given } from "../../words.ts";
/** What a program is for. Players rank these, and the computer runs the best that it has of each. */
export const PURPOSES = ["predict", "evade", "ecm", "intercept", "launch", "jump"] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Program {
  purpose: Purpose;
  /** Its mark, where there are several, as in Predict 3. */
  mark: number | null;
  size: number;
  /** What Predict adds to the ship's throws to hit, or Evade takes from the enemy's. */
  bonus: number;
}

/** Units of programs that models 1 to 7 run and store. */
const RUNS = [2, 3, 5, 8, 12, 15, 20];
const STORES = [4, 6, 9, 15, 25, 35, 50];
const PREDICT_BONUS = [1, 2, 2, 3, 3];
const PREDICT_SIZE = [1, 2, 2, 4, 3];

export const unitsRun = (model: number): number => RUNS[model - 1] ?? 0;

const predict = (mark: number): Program => ({
  purpose: "predict",
  mark,
  size: PREDICT_SIZE[mark - 1] ?? 0,
  bonus: PREDICT_BONUS[mark - 1] ?? 0,
});
const evade = (mark: number): Program => ({ purpose: "evade", mark, size: 2 * mark - 1, bonus: mark });
const plain = (purpose: Purpose, size: number): Program => ({ purpose, mark: null, size, bonus: 0 });

/** The programs that a yard installs, as far as the computer has room. The lesser marks are spares. */
export function libraryOf(model: number, ship: { jumps: boolean; armed: boolean; missiles: boolean }): Program[] {
  const wanted = given([
    ship.jumps && plain("jump", 1),
    ship.armed && predict(Math.min(model, PREDICT_BONUS.length)),
    ship.missiles && plain("launch", 1),
    evade(model >= 4 ? 2 : 1),
    plain("ecm", 2),
    ship.armed && plain("intercept", 1),
    ship.armed && model > 1 && predict(1),
    model >= 4 && evade(1),
  ]);
  let room = STORES[model - 1] ?? 0;
  return wanted.filter(({ size }) => {
    if (size > room) return false;
    room -= size;
    return true;
  });
}

/** One program for each purpose in turn, the best that still fits. */
export function load(model: number, library: readonly Program[], purposes: readonly Purpose[]): Program[] {
  const running: Program[] = [];
  let left = unitsRun(model);
  for (const purpose of purposes) {
    const program = library.find((stored) => stored.purpose === purpose && stored.size <= left);
    if (!program) continue;
    running.push(program);
    left -= program.size;
  }
  return running;
}
