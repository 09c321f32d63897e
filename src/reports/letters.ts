import type { Renaming, Start } from "../game/index.ts";
import { GAME_TITLE } from "../game/index.ts";
import { PASSWORD_PLACEHOLDER, type Sender } from "./document.ts";
import type { GazetteIssue } from "./gazette.ts";
import { presentGazette } from "./gazette.ts";
import { markdownAsText } from "./markdown.ts";
import type { Notice } from "./notices.ts";
import { wordNotice } from "./notices.ts";
import type { Receipt } from "./present/receipt.ts";
import { presentReceipt, verdictOn } from "./present/receipt.ts";
import { presentReference } from "./present/reference.ts";
import { type RefusalReason, refusalText } from "./remarks.ts";
import { CHAPTERS, chapterText } from "./rulebook/pages.ts";
import { renderText, wrap } from "./templates.ts";

interface ToPlayer {
  game: string;
  player: number;
  name: string;
}

/** Everything that the office writes, other than reports. Only the first two carry a password. */
export type Letter =
  | (ToPlayer & {
      kind: "welcome";
      password: string;
      second: string;
      started: boolean;
      start: Start;
      designed: boolean;
      /** They take over a position that has been played. */
      standBy: boolean;
      seal: string;
      pace: string;
      plan: string | null;
    })
  | (ToPlayer & { kind: "password"; password: string | null; second: string | null; asked: boolean })
  | (ToPlayer & Receipt & { kind: "receipt" })
  | {
      kind: "refusal";
      name: string;
      reason: RefusalReason;
      limit: string | null;
      positions: { game: string; player: number; turn: number | null }[];
    }
  | (ToPlayer & { kind: "results"; results: string[] })
  | { kind: "moved"; name: string; email: string }
  | { kind: "notice"; name: string | null; notice: Notice }
  | ({ kind: "gazette" } & GazetteIssue)
  | { kind: "help" }
  | { kind: "rules"; own?: { game: string; names: Renaming } }
  | { kind: "stranger"; limit: string | null }
  | { kind: "reply"; subject: string; text: string };

export function renderLetter(
  letter: Letter,
  { name, address }: Sender,
  byPost = false,
): { subject: string; text: string } {
  const render = (subject: string, data: object = {}) => ({
    subject,
    text: renderText(`letters/${letter.kind}`, {
      ...letter,
      ...data,
      title: GAME_TITLE,
      byPost,
      placeholder: PASSWORD_PLACEHOLDER,
      office: { name, address },
    }),
  });
  switch (letter.kind) {
    case "welcome":
      return render(`Welcome to ${GAME_TITLE}: game ${letter.game}, player ${letter.player}`, {
        reference: presentReference({ design: letter.start === "homeworld" && !letter.designed }),
        explains: true,
        homeworld: letter.start === "homeworld",
      });
    case "password":
      return render(`${letter.game}: a new password for player ${letter.player}`);
    case "receipt":
      return render(
        `${letter.game} ${letter.turn === 0 ? "design" : `turn ${letter.turn}`}: ${verdictOn(letter)}`,
        presentReceipt(letter),
      );
    case "refusal": {
      const aboutOrders = !["wrong-request-password", "wrong-second-password"].includes(letter.reason);
      return render(aboutOrders ? "No orders were taken from your mail" : "Your request was not carried out", {
        why: [refusalText(letter.reason), letter.limit].join(" "),
        aboutOrders,
      });
    }
    case "notice": {
      const { subject, paragraphs } = wordNotice(letter.notice);
      return render(subject, {
        paragraphs: paragraphs.flatMap((part) =>
          !part ? [] : typeof part === "string" ? wrap(part) : part.join("\n"),
        ),
      });
    }
    case "gazette":
      return render(`${letter.game}: the gazette, number ${letter.number}`, presentGazette(letter));
    case "results":
      return render(`${letter.game}: about your request`);
    case "moved":
      return render("Your registered address has been changed");
    case "help":
      return render(`How to play ${GAME_TITLE} by mail`);
    case "rules":
      return render(`The rules of ${GAME_TITLE}${letter.own ? `, for game ${letter.own.game}` : ""}`, {
        rules: markdownAsText(
          CHAPTERS.filter((page) => !["first-turn", "orders"].includes(page))
            .map((page) => chapterText(page, letter.own?.names))
            .join("\n\n"),
        ),
        reference: presentReference({ design: true }),
        explains: true,
      });
    case "stranger":
      return render("No orders were taken from your mail");
    case "reply":
      return { subject: letter.subject, text: `${letter.text}\n` };
  }
}
