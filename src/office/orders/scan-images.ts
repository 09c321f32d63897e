import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { writeOut } from "../../base/files.ts";
import type { Game } from "../../store/database.ts";
import { dayIn, parseDay, parseWallTime } from "../games/calendar.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";

/** Writes a scan's pictures out to be looked at. The database has the copies that count. */
export async function imageFiles(
  { tx, home }: Desk,
  where: { scan: string } | { positionId: number; turn: number },
): Promise<{ name: string; file: string }[]> {
  const images = await tx.scanImage.findMany({ where, orderBy: { id: "asc" } });
  return images.map(({ id, digest, name, image }) => {
    const file = join(
      home,
      "scans",
      // Numbers are used again after a restore.
      `${id}-${digest.slice(0, 6)}-${name.toLowerCase().replaceAll(" ", "-")}.${image[0] === 0xff ? "jpg" : "png"}`,
    );
    return { name, file: existsSync(file) ? file : writeOut(file, image) };
  });
}

/** Paper is taken as of noon on the day that it came, by the game's clock. */
export function timeOfReceipt({ now }: Pick<Desk, "now">, game: Game, day: string | undefined): Date {
  const { zone } = settingsOf(game);
  if (day === undefined || parseDay(day) === dayIn(now(), zone)) return now();
  if (day > dayIn(now(), zone)) throw new UsageError(`${day} is in the future. Give the day on which the orders came.`);
  return parseWallTime(`${day}T12:00`, zone).at;
}
