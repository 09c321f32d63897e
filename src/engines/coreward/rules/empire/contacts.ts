import type { Hex } from "../galaxy/hex.ts";
import { type Contact, type Relation, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";

/** Beyond a gateway a player can meet hundreds. The list is only ever added to, so its index need only catch up. */
function placeOf(run: Run, player: number, other: number): number | undefined {
  const { contacts } = run.empire(player);
  run.contactPlaces[player] ??= new Map();
  const places = run.contactPlaces[player];
  for (let place = places.size; place < contacts.length; place++)
    places.set((contacts[place] as Contact).player, place);
  return places.get(other);
}

function contactWith(run: Run, player: number, other: number): Contact | undefined {
  const place = placeOf(run, player, other);
  return place === undefined ? undefined : run.empire(player).contacts[place];
}

export const isAllied = (contact: Contact | undefined): boolean =>
  contact?.relation === "ally" && contact.offersAlliance;

export const isFriendly = (run: Run, player: number, owner: number): boolean =>
  owner === player || isAllied(contactWith(run, player, owner));

/** How a player treats another. */
export const relationTo = (run: Run, player: number, other: number): Relation =>
  contactWith(run, player, other)?.relation ?? "neutral";

/** Neighbours who have not run into each other hear of each other, so that nobody plays alone for long. */
export function hearOfNeighbours(run: Run, player: number): void {
  const { neighbours, home } = run.empire(player);
  if (run.turn < neighbours.heardOfIn) return;
  for (const neighbour of neighbours.players.map((other) => run.empire(other)))
    if (neighbour.outInTurn === null) meet(run, player, home, neighbour.owner, neighbour.home);
}

/** It must be done both ways in one step, since `meet` takes it that nobody is known one way only. */
export function introduce(run: Run, player: number, stranger: number, hex: Hex): void {
  if (placeOf(run, player, stranger) !== undefined) return;
  const empire = run.empire(player);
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
  run.world.put({ ...empire, contacts: empire.contacts.toSpliced(empire.contacts.length, 0, contact) });
  run.emit(player, { type: "met", player: stranger, name, hex });
}

export function amendContact(run: Run, player: number, other: number, change: Partial<Contact>): void {
  const { contacts } = run.empire(player);
  const place = placeOf(run, player, other);
  run.amendEmpire(player, {
    contacts: place === undefined ? contacts : contacts.with(place, Object.assign({}, contacts[place], change)),
  });
}

/** Each learns of the other, and of where the other is. */
export function meet(run: Run, player: number, here: Hex, other: number, there: Hex): void {
  if (placeOf(run, player, other) !== undefined) return;
  introduce(run, player, other, there);
  introduce(run, other, player, here);
}

export const hasMet = (run: Run, player: number, other: number): boolean => placeOf(run, player, other) !== undefined;
