import { shorten } from "../../../base/text.ts";
import { seatLabel } from "../../lookup.ts";
import { DISMISS, mailSection, reply } from "../common.ts";
import { queueKind } from "../kind.ts";

const howToOpen = (mailId: number): string =>
  `To open the mail in a mail program: turnsheet mail save ${mailId} FILE.eml`;

export const LETTER = queueKind("letter", {
  summary: ({ seat, data: { mail } }) =>
    `${seat ? seatLabel(seat) : (mail.from ?? "A mail server")}: ${shorten(mail.subject || mail.text.trim() || "an empty mail", 60)}`,
  details: (_desk, { data: { mail, mailId, unreadable } }) => [
    mailSection(mail, mailId),
    {
      title: "Attachments that could not be read",
      lines: unreadable.length > 0 ? [...unreadable, howToOpen(mailId)] : [],
    },
  ],
  actions: { reply: reply(({ mail }) => mail), dismiss: DISMISS },
});

export const UNREADABLE = queueKind("unreadable", {
  summary: ({ data }) => `Mail ${data.mailId} (${data.from ?? data.source}) could not be read`,
  details: (_desk, { data }) => [{ title: "Cause", lines: [data.cause, howToOpen(data.mailId)] }],
  actions: {
    retry: {
      help: "Read it again at the next poll",
      async run({ tx }, { data }) {
        const { raw, source, arrivedAt } = await tx.mail.findUniqueOrThrow({ where: { id: data.mailId } });
        await tx.mail.create({ data: { raw, source, arrivedAt }, select: { id: true } });
        return 'It will be read again by "turnsheet mail poll".';
      },
    },
    dismiss: DISMISS,
  },
});

export const UNDELIVERED = queueKind("undelivered", {
  summary: ({ data }) => `The ${data.what} for ${data.to} could not be delivered`,
  details: (_desk, { data }) => [
    {
      title: "Cause",
      lines: [data.reason, 'If the address is wrong, correct it with "turnsheet player edit", then resend.'],
    },
  ],
  actions: {
    resend: {
      help: "Put it back in the outbox",
      async run({ tx }, { data }) {
        const { recipient } = await tx.outboxItem.update({ where: { id: data.outboxId }, data: { status: "waiting" } });
        return `It waits in the outbox for ${recipient}.`;
      },
    },
    dismiss: DISMISS,
  },
});
