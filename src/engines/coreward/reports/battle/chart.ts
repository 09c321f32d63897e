import { type House, tenth } from "../../../../kit/built-in.ts";
import { capital, type Drawing, shorten, sumOf } from "../../../../kit/index.ts";
import type { AfterAction } from "../../rules/combat/events.ts";
import { COMPUTER_DEAD_AT, fitted, hitsOn } from "../../rules/combat/ship/condition.ts";
import { type DamageState, SYSTEM_NAMES, type System } from "../../rules/combat/ship/systems.ts";
import type { Section } from "../../rules/combat/ship/tables.ts";
import { className, classOf } from "../../rules/empire/classes.ts";
import { figuresOf } from "../../rules/empire/technology.ts";
import { FATES } from "./story.ts";
import { WIDTH } from "./tracks.ts";

/** From bow to stern. The main hull takes two columns, and carries the fuel. */
const COMPARTMENTS: { title: string; sections: Section[]; columns: number; systems: System[] }[] = [
  {
    title: "Control",
    sections: ["control"],
    columns: 1,
    systems: [
      "computer",
      "program",
      "sensors",
      "communications",
      "helm",
      "m-drive-controls",
      "j-drive-controls",
      "door-servos",
    ],
  },
  {
    title: "Weapons",
    sections: ["weaponry"],
    columns: 1,
    systems: [
      "turret",
      "bay",
      "fire-control",
      "turret-drive",
      "magazine",
      "hoist-servos",
      "screen-generator",
      "armoury",
    ],
  },
  {
    title: "Main hull and tanks",
    sections: ["main", "fuel"],
    columns: 2,
    systems: [
      "life-support",
      "air-lock",
      "streamlining",
      "cargo-hold",
      "stateroom",
      "galley",
      "lounge",
      "locker",
      "sick-bay",
      "lab",
      "cold-berth",
      "berth-monitors",
      "boat-deck",
      "launch-tube",
      "craft-drive",
      "craft-cabin",
      "craft-weapons",
    ],
  },
  {
    title: "Engineering",
    sections: ["engineering"],
    columns: 1,
    systems: [
      "power-plant",
      "m-drive",
      "j-drive",
      "gravitics",
      "fuel-purification",
      "machine-shop",
      "electronics-shop",
    ],
  },
];

const SHORT_NAMES: Partial<Record<System, string>> = {
  "m-drive": "Thrust",
  "j-drive": "Jump",
  "power-plant": "Power",
  computer: "Comp.",
  program: "Progs",
  turret: "Turrets",
  "m-drive-controls": "Thrust controls",
  "berth-monitors": "Berth monitors",
  "screen-generator": "Screens",
  "craft-drive": "Craft drive",
  "craft-cabin": "Craft cabin",
  "craft-weapons": "Craft gun",
};

const LAYOUT = { left: 30, column: 121, row: 12, top: 50, pip: 8.5, room: 72 };

type Pip = DamageState | "sound";

function ratingsOf(ship: AfterAction): Partial<Record<System, number>> {
  const { thrust, jump, power } = figuresOf(ship);
  return { "m-drive": thrust, "j-drive": jump, "power-plant": power, computer: COMPUTER_DEAD_AT };
}

/** A box for each rating of a drive, each hit that a computer can take, or each unit. Of many units, only the damaged. */
function pipsOf(ship: AfterAction, system: System): Pip[] {
  const damage = ship.damage.filter((one) => one.system === system);
  const rating = ratingsOf(ship)[system];
  const [first] = damage;
  if (rating !== undefined) {
    const out = first && first.state !== "damaged" ? first.state : null;
    const left = rating - hitsOn(ship, system);
    return Array.from({ length: rating }, (_, index) => out ?? (index < left ? "sound" : "damaged"));
  }
  const units = fitted(ship, system);
  if (units === 1 && first?.state === "damaged") return Array<Pip>(Math.min(6, first.hits)).fill("damaged");
  if (units > 12 || (units > 5 && system !== "turret" && system !== "program"))
    return damage.length > 0 ? damage.slice(0, 6).map(({ state }) => state) : ["sound"];
  return Array.from({ length: units }, (_, index) => damage.find(({ unit }) => unit === index + 1)?.state ?? "sound");
}

function drawRow(ship: AfterAction, system: System, left: number, column: number, row: number) {
  const [x, y] = [left + column * LAYOUT.column, LAYOUT.top + row * LAYOUT.row];
  const pips = pipsOf(ship, system);
  const step = Math.min(LAYOUT.pip, LAYOUT.room / pips.length);
  const right = x + LAYOUT.column - 7;
  return {
    x: x + 5,
    y,
    label: SHORT_NAMES[system] ?? capital(SYSTEM_NAMES[system]),
    hurt: pips.some((pip) => pip !== "sound"),
    pips: pips.map((state, index) => ({
      state,
      x: tenth(right - (pips.length - index) * step),
      y: y - 7,
      squeeze: tenth(step / LAYOUT.pip),
    })),
  };
}

const hullOf = (ship: AfterAction) => {
  const { hull } = classOf(ship.class);
  const hits = Math.min(hull, hitsOn(ship, "hull"));
  return { hits, of: hull, share: hits / hull };
};

/** The ship in plan, with each system's state where it lies. */
export function drawDamageChart(ship: AfterAction, house: House): Drawing {
  const held = COMPARTMENTS.map((part) => ({
    ...part,
    systems: part.systems.filter((system) => fitted(ship, system) > 0),
  }));
  const rows = Math.max(...held.map(({ systems, columns }) => Math.ceil(systems.length / columns)));
  let x = LAYOUT.left;
  const compartments = held.map(({ title, sections, columns, systems }) => {
    const left = x;
    x += columns * LAYOUT.column;
    const perColumn = Math.ceil(systems.length / columns);
    return {
      title,
      left,
      right: x,
      hits: sumOf(sections, (section) => ship.hits[section]),
      rows: systems.map((system, index) =>
        drawRow(ship, system, left, Math.floor(index / perColumn), index % perColumn),
      ),
    };
  });
  const bottom = LAYOUT.top + (rows - 1) * LAYOUT.row + 7;
  const hull = hullOf(ship);
  const description = `Damage chart of ${ship.ship.name}`;
  const svg = house.html("report/damage-chart", {
    description,
    width: WIDTH,
    height: bottom + 18,
    title: `${shorten(ship.ship.name, 32)}, ${className(ship.class)}: ${FATES[ship.fate]}`,
    hull: { ...hull, length: tenth(150 * hull.share) },
    compartments,
    left: LAYOUT.left,
    right: x,
    bottom,
    middle: (20 + bottom) / 2,
    keyY: bottom + 6,
  });
  return { svg, description };
}

const CARD = { width: 110, height: 33, across: 6 };
const SECTIONS = COMPARTMENTS.flatMap(({ sections }) => sections);

/** For a fleet: a small hull for each ship, with the hits on each section and how much of the hull is gone. */
export function drawFleetChart(ships: readonly AfterAction[], house: House): Drawing {
  const cards = ships.map((ship, index) => ({
    x: (index % CARD.across) * CARD.width,
    y: Math.floor(index / CARD.across) * CARD.height + 18,
    name: shorten(`${ship.ship.number} ${ship.ship.name}`, 21),
    fate: ship.fate === "held" ? "" : FATES[ship.fate].replace("left ", "").replace(" away", ""),
    lost: ship.fate === "destroyed" || ship.fate === "captured",
    gone: tenth(64 * hullOf(ship).share),
    sections: SECTIONS.map((section, place) => ({
      x: 6 + 12 * place,
      hits: ship.hits[section] || "",
      shade: Math.min(0.45, ship.hits[section] / 20),
    })),
  }));
  const description = `Damage chart of your ${ships.length} ships`;
  const height = 18 + CARD.height * Math.ceil(ships.length / CARD.across);
  return { svg: house.html("report/fleet-chart", { description, width: WIDTH, height, cards }), description };
}
