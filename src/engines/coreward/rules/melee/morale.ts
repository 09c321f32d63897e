import type { Dice } from "../../../../kit/dice.ts";
import { type Band, type Fighter, hasFallen, isStanding, type Mood } from "./fighters.ts";

/** The printed scale of intelligence runs higher than ours. */
const INTELLIGENCE_BONUS = 3;
const PANIC = 17;

function leadership({ leader }: Band): number {
  if (!leader || !isStanding(leader)) return 0;
  if (leader.morale >= 18) return 3;
  if (leader.morale >= 12) return 1;
  return leader.morale <= 8 ? -2 : 0;
}

/** What the leader and the losses so far add to everybody's morale. */
export function moraleModifier(band: Band): number {
  const { fighters } = band;
  const overAQuarter = Math.floor(fighters.length / 4) + 1;
  const further = (lost: (fighter: Fighter) => boolean): number =>
    Math.max(0, fighters.filter(lost).length - overAQuarter);
  return band.spirits + leadership(band) - further(hasFallen) - 2 * further(({ gone }) => gone !== null);
}

const MOODS: Record<number, Mood["kind"]> = { 2: "inspired", 3: "reckless", 12: "wary" };

/** Everybody still standing rolls morale or less on 2d6, or flees. A natural 2, 3 or 12 brings a mood instead. */
export function checkMorale(band: Band, dice: Dice): void {
  const modifier = moraleModifier(band);
  for (const fighter of band.fighters.filter(isStanding)) {
    const rolled = dice.total("morale", 2);
    const kind = MOODS[rolled];
    if (kind) {
      const bonus = kind === "wary" ? 0 : dice.total("fury", 1);
      fighter.mood = { kind, bonus, rounds: dice.total("rounds", 1) };
    } else if (rolled > fighter.morale + modifier) {
      fighter.gone = "fled";
    }
  }
}

/** The roll that each follower makes when the leader falls, and again each round until it is made. */
export function steady(fighter: Fighter, dice: Dice): void {
  const rolled = dice.total("leader-fallen", 3);
  if (rolled >= PANIC) fighter.gone = "panicked";
  fighter.shaken = rolled > fighter.intelligence + INTELLIGENCE_BONUS;
}
