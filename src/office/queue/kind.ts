import { TurnsheetError } from "../../base/errors.ts";
import type { Game, QueueItem } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { dataOf, type ItemData, type ItemKind } from "./items.ts";

export interface Item<Data> {
  id: number;
  game: Game | null;
  seat: Seat | null;
  data: Data;
}

export interface Section {
  title: string;
  lines: string[];
}

export type Need = "words" | "orders" | "address";

export interface ActionInfo {
  name: string;
  help: string;
  /** What the moderator must write: words for a player, order text or an address. A reason is always welcome. */
  needs: Need | null;
}

export interface Input {
  text: string;
  reason: string | undefined;
}

export interface Action<Data> {
  help: string;
  needs?: Need;
  /** The item stays in the queue afterwards. */
  keepsOpen?: boolean;
  when?(item: Item<Data>): boolean;
  /** Says what was done. If it throws, nothing was. */
  run(desk: Desk, item: Item<Data>, input: Input): Promise<string>;
}

/** One declaration serves the commands and the review screen. */
interface Declaration<Data> {
  summary(item: Item<Data>): string;
  details(desk: Desk, item: Item<Data>): Promise<Section[]> | Section[];
  /** The text that a correction starts from. */
  orderText?(desk: Desk, item: Item<Data>): Promise<string[]> | string[];
  actions: Record<string, Action<Data>>;
}

/** A stored item joined to its kind's declaration. */
export interface OpenedItem {
  summary: string;
  actions: (ActionInfo & { keepsOpen: boolean; run(desk: Desk, input: Input): Promise<string> })[];
  details(desk: Desk): Promise<Section[]>;
  orderText(desk: Desk): Promise<string[]>;
}

export type QueueKind = (stored: QueueItem & { game: Game | null; position: Seat | null }) => OpenedItem;

export function queueKind<Kind extends ItemKind>(kind: Kind, declaration: Declaration<ItemData[Kind]>): QueueKind {
  return ({ id, game, position, data }) => {
    const item = { id, game, seat: position, data: dataOf(kind, data) };
    return {
      summary: declaration.summary(item),
      actions: Object.entries(declaration.actions)
        .filter(([, { when }]) => when?.(item) ?? true)
        .map(([name, { help, needs = null, keepsOpen = false, run }]) => ({
          name,
          help,
          needs,
          keepsOpen,
          run: (desk, input) => run(desk, item, input),
        })),
      details: async (desk) => (await declaration.details(desk, item)).filter(({ lines }) => lines.length > 0),
      orderText: async (desk) => declaration.orderText?.(desk, item) ?? [],
    };
  };
}

export function seatOf({ id, seat }: Item<unknown>): Seat {
  if (seat) return seat;
  throw new TurnsheetError("no-player", `Item ${id} is not tied to a player.`);
}
