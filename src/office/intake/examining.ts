import { TurnsheetError } from "../../base/errors.ts";
import { gistOf, splitLines } from "../../game/index.ts";
import { type Message, readableText } from "../../mail/message.ts";
import type { MailLine } from "../../mail/quoting.ts";
import { gameNames, type Seat, WITH_SEAT } from "../lookup.ts";
import { hide, maskMail, passwordsAmong } from "../masking.ts";
import { type Office, reading } from "../office.ts";
import { isPlaceholder, passwordMatches } from "../passwords.ts";
import { type Block, findBlocks, hasNoteForModerator, headlessOrders, MOST_BLOCKS } from "./blocks.ts";

/** A block, with its password tried and thrown away. */
export interface Claim extends Omit<Block, "password"> {
  gameExists: boolean;
  seatId: number | null;
  proof: "right" | "wrong" | "missing";
}

/** What a person's mail holds. No password is left in any of it. */
export interface Examined {
  claims: Claim[];
  headless: string[] | null;
  hasNote: boolean;
  subject: string;
  text: string;
  /** The positions of whoever has the sender's address. */
  senderSeats: Seat[];
}

/** Does the slow part of reading a mail, outside any transaction. */
export async function examine(office: Office, message: Message): Promise<Examined> {
  const games = await reading(office, gameNames);
  const found = message.parts.flatMap(
    ({ forms }) =>
      forms
        .map((lines) => ({ lines, blocks: findBlocks(lines, games).filter(saysSomething) }))
        .find(({ blocks }) => blocks.length > 0) ?? [],
  );
  const blocks = found.flatMap((part) => part.blocks);
  if (blocks.length > MOST_BLOCKS)
    throw new TurnsheetError(
      "too-many-blocks",
      `It has ${blocks.length} blocks of orders; the most is ${MOST_BLOCKS}.`,
    );

  const { senderSeats, seats } = await reading(office, async ({ tx }) => ({
    senderSeats: message.from
      ? await tx.position.findMany({ where: { person: { email: message.from } }, include: WITH_SEAT })
      : [],
    seats: await Promise.all(
      blocks.map(({ game, player }) => tx.position.findFirst({ where: { game: { name: game }, number: player ?? 0 } })),
    ),
  }));
  const proofs = await Promise.all(blocks.map(({ password }, index) => proofOf(password, seats[index]?.passwordHash)));

  const text = readableText(message);
  const right = blocks.filter((_, index) => proofs[index] === "right").map(({ password }) => password);
  const guessed =
    right.length > 0
      ? []
      : await passwordsAmong(
          `${message.subject}\n${text}`,
          senderSeats.map(({ passwordHash }) => passwordHash),
        );
  const written = [...right, ...guessed, ...blocks.map(({ password }) => password)];
  // Only true passwords are hidden in orders: a wrong one could be any word, and orders must stay as written.
  const cleaned = (lines: string[]): string[] => splitLines(hide(lines.join("\n"), [...right, ...guessed]));

  const headless =
    blocks.length > 0 || senderSeats.length === 0
      ? null
      : message.parts
          .map(({ forms: [lines = []] }) => (isOurReport(lines, games) ? null : headlessOrders(lines)))
          .find(Boolean);
  return {
    claims: blocks.map(({ password: _password, ...block }, index) => ({
      ...block,
      text: cleaned(block.text),
      gameExists: games.has(block.game),
      seatId: seats[index]?.id ?? null,
      proof: proofs[index] ?? "wrong",
    })),
    headless: headless ? cleaned(headless) : null,
    hasNote: found.some((part) => hasNoteForModerator(part.lines, part.blocks)),
    subject: maskMail(message.subject, written),
    text: maskMail(text, written),
    senderSeats,
  };
}

/** Our own template, sent back without an order added, is not a block of orders. */
const saysSomething = ({ password, text }: Block): boolean =>
  !isPlaceholder(password) || gistOf(text).some((line) => !/^(SHIP|COLONY) \d+$/.test(line));

/** A report pasted back whole lists orders that nobody is giving. */
const isOurReport = (lines: MailLine[], games: ReadonlySet<string>): boolean =>
  findBlocks(lines, games).some(({ quoted }) => !quoted);

async function proofOf(password: string, stored: string | undefined): Promise<Claim["proof"]> {
  if (password === "" || isPlaceholder(password)) return "missing";
  return stored && (await passwordMatches(password, stored)) ? "right" : "wrong";
}
