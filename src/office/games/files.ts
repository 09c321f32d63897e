import { hash } from "node:crypto";
import { oneLine } from "../../base/text.ts";
import { bytesOf, type CarriedFile, type NamedFile } from "../../kit/steps.ts";
import type { Desk } from "../home/office.ts";
import type { Seat } from "./positions.ts";

export interface FileContent extends NamedFile {
  content: Uint8Array;
}

/** Its name is made safe for any file system, and for a line of orders. */
export function fileOf(typedName: string, content: Uint8Array): FileContent {
  const name = oneLine(typedName)
    .replace(/^.*[/\\]/, "")
    .replace(/[:*?"<>|]/g, "_")
    .replace(/^[. ]+|[. ]+$/g, "");
  return { name: [...name].slice(-60).join("") || "file", digest: hash("sha256", content).slice(0, 16), content };
}

/** With no position, for all of a game's players. */
export async function storeFiles(
  { tx }: Desk,
  gameId: number,
  seat: Seat | null,
  files: readonly FileContent[],
): Promise<void> {
  for (const { digest, content } of files) {
    const owner = { gameId, positionId: seat?.id ?? null, personId: seat?.personId ?? null, digest };
    if ((await tx.storedFile.count({ where: owner })) === 0)
      await tx.storedFile.create({ data: { ...owner, content: new Uint8Array(content) }, select: { id: true } });
  }
}

/** A player can write any hash in their orders, so only the position's own files are found, and everybody's. */
export async function contentsOf(
  { tx }: Pick<Desk, "tx">,
  seat: Pick<Seat, "id" | "gameId">,
  files: readonly (NamedFile | CarriedFile)[],
): Promise<FileContent[]> {
  const found: FileContent[] = [];
  for (const file of files) {
    if (!("digest" in file)) {
      found.push(fileOf(file.name, bytesOf(file)));
      continue;
    }
    const { name, digest } = file;
    const where = { gameId: seat.gameId, digest, OR: [{ positionId: seat.id }, { positionId: null }] };
    const stored = await tx.storedFile.findFirst({ where });
    if (stored) found.push(fileOf(name, stored.content));
  }
  return found;
}

export const exportFiles = async ({ tx }: Desk, personId: number) =>
  (await tx.storedFile.findMany({ where: { personId } })).map(({ digest, content }) => ({ digest, bytes: content }));

/** The answer is their digests. */
export async function forgetFiles({ tx }: Desk, personId: number): Promise<string[]> {
  const files = await tx.storedFile.findMany({ where: { personId }, select: { digest: true } });
  await tx.storedFile.deleteMany({ where: { personId } });
  return files.map(({ digest }) => digest);
}
