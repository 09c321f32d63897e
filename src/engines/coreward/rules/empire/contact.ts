import { works } from "../combat/ship/condition.ts";
import { type Hex, hexesWithin } from "../galaxy/hex.ts";
import { lawAt } from "../galaxy/realms.ts";
import { type Colony, type Contact, type Relation, type Ship, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { knacksIn } from "./advances.ts";
import { chartRuler, chartStars, chartVisit, SIGHT } from "./chart.ts";

/** How a player treats another. */
export const relationTo = (run: Run, player: number, other: number): Relation =>
  run.empire(player).contacts.find((contact) => contact.player === other)?.relation ?? "neutral";

export const sightOf = (run: Run, player: number): number => SIGHT + knacksIn(run, player).sight;

/** Each hex where a player has a ship or colony, and how far they see from it. */
function postsOf(run: Run, player: number): Map<Hex, number> {
  const sight = sightOf(run, player);
  const posts = new Map<Hex, number>();
  for (const ship of run.world.ownedBy("ship", player))
    posts.set(ship.hex, works(ship, "sensors") ? sight : (posts.get(ship.hex) ?? 0));
  for (const { hex } of run.world.ownedBy("colony", player)) posts.set(hex, sight);
  return posts;
}

/** Other players' ships and colonies that a player's sensors reach, with the hex that sees each. */
export function unitsSensed(run: Run, player: number): { unit: Ship | Colony; from: Hex }[] {
  const { systems } = run.world.get("chart", player);
  const watched = new Map<Hex, Hex>();
  const posts = postsOf(run, player);
  for (const [post, sight] of posts)
    for (const hex of hexesWithin(post, lawAt(post) === "darkness" ? 0 : sight))
      if (systems[hex]) watched.set(hex, post);
  for (const post of posts.keys()) watched.set(post, post);
  return [...watched]
    .sort(([a], [b]) => Number(a) - Number(b))
    .flatMap(([hex, from]) =>
      [...run.world.inHex("ship", hex), ...run.world.inHex("colony", hex)]
        .filter(({ owner }) => owner !== player)
        .map((unit) => ({ unit, from })),
    );
}

/** Brings a player's chart up to date with what their ships and colonies can see. */
export function lookAround(run: Run, player: number): void {
  for (const [hex, sight] of postsOf(run, player)) {
    chartStars(run, player, hex, sight);
    chartVisit(run, player, hex);
  }
}

/** Whoever is noticed is hailed, so both players learn of the other. */
export function makeContact(run: Run, player: number): void {
  for (const { unit, from } of unitsSensed(run, player)) {
    if (unit.kind === "colony") chartRuler(run, player, unit.hex, unit.owner);
    meet(run, player, from, unit.owner, unit.hex);
  }
}

/** Neighbours who have not run into each other hear of each other, so that nobody plays alone for long. */
export function hearOfNeighbours(run: Run, player: number): void {
  const { neighbours, home } = run.empire(player);
  if (run.turn < neighbours.heardOfIn) return;
  for (const neighbour of neighbours.players.map((other) => run.empire(other)))
    if (neighbour.outInTurn === null) meet(run, player, home, neighbour.owner, neighbour.home);
}

export function introduce(run: Run, player: number, stranger: number, hex: Hex): void {
  const empire = run.empire(player);
  if (empire.contacts.some((contact) => contact.player === stranger)) return;
  const { name, species } = run.empire(stranger);
  const contact: Contact = {
    player: stranger,
    name,
    species: species.name,
    relation: player === WARDENS || stranger === WARDENS ? "enemy" : "neutral",
    offersAlliance: false,
    out: false,
    metInTurn: run.turnOf(player),
  };
  run.world.put({ ...empire, contacts: [...empire.contacts, contact] });
  run.emit(player, { type: "met", player: stranger, name, hex });
}

export function amendContact(run: Run, player: number, other: number, change: Partial<Contact>): void {
  const contacts = run
    .empire(player)
    .contacts.map((contact) => (contact.player === other ? { ...contact, ...change } : contact));
  run.amendEmpire(player, { contacts });
}

/** Each learns of the other, and of where the other is. */
export function meet(run: Run, player: number, here: Hex, other: number, there: Hex): void {
  introduce(run, player, other, there);
  introduce(run, other, player, here);
}
