import type { NamedUnit } from "../orders/headings.ts";
import { type Refusal, refusal } from "../orders/problems.ts";
import type { Words } from "./words.ts";

// How a designer declares orders. `Details` gives, for each keyword, what its check hands on to the turn.

/** An order that has passed its check. */
export type Order<Details> = {
  [Keyword in keyof Details]: {
    keyword: Keyword;
    /** The number in its heading, or 0 for the player's own. */
    unit: number;
    details: Details[Keyword];
  };
}[keyof Details];

export interface OrderContext<View, Details> {
  /** The player's last report. */
  view: View;
  /** The number in its heading, or 0. */
  unit: number;
  /** The player's good orders so far. They are checked in the order in which they are declared, not written. */
  earlier: readonly Order<Details>[];
  /** The lines of an order that `isText`. */
  text: string;
}

export interface Understanding<Detail> {
  /** In plain words, for the receipt. */
  meaning: string;
  details: Detail;
  /** How it is kept on file, where that is not the words as they were taken. It must mean the same when read again. */
  argument?: string;
}

/** A bubble on the order sheet, and a completion at the keyboard. */
export interface Choice {
  argument: string;
  /** Up to 18 letters, and 20 smaller ones under them. */
  label?: string;
  note?: string;
  /** Of a unit's bubbles with the same group, only one may be marked. An order that is given once is its own. */
  group?: string;
}

export interface OrderDeclaration<View, Detail = unknown, Details = Record<string, unknown>> {
  /** Fixed words in capitals, as in "BID coins [SEALED]". */
  syntax: string;
  help: string;
  example: string;
  aliases?: readonly string[];
  /** Other ways to say it in plain words, between commas, as in "offer, put up". */
  phrases?: string;
  /** The heading that it goes under. Without one, it is the player's own. */
  unit?: string;
  /** How often a unit, or the player, may give it in a turn. Once, unless this says otherwise. */
  most?: number;
  /** Free text follows on the next lines, down to END and the keyword. */
  isText?: boolean;
  check(words: Words, context: OrderContext<View, Details>): Understanding<Detail> | Refusal;
  /** Arguments worth offering. Any that the check would refuse are left out. */
  choices?(view: View, unit: number): readonly (string | number | Choice)[];
}

export interface Unit extends NamedUnit {
  /** A few words for the template and the sheet, such as where it is. */
  about?: string;
  /** What the report calls it, such as A3, which then heads its orders too. */
  alias?: string;
}

export interface OrderDeclarations<View, Details> {
  /** By keyword, in capitals. */
  orders: { [Keyword in keyof Details]: OrderDeclaration<View, Details[Keyword], NoInfer<Details>> };
  /** For each word that heads a unit's orders, such as SHIP, the units that a player has. */
  units?: Record<string, (view: View) => readonly Unit[]>;
  /** Sentences for the top of the template, and for the sheet. */
  hints?(view: View): readonly string[];
  /** Sentences for the receipt about all the orders on file, such as what awaits a unit that has none. */
  warnings?(view: View, orders: readonly Order<NoInfer<Details>>[]): readonly string[];
}

/** What a check returns for an order that cannot be. `fix` is the whole line as it was probably meant. */
export const refuse = (message: string, fix?: string): Refusal => refusal("cannot", message, fix);
