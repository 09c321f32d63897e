import { count, shorten } from "../../../base/text.ts";
import { seatLabel, seatsAt, turnOpenTo } from "../../games/positions.ts";
import type { Desk } from "../../home/office.ts";
import { storeAgain } from "../../intake/stored-mail.ts";
import { type Failed, failedMail, sendAgain, sharesCause } from "../../outbox/failures.ts";
import { personById } from "../../people/people.ts";
import { updatePerson } from "../../players/contacts.ts";
import { type ItemData, isFromHolder } from "../../queue/items.ts";
import { DISMISS, reply, UNTAKE } from "../actions.ts";
import type { QueueKind } from "../kind.ts";
import { doubtsNote, mailSection, playerSections, sectionsOfAll } from "../sections.ts";
import { take } from "./rejected.ts";

const howToOpen = (mailId: number): string =>
  `To open the mail in a mail program: turnsheet mail save ${mailId} FILE.eml`;

export const LETTER: QueueKind<"letter"> = {
  summary: ({ seat, data: { mail, about, holder } }) =>
    `${seat ? seatLabel(seat) : (holder ?? mail.from ?? "A mail server")}${doubtsNote(mail)}: ${about ? shorten(about, 120) : shorten(mail.subject || mail.text.trim() || "an empty mail", 60)}`,
  details: async (desk, { seat, data: { mail, mailId, unreadable } }) => [
    mailSection(mail, mailId),
    {
      title: "Attachments that could not be read",
      lines: unreadable.length > 0 ? [...unreadable, howToOpen(mailId)] : [],
    },
    ...(await (seat ? playerSections(desk, seat) : sectionsOfAll(desk, await seatsAt(desk, mail.from)))),
  ],
  actions: {
    reply: reply(({ mail }) => mail),
    take: {
      key: "t",
      undo: UNTAKE,
      help: "Take its own words and files as their orders",
      when: ({ seat, data }) =>
        Boolean(data.text && seat && isFromHolder(data.mail, seat) && turnOpenTo(seat) !== null),
      run: (desk, item) => take(desk, item, item.data.text ?? [], null),
    },
    dismiss: DISMISS,
  },
};

export const UNREADABLE: QueueKind<"unreadable"> = {
  summary: ({ data }) =>
    data.mailId === null
      ? `A mail (${data.from ?? data.source})${doubtsNote(data)} could not be fetched from the server`
      : `Mail ${data.mailId} (${data.from ?? data.source})${doubtsNote(data)} could not be read`,
  details: (_desk, { data }) => [
    {
      title: "Cause",
      lines: [
        data.cause,
        data.mailId === null
          ? `It is ${data.source}, and came at ${data.arrivedAt}. It is asked for again at later polls. If your mail program shows it, save it for "turnsheet mail import".`
          : howToOpen(data.mailId),
      ],
    },
  ],
  actions: {
    retry: {
      key: "a",
      help: "Read it again at the next poll",
      when: ({ data }) => data.mailId !== null,
      async run(desk, { data }) {
        await storeAgain(desk, data.mailId ?? 0);
        return 'It will be read again by "turnsheet mail poll".';
      },
    },
    reply: reply(({ from }) => ({ from }), true),
    dismiss: DISMISS,
  },
};

type Undelivered = ItemData["undelivered"];

const isTheirs =
  ({ personId, outboxId }: Undelivered) =>
  (mail: Failed): boolean =>
    personId ? mail.personId === personId : mail.id === outboxId;

const resend = async (desk: Desk, which: (mail: Failed) => boolean): Promise<string> =>
  `Back in the outbox: ${count(await sendAgain(desk, which), "mail")}.`;

export const UNDELIVERED: QueueKind<"undelivered"> = {
  summary: ({ data }) =>
    data.ours
      ? `The provider has bounced the office's mail: ${shorten(data.reason, 80)}`
      : `The ${data.what} for ${data.to} could not be delivered`,
  async details(desk, { data }) {
    const alike = (await failedMail(desk)).filter(sharesCause(data.reason));
    return [
      { title: "Cause", lines: [data.reason] },
      {
        title: "All that failed for this cause",
        lines: data.ours || alike.length > 1 ? alike.map(({ kind, recipient }) => `The ${kind} for ${recipient}`) : [],
      },
    ];
  },
  actions: {
    correct: {
      key: "c",
      help: "Give the player a new address, and send all that failed again",
      needs: "address",
      when: ({ data }) => data.personId !== null && !data.ours,
      async run(desk, { data }, { text }) {
        const person = await personById(desk, data.personId);
        const { email } = await updatePerson(desk, person, { email: text });
        return `The address is now ${email}. ${await resend(desk, isTheirs(data))}`;
      },
    },
    resend: {
      key: "a",
      help: "Send all that failed again, to the present address",
      run: (desk, { data }) => resend(desk, data.ours ? sharesCause(data.reason) : isTheirs(data)),
    },
    "resend-all": {
      key: "R",
      help: "Send again all that failed for this cause, to anybody",
      when: ({ data }) => !data.ours,
      run: (desk, { data }) => resend(desk, sharesCause(data.reason)),
    },
    dismiss: DISMISS,
  },
};

export const FAULT: QueueKind<"fault"> = {
  summary: ({ data }) => shorten(data.text, 120),
  details: (_desk, { data }) => [{ title: "What went wrong", lines: [data.text] }],
  actions: { dismiss: DISMISS },
};
