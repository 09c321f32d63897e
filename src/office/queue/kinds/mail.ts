import { count, shorten } from "../../../base/text.ts";
import { seatLabel } from "../../lookup.ts";
import { sendAgain } from "../../outbox/failures.ts";
import { changeAddress } from "../../people.ts";
import { DISMISS, mailSection, playerSections, reply } from "../common.ts";
import { queueKind } from "../kind.ts";

const howToOpen = (mailId: number): string =>
  `To open the mail in a mail program: turnsheet mail save ${mailId} FILE.eml`;

export const LETTER = queueKind("letter", {
  summary: ({ seat, data: { mail, about } }) =>
    `${seat ? seatLabel(seat) : (mail.from ?? "A mail server")}: ${shorten(about || mail.subject || mail.text.trim() || "an empty mail", 60)}`,
  details: async (desk, { seat, data: { mail, mailId, unreadable } }) => [
    mailSection(mail, mailId),
    {
      title: "Attachments that could not be read",
      lines: unreadable.length > 0 ? [...unreadable, howToOpen(mailId)] : [],
    },
    ...(await playerSections(desk, seat)),
  ],
  actions: { reply: reply(({ mail }) => mail), dismiss: DISMISS },
});

export const UNREADABLE = queueKind("unreadable", {
  summary: ({ data }) => `Mail ${data.mailId} (${data.from ?? data.source}) could not be read`,
  details: (_desk, { data }) => [{ title: "Cause", lines: [data.cause, howToOpen(data.mailId)] }],
  actions: {
    retry: {
      key: "a",
      help: "Read it again at the next poll",
      async run({ tx, now }, { data }) {
        // The first copy gives up its fingerprint, or the second would be its duplicate.
        const { raw, size, digest, source, folder } = await tx.mail.update({
          where: { id: data.mailId },
          data: { fingerprint: null },
        });
        await tx.mail.create({ data: { raw, size, digest, source, folder, arrivedAt: now() }, select: { id: true } });
        return 'It will be read again by "turnsheet mail poll".';
      },
    },
    dismiss: DISMISS,
  },
});

export const UNDELIVERED = queueKind("undelivered", {
  summary: ({ data }) => `The ${data.what} for ${data.to} could not be delivered`,
  details: (_desk, { data }) => [{ title: "Cause", lines: [data.reason] }],
  actions: {
    correct: {
      key: "c",
      help: "Give the player a new address, and send all that failed again",
      needs: "address",
      when: ({ data }) => data.personId !== null,
      async run(desk, { data }, { text }) {
        const { email } = await changeAddress(
          desk,
          await desk.tx.person.findUniqueOrThrow({ where: { id: data.personId ?? 0 } }),
          text,
        );
        return `The address is now ${email}. Back in the outbox: ${count(await sendAgain(desk, data.outboxId, data.personId), "mail")}.`;
      },
    },
    resend: {
      key: "a",
      help: "Send all that failed again, to the player's present address",
      run: async (desk, { data }) =>
        `Back in the outbox: ${count(await sendAgain(desk, data.outboxId, data.personId), "mail")}.`,
    },
    dismiss: DISMISS,
  },
});
