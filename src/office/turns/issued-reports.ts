import type { Cover } from "../../kit/cover.ts";
import type { Game } from "../../store/database.ts";
import { deadlineFor } from "../games/calendar.ts";
import type { Draft } from "../games/drafts.ts";
import { paceOf } from "../games/pace.ts";
import { seatById } from "../games/positions.ts";
import { addCovers, type Issued } from "../games/reports.ts";
import { disclosureOf } from "../games/seal.ts";
import { zoneOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { destinationsOf, outboxRow, postRows } from "../outbox/outbox.ts";

/** As the positions are after the entry was committed. */
export async function issuedBy(desk: Desk, game: Game, entryId: number): Promise<Issued[]> {
  const reports = await desk.tx.rows<Omit<Issued, "seat"> & { positionId: number }>`
    SELECT positionId, turn, units, ordered, differs FROM Report WHERE entryId = ${entryId}`;
  const issued: Issued[] = [];
  for (const { positionId, ...report } of reports)
    issued.push({ seat: { ...(await seatById(desk, positionId)), game }, ...report });
  return issued.sort((a, b) => a.seat.number - b.seat.number);
}

export interface Handling {
  /** What goes on the report besides the deadline. */
  cover: Partial<Cover>;
  /** A report that is kept is one that the player has already. */
  mail: "send" | "hold" | "keep";
}

/** Puts the office's additions on an entry's reports, and posts them. Says how many go by each channel. */
export async function postReports(
  desk: Desk,
  entry: Draft,
  issued: readonly Issued[],
  handlingOf: (report: Issued) => Handling,
): Promise<{ email: number; post: number; held: number }> {
  const entryId = entry.id;
  const [first] = issued;
  const disclosure = entry.final && first ? await disclosureOf(desk, first.seat.game) : null;
  const covers = new Map<number, string>();
  const rows = issued.flatMap((report) => {
    const { seat } = report;
    const { cover, mail } = handlingOf(report);
    const deadline = deadlineFor(seat);
    const soonest = paceOf(seat.game).soonestRun(seat);
    const notBefore = soonest && { at: soonest.toISOString(), zone: zoneOf(seat) };
    const json = JSON.stringify({
      ...(deadline && { deadline }),
      ...(notBefore && { notBefore }),
      ...(disclosure && { disclosure }),
      ...cover,
    });
    if (json !== "{}") covers.set(seat.id, json);
    const content = { kind: "report", entryId, positionId: seat.id, inherited: report.turn <= seat.takenIn } as const;
    const status = mail === "hold" ? ("held" as const) : ("waiting" as const);
    return mail === "keep"
      ? []
      : destinationsOf(seat.person).map((to) => ({
          ...outboxRow(desk, `report/${entryId}/${seat.id}${report.former ? "/former" : ""}`, to, content),
          status,
        }));
  });
  await addCovers(desk, entryId, covers);
  await postRows(desk, rows);
  const going = (channel: string): number =>
    rows.filter((row) => row.channel === channel && row.status === "waiting").length;
  return { email: going("email"), post: going("post"), held: rows.length - going("email") - going("post") };
}
