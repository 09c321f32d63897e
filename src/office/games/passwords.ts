import { randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { UsageError } from "../../base/errors.ts";
import { scrypt } from "../../base/scrypt.ts";
import { PASSWORD_PLACEHOLDER } from "../../kit/cover.ts";
import type { Grammar } from "../../kit/orders/grammar.ts";
import { PASSWORD_MASK } from "../../kit/orders/line.ts";
import { fold } from "../../kit/orders/typography.ts";
import type { Position } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { grammarOf, type Seat } from "./positions.ts";

/** Low, since passwords cross the net in ordinary mail and every incoming order pays this cost. */
const COST = 2 ** 11;

const WORDS = `
  acorn alder amber anchor anvil apple arrow aspen badger barley basalt beacon birch bison bramble bronze
  candle canyon cedar chalk cherry cinder clover cobalt comet copper coral crane cricket daisy delta dolphin
  eagle elder ember falcon fennel fern fiddle finch flint forest garnet ginger glacier granite gravel harvest
  hazel heather heron hollow honey indigo iris island ivory jasper juniper kettle kestrel ladder lagoon lantern
  larch lemon lilac linen lotus magnet mango maple marble meadow melon mirror morning nectar nickel nutmeg
  ocean olive onyx orchid osprey otter panda pebble pepper pewter pine plover poppy quartz quill raven
  ribbon river robin rowan saddle saffron salmon sparrow spruce stork summit thistle thunder tiger timber topaz
  tulip tundra valley velvet violet walnut walrus willow window winter wren yarrow yellow zebra zephyr zinc`
  .trim()
  .split(/\s+/);

/** Easy to copy by hand from a letter. */
export const inventPassword = (): string => Array.from({ length: 4 }, () => WORDS[randomInt(WORDS.length)]).join("-");

export const isPlaceholder = (password: string): boolean =>
  fold(password) === PASSWORD_MASK || fold(password).replace(/[<>[\]]/g, "") === PASSWORD_PLACEHOLDER;

const derive = async (password: string, salt: Buffer, cost: number): Promise<Buffer> =>
  Buffer.from(await scrypt(fold(password), salt, 32, cost));

export function requireUsable(password: string, grammar?: Grammar): void {
  if (fold(password) === "" || isPlaceholder(password) || /[;\p{C}]/u.test(password) || password.length > 40) {
    throw new UsageError(
      `A password needs 1 to 40 characters and no semicolon, and cannot be "${PASSWORD_PLACEHOLDER}".`,
    );
  }
  if (grammar?.words.includes(fold(password).toUpperCase()))
    throw new UsageError("That is a word used in orders. Choose another password.");
}

export async function hashPassword(password: string, grammar?: Grammar): Promise<string> {
  requireUsable(password, grammar);
  const salt = randomBytes(16);
  return ["scrypt", COST, salt.toString("base64"), (await derive(password, salt, COST)).toString("base64")].join("$");
}

/** A column may hold several hashes, with spaces between. */
const listed = (stored: string | null): string[] => stored?.split(" ") ?? [];

async function firstOpenedBy(password: string, hashes: readonly string[]): Promise<string | null> {
  for (const stored of hashes) {
    const [, cost, salt = "", key = ""] = stored.split("$");
    const derived = await derive(password, Buffer.from(salt, "base64"), Number(cost));
    if (timingSafeEqual(derived, Buffer.from(key, "base64"))) return stored;
  }
  return null;
}

export const passwordMatches = async (password: string, stored: string): Promise<boolean> =>
  (await firstOpenedBy(password, listed(stored))) !== null;

export const hashesOf = ({ passwordHash, pendingHash, secondHash }: Position): string[] =>
  [passwordHash, secondHash, pendingHash].flatMap(listed);

/** Which of a position's hashes for orders this password matches, if any. */
export const hashOpenedBy = (password: string, { passwordHash, pendingHash }: Position): Promise<string | null> =>
  firstOpenedBy(password, [passwordHash, ...listed(pendingHash)]);

/** Each costs every wrong guess a hash. */
const MOST_OFFERED = 4;

/** They work beside the others, so that a letter which is on its way is not spoilt by a later one. */
export async function offerPasswords(
  { tx }: Desk,
  position: Position,
  password: string | null,
  second?: string | null,
) {
  const offered = password && [...listed(position.pendingHash), await hashPassword(password)];
  await tx.position.update({
    where: { id: position.id },
    data: {
      pendingHash: offered ? offered.slice(-MOST_OFFERED).join(" ") : undefined,
      secondHash: second ? `${position.secondHash} ${await hashPassword(second)}` : undefined,
    },
  });
}

export const withdrawOffers = ({ tx }: Desk, personId: number): Promise<unknown> =>
  tx.position.updateMany({ where: { personId }, data: { pendingHash: null } });

/** A password that was offered takes the old one's place when it is first used. */
export const adoptPassword = ({ tx }: Desk, id: number, passwordHash: string): Promise<unknown> =>
  tx.position.updateMany({
    where: { id, pendingHash: { contains: passwordHash } },
    data: { passwordHash, pendingHash: null },
  });

export const countOffered = ({ pendingHash }: Position): number => listed(pendingHash).length;

/** A word of `Mail.proved`. "carried" says that a restore kept the holder's passwords as they were after that mail. */
export const proofFor = (
  { id, personId }: Pick<Position, "id" | "personId">,
  what: "first" | "second" | "deputy" | "carried",
) => `${id}/${personId}/${what}`;

export interface Passwords {
  password: string;
  second: string;
  hashes: Pick<Position, "passwordHash" | "secondHash">;
}

const samePasswords = (): UsageError => new UsageError("A player's two passwords must differ.");

export async function newPasswords(
  grammar: Grammar,
  password = inventPassword(),
  second = inventPassword(),
): Promise<Passwords> {
  const [passwordHash, secondHash] = await Promise.all([
    hashPassword(password, grammar),
    hashPassword(second, grammar),
  ]);
  if (fold(password) === fold(second)) throw samePasswords();
  return { password, second, hashes: { passwordHash, secondHash } };
}

/** Null leaves one as it is. */
export async function setPasswords(desk: Desk, seat: Seat, password: string | null, second: string | null) {
  const grammar = grammarOf(desk, seat);
  const data = {
    ...(password !== null && { passwordHash: await hashPassword(password, grammar), pendingHash: null }),
    ...(second !== null && { secondHash: await hashPassword(second, grammar) }),
  };
  const { passwordHash, secondHash } = await desk.tx.position.update({ where: { id: seat.id }, data });
  if (
    (password && (await passwordMatches(password, secondHash))) ||
    (second && (await passwordMatches(second, passwordHash)))
  )
    throw samePasswords();
}
