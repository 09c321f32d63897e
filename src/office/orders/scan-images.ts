import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeOut } from "../../base/files.ts";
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
