import { TurnsheetError } from "../../base/errors.ts";
import { likeliest } from "../../base/spelling.ts";
import { parseLine } from "../../kit/orders/line.ts";
import type { Seat } from "../games/positions.ts";
import { addressee, comingTurn, grammarOf, seatById, seatLabel, turnOpenTo } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { postAnswer } from "../outbox/notifications.ts";
import type { Content } from "../outbox/outbox.ts";
import { type RefusalReason, refusalSummary } from "../queue/remarks.ts";
import { type Arrival, askerOf, raiseLetter, type Verdict } from "./arrival.ts";
import type { Claim } from "./claims.ts";
import { isOutOfTerm } from "./proofs.ts";
import type { Asking } from "./prose.ts";
import { answerSender, tellSender } from "./refusals.ts";
import {
  ACCOUNT_COMMANDS,
  type Asked,
  type Command,
  gamesLetter,
  REQUEST_COMMANDS,
  rulesLetter,
} from "./request-commands.ts";

const MOST_COMMANDS = 10;

/** HELP, RULES or GAMES. A stranger gets the short help for the rules. */
export async function answerAsking(desk: Desk, arrival: Arrival, topic: Asking): Promise<Verdict> {
  const asker = askerOf(arrival);
  const letter: Content =
    topic === "games"
      ? await gamesLetter(desk)
      : topic === "rules" && asker.seats.length > 0
        ? rulesLetter(desk, asker.seats)
        : { kind: "help", game: asker.seats[0]?.game.name };
  await answerSender(desk, asker, "help", `${asker.mailId}`, letter);
  return { outcome: "request", detail: topic };
}

/** A CHECK, REQUEST or ACCOUNT block. Whoever sent it, only the registered address hears, or a deputy's. */
export async function answerRequest(desk: Desk, arrival: Arrival, claim: Claim, cause: string): Promise<Verdict> {
  const refuse = async (reason: RefusalReason, told?: Seat[]): Promise<Verdict> => {
    await raiseLetter(desk, arrival, `${claim.verb} refused: ${refusalSummary(reason)}`);
    await tellSender(desk, askerOf(arrival, told), { cause, reason });
    return { outcome: "rejected", detail: `${claim.verb}: ${refusalSummary(reason)}` };
  };
  if (claim.seatId === null) return refuse("unknown-player");
  const seat = await seatById(desk, claim.seatId);

  let sent = 0;
  const send = async (content: Content): Promise<void> => {
    // Looked up afresh, since a command may have changed the address.
    const { person } = claim.deputy ?? (await seatById(desk, seat.id));
    await postAnswer(desk, "request", `${cause}/${sent++}`, person, content, arrival.message.messageId);
  };
  const asked = { desk, seat, arrival, send };

  if (claim.barred) return refuse(claim.barred.reason, [{ ...seat, person: claim.barred.person }]);
  if (claim.deputy && isOutOfTerm(claim, (seat.turn ?? 0) + 1))
    return refuse("not-deputy", [{ ...seat, person: claim.deputy.person }]);
  if (claim.proof !== "right")
    return refuse(claim.verb === "ACCOUNT" ? "wrong-second-password" : "wrong-request-password");
  if (claim.verb !== "CHECK")
    await runCommands(asked, claim.text, claim.verb === "ACCOUNT" ? ACCOUNT_COMMANDS : REQUEST_COMMANDS);
  else if (turnOpenTo(seat) === null) return refuse("not-started");
  else await checkOnly(asked, comingTurn(seat), claim.text);
  return { outcome: "request", detail: `${seatLabel(seat)}: ${claim.verb}` };
}

async function checkOnly({ desk, seat, send }: Asked, coming: number, text: string[]): Promise<void> {
  const turn = Math.max(coming, grammarOf(desk, seat).turnNamed(text) ?? 0);
  // Its CHECK line stands where an ORDERS line would.
  const check = (await OrderFile.open(desk, seat, turn)).check(["", ...text.slice(1)]);
  await send({ kind: "receipt", ...addressee(seat), turn, check, remarks: ["checked"] });
}

async function runCommands(asked: Asked, text: string[], commands: Record<string, Command>): Promise<void> {
  const known = Object.keys(commands);
  const lines = text.flatMap((line, index) => {
    const parsed = index === 0 ? null : parseLine(line);
    return parsed && parsed.keyword !== "END" ? { number: index + 1, ...parsed } : [];
  });
  const results: string[] =
    lines.length > 0 ? [] : [`Your block asked for nothing. Its lines can be: ${known.join(", ")}.`];

  for (const { number, keyword, argument } of lines.slice(0, MOST_COMMANDS)) {
    const command = known.includes(keyword) ? commands[keyword] : undefined;
    const guess = likeliest(keyword, known);
    // The line itself is never repeated, as it may hold a password.
    const unknown = `Line ${number} was not understood. ${guess ? `Did you mean ${guess}?` : `It can be: ${known.join(", ")}.`}`;
    const result = await command?.(asked, argument).catch((error: unknown) => {
      if (error instanceof TurnsheetError) return `Line ${number}, ${keyword}, was not done. ${error.message}`;
      throw error;
    });
    results.push(result ?? unknown);
  }
  if (lines.length > MOST_COMMANDS) results.push(`Only the first ${MOST_COMMANDS} lines were read.`);
  await asked.send({ kind: "results", ...addressee(asked.seat), results });
}
