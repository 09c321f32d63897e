import { hash, randomUUID } from "node:crypto";
import { messageOf } from "../../base/errors.ts";
import { takeStyleFaults } from "../../reports/house.ts";
import type { OnOmission } from "../../reports/omissions.ts";
import { isStorageFailure } from "../../store/database.ts";
import type { Office } from "../office.ts";
import { writing } from "../office.ts";
import { raise } from "../queue/items.ts";
import { causesUnder } from "./posting.ts";

/** What one pass of sending or printing had to leave out. The moderator hears of each cause once. */
export class Omissions {
  /** By cause. */
  readonly #warnings = new Map<string, string>();
  readonly #told = new Set<string>();

  /** `whole` names the report or letter. */
  from(whole: string): OnOmission {
    return (part, error) => {
      if (isStorageFailure(error)) throw error;
      const cause = `${part} ${messageOf(error)}`;
      if (!this.#warnings.has(cause))
        this.#warnings.set(cause, `${part} was left out of ${whole}, and perhaps of others: ${messageOf(error)}`);
    };
  }

  get warnings(): string[] {
    return [...this.#warnings.values()];
  }

  /** Puts those that are new in the queue, unless the same waits there. */
  async tell(office: Office): Promise<void> {
    for (const fault of takeStyleFaults())
      this.#warnings.set(fault, `Mail went in the built-in style where yours failed. ${fault}`);
    for (const [cause, text] of this.#warnings) {
      if (this.#told.has(cause)) continue;
      this.#told.add(cause);
      const prefix = `fault/${hash("sha256", cause)}/`;
      await writing(office, async (desk) => {
        if ((await desk.tx.queueItem.count({ where: { cause: causesUnder(prefix), resolvedAt: null } })) === 0)
          await raise(desk, { kind: "fault", cause: prefix + randomUUID(), data: { text } });
      });
    }
  }
}
