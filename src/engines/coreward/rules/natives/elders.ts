import type { Dice } from "../../../../kit/dice.ts";
import { table } from "../../../../kit/table.ts";
import { knacksIn, learn } from "../empire/advances.ts";
import { lookAround } from "../empire/contact.ts";
import { FIELDS } from "../empire/technology.ts";
import { chartGateway, landfallBeyond } from "../galaxy/gateways.ts";
import { FAR_REALMS } from "../galaxy/realms.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { note } from "./dealings.ts";
import type { EldersAnswer } from "./events.ts";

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
