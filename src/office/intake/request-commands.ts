import { canonicalAddress, isAddress } from "../../base/addresses.ts";
import { UsageError } from "../../base/errors.ts";
import { parseZone } from "../../base/time.ts";
import { parseFormats } from "../../press/formats.ts";
import { statementOf } from "../accounts/ledger.ts";
import type { OpenGame } from "../games/adverts.ts";
import { describeOpening } from "../games/adverts.ts";
import { engineOf, momentOf } from "../games/engines.ts";
import { passwordMatches, proofFor, requireUsable, setPasswords } from "../games/passwords.ts";
import { addressee, comingTurn, grammarOf, isHeld, type Seat, turnOpenTo } from "../games/positions.ts";
import { referenceTo } from "../games/reports.ts";
import { isTournament } from "../games/settings.ts";
import { markLeaving } from "../games/tenures.ts";
import { openGames } from "../games/vacancies.ts";
import type { Desk } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { noticeTo } from "../outbox/notifications.ts";
import type { Content } from "../outbox/outbox.ts";
import { cleanName, setPreference } from "../people/people.ts";
import { goAway } from "../turns/away.ts";
import { grantExtension } from "../turns/timetable.ts";
import { type Arrival, raiseLetter } from "./arrival.ts";
import { startOfAbsence } from "./away-start.ts";
import { askToMove } from "./moves.ts";

export interface Asked {
  desk: Desk;
  seat: Seat;
  arrival: Arrival;
  /** Posts a further letter to the player's registered address. */
  send(content: Content): Promise<void>;
}

/** One line of a REQUEST or ACCOUNT block. It says what it did, or throws a TurnsheetError that says why not. */
export type Command = (asked: Asked, argument: string) => Promise<string>;

/** Of several games, it is for the newest whose rulebook is its own, or else for the newest. */
export function rulesLetter(desk: Desk, seats: readonly Seat[]): Content {
  const playing = seats.filter(({ over, game }) => !over && game.status !== "ended");
  const games = (playing.length > 0 ? playing : seats).map((seat) => seat.game).sort((a, b) => b.id - a.id);
  return {
    kind: "rules",
    game: (games.find((game) => engineOf(desk, game).rulebook?.isOwn(momentOf(game))) ?? games[0])?.name,
  };
}

export async function gamesLetter(desk: Desk): Promise<Content> {
  const games: OpenGame[] = [];
  for (const game of await openGames(desk)) games.push(await describeOpening(desk, game));
  return noticeTo(null, { about: "games", games });
}

/** Mail programs turn an address into a link, and write that as "a@b <mailto:a@b>". */
const addressIn = (argument: string): string =>
  canonicalAddress(argument.replace(/ ?<mailto:[^>]*>/i, "").replace(/^<|>$/g, ""));

const AWAY_LINE =
  /^(?:for )?(\d{1,4})(?: turns?)?,?(?: from(?: turn)? (\d{1,6}),?)?(?: (?:with )?(?:the |a |my )?(?:standing(?: orders)?|(computer)|deputy:? (.+)))?$/i;

export const REQUEST_COMMANDS: Record<string, Command> = {
  async SHOW({ desk, seat, send }) {
    const turn = playersTurn(seat);
    const check = { ...(await OrderFile.open(desk, seat, turn)).standing(), problems: [], usable: true };
    await send({ kind: "receipt", ...addressee(seat), turn, check, remarks: ["shown"] });
    return "Your orders on file follow in a mail of their own.";
  },

  async RESEND({ desk, seat, send }, argument) {
    const latest = playersTurn(seat) - 1;
    if (latest < 0) throw new UsageError("The game has not started yet.");
    const number = argument.replace(/^(report ?)?(turn ?)?/i, "");
    const turn = number === "" ? latest : /^\d{1,6}$/.test(number) ? Number(number) : -1;
    if (isHeld(seat, turn)) throw new UsageError("That report is held until your account is paid.");
    const report = await referenceTo(desk, seat, turn);
    if (!report)
      throw new UsageError(`You have no such report. Your latest is for turn ${latest}: write RESEND ${latest}.`);
    await send(report);
    return `Your report for turn ${turn} is on its way.`;
  },

  async FORMAT({ desk, seat }, argument) {
    const formats = parseFormats(argument);
    await setPreference(desk, seat.personId, { formats });
    return `From now on your reports come as: ${formats.toUpperCase()}.`;
  },

  async ZONE({ desk, seat }, argument) {
    const zone = parseZone(argument);
    await setPreference(desk, seat.personId, { zone });
    return `From now on your deadlines are given by the clock in ${zone}.`;
  },

  async STATEMENT({ desk, seat, send }) {
    await send(noticeTo(seat.person.name, await statementOf(desk, seat.personId)));
    return "Your statement follows in a mail of its own.";
  },

  async AWAY({ desk, seat, arrival }, argument) {
    const [, turns, from, computer, deputy] = AWAY_LINE.exec(argument) ?? [];
    if (!turns)
      throw new UsageError(
        "Give the number of turns, as in AWAY 2. After it you may add FROM and a turn, and then COMPUTER, or DEPUTY and an address.",
      );
    const leave = {
      turns: Number(turns),
      from: from ? Number(from) : undefined,
      computer: Boolean(computer),
      deputy: deputy && addressIn(deputy),
    };
    return (await goAway(desk, seat, leave, await startOfAbsence(desk, seat, arrival.mail))).said;
  },

  EXTEND: ({ desk, seat, arrival }) => grantExtension(desk, seat, arrival.mail.arrivedAt),

  async RATED({ desk, seat }, argument) {
    const ratedAs = cleanName(argument.replace(/^as\b/i, ""));
    await setPreference(desk, seat.personId, { ratedAs });
    return `The ratings show you as ${ratedAs}.`;
  },

  async GAMES({ desk, send }) {
    await send(await gamesLetter(desk));
    return "The open games follow in a mail of their own.";
  },

  async HELP({ seat, send }) {
    await send({ kind: "help", game: seat.game.name });
    return "Help follows in a mail of its own.";
  },

  async RULES({ desk, seat, send }) {
    await send(rulesLetter(desk, [seat]));
    return "The rules follow in a mail of their own.";
  },
};

export const ACCOUNT_COMMANDS: Record<string, Command> = {
  async PASSWORD({ desk, seat, arrival }, password) {
    if (await passwordMatches(password, seat.secondHash)) throw new UsageError("Your two passwords must differ.");
    requireUsable(password, grammarOf(desk, seat));
    // A restore keeps the password that was in use, which may be a later one than this mail's.
    if (!arrival.mail.proved?.split(" ").includes(proofFor(seat, "carried")))
      await setPasswords(desk, seat, password, null);
    return "Your password for orders is changed. The old one no longer works.";
  },

  async RESIGN({ desk, seat, arrival }) {
    if (seat.over) throw new UsageError("The game is over for you already.");
    if (isTournament(seat.game) && seat.turn !== null) {
      await raiseLetter(
        desk,
        arrival,
        `${seat.person.name} asked to resign from the tournament ${seat.game.name}, and was refused`,
        seat,
      );
      throw new UsageError("Nobody drops out of a tournament. The moderator has been told that you asked.");
    }
    await markLeaving(desk, seat, "you resigned");
    await raiseLetter(
      desk,
      arrival,
      `${seat.person.name} has resigned as ${seat.game.name} player ${seat.number}`,
      null,
    );
    return "You have resigned. A last letter follows.";
  },

  async ADDRESS({ desk, seat, arrival }, argument) {
    const email = addressIn(argument);
    if (!isAddress(email))
      throw new UsageError("That is not an e-mail address. Write it like ADDRESS ada@example.org.");
    if (email === seat.person.email) return "That is your registered address already.";
    await askToMove(desk, seat.person, email, arrival.mail);
    return `A letter is on its way to ${email}. Reply to it within a week to confirm that address. Until then your mail comes here.`;
  },
};

function playersTurn(seat: Seat): number {
  if (turnOpenTo(seat) === null) throw new UsageError("The game has not started yet.");
  return comingTurn(seat);
}
