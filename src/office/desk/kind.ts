import { TurnsheetError } from "../../base/errors.ts";
import type { Game } from "../../store/database.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk, Office } from "../home/office.ts";
import type { ItemData, ItemKind } from "../queue/items.ts";

export interface Item<Data> {
  id: number;
  game: Game | null;
  seat: Seat | null;
  /** The row that it is about; 0 for none. */
  aboutId: number;
  data: Data;
}

export interface Section {
  title: string;
  lines: string[];
  /** Files that a viewer can open. */
  pictures?: string[];
}

export type Need = "words" | "report" | "orders" | "address" | "effect" | "dice" | "number" | "account";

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

/** For an action that finds that it must ask the moderator something first. */
export interface StillOpen {
  question: string;
}

/** An action says what it did. If it throws, nothing was done. */
export type Action<Data> = Described<Data> &
  (
    | {
        run(desk: Desk, item: Item<Data>, input: Input): Promise<string | StillOpen>;
        runAlone?: never;
        /** Withdrawing its mail and putting the item back need no help. */
        undo?: {
          remember?(desk: Desk, item: Item<Data>): Promise<Memo>;
          restore?(desk: Desk, item: Item<Data>, memo: Memo): Promise<unknown>;
        };
      }
    /** For work that takes the game's lock, and so cannot be inside a transaction. It must itself refuse to be done twice. */
    | { runAlone(office: Office, item: Item<Data>, input: Input): Promise<string>; run?: never; undo?: never }
  );

/** One declaration serves the commands and the review screen. */
export interface Declaration<Data> {
  summary(item: Item<Data>): string;
  /** The end of the summary, where that can change while the item waits. */
  sequel?(desk: Desk, item: Item<Data>): Promise<string>;
  details(desk: Desk, item: Item<Data>): Promise<Section[]> | Section[];
  /** The text that the editor starts from. */
  orderText?(desk: Desk, item: Item<Data>): Promise<string[]> | string[];
  /** Nothing is wrong with it, and it waits only because the game holds everything. */
  isClean?(item: Item<Data>): boolean;
  actions: Record<string, Action<Data>>;
}

export type QueueKind<Kind extends ItemKind> = Declaration<ItemData[Kind]>;

export function gameOf({ id, game }: Item<unknown>): Game {
  if (!game) throw new Error(`Item ${id} has no game`);
  return game;
}

export function seatOf({ id, seat }: Item<unknown>): Seat {
  if (seat) return seat;
  throw new TurnsheetError("no-player", `Item ${id} is not tied to a player.`);
}
