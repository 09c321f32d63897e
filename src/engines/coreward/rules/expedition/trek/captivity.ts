import { isAlive, type Person } from "../../crew/people.ts";
import { CELLS, nearestCell } from "../world/cells.ts";
import { countryAt } from "../world/land.ts";
import type { People } from "../world/peoples.ts";
import { evade, skirmish } from "./skirmish.ts";
import { foeOf, groupOf } from "./strangers.ts";
import { chartCells, remember, type Trek } from "./trek.ts";

/** Brings what a player knows of a world's captives up to date: their own people, or with `all` everybody's. */
export function learnOfCaptives(
  { ground, land, traces, owner: player }: Pick<Trek, "ground" | "land" | "traces" | "owner">,
  all = false,
): void {
  const heardOf = new Set([player, ...ground.captives.map(({ owner }) => owner)]);
  ground.captives = [];
  for (const { owner, cell, heldBy: part } of traces.captives) {
    if (!all && !heardOf.has(owner)) continue;
    const heldBy = part && land.peoples[part].name;
    const known = ground.captives.find((held) => held.owner === owner && held.cell === cell && held.heldBy === heldBy);
    if (known) known.count++;
    else ground.captives.push({ owner, cell, heldBy, count: 1 });
    chartCells(ground, land, [cell]);
  }
}

/** Collectors keep their captives in the ruin, and mine owners in the mountains. Others keep them where they took them. */
export function takeCaptive(trek: Trek, captors: People, people: readonly Person[]): string[] {
  const { land, party, traces, owner } = trek;
  const mines = CELLS.filter((cell) => countryAt(land, cell).terrain === "mountains");
  const cell =
    (captors.traits.includes("mine-owners") && nearestCell(party.cell, mines)) ||
    (captors.traits.includes("collectors") && land.ruin?.cell) ||
    party.cell;
  const living = people.filter(isAlive);
  traces.captives.push(...living.map((person) => ({ owner, person, cell, heldBy: captors.part })));
  party.people = party.people.filter((person) => !living.includes(person));
  party.losses += living.length;
  learnOfCaptives(trek);
  return living.map(({ name }) => name);
}

/** Castaways are simply fetched. Captives are stolen away if the party can hide from the guards, and else must be fought for. */
export function attemptRescue(trek: Trek): void {
  const { traces, party, land, dice, notes } = trek;
  const [first] = traces.captives.filter(({ cell }) => cell === party.cell);
  if (!first) {
    learnOfCaptives(trek);
    return;
  }
  const held = traces.captives.filter(({ cell, heldBy }) => cell === party.cell && heldBy === first.heldBy);
  const people = first.heldBy && land.peoples[first.heldBy];
  let fight = null;
  if (people) {
    const foe = foeOf(trek, groupOf("police", people, dice.total("guards", 1, 6, 1), "attack"));
    if (evade(trek, { ...foe, hiding: foe.hiding - 2 }, "hide", null) !== "hid")
      fight = skirmish(trek, foe, "fight", null, "us");
    remember(trek, people, -1);
  }
  const freed = !fight || fight.result === "won" ? held : [];
  traces.captives = traces.captives.filter((captive) => !freed.includes(captive));
  trek.gains.freed.push(...freed);
  learnOfCaptives(trek);
  trek.gains.finished = freed.length > 0 && trek.ground.captives.length === 0;
  notes.push({ kind: "rescue", heldBy: people?.name ?? null, freed: freed.length, fight });
}
