import type { Paper } from "../../base/settings.ts";
import { renamingFor } from "../../game/index.ts";
import { adoptHouseStyle, requireSoundStyle } from "../../reports/house.ts";
import { type Printer, withPrinter } from "../../reports/printer.ts";
import type { GameFacts } from "../../reports/rulebook/book.ts";
import type { Game } from "../../store/database.ts";
import { planInWords } from "../accounts/plans.ts";
import { paceInWords } from "../configuring.ts";
import { settingsOf } from "../game-settings.ts";
import { findGame, termsOf } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import { occasionFor } from "../turns/journal.ts";

const factsOf = (game: Game, currency: string): GameFacts => ({
  name: game.name,
  terms: termsOf(game),
  pace: paceInWords(game),
  plan: planInWords(settingsOf(game).fees, currency),
  names: renamingFor(occasionFor(game, 0)),
});

/** Makes each game's rulebook once, for a pass of sending or printing. */
export class Rulebooks {
  readonly #office: Office;
  readonly #printer: Printer;
  readonly #made = new Map<string, Promise<string | Uint8Array>>();

  constructor(office: Office, printer: Printer) {
    this.#office = office;
    this.#printer = printer;
  }

  /** A PDF for a size of paper; without one, HTML. */
  async of(gameName: string | undefined, paper: Paper | null): Promise<Uint8Array> {
    const key = `${gameName} ${paper}`;
    const book = this.#made.get(key) ?? this.#make(gameName, paper);
    this.#made.set(key, book);
    const content = await book;
    return typeof content === "string" ? Buffer.from(content) : content;
  }

  async #make(gameName: string | undefined, paper: Paper | null): Promise<string | Uint8Array> {
    const { settings, home } = this.#office;
    const game = gameName === undefined ? null : await reading(this.#office, (desk) => findGame(desk, gameName));
    adoptHouseStyle(home, settings.logo);
    const html = (await import("../../reports/rulebook/book.ts")).rulebookHtml(
      settings,
      game && factsOf(game, settings.currency),
      paper,
    );
    return paper ? this.#printer.print(html) : html;
  }
}

/** With no game named, it is that of the office's only game, or else the rules alone. */
export async function makeRulebook(
  office: Office,
  gameName: string | undefined,
  paper: Paper | null,
): Promise<Uint8Array> {
  const [only, other] = await reading(office, ({ tx }) =>
    tx.game.findMany({ where: { status: { not: "ended" } }, take: 2 }),
  );
  const book = await withPrinter(office.settings.reports, (printer) =>
    new Rulebooks(office, printer).of(gameName ?? (other ? undefined : only?.name), paper),
  );
  requireSoundStyle();
  return book;
}
