import { capital, count, listOf, literal, markdownTable, type Page } from "turnsheet/kit";
import { landingSites } from "../orders/land.ts";
import { INCOME } from "../rules/bases.ts";
import { ATTACK_PER_MISSILE } from "../rules/combat.ts";
import { HEXES_PER_IMPULSE, threatTo } from "../rules/orbits.ts";
import { FIGURES, KINDS, MOST_VEHICLES, rivalOf } from "../rules/vehicles.ts";
import type { Enemy, View } from "../rules/view.ts";
import { MOST_POINTS } from "../rules/world.ts";
import { actionMap } from "./action-map.ts";
import { comingMap } from "./coming-map.ts";
import { headline, story } from "./story.ts";

const bulleted = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join("\n");

export function report(view: View): Page[] {
  const [told, isUnderWay] = [story(view), view.turn > 0 && !view.over];
  const hasAction = view.events.some(({ type }) => !["landed", "taken", "baulked"].includes(type));
  return [
    `# ${headline(view)}\n\n${standing(view)}`,
    ...(isUnderWay ? warnings(view) : []),
    () => comingMap(view),
    ...(view.turn === 0 && !view.over ? [briefing(view), priceList()] : []),
    ...(told.length > 0 ? [`## Turn ${view.turn}\n\n${bulleted(told)}`] : []),
    ...(hasAction ? [() => actionMap(view)] : []),
    ...(isUnderWay ? [...forces(view), ...orbits(view), reminder()] : []),
  ];
}

function standing({ side, rival, bases, turn, lastTurn, over, points }: View): string {
  const held = (holder: string | null, who: string): string[] => {
    const names = bases.filter((base) => base.holder === holder).map(({ name, hex }) => `${name} (${hex})`);
    return names.length > 0 ? [`${who} ${listOf(names)}.`] : [];
  };
  const left = (lastTurn ?? 0) - turn;
  return [
    `You are side ${side}, against ${literal(rival)}.`,
    ...held(side, "You hold"),
    ...held(rivalOf(side), "They hold"),
    ...held(null, "Still to be taken:"),
    ...(over
      ? []
      : [
          left === 1
            ? "**The next turn is the last.**"
            : `There are ${left} turns to go. You have ${count(points, "point")} to spend.`,
        ]),
  ].join(" ");
}

function warnings({ vehicles, salvos }: View): string[] {
  const threats = vehicles.flatMap(({ id, hex }) => {
    const threat = threatTo(salvos, hex, []);
    return threat ? `${id} (salvo ${threat.salvo.id}, impulse ${threat.impulse})` : [];
  });
  return threats.length > 0 ? [`**Move, or be struck:** ${listOf(threats)}.`] : [];
}

function briefing({ terrain }: View): string {
  const sites = landingSites(terrain);
  const landings = ["MPV", "HEV", "LASER MPV", "PSV", "PSV"].map(
    (model, index) => `LAND ${model} ${sites[(2 * index) % (sites.length - 1)]?.hex}`,
  );
  return [
    "## Your first turn",
    "Whoever holds more of the three bases after the last turn wins. A base goes to the side with more vehicles on it or next to it. This turn both sides buy vehicles and land them on the outside, in secret; from the next they move and fire. The map wraps both ways, so a salvo that misses comes round again, and it does not care whose vehicle it meets.",
    "One way to spend your points:",
    ["```", ...landings, "```"].join("\n"),
  ].join("\n\n");
}

function forces({ vehicles, enemies, terrain }: View): string[] {
  const entry = ({ id, kind, weapon, hex }: Enemy): string =>
    `**${id}** ${weapon ? `${weapon} ${kind}` : `${kind} (weapon unknown)`} at ${hex}${terrain.craters.includes(hex) ? ", in a crater" : ""}`;
  const list = (who: string, all: readonly Enemy[]): string => `${who}: ${all.map(entry).join("; ") || "none"}.`;
  return [`## Vehicles\n\n${list("Yours", vehicles)}\n\n${list("Theirs", enemies)}`];
}

function orbits({ salvos, terrain }: View): string[] {
  if (salvos.length === 0) return [];
  const rows = salvos.map(({ id, missiles, hex, heading, track }) => {
    const stages = track.filter((_, index) => (index + 1) % HEXES_PER_IMPULSE === 0 || index === track.length - 1);
    const end = terrain.mountains.includes(track.at(-1) ?? hex) ? " (mountain)" : "";
    return [id, missiles * ATTACK_PER_MISSILE, `${hex} ${heading}`, `${stages.join(" ")}${end}`];
  });
  return [`## Salvos in orbit\n\n${markdownTable(["Salvo", "Attack", "From", "Impulses end"], rows)}`];
}

function reminder(): string {
  const each = KINDS.map((kind) => {
    const { move, price } = FIGURES[kind];
    return `${kind} moves ${move}, and costs ${price.missile} or with a laser ${price.laser}`;
  });
  return `${each.join("; ")}.`;
}

function priceList(): string {
  const rows = KINDS.map((kind) => {
    const { move, missiles, attack, price, flies } = FIGURES[kind];
    return [
      kind,
      move,
      missiles,
      attack,
      price.missile,
      price.laser,
      capital(kind === "PSV" ? "flies and jumps" : flies ? "flies" : "drives"),
    ];
  });
  const table = markdownTable(["Vehicle", "Move", "Missiles", "Attack", "Price", "With a laser", "Travel"], rows);
  return `${table}\n\nYou can have ${MOST_VEHICLES} vehicles at once, and get ${INCOME} more points each turn, up to ${MOST_POINTS} in hand.`;
}
