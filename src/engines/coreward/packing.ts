import type { Knowledge, Packer } from "../../kit/knowledge.ts";
import type { KnownSystem } from "./rules/empire/knowledge.ts";
import { type PackedChart, StarChart } from "./rules/empire/star-chart.ts";
import type { Contact, GameRecord, Ship } from "./rules/records.ts";
import type { ContactView, Sighting, View } from "./rules/view.ts";

// Charts and crews are nine tenths of a game, and change little. Records and reports only refer to them.
// A replay compares records as they are packed, so a new shape for one needs a new version of the rules.

type Lasting = Pick<Ship, "crew" | "tactics" | "plan">;

const packShip = (ship: Lasting, knowledge: Knowledge): object => ({
  ...ship,
  crew: knowledge.keep(ship.crew),
  tactics: knowledge.keep(ship.tactics),
  plan: knowledge.keep(ship.plan),
});

/** In place, since it has only just been read. */
function expandShip(ship: Lasting, knowledge: Knowledge): void {
  const whole = <Part extends object>(part: Part | string): Part =>
    typeof part === "string" ? knowledge.recall<Part>(part) : part;
  ship.crew = whole(ship.crew);
  ship.tactics = whole(ship.tactics);
  ship.plan = whole(ship.plan);
}

function expandChart(systems: object, knowledge: Knowledge): StarChart {
  if ("worlds" in systems) return new StarChart(systems as PackedChart, knowledge);
  return StarChart.of(Object.values(systems) as KnownSystem[]);
}

// Contacts and sightings run to hundreds, and are stored as rows, without the names of their fields.

const contactRow = (contact: Contact & Partial<ContactView>): unknown[] => {
  const { player, name, species, relation, offersAlliance, out, metInTurn, regards } = contact;
  const row = [player, name, species, relation, Number(offersAlliance), Number(out), metInTurn];
  return regards ? [...row, regards] : row;
};

function contactIn(stored: Contact | unknown[]): Contact {
  if (!Array.isArray(stored)) return stored;
  const [player, name, species, relation, offers, out, metInTurn] = stored;
  return { player, name, species, relation, offersAlliance: offers === 1, out: out === 1, metInTurn } as Contact;
}

const contactViewIn = (stored: ContactView | unknown[]): ContactView =>
  Array.isArray(stored) ? (Object.assign(contactIn(stored), { regards: stored[7] ?? null }) as ContactView) : stored;

const sightingRow = ({ hex, owner, what, name }: Sighting): unknown[] =>
  name === null ? [hex, owner, what] : [hex, owner, what, name];

const sightingIn = (stored: Sighting | unknown[]): Sighting =>
  Array.isArray(stored)
    ? ({ hex: stored[0], owner: stored[1], what: stored[2], name: stored[3] ?? null } as Sighting)
    : stored;

const records: Packer<GameRecord> = {
  pack(record, knowledge) {
    if (record.kind === "chart") return { ...record, systems: record.systems.pack(knowledge) };
    if (record.kind === "empire") return { ...record, contacts: record.contacts.map(contactRow) };
    return record.kind === "ship" ? packShip(record, knowledge) : record;
  },
  expand(packed, knowledge) {
    const record = packed as GameRecord;
    if (record.kind === "chart") record.systems = expandChart(record.systems, knowledge);
    if (record.kind === "empire") record.contacts = record.contacts.map(contactIn);
    if (record.kind === "ship") expandShip(record, knowledge);
    return record;
  },
};

/** Nothing with a player's name may be among them, since a piece cannot be erased. */
const SELDOM_CHANGED = ["species", "knacks"] as const;

const documents: Packer<View> = {
  pack: (view, knowledge) => ({
    ...view,
    ships: view.ships.map((ship) => packShip(ship, knowledge)),
    sightings: view.sightings.map(sightingRow),
    contacts: view.contacts.map(contactRow),
    ...Object.fromEntries(SELDOM_CHANGED.map((field) => [field, view[field] && knowledge.keep(view[field])])),
    // A report that came as plain JSON, as those of 0.1.0 do, keeps the numbers that its ruins were told with.
    systems: { ...view.systems.pack(knowledge), ...(!view.systems.isForPlayer && { asTold: true }) },
  }),
  expand(packed, knowledge) {
    const view = packed as View;
    for (const ship of view.ships) expandShip(ship, knowledge);
    for (const field of SELDOM_CHANGED) {
      const stored: unknown = view[field];
      if (typeof stored === "string") Object.assign(view, { [field]: knowledge.recall(stored) });
    }
    view.sightings = view.sightings.map(sightingIn);
    view.contacts = view.contacts.map(contactViewIn);
    const [chart, isAsTold] = [
      expandChart(view.systems, knowledge),
      Array.isArray(view.systems) || "asTold" in view.systems,
    ];
    view.systems = isAsTold ? chart : chart.forPlayer();
    return view;
  },
};

export const PACKING = { records, documents };
