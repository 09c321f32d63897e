import { presentReference } from "../../src/engines/coreward/reports/present/reference.ts";
import { colonyWorth } from "../../src/engines/coreward/reports/present/worlds.ts";
import { placePlayers } from "../../src/engines/coreward/rules/empire/set-up.ts";
import { checkOrders } from "../../src/engines/coreward/rules/orders/summary.ts";
import { runTurn } from "../../src/engines/coreward/rules/turn.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../src/engines/coreward/rules/world.ts";
import { PASSWORD_PLACEHOLDER } from "../../src/kit/cover.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { capital } from "../../src/kit/index.ts";
import { composeReport, letterText, textOfReport } from "../coreward.ts";
import { ruleTables } from "./tables.ts";

// The rulebook as Markdown. The chapters that are made here are kept in docs/ beside the written ones, by "npm run rulebook".

const cell = (text: string | number): string => String(text).replaceAll("|", "\\|");

const markdownTable = (headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string =>
  [headings.map((heading) => (/^\d/.test(heading) ? heading : capital(heading))), headings.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(cell).join(" | ")} |`)
    .join("\n");

const fenced = (text: string, kind = ""): string => `\`\`\`${kind}\n${text.trim()}\n\`\`\``;

const ordersChapter = (): string =>
  [
    "# Every order",
    "Words in capitals are written as they stand. Square brackets mark what can be left out, and a stroke a choice.",
    ...presentReference({ design: true }).flatMap(({ title, orders }) => [
      `## ${title}`,
      ...orders.map(
        ({ syntax, help, example }) =>
          `**\`${syntax}\`** ${help}${example === syntax ? "" : ` For example: \`${example.replaceAll("\n", " / ")}\`.`}`,
      ),
    ]),
  ].join("\n\n");

const tablesChapter = (): string =>
  [
    "# Tables",
    ...ruleTables().flatMap(({ title, note, headings, rows }) => [`## ${title}`, note, markdownTable(headings, rows)]),
  ]
    .filter(Boolean)
    .join("\n\n");

const SAMPLE_OFFICE = { name: "The moderator", address: "moderator@example.org" };

/** A real game, so that what is shown is what the engine does. */
export function sampleGame(): { setUp: View; orders: string[]; after: View } {
  const occasion = { seed: seedFrom("rulebook"), turn: 0, revision: 1 };
  const placed = placePlayers(new MemoryWorld(), occasion, [{ player: 1, name: "Example" }]);
  const [setUp] = placed.views;
  const [ship] = setUp?.ships ?? [];
  if (!setUp || !ship) throw new Error("The sample game has no ship");
  const played = ship.reachable.map((hex) => {
    const orders = [
      `ORDERS alpha 1 ${PASSWORD_PLACEHOLDER}`,
      "TURN 1",
      "SHIP 1",
      'NAME "Curlew"',
      `MOVE ${hex}`,
      "SURVEY",
      "LNAD",
      "END",
    ];
    const corrected = orders.map((line) => (line === "LNAD" ? "LAND" : line));
    return {
      orders,
      after:
        runTurn(new MemoryWorld(placed.changes), { ...occasion, turn: 1, revision: 2 }, [
          { view: setUp, orders: corrected },
        ]).views[0] ?? setUp,
    };
  });
  const worth = ({ after }: { after: View }): number =>
    Math.max(...after.systems.all().map((system) => colonyWorth(after, system) ?? 0));
  const [best] = played.sort((a, b) => worth(b) - worth(a));
  if (!best) throw new Error("The sample ship can reach no star");
  return { setUp, ...best };
}

function firstTurnChapter(): string {
  const { setUp, orders, after } = sampleGame();
  const textOf = (view: View): string => textOfReport(composeReport(view, "alpha", SAMPLE_OFFICE));
  const between = (text: string, from: RegExp, to: RegExp): string => text.slice(text.search(from)).split(to)[0] ?? "";
  const receipt = letterText(
    {
      kind: "receipt",
      game: "alpha",
      player: 1,
      name: "Example",
      turn: 1,
      check: checkOrders(orders, setUp),
      remarks: [],
    },
    SAMPLE_OFFICE,
  );
  return [
    "# A first turn",
    "This is a real turn from a game with one ship. With a homeworld you have more to order, in the same way.",
    "## Read your report",
    "Your set-up report lists the stars that your ship can reach.",
    fenced(between(textOf(setUp), /^ {2}Can move to/m, /\n\n/), "text"),
    "## Send your orders",
    "Choose one to survey and land on. Fill in the template at the end of the report, with your own password, and mail it. On paper, mark the same things on your order sheet. One line here has a slip.",
    fenced(orders.join("\n"), "slip"),
    "## Check the receipt",
    "It says what was understood, and what was not.",
    fenced(between(receipt, /^PROBLEMS/m, /\nTo change a unit/), "text"),
    "New orders for a ship take the place of all its old ones, so send them all again.",
    fenced(orders.join("\n").replace("LNAD", "LAND")),
    "## See what happened",
    "The next report begins with the news, and what there is to decide.",
    fenced(between(textOf(after).replace(/^.*?=\n\n/s, ""), /^/, /\nSTAR MAP/), "text"),
  ].join("\n\n");
}

export const MADE_CHAPTERS: Record<string, () => string> = {
  "first-turn": firstTurnChapter,
  orders: ordersChapter,
  tables: tablesChapter,
};
