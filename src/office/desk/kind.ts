import { TurnsheetError } from "../../base/errors.ts";
import type { Game, QueueItem } from "../../store/database.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk, Office } from "../home/office.ts";
import { dataOf, type ItemData, type ItemKind } from "../queue/items.ts";

export interface Item<Data> {
  id: number;
  game: Game | null;
  seat: Seat | null;
  data: Data;
}

export interface Section {
  title: string;
  lines: string[];
  /** Files that a viewer can open. */
  pictures?: string[];
}

export type Need = "words" | "orders" | "address" | "effect" | "dice" | "number";

export interface ActionInfo {
  name: string;
  /** On the review screen. */
  key: string;
  help: string;
  /** It cannot be undone, so the screen asks first. */
  grave: boolean;
  /** What the moderator must write: words for a player, order text, an address, an effect or a roll. A reason is always welcome. */
  needs: Need | null;
}

export interface Input {
  text: string;
  reason: string | undefined;
  /** To go with the answer to a special action. */
  effects: string[];
}

/** What an undoing needs to know of how things were. */
export type Memo = string | number | boolean | null;

interface Described<Data> {
  key: string;
  help: string;
  needs?: Need;
  grave?: boolean;
  /** The item stays in the queue afterwards. */
  keepsOpen?: boolean;
  when?(item: Item<Data>): boolean;
}

/** An action says what it did. If it throws, nothing was done. */
export type Action<Data> = Described<Data> &
  (
    | {
        run(desk: Desk, item: Item<Data>, input: Input): Promise<string>;
        /** Withdrawing its mail and putting the item back need no help. */
        undo?: {
          remember?(desk: Desk, item: Item<Data>): Promise<Memo>;
          restore?(desk: Desk, item: Item<Data>, memo: Memo): Promise<unknown>;
        };
      }
    /** For work that takes the game's lock, and so cannot be inside a transaction. It must itself refuse to be done twice. */
    | { runAlone(office: Office, item: Item<Data>, input: Input): Promise<string> }
  );

/** One declaration serves the commands and the review screen. */
interface Declaration<Data> {
  summary(item: Item<Data>): string;
  details(desk: Desk, item: Item<Data>): Promise<Section[]> | Section[];
  /** The text that a correction starts from. */
  orderText?(desk: Desk, item: Item<Data>): Promise<string[]> | string[];
  /** Nothing is wrong with it, and it waits only because the game holds everything. */
  isClean?(item: Item<Data>): boolean;
  actions: Record<string, Action<Data>>;
}

export interface OpenedAction extends ActionInfo {
  keepsOpen: boolean;
  run?(desk: Desk, input: Input): Promise<string>;
  runAlone?(office: Office, input: Input): Promise<string>;
  undo?: { remember(desk: Desk): Promise<Memo>; restore(desk: Desk, memo: Memo): Promise<unknown> };
}

/** A stored item joined to its kind's declaration. */
export interface OpenedItem {
  summary: string;
  clean: boolean;
  actions: OpenedAction[];
  details(desk: Desk): Promise<Section[]>;
  orderText(desk: Desk): Promise<string[]>;
}

export type QueueKind = (stored: QueueItem & { game: Game | null; position: Seat | null }) => OpenedItem;

function bound<Data>(name: string, action: Action<Data>, item: Item<Data>): OpenedAction {
  const { key, help, needs = null, grave = false, keepsOpen = false } = action;
  const info = { name, key, help, needs, grave, keepsOpen };
  if ("runAlone" in action) return { ...info, runAlone: (office, input) => action.runAlone(office, item, input) };
  const { run, undo } = action;
  return {
    ...info,
    run: (desk, input) => run(desk, item, input),
    undo: undo && {
      remember: async (desk) => undo.remember?.(desk, item) ?? null,
      restore: async (desk, memo) => undo.restore?.(desk, item, memo),
    },
  };
}

export function queueKind<Kind extends ItemKind>(kind: Kind, declaration: Declaration<ItemData[Kind]>): QueueKind {
  return ({ id, game, position, data }) => {
    const item = { id, game, seat: position, data: dataOf(kind, data) };
    return {
      summary: declaration.summary(item),
      clean: declaration.isClean?.(item) ?? false,
      actions: Object.entries(declaration.actions)
        .filter(([, { when }]) => when?.(item) ?? true)
        .map(([name, action]) => bound(name, action, item)),
      details: async (desk) => (await declaration.details(desk, item)).filter(({ lines }) => lines.length > 0),
      orderText: async (desk) => declaration.orderText?.(desk, item) ?? [],
    };
  };
}

export function gameOf({ id, game }: Item<unknown>): Game {
  if (!game) throw new Error(`Item ${id} has no game`);
  return game;
}

export function seatOf({ id, seat }: Item<unknown>): Seat {
  if (seat) return seat;
  throw new TurnsheetError("no-player", `Item ${id} is not tied to a player.`);
}
