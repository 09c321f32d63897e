import { readOrders } from "../orders/reader.ts";
import type { View } from "../view.ts";

/** Order text that grows a line at a time, keeping only what the checker accepts. */
export class Sheet {
  readonly lines: string[] = [];
  readonly #view: View;

  constructor(view: View) {
    this.#view = view;
  }

  accepts(...lines: string[]): boolean {
    return readOrders([...this.lines, ...lines], this.#view).problems.length === 0;
  }

  write(...lines: string[]): boolean {
    const accepted = this.accepts(...lines);
    if (accepted) this.lines.push(...lines);
    return accepted;
  }
}
