import { setImmediate } from "node:timers/promises";
import { inBatches } from "../../base/batches.ts";
import { UsageError } from "../../base/errors.ts";
import { oneLine } from "../../base/text.ts";
import type { Tx } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import { findGame } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { OPTIONAL, sendToBack } from "../queue/items.ts";
import type { ActionInfo, Section } from "./kind.ts";
import { hasSequel, KIND_NAMES, openItem, type Stored, WITH_CONTEXT, waitingItem } from "./kinds.ts";
export interface QueueLine {
  id: number;
  kind: string;
  game: string | null;
  player: number | null;
  summary: string;
  actions: string[];
  clean: boolean;
  putOff: boolean;
}

export interface QueueEntry extends QueueLine {
  choices: ActionInfo[];
  details: Section[];
  orderText: string[];
  /** How each effect of its game is written. */
  effects: string[];
}

export interface Filter {
  kind?: string;
  game?: string;
  /** Words that the summary must all have. */
  search?: string;
}

export const passes = ({ kind, game, search = "" }: Filter) => {
  const words = search.toLowerCase().split(" ").filter(Boolean);
  return (line: QueueLine): boolean =>
    (!kind || line.kind === kind) &&
    (!game || line.game === game.toLowerCase()) &&
    words.every((word) => `${line.kind} ${line.summary}`.toLowerCase().includes(word));
};

async function lineOf(desk: Desk, stored: Stored): Promise<QueueLine> {
  const [{ id, kind, game, position, putOffAt }, { declared, item, summary, actions }] = [stored, openItem(stored)];
  return {
    id,
    kind,
    game: game?.name ?? null,
    player: position?.number ?? null,
    summary: oneLine(summary + ((await declared.sequel?.(desk, item)) ?? "")),
    actions: actions.map(({ name }) => name),
    clean: declared.isClean?.(item) ?? false,
    putOff: putOffAt !== null,
  };
}

const NEVER = Number.MAX_SAFE_INTEGER;
const OPENED_AT_ONCE = 200;

/** The queue as it changes. It reads each item once, unless its summary has a sequel, so that following a long one costs little. */
export class QueueWatcher {
  readonly #office: Office;
  readonly #lines = new Map<number, QueueLine>();
  readonly #changing = new Set<number>();

  constructor(office: Office) {
    this.#office = office;
  }

  /** The most urgent first: by the game's deadline, then by kind. What is optional or put off comes last. */
  async list(): Promise<QueueLine[]> {
    const { open, games } = await reading(this.#office, async ({ tx }) => ({
      open: await openRows(tx),
      games: await tx.game.findMany({ select: { name: true, deadline: true, paused: true } }),
    }));
    for (const ids of inBatches(
      open.map(([id]) => id).filter((id) => !this.#lines.has(id) || this.#changing.has(id)),
      OPENED_AT_ONCE,
    )) {
      await reading(this.#office, async (desk) => {
        for (const item of await desk.tx.queueItem.findMany({ where: { id: { in: ids } }, include: WITH_CONTEXT })) {
          this.#lines.set(item.id, await lineOf(desk, item));
          if (hasSequel(item.kind)) this.#changing.add(item.id);
        }
      });
      await setImmediate();
    }
    const deadlines = new Map(
      games.map(({ name, deadline, paused }) => [name, (!paused && deadline?.getTime()) || NEVER]),
    );
    const ranked = open.flatMap(([id, putOffAt]) => {
      const line = this.#lines.get(id);
      if (!line) return [];
      // A mail that could not be read may hold anybody's orders.
      const due =
        line.kind === "unreadable"
          ? 0
          : OPTIONAL.includes(line.kind)
            ? NEVER
            : (deadlines.get(line.game ?? "") ?? NEVER);
      return {
        line: { ...line, putOff: putOffAt !== null },
        putOffAt: putOffAt ?? "",
        due,
        rank: KIND_NAMES.indexOf(line.kind) + (line.clean ? 0.5 : 0),
      };
    });
    return ranked
      .sort(
        (a, b) =>
          (a.putOffAt === b.putOffAt ? 0 : a.putOffAt < b.putOffAt ? -1 : 1) ||
          a.due - b.due ||
          a.rank - b.rank ||
          a.line.id - b.line.id,
      )
      .map(({ line }) => line);
  }
}

/** As one text, since Prisma takes longer over each row than SQLite does over them all. */
async function openRows(tx: Tx): Promise<[id: number, putOffAt: string | null][]> {
  const [row] = await tx.rows<{
    rows: string;
  }>`SELECT json_group_array(json_array(id, putOffAt || '')) || '' AS "rows" FROM QueueItem WHERE resolvedAt IS NULL`;
  return JSON.parse(row?.rows ?? "[]");
}

export async function listQueue(office: Office, filter: Filter = {}): Promise<QueueLine[]> {
  if (filter.kind && !KIND_NAMES.includes(filter.kind))
    throw new UsageError(`"${filter.kind}" is not a kind of item. They are: ${KIND_NAMES.join(", ")}.`);
  const { game } = filter;
  if (game) await reading(office, (desk) => findGame(desk, game));
  return (await new QueueWatcher(office).list()).filter(passes(filter));
}

export function showItem(office: Office, id: number): Promise<QueueEntry> {
  return reading(office, async (desk) => {
    const stored = await waitingItem(desk, id);
    const { declared, item, actions } = openItem(stored);
    return {
      ...(await lineOf(desk, stored)),
      choices: actions.map(({ name, key, help, needs = null, grave = false }) => ({ name, key, help, needs, grave })),
      effects: (stored.game && engineOf(desk, stored.game).effects?.map(({ syntax }) => syntax)) ?? [],
      details: (await declared.details(desk, item)).filter(({ lines }) => lines.length > 0),
      orderText: (await declared.orderText?.(desk, item)) ?? [],
    };
  });
}

/** Sends it to the end of the queue. */
export const putOff = (office: Office, id: number): Promise<unknown> =>
  writing(office, async (desk) => {
    await waitingItem(desk, id);
    return sendToBack(desk, id);
  });
