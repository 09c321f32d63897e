import type { Drawing } from "../../press/drawing.ts";
import type { Manuscript } from "../steps.ts";

/** A picture. A plain-text mail has its `text` in its place, or else its description. */
export interface Figure extends Drawing {
  text?: string;
}

/** A part of a report or a rulebook. A string is Markdown; a figure may be a function, to be drawn only when needed. */
export type Page = string | Figure | (() => Figure) | Manuscript["pages"][number];
