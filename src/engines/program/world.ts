import { statSync } from "node:fs";
import { messageOf, UsageError } from "../../kit/built-in.ts";
import { type CarriedFile, PlayFailed, type World } from "../../kit/index.ts";
import { PastLimit } from "./command.ts";
import type { Description } from "./description.ts";
import { Files, Folder, keptIn, type Occasion } from "./folder.ts";
import { asRecord, type Stored } from "./records.ts";
import { rosterIn } from "./roster.ts";

async function create(description: Description, at: Occasion, attempt = 1): Promise<CarriedFile[]> {
  const { create: task, title } = description;
  if (!task) throw new UsageError(`${title} has no command that makes a world. Give its files with --world DIR.`);
  try {
    return await Folder.with(description, { ...at, seed: `${at.seed} world ${attempt}` }, [], async (folder) => {
      await folder.perform(task);
      return folder.kept();
    });
  } catch (error) {
    if (!(error instanceof PlayFailed) || error instanceof PastLimit || attempt >= task.tries) throw error;
    return create(description, at, attempt + 1);
  }
}

/** The program makes one, unless the moderator has a folder of its files, which is only read. */
export async function worldOf(description: Description, at: Occasion, folder: string | null): Promise<World<Stored>> {
  if (folder === null) return { records: (await create(description, at)).map(asRecord), players: [] };
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`There is no folder ${folder}.`);
  const given = new Files(folder);
  let files: CarriedFile[];
  try {
    files = keptIn(given, description);
  } catch (error) {
    throw new UsageError(`${folder} holds no game of ${description.title}. ${messageOf(error)}`);
  }
  const lists = given
    .matching(description.roster?.file ? [description.roster.file] : [])
    .map((name) => given.read(name));
  return { records: files.map(asRecord), players: playersOf([...files, ...lists], description) };
}

const playersOf = (files: readonly CarriedFile[], description: Description): World["players"] =>
  [...rosterIn(files, description)].map(([ownId, { name, email, password }]) => ({
    ownId,
    name: name || `Player ${ownId}`,
    email,
    password,
  }));

export function unpacked(description: Description, records: Iterable<Stored>) {
  const all = [...records];
  const files = all.filter((record) => record.kind === "file");
  const entered = all.flatMap((record) =>
    record.kind === "player" && record.id && !record.over ? { ownId: record.id, name: record.name } : [],
  );
  return { files, players: description.roster ? playersOf(files, description) : entered };
}
