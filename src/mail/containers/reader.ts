import { TurnsheetError } from "../../base/errors.ts";
import type { Room } from "../limits.ts";

/** Gives back the files in a container. It throws a TurnsheetError where the sender can be told the cause. */
export type Reader = (bytes: Buffer, room: Room) => Promise<File[]>;

export const encrypted = (): TurnsheetError => new TurnsheetError("encrypted", "It is encrypted.");

/** A part of a mail, or a file out of a container. */
export interface File {
  type: string;
  name?: string;
  charset?: string;
  bytes: Buffer;
  /** Out of a container: the mail itself, or a copy of its body. */
  standsFor?: "mail" | "body";
}
