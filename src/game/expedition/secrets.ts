import { fitHands } from "../combat/ship/condition.ts";
import { works } from "../combat/ship/hull.ts";
import { ADVANCE_NAMES } from "../empire/advances.ts";
import { knownSystem } from "../empire/chart.ts";
import { hasYard } from "../empire/ports.ts";
import { depthOf, Galaxy } from "../galaxy/galaxy.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Run } from "../run.ts";
import { type Boon, grant, rollBoon } from "./boons.ts";
import { storeTraces, tracesOn } from "./grounds.ts";
import { hasSurface } from "./world/land.ts";

/** A sample brought up in an earlier turn gives up its secret to a scientist in a laboratory, or at a yard. */
export function analyseSamples(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) {
    if (ship.samples.length === 0) continue;
    const hasLaboratory = works(ship, "lab") && fitHands(ship, "scientist") > 0;
    if (!hasLaboratory && !hasYard(knownSystem(run, player, ship.hex))) continue;
    run.world.put({ ...ship, samples: [] });
    for (const { hex, written } of ship.samples) {
      const chosen = written && tracesOn(run, hex).written?.boon;
      const dice = run.lastingDice(written ? "written-secret" : "secret", hex);
      grant(run, player, hex, chosen || rollBoon(run, hex, dice, depthOf(hex)), "laboratory");
    }
  }
}

/** A secret that the moderator has written, as it comes into a run. */
export interface WrittenSecret {
  hex: Hex;
  text: string;
  boon: Boon | null;
}

export function hideSecrets(run: Run): void {
  for (const { hex, text, boon } of run.secrets)
    storeTraces(run, hex, { ...tracesOn(run, hex), secretTaken: false, written: { text, boon } });
}

/** `reward` is a number of credits or an advance; without one, the dice choose. */
export function writeSecret(
  seed: string,
  hex: Hex,
  text: string,
  reward: string | null,
): WrittenSecret | { problem: string } {
  const system = /^\d{6}$/.test(hex) ? new Galaxy(seed).at(hex) : null;
  if (!system) return { problem: `There is no star at ${hex}. Give a hex of six digits.` };
  if (!hasSurface(system)) return { problem: `Nobody can land on the world at ${hex}.` };
  if (text.trim() === "") return { problem: "A secret needs some text, for the diary of the party that finds it." };
  if (reward === null) return { hex, text, boon: null };
  if (/^\d{1,6}$/.test(reward)) return { hex, text, boon: { kind: "treasure", credits: Number(reward) } };
  const advance = ADVANCE_NAMES.find((name) => name === reward.toLowerCase());
  return advance
    ? { hex, text, boon: { kind: "advance", advance } }
    : { problem: `A reward is a number of credits, or one of ${ADVANCE_NAMES.join(", ")}.` };
}
