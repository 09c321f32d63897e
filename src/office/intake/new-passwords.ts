import { parseLine } from "../../kit/orders/line.ts";
import { fold } from "../../kit/orders/typography.ts";
import type { Position } from "../../store/database.ts";
import { proofFor } from "../games/passwords.ts";
import type { Block } from "../orders/blocks.ts";
import type { Proof } from "./proofs.ts";

const setsPassword = ({ verb, quoted, text }: Block, password: string): boolean =>
  verb === "ACCOUNT" &&
  !quoted &&
  text.map(parseLine).some((line) => line?.keyword === "PASSWORD" && fold(line.argument) === fold(password));

/**
 * One who changes their password may head the rest of that mail with the old or the new. The second password, which
 * the change took, has proved who they are. The three lists are in step.
 */
export const withPasswordsBeingSet = (
  blocks: readonly Block[],
  seats: readonly (Position | null)[],
  proofs: readonly Proof[],
): Proof[] =>
  proofs.map((proof, index) => {
    const [block, seat] = [blocks[index], seats[index]];
    if (!block || !seat || block.verb === "ACCOUNT" || proof.proof !== "wrong") return proof;
    const isBeingSet = blocks.some(
      (other, at) => seats[at]?.id === seat.id && proofs[at]?.proof === "right" && setsPassword(other, block.password),
    );
    return isBeingSet ? { proof: "right", proved: proofFor(seat, "first") } : proof;
  });
