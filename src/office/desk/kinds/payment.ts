import { isAddress } from "../../../base/addresses.ts";
import { TurnsheetError } from "../../../base/errors.ts";
import { formatMoney } from "../../../base/money.ts";
import { isCurrency } from "../../../base/settings.ts";
import { count, shorten } from "../../../base/text.ts";
import type { Person } from "../../../store/database.ts";
import { releaseHeld } from "../../accounts/billing.ts";
import type { Double } from "../../accounts/doubles.ts";
import { doubleOf, typedIn } from "../../accounts/doubles.ts";
import { balanceOf, balancesOf } from "../../accounts/ledger.ts";
import { enterTransfer, notePayer, tieToEntry } from "../../accounts/payments.ts";
import type { Desk } from "../../home/office.ts";
import { findPerson, personById } from "../../people/people.ts";
import type { ItemData, Transfer } from "../../queue/items.ts";
import { reviseItem } from "../../queue/items.ts";
import { justClose, writeBack } from "../actions.ts";
import type { Item, QueueKind, StillOpen } from "../kind.ts";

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

/** The item keeps whose it was, so that it is erased with them. */
async function settle(desk: Desk, { id, data }: Unmatched, personId: number): Promise<void> {
  await reviseItem(desk, "payment", id, { ...data, personId });
  if (data.isAssigned) await notePayer(desk, data);
}

async function ask(desk: Desk, { id, data }: Unmatched, person: Person, double: Double): Promise<StillOpen> {
  await reviseItem(desk, "payment", id, { ...data, ...double, personId: person.id });
  return {
    question: `Nothing is recorded for ${person.name} yet: ${double.why}. If so, give "${double.entryId ? "same" : "dismiss"}"; if it is other money, "record".`,
  };
}

async function record(desk: Desk, item: Unmatched, person: Person): Promise<string> {
  await enterTransfer(desk, item.data, person.id);
  await settle(desk, item, person.id);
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
    {
      title: "It seems to be",
      lines: data.personId ? [`Account ${data.personId}, ${(await personById(desk, data.personId)).name}`] : [],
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
        const [person, assigned] = [
          await findPerson(desk, text.trim()),
          { ...item, data: { ...item.data, isAssigned: true } },
        ];
        const double = await doubleOf(desk, item.data, person.id);
        return double ? ask(desk, assigned, person, double) : record(desk, assigned, person);
      },
    },
    record: {
      key: "R",
      grave: true,
      help: "It is other money: record it on that person's account too",
      when: ({ data }) => data.personId !== null && !data.isForeign,
      async run(desk, item) {
        const person = await personById(desk, item.data.personId);
        // It may have been typed in while it waited.
        const double = item.data.entryId === null ? await doubleOf(desk, item.data, person.id) : null;
        return double?.entryId ? ask(desk, item, person, double) : record(desk, item, person);
      },
    },
    same: {
      key: "a",
      help: "It is what you entered: record nothing more",
      when: ({ data }) => data.entryId !== null,
      async run(desk, item) {
        const { id: personId } = await personById(desk, item.data.personId);
        const entry = await typedIn(desk, item.data, personId);
        if (!entry)
          throw new TurnsheetError(
            "repeated-payment",
            "What you entered has been taken back, or another row has been taken for it, so this is other money.",
          );
        await tieToEntry(desk, item.data, personId, entry.id);
        await settle(desk, item, personId);
        return "It is recorded once.";
      },
    },
    reply: writeBack(
      async (desk, { email, personId }) => (personId ? personById(desk, personId) : email),
      ({ email, personId }) => personId !== null || isAddress(email ?? ""),
    ),
    dismiss: justClose("x", "Record nothing; it will not come up again", "Dismissed."),
  },
};
