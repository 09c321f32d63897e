import type { Mail, Person, Position } from "../../store/database.ts";
import { absencesOf, formerDeputies, hasLapsed } from "../games/absences.ts";
import { hashOpenedBy, isPlaceholder, passwordMatches, proofFor } from "../games/passwords.ts";
import type { Office } from "../home/office.ts";
import { querying, reading } from "../home/office.ts";
import type { Block } from "../orders/blocks.ts";
import { personById } from "../people/people.ts";
import type { RefusalReason } from "../queue/remarks.ts";

export interface Proof {
  proof: "right" | "wrong" | "missing";
  /** Set where the password was one that the player asked for and has not used before. */
  newHash?: string;
  /** Which password of whose was right. */
  proved?: string;
  /** It was that of one who stands in for the player, in these turns. */
  deputy?: { person: Person; first: number; last: number };
  /** It was a deputy's, and proves nothing here. They alone are told why. */
  barred?: { person: Person; reason: RefusalReason };
}

/** What a mail proved when it was first read still holds. */
export async function proofOf(
  office: Office,
  { verb, password }: Block,
  position: Position | null | undefined,
  { proved: before, arrivedAt }: Pick<Mail, "proved" | "arrivedAt">,
): Promise<Proof> {
  if (password === "" || isPlaceholder(password)) return { proof: "missing" };
  if (!position) return { proof: "wrong" };
  const [proved, earlier] = [proofFor(position, verb === "ACCOUNT" ? "second" : "first"), before?.split(" ") ?? []];
  if (earlier.includes(proved)) return { proof: "right", proved };
  if (verb === "ACCOUNT") {
    if (await passwordMatches(password, position.secondHash)) return { proof: "right", proved };
  } else {
    const opened = await hashOpenedBy(password, position);
    if (opened) return { proof: "right", proved, ...(opened !== position.passwordHash && { newHash: opened }) };
  }
  return (
    (await deputysProof(office, { verb, password }, position, earlier, arrivedAt)) ??
    formerDeputysProof(office, password, position)
  );
}

async function formerDeputysProof(office: Office, password: string, position: Position): Promise<Proof> {
  for (const { deputyId, hash } of await querying(office, (desk) => formerDeputies(desk, position))) {
    if (!(await passwordMatches(password, hash))) continue;
    const person = await reading(office, (desk) => personById(desk, deputyId));
    return { proof: "wrong", barred: { person, reason: "deputy-ended" } };
  }
  return { proof: "wrong" };
}

async function deputysProof(
  office: Office,
  { verb, password }: Pick<Block, "verb" | "password">,
  position: Position,
  earlier: readonly string[],
  arrivedAt: Date,
): Promise<Proof | null> {
  const proved = proofFor(position, "deputy");
  // Each new absence stops the password of the one before.
  const absence = (await querying(office, (desk) => absencesOf(desk, position))).findLast((one) => one.deputyHash);
  if (!absence?.deputyHash) return null;
  const isOver = absence.last <= (position.turn ?? 0) || hasLapsed(absence, arrivedAt);
  const isAllowed = !isOver && (verb === "ORDERS" || verb === "CHECK");
  if (!((isAllowed && earlier.includes(proved)) || (await passwordMatches(password, absence.deputyHash)))) return null;
  const person = await reading(office, (desk) => personById(desk, absence.deputyId));
  return isAllowed
    ? { proof: "right", proved, deputy: { person, first: absence.first, last: absence.last } }
    : { proof: "wrong", barred: { person, reason: isOver ? "deputy-ended" : "deputy-orders-only" } };
}

export const isOutOfTerm = ({ deputy }: Proof, turn: number): boolean =>
  deputy !== undefined && (turn < deputy.first || turn > deputy.last);
