import { TurnsheetError } from "../../base/errors.ts";
import { checkOrders, viewBeforeStart } from "../../game/index.ts";
import type { Seat } from "../lookup.ts";
import { findGame, termsOf } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import { contactWith } from "../people.ts";
import { addPlayers } from "../players.ts";
import { tableIn } from "./roster-file.ts";
import { readRoster } from "./roster-rows.ts";

const MOST_FAULTS_NAMED = 30;

/** All of it, or none. */
export async function importRoster(
  office: Office,
  gameName: string,
  file: Uint8Array,
  sheet?: string,
): Promise<{ seats: Seat[]; ignored: string[] }> {
  const { rows, faults, ignored } = readRoster(await tableIn(file, sheet));
  await reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const seats = await desk.tx.position.findMany({ where: { gameId: game.id }, include: { person: true } });
    const playing = new Map(
      seats.map(({ number, person }) => [person.email ?? `${person.name} ${person.postal}`, number]),
    );
    for (const { row, details } of rows) {
      const { email, name, postal } = contactWith(null, details);
      const number = playing.get(email ?? `${name} ${postal}`);
      if (number) faults.push({ row, message: `${email ?? name} is player ${number} already.` });
      const [problem] = details.design
        ? checkOrders(details.design, viewBeforeStart(0, "", termsOf(game))).problems
        : [];
      if (details.design && (problem || game.start !== "homeworld"))
        faults.push({ row, message: problem?.message ?? "This game has no species." });
    }
  });
  const named = faults
    .sort((a, b) => a.row - b.row)
    .slice(0, MOST_FAULTS_NAMED)
    .map(({ row, message }) => `Row ${row}: ${message}`);
  const more = faults.length > MOST_FAULTS_NAMED ? [`... and ${faults.length - MOST_FAULTS_NAMED} more.`] : [];
  if (faults.length > 0) throw new TurnsheetError("bad-roster", ["Nobody was imported.", ...named, ...more].join("\n"));
  if (rows.length === 0) throw new TurnsheetError("bad-roster", "The roster has headings, but no players.");
  const added = await addPlayers(
    office,
    gameName,
    rows.map(({ details }) => details),
  );
  return { seats: added.map(({ seat }) => seat), ignored };
}
