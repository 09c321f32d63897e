import type { Paper } from "../../base/settings.ts";
import type { House } from "../../press/house.ts";
import { type Printer, withPrinter } from "../../press/printer.ts";
import { engineOf, momentOf, unsupported } from "../games/engines.ts";
import { planInWords } from "../games/fee-plans.ts";
import { paceInWords } from "../games/pace.ts";
import { findGame } from "../games/positions.ts";
import { type Office, reading } from "../home/office.ts";

/** A PDF for a size of paper; without one, HTML. */
export type Rulebooks = (gameName: string | undefined, paper: Paper | null) => Promise<Uint8Array>;

/** Makes each game's rulebook once, for a pass of sending or printing. */
export function rulebooksOf(office: Office, house: House, printer: Printer): Rulebooks {
  const made = new Map<string, Promise<Uint8Array>>();
  async function make(gameName: string | undefined, paper: Paper | null): Promise<Uint8Array> {
    const game = gameName === undefined ? null : await reading(office, (desk) => findGame(desk, gameName));
    const { rulebook, id } = engineOf(office, game);
    if (!rulebook) throw unsupported(game ?? { name: "", engine: id }, "rulebook");
    const facts = game && {
      name: game.name,
      at: momentOf(game, 0),
      pace: paceInWords(game),
      plan: planInWords(office, game),
    };
    const html = await rulebook.html({ office: office.settings, game: facts }, paper, house);
    return paper ? printer.print(html) : Buffer.from(html);
  }
  return (gameName, paper) => {
    const key = `${gameName} ${paper}`;
    const book = made.get(key) ?? make(gameName, paper);
    made.set(key, book);
    return book;
  };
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
  const house = office.house();
  const book = await withPrinter(office.settings.reports, (printer) =>
    rulebooksOf(office, house, printer)(gameName ?? (other ? undefined : only?.name), paper),
  );
  house.requireSound();
  return book;
}
