import type { Dice } from "../../../../kit/dice.ts";
import { sumOf } from "../../../../kit/table.ts";
import { knacksOf } from "../empire/advances.ts";
import { outputOf } from "../empire/colonies.ts";
import { personName } from "../galaxy/names.ts";
import type { Ship } from "../records.ts";
import { keyOf, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { signed } from "../words.ts";
import { type About, type Dilemma, gambleFor, SUBJECTS } from "./dilemma.ts";
import { amendSaga, sagaOf } from "./saga.ts";
import type { Concern, Due, Offer, Posed, Saga } from "./state.ts";
import { type Scene, traitNamed } from "./traits.ts";

export const TURNS_BEFORE_A_REPEAT = 15;
export const MOST_IN_A_REPORT = 2;
export const LEAST_PURSE = 40;
const PURSE_OF_INCOME = 0.4;
/** A sequel that has found no subject in so many turns is given up. */
const PATIENCE = 5;
/** A large empire's dilemmas are looked for among a few of its ships and worlds. */
const SCENES_OF_A_KIND = 2;

type Setting = Scene & { subject: Concern };

function settingsOf(run: Run, player: number, saga: Saga): (about: About) => Setting[] {
  const empire = run.empire(player);
  const knacks = knacksOf(empire);
  const colonies = run.world.ownedBy("colony", player);
  const income = sumOf(colonies, (colony) => outputOf(colony, run.galaxy.system(colony.hex).surface.minerals, knacks));
  const setting = (about: About, number: number, { ship, colony, rival }: Partial<Scene>): Setting => ({
    run,
    empire,
    deeds: saga.deeds,
    income,
    subject: { about, number },
    ship,
    colony,
    rival,
  });
  return (about) => {
    if (about === "empire") return [setting(about, 0, {})];
    if (about === "colony") return colonies.map((colony) => setting(about, colony.number, { colony }));
    if (about === "ship")
      return run.world
        .ownedBy("ship", player)
        .filter(isCrewedAndFree)
        .map((ship) => setting(about, ship.number, { ship }));
    return empire.contacts
      .filter((rival) => rival.player !== WARDENS && !rival.out)
      .map((rival) => setting(about, rival.player, { rival }));
  };
}

const isCrewedAndFree = (ship: Ship): boolean => ship.class !== "fortress" && ship.crew.length >= 2;

const worthOf = (name: string, scene: Scene): number => traitNamed(name)?.worth(scene) ?? 0;
const allHold = (names: readonly string[] | undefined, scene: Scene): boolean =>
  names?.every((name) => worthOf(name, scene) > 0) ?? true;

const offersIn = ({ choices }: Dilemma, scene: Scene): Offer[] =>
  choices
    .filter(({ needs }) => allHold(needs, scene))
    .map(({ word, throw: test }) => {
      const helps = (test?.with ?? []).map((name) => ({ words: traitNamed(name)?.words, worth: worthOf(name, scene) }));
      return {
        word,
        need: test ? gambleFor(test.need - sumOf(helps, ({ worth }) => worth)) : null,
        helps: helps.filter(({ worth }) => worth !== 0).map(({ words, worth }) => `${words} ${signed(worth)}`),
      };
    });

const purseOf = ({ income }: Scene): number => Math.max(LEAST_PURSE, 10 * Math.round((PURSE_OF_INCOME * income) / 10));

/** With only one answer that the player can pay for, it would be no question. */
const leavesAChoice = ({ choices }: Dilemma, scene: Scene): boolean =>
  choices.filter(
    ({ cost = 0, needs }) => cost * purseOf(scene) <= Math.max(0, scene.empire.credits) && allHold(needs, scene),
  ).length > 1;

function namesFor(
  { when }: Dilemma,
  { run, ship, colony }: Setting,
  dice: Dice,
  earlier: Due["names"] = {},
): Posed["names"] {
  if (colony) {
    const governor = personName(run.lastingDice("governor", colony.key));
    return { colony: colony.name, governor, star: run.galaxy.system(colony.hex).name };
  }
  if (!ship) return { envoy: earlier.envoy ?? personName(dice) };
  const captain = ship.crew.find(({ role }) => role === "captain") ?? ship.crew[0];
  const below = when?.includes("party-down") && ship.party?.people;
  const hands = below && below.length > 0 ? below : ship.crew.filter((person) => person !== captain);
  return {
    ship: ship.name,
    captain: captain?.name ?? "",
    hand: earlier.hand ?? dice.pick("hand", hands).name,
    star: run.galaxy.system(ship.hex).name,
  };
}

/** The fresher and the more particular a dilemma, the likelier it is. */
function draw(run: Run, saga: Saga, settings: (about: About) => Setting[], dice: Dice): [Dilemma, Setting] | null {
  const isRested = ({ kind, once }: Dilemma): boolean =>
    !(kind in saga.met) || (!once && run.turn - (saga.met[kind] ?? 0) > TURNS_BEFORE_A_REPEAT);
  const few = (all: Setting[]): Setting[] =>
    all.length <= SCENES_OF_A_KIND ? all : Array.from({ length: SCENES_OF_A_KIND }, () => dice.pick("subject", all));
  const scenes = new Map(SUBJECTS.map((about) => [about, few(settings(about))]));
  // A leader has least else to worry about.
  const weightOf = ({ kind, when }: Dilemma): number =>
    (kind in saga.met ? 1 : 6) * (when?.includes("leading") ? 4 : when?.length ? 2 : 1);
  const lots = [...run.deck.values()].filter((dilemma) => !dilemma.follows && isRested(dilemma));
  const weights = lots.map(weightOf);
  // Each is tried only when it is drawn, since most traits take some looking up.
  for (let left = sumOf(weights, (weight) => weight); left > 0; ) {
    let roll = dice.total("dilemma", 1, left);
    let place = 0;
    while (roll > (weights[place] ?? roll)) roll -= weights[place++] ?? 0;
    const dilemma = lots[place];
    const scene =
      dilemma && scenes.get(dilemma.about)?.find((one) => allHold(dilemma.when, one) && leavesAChoice(dilemma, one));
    if (scene) return [dilemma, scene];
    left -= weights[place] ?? left;
    weights[place] = 0;
  }
  return null;
}

/** A sequel is about the same subject as before, and ends with it. */
function settingFor({ subject }: Due, { about }: Dilemma, all: Setting[]): Setting | undefined {
  return subject?.about === about ? all.find((one) => one.subject.number === subject.number) : all[0];
}

/** The sequels that are due, or else a new one. */
export function poseDilemmas(run: Run, player: number): void {
  if (player === WARDENS || run.deck.size === 0) return;
  const saga = sagaOf(run, player);
  const dice = run.dice("dilemma", keyOf("empire", player));
  const settings = settingsOf(run, player, saga);
  const open: Posed[] = [];
  const pose = (dilemma: Dilemma, setting: Setting, earlier?: Due["names"]): void =>
    void open.push({
      id: saga.count + open.length + 1,
      kind: dilemma.kind,
      subject: setting.subject,
      names: namesFor(dilemma, setting, dice, earlier),
      purse: purseOf(setting),
      offers: offersIn(dilemma, setting),
      chosen: null,
    });

  const due = saga.due.filter((one) => {
    const dilemma = run.deck.get(one.kind);
    if (!dilemma || run.turn > one.turn + PATIENCE) return false;
    if (one.turn > run.turn || open.length === MOST_IN_A_REPORT) return true;
    const setting = settingFor(one, dilemma, settings(dilemma.about));
    if (setting) pose(dilemma, setting, one.names);
    return !setting;
  });
  const drawn = open.length === 0 && draw(run, saga, settings, dice);
  if (drawn) pose(...drawn);
  if (open.length === 0 && due.length === saga.due.length) return;
  const met = { ...saga.met, ...Object.fromEntries(open.map(({ kind }) => [kind, run.turn])) };
  amendSaga(run, player, { count: saga.count + open.length, open, due, met });
}

/** Whether a player has met one too lately for another's choice to bring it on them. */
export function isStale(run: Run, player: number, kind: string): boolean {
  const { met, due } = sagaOf(run, player);
  const isLate = run.turnOf(player) - (met[kind] ?? Number.NEGATIVE_INFINITY) <= TURNS_BEFORE_A_REPEAT;
  return isLate || due.some((one) => one.kind === kind);
}
