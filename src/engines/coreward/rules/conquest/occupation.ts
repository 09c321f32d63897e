import type { Dice } from "../../../../kit/dice.ts";
import { knacksIn } from "../empire/advances.ts";
import { handOver, setFree } from "../empire/colonies.ts";
import type { Colony, Subjects } from "../records.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";
import { companiesIn, fightOnGround, garrisonNeeded, militiaOf, REBELS } from "./ground.ts";
import { warriorsOf } from "./invasion.ts";

const REVOLT = 12;
/** Added to the throw for revolt where there is no garrison at all, and in proportion where it is short. */
const UNGUARDED = 5;

/** Each turn a subject world may rise. One that has its garrison comes a turn nearer to settling down. */
export function holdDown(run: Run, player: number): void {
  for (const colony of run.world.ownedBy("colony", player)) {
    const { subjects, warriors: garrison } = colony;
    if (!subjects || colony.foundedInTurn === run.turn) continue;
    const needed = garrisonNeeded(colony);
    const shortfall = Math.ceil((UNGUARDED * Math.max(0, needed - garrison)) / needed);
    const dice = run.dice("revolt", colony.key);
    if (dice.succeeds("revolt", REVOLT, shortfall - knacksIn(run, player).order)) revolt(run, colony, subjects, dice);
    else if (shortfall > 0) run.emit(player, { type: "unrest", colony: named(colony), garrison, needed }, dice.take());
    else if (subjects.turnsLeft > 1)
      run.world.put({ ...colony, subjects: { ...subjects, turnsLeft: subjects.turnsLeft - 1 } });
    else {
      run.world.put({ ...colony, subjects: null });
      run.emit(player, { type: "pacified", colony: named(colony) }, dice.take());
    }
  }
}

/** Rebels who win go back to their old ruler, if there is one still in the game. */
function revolt(run: Run, colony: Colony, { longFor }: Subjects, dice: Dice): void {
  const { owner, hex, warriors, settlers } = colony;
  const ruler = run.empire(owner);
  const militia = militiaOf(colony);
  const rebels = [{ kind: "militia", companies: militia, strength: REBELS } as const];
  const { days, defenders, attackersWon: taken } = fightOnGround(rebels, [warriorsOf(ruler, warriors)], 0, dice);
  const garrison = taken ? 0 : companiesIn(defenders);
  const fight = {
    attackers: { player: null, name: "rebels", warriors: 0, militia, lost: 0 },
    defenders: { player: owner, name: ruler.name, warriors, militia: 0, lost: warriors - garrison },
    days,
    taken,
  };
  const overhead = { orbit: [], guns: 0, fortresses: 0 };
  run.emit(owner, { type: "ground-battle", cause: "revolt", hex, ...overhead, ...fight }, dice.take());
  if (!taken) {
    run.world.put({ ...colony, warriors: garrison });
    return;
  }
  const to = longFor !== null && run.empire(longFor).outInTurn === null ? longFor : null;
  const rising = { hex, how: "revolt", settlers } as const;
  run.emit(owner, { type: "world-lost", ...rising, colony: named(colony), to });
  if (to === null) setFree(run, colony);
  else {
    const back = handOver(run, colony, to, { warriors: 0, subjects: null });
    run.emit(to, { type: "world-won", ...rising, colony: named(back), from: owner, occupied: false });
  }
}
