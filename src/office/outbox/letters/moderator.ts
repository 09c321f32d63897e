import { wrap } from "../../../press/words.ts";
import type { Worded } from "./worded.ts";

/** What a reply can ask for. */
export const REPLIES = {
  RELEASE: "makes the draft final, and sends the reports",
  FORCE: "the same, and carries over what is unanswered",
  ACCEPT: "accepts the orders that have no problem or flag",
  RUN: "works the turn out now, as a new draft",
  EXTEND: "puts the deadline off to the next; EXTEND 2d, by two days",
};

export type Reply = keyof typeof REPLIES;

export interface ReplyOffer {
  token: string;
  replies: Reply[];
  /** Late or rejected orders, which a release would go without. */
  passedOver?: string[];
}

export type ModeratorsNotice =
  | { about: "turn-held"; game: string; turn: number; why: string; waiting?: string[]; offer?: ReplyOffer }
  | { about: "draft"; game: string; title: string; summary: string; highlights: string[]; offer: ReplyOffer }
  | { about: "reply-result"; game: string; results: string[]; offer?: ReplyOffer }
  | { about: "digest"; lines: string[]; isQueueEmpty?: boolean };

const tagged = (subject: string, offer?: ReplyOffer): string => (offer ? `${subject} [${offer.token}]` : subject);

const listUnder = (title: string, lines: readonly string[] = []): string[][] =>
  lines.length > 0 ? [[title, ...lines.map((line) => wrap(line, "  - "))]] : [];

/** No line of it is a bare word, so that a reply which only quotes it asks for nothing. */
const offerWords = (offer?: ReplyOffer): (string | string[])[] =>
  offer
    ? [
        ...listUnder("A release goes without these orders, unless you take them in the queue:", offer.passedOver),
        "To act from here, reply from this address, with one of these as your first line:",
        offer.replies.map((reply) => `  ${reply.padEnd(9)}${REPLIES[reply]}`),
        `The code works once, and for this alone: ${offer.token}`,
      ]
    : [];

export function wordModeratorsNotice(notice: ModeratorsNotice): Worded {
  switch (notice.about) {
    case "turn-held":
      return [
        tagged(`${notice.game}: turn ${notice.turn} is held`, notice.offer),
        `Turn ${notice.turn} of ${notice.game} is due, and has not been run. ${notice.why}`,
        ...listUnder("How the orders stand:", notice.waiting),
        'It runs by itself once that is put right. To run it anyway, see "turnsheet review".',
        ...offerWords(notice.offer),
      ];
    case "draft":
      return [
        tagged(`${notice.title} is ready to release`, notice.offer),
        notice.summary,
        notice.highlights.length > 0
          ? ["Worth a look, and for your eyes only:", ...notice.highlights.map((line) => wrap(line, "  - "))]
          : "Nothing in it calls for a look.",
        ...offerWords(notice.offer),
      ];
    case "reply-result":
      return [
        tagged(`${notice.game}: what came of your reply`, notice.offer),
        ...notice.results,
        ...offerWords(notice.offer),
      ];
    case "digest":
      return [
        "Waiting for you",
        notice.lines,
        notice.isQueueEmpty ? 'See "turnsheet status".' : 'See "turnsheet review".',
      ];
  }
}
