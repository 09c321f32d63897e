import type { Dice } from "../../../../kit/dice.ts";
import { table } from "../../../../kit/table.ts";
import { cargoRoom } from "../combat/ship/condition.ts";
import { knacksIn, learn } from "../empire/advances.ts";
import { amendChart, knownSystem, lookAround } from "../empire/chart.ts";
import { addColony } from "../empire/colonies.ts";
import type { Dealings } from "../empire/knowledge.ts";
import { FIELDS } from "../empire/technology.ts";
import type { EldersAnswer } from "../events.ts";
import { chartGateway, landfallBeyond } from "../galaxy/gateways.ts";
import type { Hex } from "../galaxy/hex.ts";
import { peopleName } from "../galaxy/names.ts";
import { FAR_REALMS } from "../galaxy/realms.ts";
import { type Colony, keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";
import { FAITH_TO_JOIN, worldOfNatives } from "./peoples.ts";

const AWED_UP_TO = 3;
const AWE = 9;
export const CONVERSION = 7;
/** A sermon that misses by this much loses ground. */
const BACKLASH = 4;

/** All who have taught a people have taught the same people. */
export const technologyOf = (run: Run, hex: Hex): number =>
  run.galaxy.system(hex).profile.technology + (run.world.find("lessons", Number(hex))?.count ?? 0);

export const nativesName = (run: Run, hex: Hex): string =>
  run.galaxy.peoples[hex]?.name ?? peopleName(run.lastingDice("natives", hex));

export function note(run: Run, player: number, hex: Hex, change: Partial<Dealings> = {}): Dealings {
  const before = knownSystem(run, player, hex).natives ?? { faith: 0, gods: false, petitioned: false };
  const natives = { ...before, name: nativesName(run, hex), technology: technologyOf(run, hex), ...change };
  amendChart(run, player, hex, { natives });
  return natives;
}

/** The first visitors from an empire may be taken for gods by a people without machines. */
export function approach(run: Run, ship: Ship): Dealings {
  const { owner, hex } = ship;
  const dice = run.lastingDice(`awe-${owner}`, hex);
  const awed =
    knownSystem(run, owner, hex).natives === null &&
    technologyOf(run, hex) <= AWED_UP_TO &&
    dice.succeeds("awe", AWE, knacksIn(run, owner).charm);
  const dealings = note(run, owner, hex, awed ? { gods: true } : {});
  if (awed) run.emitFor(ship, { type: "taken-for-gods", hex, people: dealings.name }, dice.take());
  return dealings;
}

/** A step of technology for raw materials, of which gods get double. */
export function barter(run: Run, ship: Ship, { name: people, gods }: Dealings): void {
  const { owner, hex } = ship;
  const { profile, surface } = run.galaxy.system(hex);
  const tons = Math.min(cargoRoom(ship), (profile.population + surface.minerals) * (gods ? 2 : 1));
  const count = technologyOf(run, hex) - profile.technology + 1;
  run.world.put({ kind: "lessons", key: keyOf("lessons", Number(hex)), count });
  run.world.put({ ...ship, cargo: ship.cargo + tons, freightFrom: null });
  const { technology } = note(run, owner, hex);
  run.emitFor(ship, { type: "bartered", hex, people, tons, technology });
}

/** The wiser a people, the harder they are to convert. */
export const conversionModifier = (charm: number, technology: number): number => charm - Math.floor(technology / 3);

export function preach(run: Run, ship: Ship, { name: people, technology, gods, faith: before }: Dealings): void {
  const { owner, hex } = ship;
  const dice = run.dice("conversion", ship.key);
  const margin = dice.margin("conversion", CONVERSION, conversionModifier(knacksIn(run, owner).charm, technology));
  const gain = margin >= 0 ? (gods ? 2 : 1) : margin <= -BACKLASH ? -1 : 0;
  const faith = Math.min(FAITH_TO_JOIN, Math.max(0, before + gain));
  const visit = { ship: named(ship), hex, people };
  note(run, owner, hex, { faith: faith % FAITH_TO_JOIN });
  if (faith < FAITH_TO_JOIN) {
    run.emit(owner, { type: "preached", ...visit, change: faith - before, faith }, dice.take());
    return;
  }
  const colony = annex(run, owner, hex, {});
  run.emit(owner, { type: "converted", ...visit, colony: named(colony), settlers: colony.settlers }, dice.take());
}

export function annex(run: Run, owner: number, hex: Hex, given: Partial<Colony>): Colony {
  const { name, profile, surface } = run.galaxy.system(hex);
  amendChart(run, owner, hex, { surface });
  return addColony(run, owner, { name, hex, ...worldOfNatives({ profile, surface }), ...given });
}

export const ELDERS_ANSWERS = table("petition", 2, [
  "banished",
  "banished",
  "banished",
  "silence",
  "silence",
  "teaching",
  "teaching",
  "teaching",
  "gateway",
  "gateway",
  "teaching",
]);
const ELDER_TEACHING = 300;

function answerTo(run: Run, { owner, hex }: Ship, dice: Dice): EldersAnswer {
  const kind = dice.on(ELDERS_ANSWERS, knacksIn(run, owner).charm).row;
  if (kind === "banished") return { kind, to: run.empire(owner).home };
  if (kind === "teaching") return { kind, field: dice.pick("field", FIELDS), points: ELDER_TEACHING };
  if (kind === "silence") return { kind };
  return { kind, gateway: { from: hex, to: landfallBeyond(run, hex, FAR_REALMS, dice), oneWay: false } };
}

export function petition(run: Run, ship: Ship): void {
  const { owner, hex } = ship;
  const dice = run.dice("petition", ship.key);
  const answer = answerTo(run, ship, dice);
  const people = note(run, owner, hex, { petitioned: true }).name;
  run.emitFor(ship, { type: "petitioned", hex, people, answer }, dice.take());
  if (answer.kind === "teaching") learn(run, owner, answer.field, answer.points);
  if (answer.kind === "gateway") chartGateway(run, owner, answer.gateway);
  if (answer.kind !== "banished") return;
  run.world.put({ ...ship, hex: answer.to, arrived: run.revision, route: null });
  lookAround(run, owner);
}
