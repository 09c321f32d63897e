import { TurnsheetError } from "../../base/errors.ts";
import type { Paper } from "../../base/settings.ts";
import { Binder, flyerHtml } from "../../paper/packet.ts";
import { withPrinter } from "../../press/printer.ts";
import type { OpenGame } from "../games/adverts.ts";
import { describeOpening } from "../games/adverts.ts";
import { findGame } from "../games/positions.ts";
import { openGames } from "../games/vacancies.ts";
import type { Office } from "../home/office.ts";
import { reading } from "../home/office.ts";
import { signUpSheet } from "./sheets.ts";

/** Of one game, or of all that are open, with a sign-up form for each. */
export async function makeFlyer(
  office: Office,
  gameName: string | undefined,
  asked?: Paper,
): Promise<{ pdf: Uint8Array; games: string[] }> {
  const { open, games } = await reading(office, async (desk) => {
    const named = gameName === undefined ? null : await findGame(desk, gameName);
    const open = (await openGames(desk)).filter(({ id }) => id === (named?.id ?? id));
    const games: OpenGame[] = [];
    for (const game of open) games.push(await describeOpening(desk, game));
    return { open, games };
  });
  if (open.length === 0)
    throw new TurnsheetError(
      "no-open-game",
      `${gameName ? `Game ${gameName} is not` : "No game is"} open to sign-ups. One must have room, not have ended, and have --signups open.`,
    );
  const [{ name, address, postal = null, reports }, house] = [office.settings, office.house()];
  const paper = asked ?? reports.paper;
  const pages = [flyerHtml({ office: name, paper, games, address, postal }, house)];
  for (const game of open) pages.push((await signUpSheet(office, game, paper, house)).html);
  house.requireSound();
  const binder = await Binder.open(false);
  await withPrinter(reports, async (printer) => {
    for (const html of pages) await binder.add([{ pdf: await printer.print(html) }]);
  });
  return { pdf: await binder.save(), games: open.map((game) => game.name) };
}
