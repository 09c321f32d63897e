import type { UnitChoices } from "../paper/layout.ts";
import type { Deadline, Sender } from "./cover.ts";
import type { OrderCheck } from "./orders/check.ts";
import type { TurnDocument } from "./steps.ts";

// What passes between the office and the players' desk, which runs in their browser. All of it is JSON.

/** An order's declaration, from which the desk makes its form. */
export interface OrderForm {
  syntax: string;
  help: string;
  example: string;
  /** The words of the headings that it may go under. With none it is the player's own. */
  under: readonly string[];
}

/** An engine's own pages of the desk, with its checker. */
export interface Client<Own extends TurnDocument = TurnDocument> {
  /** In dist/client/, without its ending. It calls `openDesk` of kit/client. */
  script: string;
  /** As little of an earlier report as its pages need, to show how things stood then. */
  glance?(document: Own): object;
}

/** The orders on file. The mark stands for them, so that orders which have come since are not written over unseen. */
export interface OnFile {
  lines: string[];
  isFinal: boolean;
  mark: string;
}

export interface DeskData {
  title: string;
  game: string;
  office: Sender;
  player: number;
  name: string;
  /** That which orders are for. */
  turn: number;
  over: boolean;
  deadline: Deadline | null;
  /** The last report, for an engine that has a client. */
  document: TurnDocument | null;
  /** What orders begin as, and what goes round them in a mail. */
  blank: string[];
  envelope: { before: string[]; after: string[] };
  /** The game has a form of orders of its own, in which later orders replace all the earlier. */
  isOwnForm: boolean;
  /** Whole lines that can head orders, and the words that such lines begin with. */
  headings: string[];
  unitWords: readonly string[];
  forms: readonly OrderForm[];
  choices: UnitChoices[];
  /** The turns that can be looked back at. */
  past: number[];
  door: Online | Offline;
}

export interface Online {
  kind: "site";
  /** Of the desk's own page. */
  path: string;
  /** Tells this position's unsent work from that of any other holder or office. */
  key: string;
  onFile: OnFile;
  takesFiles: boolean;
  /** Not before the start, nor while it is held. */
  hasReport: boolean;
  /** Whether the player has named a time zone. Otherwise their browser's is used. */
  hasZone: boolean;
}

export interface Offline {
  kind: "file";
  key: string;
  /** As text. */
  report: string;
  glances: Record<number, object>;
}

/** A check as a player may see it, with its budget in words. */
export interface DeskCheck extends OrderCheck {
  forecast: string[];
}

export interface DeskReceipt extends DeskCheck {
  turn: number;
  /** They are on file, and will be in the turn. */
  taken: boolean;
  onFile: OnFile;
}
