import { isAddress } from "../../../base/addresses.ts";
import { TurnsheetError } from "../../../base/errors.ts";
import { formatMoney } from "../../../base/money.ts";
import { isCurrency } from "../../../base/settings.ts";
import { count, shorten } from "../../../base/text.ts";
import type { Person } from "../../../store/database.ts";
import { releaseHeld } from "../../accounts/billing.ts";
import { balanceOf, balancesOf } from "../../accounts/ledger.ts";
import { enterTransfer, notePayer, tieToEntry } from "../../accounts/payments.ts";
import type { Desk } from "../../home/office.ts";
import { findPerson, personById } from "../../people/people.ts";
import type { ItemData, Transfer } from "../../queue/items.ts";
import { justClose, writeBack } from "../actions.ts";
import type { Item, QueueKind } from "../kind.ts";

type Unmatched = Item<ItemData["payment"]>;

const MOST_SUGGESTED = 5;

/** Those with a word of their name in what the payer wrote, the most alike first. */
async function likelyPayers(desk: Desk, { name, memo, email }: Transfer): Promise<string[]> {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const said = new Set(wordsOf(`${name} ${memo} ${email?.split("@")[0] ?? ""}`));
  const people = await desk.tx.person.findMany({
    where: { delivery: { not: "none" } },
    select: { id: true, name: true, email: true },
  });
  const likely = people
    .map((person) => ({ ...person, alike: wordsOf(person.name).filter((word) => said.has(word)).length }))
    .filter(({ alike }) => alike > 0)
    .sort((a, b) => b.alike - a.alike)
    .slice(0, MOST_SUGGESTED);
  const balances = await balancesOf(
    desk,
    likely.map(({ id }) => id),
  );
  return likely.map(
    ({ id, name, email }) =>
      `Account ${id}, ${name}${email ? ` <${email}>` : ""}: ${formatMoney(balances.get(id) ?? 0, desk.settings.currency)}`,
  );
}

/** A file may name any currency, or none that there is. */
const sumIn = ({ amount, currency }: Transfer): string =>
  isCurrency(currency) ? formatMoney(Math.abs(amount), currency) : `${Math.abs(amount) / 100} ${currency}`;

async function record(desk: Desk, { data }: Unmatched, person: Person): Promise<string> {
  await enterTransfer(desk, data, person.id);
  const released = await releaseHeld(desk, person.id, false);
  const balance = formatMoney(await balanceOf(desk, person.id), desk.settings.currency);
  return `Recorded for ${person.name}, whose balance is ${balance}.${released > 0 ? ` ${count(released, "held report is", "held reports are")} on the way.` : ""}`;
}

export const PAYMENT: QueueKind<"payment"> = {
  summary: ({ data }) =>
    `${sumIn(data)} ${data.amount > 0 ? "from" : "paid back to"} ${shorten(data.name || data.email || data.memo || "somebody", 40)} on ${data.day}: ${data.why}`,
  details: async (desk, { data }) => [
    {
      title: `Through ${data.via}`,
      lines: [
        data.name,
        data.email,
        data.memo,
        `Its reference: ${data.ref}`,
        data.parent && `It is about ${data.parent}`,
      ].flatMap((line) => line || []),
    },
    {
      title: `To record what it came to in ${desk.settings.currency}`,
      lines: data.isForeign
        ? [
            `turnsheet account ${data.amount > 0 ? "pay" : "refund"} ${data.personId ?? "PERSON"} AMOUNT --date ${data.day} --ref REFERENCE`,
          ]
        : [],
    },
    { title: "It may be", lines: await likelyPayers(desk, data) },
  ],
  actions: {
    assign: {
      key: "c",
      help: "Record it on an account, which later payments from that address go to too",
      needs: "account",
      when: ({ data }) => !data.isForeign,
      async run(desk, item, { text }) {
        await notePayer(desk, item.data);
        return record(desk, item, await findPerson(desk, text.trim()));
      },
    },
    record: {
      key: "R",
      grave: true,
      help: "It is other money: record it on that person's account too",
      when: ({ data }) => data.personId !== null && !data.isForeign,
      run: async (desk, item) => record(desk, item, await personById(desk, item.data.personId)),
    },
    same: {
      key: "a",
      help: "It is what you entered: record nothing more",
      when: ({ data }) => data.entryId !== null,
      async run(desk, { data }) {
        if (await desk.tx.payment.count({ where: { entryId: data.entryId } }))
          throw new TurnsheetError(
            "repeated-payment",
            "Another row has been taken for what you entered, so this is other money.",
          );
        await tieToEntry(desk, data, data.personId ?? 0, data.entryId ?? 0);
        return "It is recorded once.";
      },
    },
    reply: writeBack(
      async (desk, { email, personId }) => (personId ? personById(desk, personId) : email),
      ({ email, personId }) => personId !== null || isAddress(email ?? ""),
    ),
    dismiss: justClose("x", "It is no player's; it will not come up again", "Dismissed."),
  },
};
