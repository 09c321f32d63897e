import { filesIn } from "../../kit/orders/prose.ts";
import type { Database, Submission } from "../../store/database.ts";
import { contentsOf, type FileContent, storeFiles } from "../games/files.ts";
import { seatsWhere, turnOpenTo } from "../games/positions.ts";
import { type Office, writing } from "../home/office.ts";
import { FROM_THE_SITE, linesOf } from "../orders/order-file.ts";
import { submitOrders } from "../orders/receipts.ts";

// Orders that were given on the site are in no mail, so a restore files them again by themselves.

export interface SiteOrders extends Submission {
  salt: string;
  files: FileContent[];
}

const keyOf = ({ positionId, receivedAt }: Pick<Submission, "positionId" | "receivedAt">): string =>
  `${positionId} ${receivedAt.getTime()}`;

export async function siteOrdersSince(current: Database, backup: Database): Promise<SiteOrders[]> {
  const where = { source: FROM_THE_SITE };
  const select = { positionId: true, receivedAt: true };
  const known = new Set((await backup.read((tx) => tx.submission.findMany({ where, select }))).map(keyOf));
  return current.read(async (tx) => {
    const include = { position: { include: { game: true } } };
    const all = await tx.submission.findMany({ where: { ...where, counted: true }, orderBy: { id: "asc" }, include });
    const since: SiteOrders[] = [];
    for (const { position, ...sent } of all.filter((one) => !known.has(keyOf(one))))
      since.push({
        ...sent,
        salt: position.game.salt,
        files: await contentsOf({ tx }, position, filesIn(linesOf(sent))),
      });
    return since;
  });
}

/** The answer is those whose position the office lacks, or has in other hands. */
export async function fileAgain(office: Office, orders: readonly SiteOrders[]): Promise<SiteOrders[]> {
  const unfiled: SiteOrders[] = [];
  for (const sent of orders)
    await writing(office, async (desk) => {
      const { positionId: id, personId, salt, files, turn, source, writtenAt, receivedAt } = sent;
      const [seat] = await seatsWhere(desk, { id, personId, game: { salt } });
      if (!seat || turn < (turnOpenTo(seat) ?? Number.POSITIVE_INFINITY)) return void unfiled.push(sent);
      await storeFiles(desk, seat.gameId, seat, files);
      await submitOrders(desk, seat, {
        text: linesOf(sent),
        remarks: [],
        mailId: null,
        turn,
        source,
        writtenAt,
        receivedAt,
      });
    });
  return unfiled;
}
