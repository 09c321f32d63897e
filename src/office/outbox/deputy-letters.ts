import { PASSWORD_MASK } from "../../kit/orders/line.ts";
import type { Absence, OutboxItem } from "../../store/database.ts";
import { deputyOf, dutyOf, offerDeputyPassword } from "../games/absences.ts";
import { inventPassword } from "../games/passwords.ts";
import type { Desk } from "../home/office.ts";
import { because, byEmail, type Content, postTo } from "./outbox.ts";

/** A deputy's letter or report, to be sent again, with a new password if it has lost its own. Null once their duty is over. */
export async function againToDeputy(desk: Desk, item: OutboxItem, content: Content): Promise<Content | null> {
  const absence = await dutyOf(desk, item.personId, item.aboutId);
  if (!absence || (content.kind === "deputy" && content.absenceId !== absence.id)) return null;
  if (content.kind !== "deputy" || content.password !== PASSWORD_MASK) return content;
  const password = inventPassword();
  await offerDeputyPassword(desk, absence, password);
  return { ...content, password };
}

/** As a stand-by would get it, if the absence has a deputy. */
export async function reportToDeputy(desk: Desk, absence: Absence | undefined, entryId: number): Promise<void> {
  const deputy = await deputyOf(desk, absence);
  const to = deputy && byEmail(deputy);
  if (!absence || !to) return;
  const { positionId } = absence;
  const report = { kind: "report", entryId, positionId, inherited: true } as const;
  await postTo(desk, because("deputy", positionId, "report", entryId), to, report);
}
