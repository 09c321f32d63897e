import wrapAnsi from "wrap-ansi";
import { printable, shorten } from "../../base/text.ts";
import type { Need } from "../../office/desk/kind.ts";
import type { QueueEntry, QueueLine } from "../../office/desk/queue.ts";
import { OPTIONAL } from "../../office/queue/items.ts";
import type { Session } from "./session.ts";

export interface Row {
  text: string;
  tone?: "title" | "chosen" | "dim" | "error" | "good";
}

export interface Frame {
  header: string;
  listWidth: number;
  list: Row[];
  item: Row[];
  footer: Row[];
}

/** Nothing of a player's reaches the terminal but through this. */
const plain = (text: string): string => printable(text).replaceAll("\t", "  ");

function wrapped(text: string, width: number, tone?: Row["tone"]): Row[] {
  return plain(text)
    .split("\n")
    .flatMap((line) => {
      const indent = Math.min(width >> 2, line.length - line.trimStart().length);
      const parts =
        line.length <= width && /^[ -~]*$/.test(line)
          ? [line.slice(indent)]
          : wrapAnsi(line.slice(indent), width - indent - 2, { hard: true }).split("\n");
      return parts.map((part, index) => ({
        text: " ".repeat(indent + (index > 0 && tone === undefined ? 2 : 0)) + part,
        tone,
      }));
    });
}

const LONGEST_SECTION = 400;
const LONGEST_LINE = 10_000;

type Shown = Pick<QueueEntry, "id" | "summary" | "details">;

const wrappedItems = new WeakMap<Shown, { width: number; rows: Row[] }>();

function itemRows(item: Shown, width: number): Row[] {
  const known = wrappedItems.get(item);
  if (known?.width === width) return known.rows;
  const rows = [
    ...wrapped(`${item.id}. ${item.summary}`, width, "title"),
    ...item.details.flatMap(({ title, lines }) => [
      { text: "" },
      ...wrapped(title, width, "title"),
      ...lines.slice(0, LONGEST_SECTION).flatMap((line) => wrapped(shorten(line, LONGEST_LINE), width)),
      ...(lines.length > LONGEST_SECTION
        ? wrapped(`... "turnsheet queue show ${item.id} --json" has the rest.`, width, "dim")
        : []),
    ]),
  ];
  wrappedItems.set(item, { width, rows });
  return rows;
}

const KEYS = [
  "j k, arrows  Next and previous item",
  "space, b     Scroll the item down and up",
  "h            The file of whoever it is about",
  "p            Put it off",
  "u            Undo, while the mail is unsent",
  "A            Accept all clean orders",
  "g            Run the game's turn, as a draft",
  "tab, G       Only one kind, or one game",
  "/, Esc       Search; show everything again",
  "q            Quit",
];

const helpRows = ({ item }: Session, width: number): Row[] => [
  ...(item?.choices ?? []).flatMap(({ key, help }) => wrapped(`${key}  ${help}`, width)),
  { text: "" },
  ...KEYS.flatMap((line) => wrapped(line, width)),
];

const effectRows = (effects: readonly string[], width: number): Row[] => [
  { text: "" },
  { text: "Effects (the player is understood)", tone: "title" },
  ...effects.flatMap((syntax) => wrapped(syntax, width)),
];

const SHORT_KINDS: Record<string, string> = { "special-action": "special" };

function listRow({ kind, game, player, summary, clean, putOff }: QueueLine, chosen: boolean, namesGame: boolean): Row {
  const about =
    player === null
      ? summary
      : `${namesGame ? `${game} ` : ""}${player} ${summary.replace(/^.*? player \d+ \((.*?)\)(, turn \d+)?/, "$1")}`;
  return {
    text: plain(`${chosen ? ">" : " "}${(clean ? "clean" : (SHORT_KINDS[kind] ?? kind)).padEnd(7)} ${about}`),
    tone: chosen ? "chosen" : clean || putOff || OPTIONAL.includes(kind) ? "dim" : undefined,
  };
}

const PROMPTS: Record<Need, string> = {
  words: "Your words",
  report: "The report",
  orders: "Orders",
  address: "The right address",
  effect: "Effect",
  number: "How many",
  account: "Whose? An account number or an address",
  dice: "Dice, such as 2d6",
};
const MOST_TYPED_ROWS = 5;

function footerRows(session: Session, width: number): Row[] {
  const { mode, message, item, filter } = session;
  const said = message ? wrapped(message.text, width, message.isError ? "error" : "good").slice(0, 4) : [{ text: "" }];
  if (mode.name === "confirm") return wrapped(`${mode.question} y/n`, width, "title");
  if (mode.name === "search")
    return [
      { text: plain(`Search: ${filter.search ?? ""}_`), tone: "title" },
      { text: "Enter keep  Esc clear", tone: "dim" },
    ];
  if (mode.name === "type") {
    const prompt = mode.action.needs ? PROMPTS[mode.action.needs] : "Why? The player reads it (optional)";
    const keys = {
      text: `Enter ${mode.action.name}  Ctrl-J new line  Ctrl-E editor  Esc back  PgDn scroll`,
      tone: "dim",
    } as const;
    return [
      ...(message ? said : []),
      ...wrapped(`${prompt}: ${mode.text.slice(-2000)}_`, width, "title").slice(-MOST_TYPED_ROWS),
      keys,
    ];
  }
  const actions = (item?.choices ?? []).map(({ key, name }) => `${key} ${name}`);
  if (item?.details.some(({ pictures }) => pictures)) actions.push("o pictures");
  return [
    ...said,
    ...wrapped(
      [
        ...actions,
        ...(item ? [session.file ? "h item" : "h file", "p put off"] : ["g run turn"]),
        "u undo",
        "? keys",
        "q quit",
      ].join("  "),
      width + 2,
      "title",
    ),
  ];
}

/** The whole screen, as rows that fit it. */
export function layOut(session: Session, columns: number, rows: number): Frame {
  const { lines, all, cursor, filter, item, mode } = session;
  const footer = footerRows(session, columns);
  const height = Math.max(1, rows - 2 - footer.length);
  const listWidth = Math.min(48, Math.floor(columns * 0.33));
  const width = Math.max(10, columns - listWidth - 2);
  const empty = wrapped(
    all.length > 0
      ? "Nothing matches. Esc shows everything."
      : "Nothing is waiting. New mail appears here while the service runs.",
    width,
  );
  const details = item ? itemRows(session.file ?? item, width) : empty;
  const aid = mode.name === "type" && mode.action.needs === "effect" ? effectRows(mode.item.effects, width) : [];
  const whole = mode.name === "help" ? helpRows(session, width) : [...aid.slice(1), ...aid.slice(0, 1), ...details];
  session.page = { step: Math.max(1, height - 2), last: Math.max(0, whole.length - height) };
  const scroll = mode.name === "help" ? 0 : Math.min(session.scroll, session.page.last);
  const shown = whole.slice(scroll, scroll + height);
  if (scroll + height < whole.length)
    shown[height - 1] = { text: `... ${whole.length - scroll - height + 1} more lines (space)`, tone: "dim" };

  const first = Math.max(0, Math.min(cursor - (height >> 1), lines.length - height));
  const namesGame = all.some(({ game }) => game !== null && game !== all[0]?.game);
  const only = [filter.game, filter.kind, filter.search && `"${filter.search}"`].filter(Boolean).join(", ");
  return {
    header: plain(
      ` Review: ${lines.length > 0 ? `${cursor + 1} of ` : ""}${lines.length}${only ? ` (${only}; ${all.length} in all)` : ""}`,
    ),
    listWidth,
    list: lines.slice(first, first + height).map((line, index) => listRow(line, first + index === cursor, namesGame)),
    item: shown,
    footer,
  };
}
