import { PASSWORD_MASK } from "../../kit/orders/line.ts";
import type { OutboxItem } from "../../store/database.ts";
import { dutyOf, offerDeputyPassword } from "../games/absences.ts";
import { inventPassword } from "../games/passwords.ts";
import type { Desk } from "../home/office.ts";
import type { Content } from "./outbox.ts";

/** A deputy's letter or report, to be sent again, with a new password if it has lost its own. Null once their duty is over. */
export async function againToDeputy(desk: Desk, item: OutboxItem, content: Content): Promise<Content | null> {
  const absence = await dutyOf(desk, item.personId, item.aboutId);
  if (!absence || (content.kind === "deputy" && content.absenceId !== absence.id)) return null;
  if (content.kind !== "deputy" || content.password !== PASSWORD_MASK) return content;
  const password = inventPassword();
  await offerDeputyPassword(desk, absence, password);
  return { ...content, password };
}
