import { formatDay, formatTime } from "../../../base/time.ts";
import { type Deadline, deadlineText } from "../../../kit/cover.ts";
import type { Engine } from "../../../kit/engine.ts";
import { heading, listOf } from "../../../press/words.ts";
import type { OpenGame } from "../../games/adverts.ts";
import type { ModeratorsNotice } from "./moderator.ts";
import { wordModeratorsNotice } from "./moderator.ts";
import type { MoneyNotice } from "./money.ts";
import { wordMoneyNotice } from "./money.ts";
import type { Worded } from "./worded.ts";

/** The office's short letters. */
export type Notice =
  | { about: "announcement"; game: string; subject: string; text: string }
  | { about: "reminder"; game: string; turn: number; deadline: Deadline; lastChance?: boolean; deputyFor?: number }
  | { about: "last-chance"; game: string; turn: number; until: Omit<Deadline, "postBy"> | null }
  | { about: "reinstated"; game: string; player: number; turn: number }
  | { about: "stand-down"; game: string; player: number; turn: number }
  | { about: "answers-stopped"; answers: "receipt" | "request" | "refusal"; most: number }
  | { about: "move"; step: "confirm" | "taken" | "done"; token: string }
  | {
      about: "timing";
      game: string;
      change: "moved" | "resumed" | "paused" | "unscheduled" | { from: string; to: string };
      deadline: Deadline | null;
      reason: string | null;
    }
  | { about: "alert"; game: string; attacks: string[] }
  | MoneyNotice
  | { about: "sign-in"; link: string; until: string }
  | { about: "password-changed"; game: string; player: number }
  | { about: "away"; game: string; said: string }
  | { about: "games"; games: OpenGame[] }
  | { about: "sheet"; game: string; turn: number; faults: string[] }
  | { about: "stand-by"; game: string }
  | { about: "confirm"; game: string; token: string; plan: string | null; design: string | null; details?: string[] }
  | {
      about: "sign-up";
      game: string;
      outcome: "confirmed" | "duplicate" | "declined" | "faulty" | "moved";
      detail: string | null;
    }
  | ModeratorsNotice;

const DROPPED = "you will be dropped from the game for missing turns, and your position will go to somebody else.";
const TO_CONFIRM = "If it was you, reply to this mail within a week; any reply will do. If not, do nothing.";

function timingWords({ game, change, deadline, reason }: Extract<Notice, { about: "timing" }>): Worded {
  const [subject, text] =
    typeof change === "object"
      ? ["a holiday", `No deadline falls from ${formatDay(change.from, "UTC")} to ${formatDay(change.to, "UTC")}.`]
      : {
          moved: ["a new deadline", "The deadline has been changed."],
          paused: [
            "paused",
            "The game is paused. Orders are still taken, but no turn is run until you hear that it has resumed.",
          ],
          resumed: ["resumed", "The game goes on."],
          unscheduled: [
            "no more deadlines",
            "The game has no deadlines from now on. The moderator will say when each turn is run.",
          ],
        }[change];
  return [
    `${game}: ${subject}`,
    `${text}${deadline ? ` ${deadlineText(deadline)}` : ""}`,
    reason && `The moderator writes: ${reason}`,
  ];
}

const SIGN_UP = {
  confirmed: [
    "your address is confirmed",
    "Thank you. Your sign-up is now with the moderator, and a welcome letter will follow when it is approved.",
  ],
  duplicate: [
    "you have signed up already",
    "This address has a place in the game, or is waiting for one, so nothing was changed.",
  ],
  moved: ["why your place is in this game", "The game that you chose filled before your sign-up could be approved."],
  declined: ["your sign-up", "The moderator cannot give you a place in this game."],
  faulty: ["your sign-up was not taken", "Your sign-up was not taken. Please correct it and send it again."],
};

const ANSWERS = {
  receipt: [
    "receipts",
    "Your orders are still read and taken, the latest included, so your last receipt is out of date. To see what is on file, send a REQUEST block with the line SHOW.",
  ],
  request: ["answers to requests", "Your requests are still carried out, but to see anything, ask again tomorrow."],
  refusal: ["refusals", "Your latest mail was refused too, and the moderator has it. Good orders still get a receipt."],
};

function moveWords({ step, token }: Extract<Notice, { about: "move" }>): Worded {
  const asked = "A player has asked for their mail to be sent to this address.";
  const steps: Record<typeof step, Worded> = {
    confirm: [`Reply to confirm your new address [${token}]`, `${asked} ${TO_CONFIRM}`, `Code: ${token}`],
    taken: [
      "Your address was not changed",
      `${asked} It has an account here already, so nothing was changed. If it was you, reply to tell the moderator.`,
    ],
    done: ["Your new address is confirmed", "From now on your mail comes to this address."],
  };
  return steps[step];
}

export function wordNotice(notice: Notice, { withoutOrders }: Pick<Engine["words"], "withoutOrders">): Worded {
  switch (notice.about) {
    case "announcement":
      return [`${notice.game}: ${notice.subject}`, notice.text];
    case "reminder":
      return [
        `${notice.game}: your orders for turn ${notice.turn} are not in`,
        `We have no orders from you for turn ${notice.turn}${notice.deputyFor ? `, as the deputy of player ${notice.deputyFor}` : ""}. ${deadlineText(notice.deadline)}`,
        notice.lastChance ? `Without any, ${DROPPED}` : `Without any, ${withoutOrders}.`,
      ];
    case "last-chance":
      return [
        `${notice.game}: send orders for turn ${notice.turn} to keep your position`,
        `Unless your orders for turn ${notice.turn} come${notice.until ? ` by ${formatTime(notice.until.at, notice.until.zone)}` : ""}, ${DROPPED}`,
      ];
    case "reinstated":
      return [
        `${notice.game}: your position is yours again`,
        `You were told that you had left ${notice.game}. Turn ${notice.turn} has been run again, and that no longer holds: you are player ${notice.player} as before, with the same passwords. We are sorry for the mistake.`,
      ];
    case "stand-down":
      return [
        `${notice.game}: the position has gone back to its player`,
        `Turn ${notice.turn} has been run again, and player ${notice.player} turns out not to have left. You are back at the head of the stand-by list. We are sorry for the mistake; please keep the reports that you were sent to yourself.`,
      ];
    case "answers-stopped":
      return [
        `No more ${ANSWERS[notice.answers][0]} today`,
        `You have had ${notice.most} ${ANSWERS[notice.answers][0]} in a day, which is the most that we send. ${ANSWERS[notice.answers][1]}`,
      ];
    case "move":
      return moveWords(notice);
    case "timing":
      return timingWords(notice);
    case "alert":
      return [
        `${notice.game}: your forces are in action`,
        `In another player's turn there has been ${listOf([...new Set(notice.attacks)])}. Your forces followed their standing orders.`,
        "Your next report tells the whole of it. Until that turn is run, you can still change your orders.",
      ];
    case "sign-in":
      return [
        "Your link to sign in",
        "This link signs you in to your games. It works once, within an hour, so do not pass it on.",
        [notice.link],
        "If you did not ask for it, do nothing.",
      ];
    case "password-changed":
      return [
        `${notice.game}: your password is changed`,
        `The password of player ${notice.player} has been changed on the site, and the old one no longer works. If that was not you, tell the moderator.`,
      ];
    case "away":
      return [`${notice.game}: your absence`, notice.said];
    case "games":
      return [
        "The games that are open",
        ...notice.games.flatMap(({ game, title, standing, pace, price }) => [
          heading(`${game}: ${title}`).split("\n"),
          `${standing} ${pace} ${price}`,
        ]),
        ...(notice.games[0]
          ? [
              "To join one, send a mail like this. You will be asked to confirm it.",
              [`    SIGNUP ${notice.games[0].game}`, "    NAME your name", "    END"],
            ]
          : ["No game is taking players at present. Reply to this mail to ask the moderator about the next."]),
      ];
    case "sheet":
      return [
        `${notice.game} turn ${notice.turn}: your order sheet has come`,
        "The moderator will look at what was read from it, and then you will get a receipt.",
        ...notice.faults,
      ];
    case "stand-by":
      return [
        `${notice.game}: you are on the stand-by list`,
        "When a player leaves, their position goes to the first stand-by on the list. You will then get a welcome letter and its past reports. There is no entry fee.",
      ];
    case "confirm":
      return [
        `${notice.game}: reply to confirm your sign-up [${notice.token}]`,
        `Somebody asked for a place in ${notice.game} for this address. ${TO_CONFIRM}`,
        notice.details ? "Your reply confirms these details, and no others:" : null,
        notice.details ?? null,
        notice.plan,
        notice.design,
        `Code: ${notice.token}`,
      ];
    case "sign-up":
      return [`${notice.game}: ${SIGN_UP[notice.outcome][0]}`, SIGN_UP[notice.outcome][1] ?? null, notice.detail];
    case "turn-held":
    case "draft":
    case "reply-result":
    case "digest":
      return wordModeratorsNotice(notice);
    default:
      return wordMoneyNotice(notice);
  }
}
