import { TurnsheetError } from "../../base/errors.ts";
import type { Room } from "../limits.ts";
import type { File } from "../mime.ts";

/** Gives back the files in a container. It throws a TurnsheetError where the sender can be told the cause. */
export type Reader = (bytes: Buffer, room: Room) => Promise<File[]>;

export const encrypted = (): TurnsheetError => new TurnsheetError("encrypted", "It is encrypted.");
