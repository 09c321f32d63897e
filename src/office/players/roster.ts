import { engineOf } from "../games/engines.ts";
import { readingGame, type Seat, seatsWhere } from "../games/positions.ts";
import type { Office } from "../home/office.ts";
import { blankFor } from "../orders/order-file.ts";
import { contactWith } from "../people/people.ts";
import { addPlayers } from "./players.ts";
import { tableIn } from "./roster-file.ts";
import { badRoster } from "./roster-headings.ts";
import { MOST_FAULTS, readRoster } from "./roster-rows.ts";

const MOST_FAULTS_NAMED = 30;

/** All of it, or none. */
export async function importRoster(
  office: Office,
  gameName: string,
  file: Uint8Array,
  sheet?: string,
): Promise<{ seats: Seat[]; ignored: string[] }> {
  const { rows, faults, ignored } = readRoster(await tableIn(file, sheet));
  await readingGame(office, gameName, async (desk, game) => {
    const engine = engineOf(desk, game);
    const seats = await seatsWhere(desk, { gameId: game.id });
    const playing = new Map(
      seats.map(({ number, person }) => [person.email ?? `${person.name} ${person.postal}`, number]),
    );
    for (const { row, details } of rows) {
      const { email, name, postal } = contactWith(null, details);
      const number = playing.get(email ?? `${name} ${postal}`);
      if (number) faults.push({ row, message: `${email ?? name} is player ${number} already.` });
      const design =
        details.design && game.takesDesigns && (await engine.check(details.design, blankFor(desk, game), []));
      const message = design ? design.problems[0]?.message : details.design && "This game has no species.";
      if (message) faults.push({ row, message });
    }
  });
  const named = faults
    .sort((a, b) => a.row - b.row)
    .slice(0, MOST_FAULTS_NAMED)
    .map(({ row, message }) => `Row ${row}: ${message}`);
  const more =
    faults.length > MOST_FAULTS_NAMED
      ? [`... and ${faults.length >= MOST_FAULTS ? "many" : faults.length - MOST_FAULTS_NAMED} more.`]
      : [];
  if (faults.length > 0) throw badRoster(["Nobody was imported.", ...named, ...more].join("\n"));
  if (rows.length === 0) throw badRoster("The roster has headings, but no players.");
  const added = await addPlayers(
    office,
    gameName,
    rows.map(({ details }) => details),
  );
  return { seats: added.map(({ seat }) => seat), ignored };
}
