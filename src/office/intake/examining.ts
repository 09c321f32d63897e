import { GAME_TITLE, splitLines } from "../../game/index.ts";
import { type Message, readableText } from "../../mail/message.ts";
import { isOwnAttachment } from "../../mail/own-mail.ts";
import type { Position } from "../../store/database.ts";
import { codeIn } from "../codes.ts";
import type { Application } from "../joining/application.ts";
import { applicationIn } from "../joining/application.ts";
import { type Seat, seatsAt } from "../lookup.ts";
import { hide, maskMail, passwordsAmong } from "../masking.ts";
import { type Office, reading } from "../office.ts";
import type { Scanned } from "../paper/scanning.ts";
import { hashesOf, hashOpenedBy, isPlaceholder, passwordMatches, proofFor } from "../passwords.ts";
import type { Block } from "./blocks.ts";
import { type Found, isRunTogether, type Misshapen, maskInLine, misshapenIn } from "./finding.ts";
import { type Asking, askingIn, hasNoteForModerator, isNoteInSubject, ownLines } from "./prose.ts";
import { isFromHolder } from "./strangers.ts";

interface Proof {
  proof: "right" | "wrong" | "missing";
  /** Set where the password was one that the player asked for and has not used before. */
  newHash?: string;
  /** Which password of whose was right. */
  proved?: string;
}

/** A block, with its password tried and thrown away. */
export interface Claim extends Omit<Block, "password">, Proof {
  gameExists: boolean;
  seatId: number | null;
  /** How many of the sender's own lines stand above it. */
  linesAbove: number;
}

/** What a person's mail holds. No password is left in any of it, but for the lines of an ACCOUNT block. */
export interface Examined {
  claims: Claim[];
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

/** Does the slow part of reading a mail, outside any transaction. `proved` is what it proved when it was read before. */
export async function examine(
  office: Office,
  message: Message,
  found: readonly Found[],
  games: ReadonlySet<string>,
  proved: string | null,
): Promise<Examined> {
  const blocks = found.flatMap((part) => part.blocks);

  const { addressSeats, seats } = await reading(office, async (desk) => {
    const own = await seatsAt(desk, message.from);
    const seatFor = async ({ game, player }: Block): Promise<Position | null> =>
      own.find((seat) => seat.game.name === game && seat.number === player) ??
      desk.tx.position.findFirst({ where: { game: { name: game }, number: player ?? 0 } });
    return { addressSeats: own, seats: await Promise.all(blocks.map(seatFor)) };
  });
  const proofs = await Promise.all(blocks.map((block, index) => proofOf(block, seats[index], proved)));
  const senderSeats = addressSeats.filter(
    (seat) =>
      isFromHolder(message, seat) ||
      seats.some((own, index) => own?.personId === seat.personId && proofs[index]?.proved),
  );

  const text = readableText(message);
  const right = blocks.filter((_, index) => proofs[index]?.proof === "right").map(({ password }) => password);
  const hashes = new Set(
    [...addressSeats, ...seats.filter((_, index) => proofs[index]?.proof === "right")].flatMap((seat) =>
      seat ? hashesOf(seat) : [],
    ),
  );
  // In a mail with good orders, plain words are not tried: the hashes would slow all intake tenfold.
  const guessed = await passwordsAmong(hide(`${message.subject}\n${text}`, right), [...hashes], right.length > 0);
  const written = [...right, ...guessed, ...blocks.map(({ password }) => password)];
  // Only true passwords are hidden in orders: a wrong one could be any word, and orders must stay as written.
  const cleaned = (lines: string[]): string[] => splitLines(hide(lines.join("\n"), [...right, ...guessed]));

  const bodies = message.parts.map(({ lines }) => lines);
  const isWhole = (block: Block, index: number): boolean => proofs[index]?.proof === "right" || !isRunTogether(block);
  const hasNewBlock = blocks.some((block, index) => !block.quoted && isWhole(block, index));
  const misshapen = hasNewBlock ? null : misshapenIn(message, games, senderSeats.length > 0);
  const above = found.flatMap(({ lines, blocks }) => {
    const own = ownLines(lines);
    return blocks.map(({ at, quoted }) => (quoted ? lines.length : own.filter(({ index }) => index < at).length));
  });
  const asking = askingIn(message.subject, bodies[0] ?? []);
  return {
    claims: blocks
      .map(({ password: _password, ...block }, index) => ({
        ...block,
        ...(proofs[index] ?? { proof: "wrong" as const }),
        text: block.verb === "ACCOUNT" ? block.text : cleaned(block.text),
        gameExists: games.has(block.game),
        seatId: seats[index]?.id ?? null,
        linesAbove: above[index] ?? 0,
      }))
      .filter((_, index) => blocks[index] && isWhole(blocks[index], index)),
    misshapen: misshapen && { ...misshapen, text: cleaned(misshapen.text) },
    asking: asking?.topic ?? null,
    scanned: await scansIn(office, message, senderSeats.length > 0 || proofs.some(({ proof }) => proof === "right")),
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
      .some((word) => games.has(word) || word === GAME_TITLE.toLowerCase()),
    addressSeats,
    subject: maskMail(maskInLine(message.subject, games), written),
    text: maskMail(maskInLine(text, games), written),
    senderSeats,
  };
}

/** Reading a picture is slow, so a stranger gets less of it. A sheet proves itself, whoever sends it. */
async function scansIn(office: Office, { pictures }: Message, isPlayer: boolean): Promise<Scanned | null> {
  const most = isPlayer ? 12 : 4;
  const all = pictures.filter(({ name }) => !isOwnAttachment(name));
  const files = all.slice(0, most);
  if (files.length === 0) return null;
  const { pages, problems } = await (await import("../paper/scanning.ts")).readScans(
    office,
    files,
    Math.ceil(most / files.length),
  );
  const message = `The mail has more than ${most} pictures, and this one was not read.`;
  return {
    pages,
    problems: [
      ...problems,
      ...all.slice(most).map(({ name }) => ({ file: name, page: 1, code: "too-many-pages", message })),
    ],
  };
}

async function proofOf(
  { verb, password }: Block,
  position: Position | null | undefined,
  before: string | null,
): Promise<Proof> {
  if (password === "" || isPlaceholder(password)) return { proof: "missing" };
  if (!position) return { proof: "wrong" };
  const proved = proofFor(position, verb === "ACCOUNT" ? "second" : "first");
  if (before?.split(" ").includes(proved)) return { proof: "right", proved };
  if (verb === "ACCOUNT")
    return (await passwordMatches(password, position.secondHash)) ? { proof: "right", proved } : { proof: "wrong" };
  const opened = await hashOpenedBy(password, position);
  return opened
    ? { proof: "right", proved, ...(opened !== position.passwordHash && { newHash: opened }) }
    : { proof: "wrong" };
}
