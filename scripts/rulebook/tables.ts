import {
  BRIDGE,
  CRITICAL_TABLES,
  DISTRIBUTION,
  SECTION_TABLES,
} from "../../src/engines/coreward/rules/combat/ship/tables.ts";
import { rolesIn } from "../../src/engines/coreward/rules/crew/people.ts";
import { DOCTRINE_NAMES, DOCTRINES, WORK_NAMES, WORKS } from "../../src/engines/coreward/rules/economy/institutions.ts";
import { SPECIALTIES } from "../../src/engines/coreward/rules/economy/specialties.ts";
import { CLASS_NAMES, classOf } from "../../src/engines/coreward/rules/empire/classes.ts";
import {
  ADVANCES,
  FIELDS,
  gainsAt,
  HIGHEST_LEVEL,
  pointsFor,
} from "../../src/engines/coreward/rules/empire/technology.ts";
import {
  AIR_RAFT_OCCUPANTS,
  REACTION,
  REGION_MODIFIERS,
  RUIN_LEVELS,
  RUINS_ORIGIN,
  TERRAIN_TABLES,
} from "../../src/engines/coreward/rules/expedition/world/tables.ts";
import { STARPORTS } from "../../src/engines/coreward/rules/galaxy/planets.ts";
import { DIMENSIONS, LAWS } from "../../src/engines/coreward/rules/galaxy/realms.ts";
import { deedOf, FIRSTS } from "../../src/engines/coreward/rules/glory/firsts.ts";
import { ELDERS_ANSWERS } from "../../src/engines/coreward/rules/natives/dealings.ts";
import { benefitOf } from "../../src/engines/coreward/rules/orders/kinds/institutions.ts";
import { PARTS } from "../../src/engines/coreward/rules/shipwright/blueprint.ts";
import type { ClassFigures } from "../../src/engines/coreward/rules/shipwright/figures.ts";
import { ASPECT_NAMES, choicesOf, DESIGN_POINTS } from "../../src/engines/coreward/rules/species/design.ts";
import { knackWords } from "../../src/engines/coreward/rules/species/knacks.ts";
import type { Table } from "../../src/kit/table.ts";

// The figures that the rules run on, as the rulebook prints them.

export interface RuleTable {
  title: string;
  note: string;
  headings: string[];
  rows: (string | number)[][];
}

const spoken = (name: string): string => name.replace(/(?<!^[mj])-/g, " ");

/** Tables that are rolled alike stand side by side. */
function rolled(title: string, note: string, tables: readonly Table<string>[]): RuleTable {
  const first = Math.min(...tables.map((table) => table.first));
  const last = Math.max(...tables.map((table) => table.first + table.rows.length - 1));
  return {
    title,
    note,
    headings: [
      `${tables[0]?.count}d${tables[0]?.sides}`,
      ...tables.map(({ name }) => spoken(name.replace(/-critical$|^ruin-level-/, ""))),
    ],
    rows: Array.from({ length: last - first + 1 }, (_, index) => [
      first + index,
      ...tables.map((table) => spoken(table.rows[first + index - table.first] ?? "")),
    ]),
  };
}

const WEAPONS = { beam: "beam laser", pulse: "pulse laser", missile: "launcher", sand: "sandcaster" };

function armsOf({ turrets, bays, screens, craft, missiles, sleepers, troops }: ClassFigures): string {
  const fitted = [
    ...turrets.map((turret) => WEAPONS[turret]),
    ...bays.map((bay) => `${bay} bay`),
    ...screens.map(spoken),
    ...craft,
  ];
  const counted = [...new Set(fitted)].map((name) => {
    const count = fitted.filter((other) => other === name).length;
    return count > 1 ? `${count} ${name}s` : name;
  });
  return [
    ...counted,
    missiles > 0 && `${missiles} missiles`,
    sleepers > 0 && `${sleepers} sleepers`,
    troops > 0 && `${troops} companies`,
  ]
    .filter(Boolean)
    .join(", ");
}

const regionNote = (): string =>
  Object.entries(REGION_MODIFIERS)
    .flatMap(([terrain, regions]) =>
      Object.entries(regions).map(
        ([region, add]) => `${terrain} (${spoken(region)}) ${add > 0 ? "+" : "−"}${Math.abs(add)}`,
      ),
    )
    .join(", ");

export const ruleTables = (): RuleTable[] => [
  {
    title: "Ship classes",
    note: "Before any technology. Hull is the hits that break a ship up, and Level what it needs in hulls.",
    headings: [
      "Class",
      "Credits",
      "Level",
      "Tons",
      "Jump",
      "Thrust",
      "Hull",
      "Computer",
      "Fuel",
      "Holds",
      "Crew",
      "Carries",
    ],
    rows: CLASS_NAMES.map((name) => {
      const figures = classOf(name);
      const { price, needs, tons, jump, thrust, hull, computer, tank, fittings, crew } = figures;
      return [
        spoken(name),
        price,
        needs,
        tons,
        jump,
        thrust,
        hull,
        computer,
        tank,
        fittings["cargo-hold"] ?? 0,
        rolesIn(crew).length,
        armsOf(figures),
      ];
    }),
  },
  {
    title: "Parts of ships",
    note: "For CLASS. A hull has a hardpoint for each 100 tons, and Level is what a part needs in hulls.",
    headings: ["Part", "Credits", "Tons", "Hardpoints", "Level", "It is"],
    rows: Object.entries(PARTS).map(([name, part]) => [
      name.toUpperCase(),
      part.price,
      part.tons,
      part.hardpoints,
      part.needs,
      part.help,
    ]),
  },
  {
    title: "Specialties",
    note: "",
    headings: ["Specialty", "For that world"],
    rows: Object.entries(SPECIALTIES).map(([name, words]) => [name.toUpperCase(), words]),
  },
  {
    title: "Doctrines",
    note: "Of two with the same field and level, an empire can have one.",
    headings: ["Doctrine", "Field", "Level", "Gives"],
    rows: DOCTRINE_NAMES.map((name) => [
      name.toUpperCase(),
      DOCTRINES[name].field,
      DOCTRINES[name].level,
      benefitOf(name),
    ]),
  },
  {
    title: "Great works",
    note: "",
    headings: ["Work", "Credits", "Glory", "Road", "Gives"],
    rows: WORK_NAMES.map((name) => [
      name.toUpperCase(),
      WORKS[name].price,
      WORKS[name].glory,
      WORKS[name].road ?? "your greatest",
      benefitOf(name),
    ]),
  },
  {
    title: "Firsts",
    note: "All who get there in the same turn win it.",
    headings: ["The first to", "Road", "Glory"],
    rows: Object.values(FIRSTS).map((first) => [deedOf(first), first.road, first.glory]),
  },
  {
    title: "Levels of technology",
    note: "Points are counted from the start.",
    headings: ["Level", "Points", ...FIELDS],
    rows: Array.from({ length: HIGHEST_LEVEL }, (_, index) => [
      index + 1,
      pointsFor(index + 1),
      ...FIELDS.map((field) => gainsAt(field, index + 1).join(", ")),
    ]),
  },
  {
    title: "Advances",
    note: "Each is found, or broken through to, once.",
    headings: ["Advance", "Effect"],
    rows: Object.entries(ADVANCES).map(([name, effect]) => [spoken(name), effect]),
  },
  {
    title: "Species",
    note: `A design takes one choice of each aspect, for ${DESIGN_POINTS} points at most. The first of each is the human's.`,
    headings: ["Order", "Points", "Effect"],
    rows: ASPECT_NAMES.flatMap((aspect) =>
      Object.entries(choicesOf(aspect)).map(([choice, { points, knacks }]) => [
        `${aspect} ${choice}`.toUpperCase(),
        points,
        knackWords(knacks).join(", "),
      ]),
    ),
  },
  {
    title: "Dimensions",
    note: "Each has one odd law.",
    headings: ["Dimension", "Law"],
    rows: DIMENSIONS.map(({ name, law }) => [name, law ? LAWS[law] : ""]),
  },
  rolled("Where a hit falls", "The first throw gives the section, and the second what is hit there.", [
    DISTRIBUTION,
    SECTION_TABLES.engineering,
    SECTION_TABLES.control,
    SECTION_TABLES.weaponry,
  ]),
  rolled("Hits on the main hull", "", [SECTION_TABLES.main]),
  rolled("Critical hits, and the bridge", "", [...Object.values(CRITICAL_TABLES), BRIDGE]),
  rolled(
    "A party's day",
    `A total past either end takes the end row. Regions add to the throw: ${regionNote()}.`,
    Object.values(TERRAIN_TABLES),
  ),
  rolled("Who is in an air raft", "On any world but Tschai, its own peoples take these parts.", [AIR_RAFT_OCCUPANTS]),
  rolled("Reactions, ruins, Elders and starports", "A natural 2 or 12 for a reaction takes no modifier.", [
    REACTION,
    RUINS_ORIGIN,
    ELDERS_ANSWERS,
    STARPORTS,
  ]),
  rolled("Ways in an Elder ruin", "By the kind of ruin.", RUIN_LEVELS),
];
