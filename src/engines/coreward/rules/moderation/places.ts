import { type Alteration, Impossible } from "../../../../kit/steps.ts";
import { amendChart, chartRuler, chartStars, chartVisit } from "../empire/chart.ts";
import { ADVANCE_NAMES, type Boon } from "../empire/technology.ts";
import { storeTraces, surveyGround, tracesOn } from "../expedition/grounds.ts";
import { hasSurface, holdings } from "../expedition/world/land.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import { chartGateway, gatewaysAt } from "../galaxy/gateways.ts";
import { profileCode } from "../galaxy/planets.ts";
import { ELDER_TECHNOLOGY } from "../natives/peoples.ts";
import { LONGEST_NAME } from "../orders/arguments.ts";
import { type Empire, idOf, type Placed } from "../records.ts";
import type { Run } from "../run.ts";
import { choiceOf, tell } from "./subjects.ts";

function requireSurface(system: StarSystem): void {
  if (!hasSurface(system)) throw new Impossible(`Nobody can land on the world at ${system.hex}.`);
}

const placedIn = (run: Run): Placed => run.world.find("placed") ?? { ...idOf("placed"), peoples: {}, ruins: [] };

/** As a survey from orbit would. */
export function reveal(run: Run, { owner }: Empire, { hex, name, surface }: StarSystem): Alteration {
  const known = run.world.get("chart", owner).systems[hex];
  chartStars(run, owner, hex, 0);
  amendChart(run, owner, hex, { surface });
  chartVisit(run, owner, hex);
  surveyGround(run, owner, hex);
  for (const gateway of gatewaysAt(run, hex)) chartGateway(run, owner, gateway);
  const ruler = run.colonyAt(hex)?.owner ?? owner;
  if (ruler !== owner) chartRuler(run, owner, hex, ruler);
  tell(run, owner, `You learnt all that a survey would of ${name} (${hex}).`);
  return {
    what: `player ${owner}, chart of ${hex}`,
    before: !known ? "uncharted" : known.surface ? "surveyed earlier" : "not surveyed",
    after: "surveyed",
  };
}

/** `reward` is a number of credits or an advance; without one, the dice choose. */
export function placeSecret(run: Run, system: StarSystem, text: string, reward: string): Alteration {
  requireSurface(system);
  const boon: Boon | null = !reward
    ? null
    : /^\d{1,6}$/.test(reward)
      ? { kind: "treasure", credits: Number(reward) }
      : { kind: "advance", advance: choiceOf(reward, ADVANCE_NAMES, "a number of credits or an advance") };
  const traces = tracesOn(run, system.hex);
  const had = !traces.secretTaken && (traces.written?.text ?? (holdings(run, system).secret && "one of its own"));
  storeTraces(run, system.hex, { ...traces, secretTaken: false, written: { text, boon } });
  return { what: `${system.hex}, secret`, before: had || "none", after: text };
}

export function placeRuin(run: Run, system: StarSystem): Alteration {
  requireSurface(system);
  if (holdings(run, system).ruin) throw new Impossible(`${system.hex} has a ruin already.`);
  const placed = placedIn(run);
  run.world.put({ ...placed, ruins: [...placed.ruins, system.hex] });
  return { what: `${system.hex}, ruin`, before: "none", after: "one that a survey will show" };
}

const MILLIONS = 6;

export function placePeople(run: Run, system: StarSystem, name: string, technology: number): Alteration {
  const { hex, profile, haven, storied } = system;
  requireSurface(system);
  if (run.colonyAt(hex) || haven || storied || profile.starport === "A")
    throw new Impossible(`${hex} is somebody's already: a colony, a free port or a storied world.`);
  if (technology > ELDER_TECHNOLOGY)
    throw new Impossible(`Technology runs from 0 to ${ELDER_TECHNOLOGY}, which makes Elders.`);
  if (name.length > LONGEST_NAME) throw new Impossible(`A people's name can have ${LONGEST_NAME} characters.`);
  const placed = placedIn(run);
  const lessons = run.world.find("lessons", Number(hex));
  if (lessons) run.world.remove(lessons);
  run.galaxy.peoples = run.world.put({
    ...placed,
    peoples: { ...placed.peoples, [hex]: { name, technology, population: Math.max(MILLIONS, profile.population) } },
  }).peoples;
  return {
    what: `${hex}, people`,
    before: profileCode(profile),
    after: `the ${name}, ${profileCode(run.galaxy.system(hex).profile)}`,
  };
}
