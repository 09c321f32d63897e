import { inBatches } from "../../base/batches.ts";
import type { Person, QueueItem, Tenure } from "../../store/database.ts";
import { ERASED } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import type { ItemKind } from "./items.ts";
import { dataOf, reviseItem } from "./items.ts";
import { accountOfItem, partyOf } from "./parties.ts";

/** All by which a person who is being erased is known. */
interface Traces {
  accounts: Person[];
  addresses: string[];
  mailIds: number[];
  tenures: Tenure[];
}

/** What they are owed is still owed, and what they have paid must still be accounted for. */
const MONEY: string[] = ["refund", "prize", "payment"] satisfies ItemKind[];

async function isTheirs(
  desk: Desk,
  item: QueueItem,
  { accounts, addresses, mailIds, tenures }: Traces,
): Promise<boolean> {
  const { personId, address, mailId, byPost } = partyOf(item);
  const account = byPost ? await accountOfItem(desk, item.id) : personId;
  // A fault has only prose, in which a position's name stands in brackets.
  const fault = item.kind === "fault" ? dataOf("fault", item.data).text : "";
  return (
    accounts.some(({ id, name }) => id === account || fault.includes(`(${name})`)) ||
    addresses.some((own) => own === address || fault.includes(own)) ||
    mailIds.includes(mailId ?? 0) ||
    (item.resolvedAt !== null &&
      tenures.some(({ positionId, leftAt }) => positionId === item.positionId && item.createdAt <= leftAt))
  );
}

/** The answer is the numbers of all that were about them, whether deleted or kept. */
export async function forgetItems(desk: Desk, traces: Traces): Promise<number[]> {
  const [gone, kept]: [number[], number[]] = [[], []];
  for (const item of await desk.tx.queueItem.findMany({ where: { kind: { notIn: ["draft", "held"] } } })) {
    if (!(await isTheirs(desk, item, traces))) continue;
    const isKept = MONEY.includes(item.kind) && !item.resolvedAt;
    (isKept ? kept : gone).push(item.id);
    if (isKept && item.kind === "payment")
      await reviseItem(desk, "payment", item.id, {
        ...dataOf("payment", item.data),
        name: ERASED,
        email: null,
        memo: "",
      });
  }
  for (const ids of inBatches(gone, 500)) await desk.tx.queueItem.deleteMany({ where: { id: { in: ids } } });
  return [...gone, ...kept];
}
