import type { HowToPay } from "../../../kit/cover.ts";
import { PASSWORD_PLACEHOLDER, payingText, type Sender } from "../../../kit/cover.ts";
import type { Engine, Issue } from "../../../kit/engine.ts";
import type { Moment } from "../../../kit/steps.ts";
import type { House } from "../../../press/house.ts";
import { firstOf, wrap } from "../../../press/words.ts";
import { engineOf, momentOf, titleOf } from "../../games/engines.ts";
import type { Desk } from "../../home/office.ts";
import { OF_DEPUTIES, type RefusalReason, refusalText } from "../../queue/remarks.ts";
import { type Notice, wordNotice } from "./notices.ts";
import { presentReceipt, type Receipt, verdictOn } from "./receipt.ts";

interface ToPlayer {
  game: string;
  player: number;
  name: string;
}

export interface GazetteIssue extends Issue {
  game: string;
  number: number;
  turn: number;
  leaders: { rank: number; name: string; player: number }[];
  /** The game's own. */
  articles?: string[];
  columns: string[];
  notices: { from: string; text: string }[];
  /** Its news by players' numbers, so that it can be told without their names. */
  numbered?: { eliminated: number[]; newcomers: number[]; deeds: string[]; articles: string[]; columns: string[] };
}

/** Everything that the office writes, other than reports. Only the first three carry a password. */
export type Letter =
  | (ToPlayer & {
      kind: "welcome";
      password: string;
      second: string;
      started: boolean;
      /** They have filled the game, which so starts at once. */
      starting?: boolean;
      /** The game takes nobody else. */
      alone?: boolean;
      designed: boolean;
      /** They take over a position that has been played. */
      standBy: boolean;
      ownHeading?: string;
      seal: string;
      pace: string;
      plan: string | null;
      pay?: HowToPay | null;
    })
  | (Omit<ToPlayer, "name"> & {
      kind: "deputy";
      absenceId: number;
      password: string;
      second: null;
      principal: string;
      turns: string;
      firstLine: string;
    })
  | (ToPlayer & { kind: "password"; password: string | null; second: string | null; asked: boolean })
  | (ToPlayer & Receipt & { kind: "receipt" })
  | {
      kind: "refusal";
      name: string;
      reason: RefusalReason;
      limit: string | null;
      positions: { game: string; player: number; turn: number | null; ownHeading?: string }[];
    }
  | (ToPlayer & { kind: "results"; results: string[] })
  | { kind: "moved"; name: string; email: string }
  | { kind: "notice"; name: string | null; notice: Notice }
  | ({ kind: "gazette" } & GazetteIssue)
  | { kind: "help" | "rules"; game?: string }
  | { kind: "stranger"; limit: string | null }
  | { kind: "reply"; subject: string; text: string };

export const gameNamedIn = (letter: Letter): string | undefined =>
  "game" in letter ? letter.game : letter.kind === "notice" && "game" in letter.notice ? letter.notice.game : undefined;

export const plainNews = ({ newcomers }: Issue): string[] =>
  newcomers.length > 0 ? [`New in the game: ${firstOf(newcomers, 10)}.`] : [];

/** One that names no game is in the words of the newest. */
export async function renderLetter(desk: Desk, letter: Letter, house: House, byPost = false) {
  const name = gameNamedIn(letter);
  const game = await desk.tx.game.findFirst({ where: { name }, orderBy: { id: "desc" } });
  const engine = engineOf(desk, game);
  const [title, at] = [game ? titleOf(desk, game) : engine.title, game && name ? momentOf(game, 0) : null];
  const rules = letter.kind === "rules" ? await engine.rulebook?.text(at) : undefined;
  return wordLetter(letter, { engine, title, at, office: desk.settings, house, rules }, byPost);
}

interface Setting {
  engine: Engine;
  title: string;
  at: Moment | null;
  office: Sender;
  house: House;
  rules?: string;
}

export function wordLetter(
  letter: Letter,
  { engine, title, at, office: { name, address }, house, rules }: Setting,
  byPost = false,
): { subject: string; text: string } {
  const fields = {
    ...letter,
    title,
    byPost,
    isProse: engine.grammar.isProse,
    placeholder: PASSWORD_PLACEHOLDER,
    office: { name, address },
  };
  const render = (subject: string, data: object = {}, template = `letters/${letter.kind}`) => ({
    subject,
    text: house.text(template, { ...fields, ...data }),
  });
  switch (letter.kind) {
    case "welcome":
      return render(
        `Welcome to ${title}: game ${letter.game}, player ${letter.player}`,
        {
          ...(engine.letters?.fields(at?.terms ?? null, letter.designed) ?? { files: engine.can.files }),
          rolling: at?.rolling ?? false,
          // Beside the prices, so that a house template which has those has this too.
          plan: letter.pay ? `${letter.plan}\n\n${payingText(letter.pay)}` : letter.plan,
        },
        engine.letters?.welcome ?? "written/welcome",
      );
    case "password":
      return render(`${letter.game}: a new password for player ${letter.player}`);
    case "deputy":
      return render(`${letter.game}: you are the deputy of player ${letter.player}`);
    case "receipt":
      return render(
        `${letter.game} ${letter.turn === 0 ? "design" : `turn ${letter.turn}`}: ${verdictOn(letter)}`,
        presentReceipt(letter, engine),
      );
    case "refusal": {
      const aboutOrders = !["wrong-request-password", "wrong-second-password", "deputy-orders-only"].includes(
        letter.reason,
      );
      const cannotBeMended = ["late", "past-deadline", "deputy-ended", "deputy-orders-only"].includes(letter.reason);
      return render(aboutOrders ? "No orders were taken from your mail" : "Your request was not carried out", {
        // By the name that house templates know.
        isLate: cannotBeMended,
        why: [
          refusalText(
            letter.reason,
            letter.positions.some(({ ownHeading }) => ownHeading),
          ),
          letter.limit,
        ].join(" "),
        aboutOrders,
        // The turn that is being run takes no more from them, and a deputy is not the player.
        ...((letter.reason === "past-deadline" || OF_DEPUTIES.includes(letter.reason)) && { positions: [] }),
      });
    }
    case "notice": {
      const [subject, ...paragraphs] = wordNotice(letter.notice, engine.words);
      return render(subject, {
        paragraphs: paragraphs.flatMap((part) =>
          !part ? [] : typeof part === "string" ? wrap(part) : part.join("\n"),
        ),
      });
    }
    case "gazette":
      return render(`${letter.game}: the gazette, number ${letter.number}`, {
        news: engine.gazette?.news(letter) ?? plainNews(letter),
        title: title.replace(/^the /i, ""),
      });
    case "results":
      return render(`${letter.game}: about your request`);
    case "moved":
      return render("Your registered address has been changed");
    case "help":
      return render(`How to play ${title} by mail`);
    case "rules": {
      const own = at && engine.rulebook?.isOwn(at);
      return render(`The rules of ${title}${own ? `, for game ${letter.game}` : ""}`, {
        rules: rules ?? "The moderator has the rules of this game. Reply to this mail to ask for them.",
        reference: null,
        ...engine.letters?.fields(null, false),
      });
    }
    case "stranger":
      return render("No orders were taken from your mail");
    case "reply":
      return { subject: letter.subject, text: `${letter.text}\n` };
  }
}
