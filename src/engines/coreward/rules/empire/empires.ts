import type { Hex } from "../galaxy/hex.ts";
import { type Empire, keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { type Design, HUMAN } from "../species/design.ts";
import { habitatOf } from "../species/habitat.ts";
import { amendChart } from "./chart.ts";
import { amendContact } from "./contacts.ts";
import { FIRST_MARKS } from "./technology.ts";

export const newEmpire = (owner: number, name: string, home: Hex): Empire => ({
  kind: "empire",
  key: keyOf("empire", owner),
  owner,
  name,
  home,
  turn: 0,
  species: HUMAN,
  mayDesign: false,
  credits: 0,
  research: FIRST_MARKS,
  shipsBuilt: 0,
  coloniesFounded: 0,
  claims: 0,
  turnsInExile: 0,
  outInTurn: null,
  ranking: null,
  ashore: [],
  coins: 0,
  advances: [],
  gateways: [],
  contacts: [],
  neighbours: { players: [], heardOfIn: 0 },
  standing: [],
  unread: [],
});

/** Makes a player's people this species, and their homeworld the one that bred it. */
export function adoptSpecies(run: Run, player: number, species: Design, mayDesign: boolean): void {
  const { home, contacts } = run.amendEmpire(player, { species, mayDesign });
  run.world.put({ kind: "habitat", key: keyOf("habitat", Number(home)), habitat: habitatOf(species) });
  const { profile, surface } = run.galaxy.system(home);
  amendChart(run, player, home, { profile, surface });
  for (const contact of contacts) amendContact(run, contact.player, player, { species: species.name });
}

/** A design is taken with a player's first orders, or not at all. */
export function closeDesign(run: Run, player: number): void {
  if (run.empire(player).mayDesign) run.amendEmpire(player, { mayDesign: false });
}
