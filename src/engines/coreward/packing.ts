import type { Knowledge, Packer, StoredForm } from "../../kit/knowledge.ts";
import type { KnownSystem } from "./rules/empire/knowledge.ts";
import { type PackedChart, StarChart } from "./rules/empire/star-chart.ts";
import type { GameRecord, Ship } from "./rules/records.ts";
import type { View } from "./rules/view.ts";
import {
  CREW,
  contactIn,
  contactRow,
  contactViewIn,
  rankingIn,
  rankingRows,
  sightingIn,
  sightingRow,
} from "./stored-rows.ts";

// Charts and crews are nine tenths of a game, and change little. Records and reports only refer to them.
// A replay compares records as they are packed, so a new shape for one needs a new version of the rules.

type Lasting = Pick<Ship, "crew" | "tactics" | "plan">;

const packShip = (ship: Lasting, knowledge: Knowledge): object => ({
  ...ship,
  crew: knowledge.keep(ship.crew, "", CREW),
  tactics: knowledge.keep(ship.tactics),
  plan: knowledge.keep(ship.plan),
});

/** In place, since it has only just been read. */
function expandShip(ship: Lasting, knowledge: Knowledge): void {
  const whole = <Part extends object>(part: Part | string, form?: StoredForm<Part>): Part =>
    typeof part === "string" ? knowledge.recall(part, form) : part;
  ship.crew = whole(ship.crew, CREW);
  ship.tactics = whole(ship.tactics);
  ship.plan = whole(ship.plan);
}

function expandChart(systems: object, knowledge: Knowledge): StarChart {
  if ("worlds" in systems) return new StarChart(systems as PackedChart, knowledge);
  return StarChart.of(Object.values(systems) as KnownSystem[]);
}

const records: Packer<GameRecord> = {
  pack(record, knowledge) {
    if (record.kind === "chart") return { ...record, systems: record.systems.pack(knowledge) };
    if (record.kind === "empire")
      return { ...record, ranking: rankingRows(record.ranking), contacts: record.contacts.map(contactRow) };
    return record.kind === "ship" ? packShip(record, knowledge) : record;
  },
  expand(packed, knowledge) {
    const record = packed as GameRecord;
    if (record.kind === "chart") record.systems = expandChart(record.systems, knowledge);
    if (record.kind === "empire") {
      record.ranking = rankingIn(record.ranking);
      record.contacts = record.contacts.map(contactIn);
    }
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
    ranking: rankingRows(view.ranking),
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
    view.ranking = rankingIn(view.ranking);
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
