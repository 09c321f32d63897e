import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { groupBy, sumOf } from "../../base/batches.ts";
import { UsageError } from "../../base/errors.ts";
import { filesUnder, readBytes, readTextFile, withFile, writeOut } from "../../base/files.ts";
import { printable } from "../../base/text.ts";
import { filesIn, withoutFiles } from "../../kit/orders/prose.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import type { Manuscript } from "../../kit/steps.ts";
import { engineOf, unsupported } from "../games/engines.ts";
import { contentsOf, type FileContent, fileOf, storeFiles } from "../games/files.ts";
import { lockGame } from "../games/lock.ts";
import { activeSeats, requireUnfinished, startedGame, turnBeingRun } from "../games/positions.ts";
import { type Office, writing } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { noteOrdersSeen, storeManuscripts } from "../turns/manuscripts.ts";

// Orders go out to the moderator's own folder, and reports come back from one.

export interface Exported {
  player: number;
  turn: number;
  files: string[];
  /** In the player's folder from before, and no part of these orders. */
  others: string[];
}

export const exportOrders = (office: Office, gameName: string, folder: string): Promise<Exported[]> =>
  writing(office, async (desk) => {
    const game = await startedGame(desk, gameName);
    const exported: Exported[] = [];
    for (const seat of await activeSeats(desk, game.id)) {
      const [turn, own] = [await turnBeingRun(desk, seat), resolve(folder, String(seat.number))];
      const { orders } = await OrderFile.open(desk, seat, turn);
      const [words, sent] = [withoutFiles(orders), await contentsOf(desk, seat, filesIn(orders))];
      const files = words.length > 0 ? [writeOut(join(own, "orders.txt"), `${words.join("\n")}\n`)] : [];
      // Some file systems take two names that differ only in case for one.
      const isTaken = (name: string): boolean =>
        files.some((file) => file.toLowerCase() === join(own, name).toLowerCase());
      for (const { name, digest, content } of sent)
        files.push(writeOut(join(own, isTaken(name) ? `${digest.slice(0, 6)}-${name}` : name), content));
      if (engineOf(desk, game).can.written) await noteOrdersSeen(desk, seat, turn);
      exported.push({
        player: seat.number,
        turn,
        files,
        others: filesUnder(own).filter((file) => !files.includes(file)),
      });
    }
    return exported;
  });

const OWNER = /^(\d{1,6}|all)[-._ ]/i;
/** What editors and file managers leave. */
const CLUTTER = /^(\.|~\$|#)|(~|\.bak|\.swp)$|^(Thumbs\.db|desktop\.ini)$/i;
const MOST_MEGABYTES = 15;

function manuscriptIn(folder: string, names: readonly string[]): { manuscript: Manuscript; files: FileContent[] } {
  const isText = (name: string): boolean => /\.(md|markdown|txt)$/i.test(name);
  const pages = names.filter(isText).map((name) => ({
    isMarkdown: !/\.txt$/i.test(name),
    text: printable(splitLines(readTextFile(join(folder, name))).join("\n")).trimEnd(),
  }));
  const files = names.filter((name) => !isText(name)).map((name) => fileOf(name, readBytes(join(folder, name))));
  const named = files.map(({ name, digest }) => ({ name, digest }));
  return { manuscript: { pages: pages.filter(({ text }) => text !== ""), files: named }, files };
}

/**
 * Takes a folder's files for the reports of the coming turn, or before the start for the set-up reports. A player with
 * no file there keeps any report that they have, and so with what is for everybody. The answer is the files that are nobody's.
 */
export async function takeReports(
  office: Office,
  gameName: string,
  folder: string,
  player?: number,
): Promise<string[]> {
  const listed = withFile("read", folder, () => readdirSync(folder)).filter((name) => !CLUTTER.test(name));
  const names = listed
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const byOwner = groupBy(names, (name) => Number(OWNER.exec(name)?.[1]?.replace(/all/i, "-1")));
  const shared = manuscriptIn(folder, byOwner.get(-1) ?? []);
  return lockGame(office, gameName, (game) =>
    writing(office, async (desk) => {
      requireUnfinished(game);
      if (!engineOf(desk, game).can.written) throw unsupported(game, "reports for you to write");
      const seats = await activeSeats(desk, game.id);
      await storeFiles(desk, game.id, null, shared.files);
      for (const seat of seats.filter(({ number }) => (player ?? number) === number)) {
        const own = manuscriptIn(folder, byOwner.get(seat.number) ?? []);
        const size = sumOf([...own.files, ...shared.files], ({ content }) => content.length);
        if (size > MOST_MEGABYTES * 2 ** 20)
          throw new UsageError(
            `The files of player ${seat.number} come to more than ${MOST_MEGABYTES} MB, which is more than a mail can carry.`,
          );
        await storeFiles(desk, game.id, seat, own.files);
        await storeManuscripts(desk, seat, seat.turn === null ? 0 : await turnBeingRun(desk, seat), {
          manuscript: own.manuscript.pages.length + own.files.length > 0 ? own.manuscript : undefined,
          shared: byOwner.has(-1) ? shared.manuscript : undefined,
        });
      }
      const owned = new Set([-1, ...seats.map(({ number }) => number)].flatMap((owner) => byOwner.get(owner) ?? []));
      return listed.filter((name) => !owned.has(name)).sort();
    }),
  );
}
