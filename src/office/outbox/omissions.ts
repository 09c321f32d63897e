import { randomUUID } from "node:crypto";
import { messageOf } from "../../base/errors.ts";
import type { House } from "../../press/house.ts";
import type { OnOmission, Style } from "../../press/omissions.ts";
import { isStorageFailure } from "../../store/database.ts";
import { type Office, writing } from "../home/office.ts";
import { openItems, raise } from "../queue/items.ts";

/** What one pass of sending or printing had to leave out. The moderator hears of each cause once. */
export class Omissions {
  readonly house: House;
  /** By cause. */
  readonly #warnings = new Map<string, string>();
  readonly #told = new Set<string>();

  constructor(house: House) {
    this.house = house;
  }

  /** `whole` names the report or letter. */
  from(whole: string): Style {
    const omit: OnOmission = (part, error) => {
      if (isStorageFailure(error)) throw error;
      const cause = `${part} ${messageOf(error)}`;
      if (!this.#warnings.has(cause))
        this.#warnings.set(cause, `${part} was left out of ${whole}, and perhaps of others: ${messageOf(error)}`);
    };
    return { house: this.house, omit };
  }

  get warnings(): string[] {
    return [...this.#warnings.values()];
  }

  /** Puts those that are new in the queue, unless the same waits there. */
  async tell(office: Office): Promise<void> {
    for (const fault of this.house.takeFaults())
      this.#warnings.set(fault, `Mail went in the built-in style where yours failed. ${fault}`);
    for (const [cause, text] of this.#warnings) {
      if (this.#told.has(cause)) continue;
      this.#told.add(cause);
      await writing(office, async (desk) => {
        if (!(await openItems(desk, "fault")).some(({ data }) => data.about === cause))
          await raise(desk, { kind: "fault", cause: `fault/${randomUUID()}`, data: { text, about: cause } });
      });
    }
  }
}
