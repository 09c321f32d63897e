import type { Grammar } from "../../kit/orders/grammar.ts";
import { fileLine } from "../../kit/orders/prose.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import { type Message, readableText } from "../../mail/message.ts";
import { isOwnAttachment } from "../../mail/own-mail.ts";
import type { Mail } from "../../store/database.ts";
import { deputyHashes } from "../games/absences.ts";
import { engineOf } from "../games/engines.ts";
import { hide, hideInOrders, maskMail, passwordsAmong } from "../games/password-masks.ts";
import { hashesOf } from "../games/passwords.ts";
import { type Grammars, grammarOf, type Seat, seatNumbered, seatsAt, turnOpenTo } from "../games/positions.ts";
import { codeIn } from "../home/codes.ts";
import { type Office, querying, type SqlDesk } from "../home/office.ts";
import { type Block, grammarFor } from "../orders/blocks.ts";
import { OrderFile } from "../orders/order-file.ts";
import type { Scanned } from "../post/scans.ts";
import { isFromHolder } from "../queue/items.ts";
import { type Found, filesBeside, isRunTogether, type Misshapen, maskInLine, misshapenIn } from "./blocks.ts";
import { withPasswordsBeingSet } from "./new-passwords.ts";
import { isOurTemplate, tiedToSeat } from "./own-forms.ts";
import type { Proof } from "./proofs.ts";
import { proofOf } from "./proofs.ts";
import {
  type Application,
  type Asking,
  applicationIn,
  askingIn,
  hasNoteForModerator,
  isNoteInSubject,
  newText,
  ownLines,
} from "./prose.ts";

const LONGEST_SEARCHED = 100_000;

/** A block, with its password tried and thrown away. */
export interface Claim extends Omit<Block, "password">, Proof {
  gameExists: boolean;
  grammar: Grammar;
  seatId: number | null;
  /** How many of the sender's own lines stand above it. */
  linesAbove: number;
}

/** What a person's mail holds. No password is left in any of it, but for the lines of an ACCOUNT block. */
export interface Examined {
  claims: Claim[];
  /** For a game that takes them as part of its orders. The claims name them. */
  files: ReturnType<typeof filesBeside>;
  /** Of a mail with no block: what would be its orders, in a game that needs no shape of them. */
  asOrders: string[];
  misshapen: Misshapen | null;
  asking: Asking | null;
  scanned: Scanned | null;
  application: Application | null;
  /** The code of a sign-up or a change of address, which it may confirm. */
  code: string | null;
  hasNote: boolean;
  subject: string;
  text: string;
  /** The positions of whoever has the sender's address. */
  addressSeats: Seat[];
  /** The same, if the mail can be taken for theirs; none for a stranger's. */
  senderSeats: Seat[];
  namesAGame: boolean;
}

/** Does the slow part of reading a mail, outside any transaction. */
export async function examine(
  office: Office,
  message: Message,
  found: readonly Found[],
  games: Grammars,
  mail: Pick<Mail, "proved" | "arrivedAt">,
): Promise<Examined> {
  const blocks = await Promise.all(
    found.flatMap((part) => part.blocks).map((block) => tiedToSeat(office, block, message, games)),
  );

  const { addressSeats, seats, orderFiles, ofDeputies } = await querying(office, async (desk) => {
    const own = await seatsAt(desk, message.from);
    const seatFor = async ({ game, player }: Block): Promise<Seat | null> =>
      own.find((seat) => seat.game.name === game && seat.number === player) ?? seatNumbered(desk, game, player);
    const seats = await Promise.all(blocks.map(seatFor));
    const orderFiles = await Promise.all(blocks.map((block, index) => fileFor(desk, block, seats[index])));
    const ofDeputies = await deputyHashes(desk, [...own, ...seats.filter((seat) => seat !== null)], message.from);
    return { addressSeats: own, seats, orderFiles, ofDeputies };
  });
  const tried = await Promise.all(blocks.map((block, index) => proofOf(office, block, seats[index], mail)));
  const proofs = withPasswordsBeingSet(blocks, seats, tried);
  const senderSeats = addressSeats.filter(
    (seat) =>
      isFromHolder(message, seat) ||
      seats.some((own, index) => own?.personId === seat.personId && proofs[index]?.proved),
  );

  const text = readableText(message);
  const right = blocks.filter((_, index) => proofs[index]?.proof === "right").map(({ password }) => password);
  const hashes = new Set([
    ...[...addressSeats, ...seats.filter((_, index) => proofs[index]?.proof === "right")].flatMap((seat) =>
      seat ? hashesOf(seat) : [],
    ),
    ...ofDeputies,
  ]);
  // In a mail with good orders, neither plain words nor a quoted report are tried: the hashes would slow all intake tenfold.
  const unquoted = message.parts.flatMap(({ lines }) => lines.flatMap((line) => (line.quoted ? [] : line.text)));
  const proven = blocks.flatMap((block, index) => (proofs[index]?.proof === "right" ? block.text : []));
  const searched = [message.subject, ...(right.length > 0 ? [...unquoted, ...proven] : [text])].join("\n");
  const guessed = await passwordsAmong(hide(searched.slice(0, LONGEST_SEARCHED), right), [...hashes], right.length > 0);
  const written = [...right, ...guessed, ...blocks.map(({ password }) => password)];
  // Only true passwords are hidden in orders: a wrong one could be any word, and orders must stay as written.
  const cleaned = (lines: string[], grammar?: Grammar): string[] =>
    splitLines(hideInOrders(lines.join("\n"), [...right, ...guessed], grammar));

  const bodies = message.parts.map(({ lines }) => lines);
  const isWhole = (block: Block, index: number): boolean =>
    proofs[index]?.proof === "right" || !isRunTogether(block, games);
  const hasNewBlock = blocks.some((block, index) => !block.quoted && isWhole(block, index));
  const theirs = senderSeats.map(({ game }) => engineOf(office, game));
  const grammars = theirs.map(({ grammar }) => grammar);
  const misshapen = hasNewBlock ? null : misshapenIn(message, games, grammars);
  const above = found.flatMap(({ lines, blocks }) => {
    const own = ownLines(lines);
    return blocks.map(({ at, quoted }) => (quoted ? lines.length : own.filter(({ index }) => index < at).length));
  });
  const asking = askingIn(message.subject, bodies[0] ?? []);
  const takesFiles = (index: number): boolean => {
    const seat = seats[index];
    return Boolean(seat && blocks[index]?.verb === "ORDERS" && engineOf(office, seat.game).can.files);
  };
  const scanned = await scansIn(office, message, senderSeats.length + right.length > 0);
  const mayBeOrders = blocks.length === 0 && grammars.some(({ isProse }) => isProse);
  const spent = [...found.map(({ source }) => source?.bytes), ...(scanned?.coded ?? [])];
  const files =
    blocks.some((_, index) => takesFiles(index)) || (mayBeOrders && theirs.some(({ can }) => can.files))
      ? filesBeside(message.enclosures, spent, [...right, ...guessed])
      : [];
  const isEcho = await Promise.all(
    blocks.map(
      (block, index) => (block.quoted || right.length > 0) && isOurTemplate(office, block, seats[index] ?? null, games),
    ),
  );
  const examined: Examined = {
    files,
    asOrders: mayBeOrders ? [...cleaned(newText(message)), ...files.map(fileLine)] : [],
    claims: blocks
      .map(({ password: _password, ...block }, index) => ({
        grammar: grammarFor(games, block.game),
        ...block,
        ...(proofs[index] ?? { proof: "wrong" as const }),
        text:
          block.verb === "ACCOUNT"
            ? block.text
            : [
                ...cleaned(block.text, games.get(block.game)),
                ...(takesFiles(index) && !block.quoted ? files.map(fileLine) : []),
              ],
        gameExists: games.has(block.game),
        seatId: seats[index]?.id ?? null,
        linesAbove: above[index] ?? 0,
      }))
      .filter((_, index) => blocks[index] && isWhole(blocks[index], index) && !isEcho[index]),
    misshapen: misshapen && { ...misshapen, text: cleaned(misshapen.text) },
    asking: asking?.topic ?? null,
    scanned,
    application: blocks.length === 0 ? applicationIn(message.subject, bodies[0] ?? [], games) : null,
    code: codeIn(`${message.subject} ${text}`),
    hasNote:
      isNoteInSubject(message.subject, games) ||
      (blocks.length > 0
        ? found.some((part) => hasNoteForModerator(part.lines, part.blocks))
        : (asking?.saysMore ?? hasNoteForModerator(bodies[0] ?? [], []))),
    namesAGame: `${message.subject} ${text}`
      .toLowerCase()
      .split(/[^\p{L}\p{N}_-]+/u)
      .some((word) => games.has(word) || office.engines.some(({ title }) => word === title.toLowerCase())),
    addressSeats,
    subject: maskMail(maskInLine(message.subject, games), written),
    text: maskMail(maskInLine(text, games), written),
    senderSeats,
  };
  for (const { seatId, at, proof, text } of examined.claims) {
    const index = blocks.findIndex((block, index) => block.at === at && seats[index]?.id === seatId);
    if (proof === "right") await orderFiles[index]?.checkAhead(text);
  }
  return examined;
}

/** The orders on file that a block would change, if its password proves right. */
async function fileFor(desk: SqlDesk, { verb, quoted, text }: Block, seat: Seat | null | undefined) {
  const coming = seat && verb === "ORDERS" && !quoted ? turnOpenTo(seat) : null;
  if (!seat || coming === null) return null;
  const turn = grammarOf(desk, seat).turnNamed(text) ?? coming;
  return turn >= coming ? OrderFile.open(desk, seat, turn) : null;
}

/** Reading a picture is slow, so a stranger gets less of it. A sheet proves itself, whoever sends it. */
async function scansIn(office: Office, { pictures }: Message, isPlayer: boolean): Promise<Scanned | null> {
  const most = isPlayer ? 12 : 4;
  const all = pictures.filter(({ name }) => !isOwnAttachment(name));
  const files = all.slice(0, most);
  if (files.length === 0) return null;
  const { problems, ...read } = await (await import("../post/scans.ts")).readScans(
    office,
    files,
    Math.ceil(most / files.length),
  );
  const message = `The mail has more than ${most} pictures, and this one was not read.`;
  return {
    ...read,
    problems: [
      ...problems,
      ...all.slice(most).map(({ name }) => ({ file: name, page: 1, code: "too-many-pages", message })),
    ],
  };
}
