import { either } from "../../../../../kit/orders/spelling.ts";
import type { DoctrineName, Institution, WorkName } from "../../economy/institutions.ts";
import {
  DOCTRINE_NAMES,
  DOCTRINES,
  gloryFor,
  INSTITUTIONS,
  isSameFork,
  MOST_DOCTRINES,
  openDoctrines,
  TURNS_FOR_A_WORK,
  WORK_NAMES,
  WORKS,
} from "../../economy/institutions.ts";
import type { Specialty } from "../../economy/specialties.ts";
import { SETTLERS_TO_SPECIALISE, SPECIALTIES, SPECIALTY_NAMES, SPECIALTY_PRICE } from "../../economy/specialties.ts";
import { outputOf } from "../../empire/colonies.ts";
import { amendAnnals, annalsOf, chronicle } from "../../glory/annals.ts";
import { giveGlory, roadsOf } from "../../glory/renown.ts";
import { greatestOf } from "../../glory/roads.ts";
import { WEIGHTS } from "../../glory/state.ts";
import type { Empire } from "../../records.ts";
import type { Run } from "../../run.ts";
import { knackWords } from "../../species/knacks.ts";
import { named } from "../../units.ts";
import type { ColonyView, View } from "../../view.ts";
import { counted, extended, given, sentences, signed } from "../../words.ts";
import { cannotAfford, countAndWord, oneOf, spend, withoutMax } from "../arguments.ts";
import { colonyOrder, isRefusal, PLAYER_UNIT, playerOrder, priceOnly, refuse } from "../declaration.ts";
import { amendStanding } from "../forecast.ts";

/** What a world would earn in a turn with each specialty. */
export const outputAs = (view: View, colony: ColonyView, specialty: Specialty | undefined): number =>
  outputOf({ ...colony, specialty }, view.systems.worldAt(colony.hex)?.surface?.minerals ?? 0, view.knacks);

export const SPECIALISE = colonyOrder({
  syntax: `SPECIALISE ${SPECIALTY_NAMES.join("|").toUpperCase()}`,
  aliases: ["SPECIALIZE"],
  help: `For ${SPECIALTY_PRICE} credits, gives a world of ${SETTLERS_TO_SPECIALISE} settlers one specialty, from the next turn. The receipt says what it does.`,
  example: "SPECIALISE MINES",
  phase: "disposal",
  check({ argument }, colony, forecast) {
    const read = oneOf("SPECIALISE", argument.replace(/^in /i, ""), SPECIALTY_NAMES);
    if (isRefusal(read)) return read;
    const specialty = read.choice;
    if (colony.specialty === specialty) return refuse("already-so", `That is ${colony.name}'s specialty already.`);
    if (colony.subjects || colony.settlers < SETTLERS_TO_SPECIALISE)
      return refuse(
        "cannot-build",
        `A specialty takes ${SETTLERS_TO_SPECIALISE} settlers who are not subjects, and ${colony.name} has ${colony.subjects ? "only subjects" : `${colony.settlers} once ships have loaded`}.`,
      );
    const gain = outputAs(forecast.view, colony, specialty) - outputAs(forecast.view, colony, colony.specialty);
    const meaning = sentences(
      `Give ${colony.name} over to ${specialty}, for ${SPECIALTY_PRICE} credits: ${SPECIALTIES[specialty]}.`,
      gain !== 0 && `Its output will change by ${signed(gain)}.`,
    );
    return (
      spend(forecast, "A specialty", SPECIALTY_PRICE) ?? {
        argument: specialty.toUpperCase(),
        meaning,
        details: specialty,
      }
    );
  },
  effect(run, colony, specialty) {
    run.world.put({ ...colony, specialty });
    run.credit(colony.owner, -SPECIALTY_PRICE);
    run.emit(colony.owner, { type: "specialised", colony: named(colony), specialty, cost: SPECIALTY_PRICE });
  },
});

export const benefitOf = (name: Institution): string => either(knackWords(INSTITUTIONS[name].knacks), "and");

function barTo(name: DoctrineName, institutions: readonly Institution[]): string {
  const held = DOCTRINE_NAMES.filter((one) => institutions.includes(one));
  const taken = held.find((one) => isSameFork(one, name));
  if (taken) return `At that fork you have chosen ${taken} already.`;
  if (held.length >= MOST_DOCTRINES) return `An empire can have ${MOST_DOCTRINES} doctrines, and you have.`;
  return `It needs level ${DOCTRINES[name].level} in ${DOCTRINES[name].field}.`;
}

export const ADOPT = playerOrder({
  syntax: "ADOPT doctrine",
  help: `Takes one branch at a fork of research, for good, from the next turn. Levels 1 and 3 of each field are forks, and you can use ${MOST_DOCTRINES} of the six.`,
  example: "ADOPT GUNNERY",
  phase: "disposal",
  repeats: "freely",
  check({ argument }, view, forecast) {
    const read = oneOf("ADOPT", argument, DOCTRINE_NAMES);
    if (isRefusal(read)) return read;
    const name = read.choice;
    if (!openDoctrines(forecast.institutions, view.technology).includes(name))
      return refuse("cannot-adopt", barTo(name, forecast.institutions));
    forecast.institutions = [...forecast.institutions, name];
    const other = DOCTRINE_NAMES.find((one) => one !== name && isSameFork(one, name));
    const meaning = `Adopt ${name}: ${benefitOf(name)}. You give up ${other} for good.`;
    return { argument: name.toUpperCase(), meaning, details: name };
  },
  effect(run, { owner, institutions = [] }, doctrine) {
    run.amendEmpire(owner, { institutions: [...institutions, doctrine] });
    run.emit(owner, { type: "doctrine-adopted", doctrine });
  },
});

function finishWork(run: Run, { owner, institutions = [] }: Empire, work: WorkName): void {
  const { firsts } = annalsOf(run);
  const isFirst = !(work in firsts) || (!run.rolling && firsts[work] === run.turn);
  if (isFirst) amendAnnals(run, { firsts: { ...firsts, [work]: run.turn } });
  const glory = gloryFor(work, isFirst);
  const road = WORKS[work].road ?? greatestOf(roadsOf(run, owner));
  if (work !== "monument") {
    run.amendEmpire(owner, { institutions: [...institutions, work] });
    const isDone = (line: string): boolean => line.startsWith(`FUND ${work.toUpperCase()}`);
    amendStanding(run, owner, PLAYER_UNIT, (lines) => lines.filter((line) => !isDone(line)));
  }
  giveGlory(run, owner, road, glory);
  run.emit(owner, { type: "work-finished", work, road, glory });
  const isGreat = WORKS[work].price > WORKS.observatory.price;
  const deed = isFirst ? `{name} raised the first ${work} in the galaxy.` : `{name} raised a great ${work}.`;
  if (isFirst || isGreat) chronicle(run, owner, deed, isGreat ? WEIGHTS.notable : WEIGHTS.gossip);
}

export function canFinish({ terms: { lastTurn }, turn, funded }: View, work: WorkName): boolean {
  const { price } = WORKS[work];
  return lastTurn === null || price - (funded?.[work] ?? 0) <= ((lastTurn - turn) * price) / TURNS_FOR_A_WORK;
}

const workIn = (argument: string) => countAndWord(withoutMax(argument).argument.replace(/ credits?\b/i, ""));

export const FUND = playerOrder({
  syntax: "FUND work [credits]",
  help: `Pays toward a great work, which brings glory and a lasting gain. It takes a sixth of its price in a turn, or less if you say. Your report lists them once you can afford one.`,
  example: "REPEAT FUND OBSERVATORY",
  phase: "disposal",
  repeats: "for-each-subject",
  stands: true,
  subject: (argument) => workIn(argument).word.toUpperCase(),
  check({ argument }, view, forecast) {
    const { count: written, word } = workIn(argument);
    const read = oneOf("FUND", word, WORK_NAMES);
    if (isRefusal(read)) return read;
    const work = read.choice;
    if (written === 0) return refuse("bad-argument", "FUND needs credits from 1 up. To stop, write CANCEL FUND.");
    if (view.institutions?.includes(work)) return refuse("already-so", `Your ${work} is finished.`);
    const wellFormed = `${work.toUpperCase()}${written ? ` ${written}` : ""}`;
    const { price, glory, road } = WORKS[work];
    const lacking = price - (view.funded?.[work] ?? 0);
    const wanted = Math.min(written ?? price, price / TURNS_FOR_A_WORK, lacking);
    const refusal =
      view.colonies.length === 0
        ? refuse("cannot-build", "A great work needs a world to stand on.")
        : cannotAfford(`The smallest payment towards the ${work}`, 1, forecast.credits);
    if (refusal) return extended(refusal, { wellFormed });
    const cost = Math.min(wanted, forecast.credits);
    forecast.credits -= cost;
    const prize = either(given([`${glory} glory${road ? ` in ${road}` : ""}`, benefitOf(work)]), "and");
    return {
      argument: wellFormed,
      meaning: `Spend ${counted(cost, "credit")} on the ${work}, which ${cost < lacking ? `leaves ${lacking - cost} to go` : "finishes it"}. It brings ${prize}.${canFinish(view, work) ? "" : " But it CANNOT BE FINISHED before the game ends."}`,
      shortfall: cost < wanted ? `${wanted - cost} of ${counted(wanted, "credit")} for the ${work}` : undefined,
      details: { work, cost },
    };
  },
  foreseen: priceOnly,
  effect(run, empire, { work, cost }) {
    const { [work]: before = 0, ...others } = empire.funded ?? {};
    const isFinished = before + cost >= WORKS[work].price;
    const funded = isFinished ? others : { ...others, [work]: before + cost };
    run.amendEmpire(empire.owner, { funded, credits: empire.credits - cost });
    run.emit(empire.owner, { type: "work-funded", work, cost });
    if (isFinished) finishWork(run, empire, work);
  },
});
