import { HEAD_BYTES } from "./limits.ts";
import { latin1 } from "./mime.ts";

/** Repeats the Message-ID, which Outlook and Amazon SES replace. */
export const OWN_HEADER = "X-Turnsheet-ID";

/** All of a mail down to its first empty line, a byte a character. */
export const headOf = (raw: Uint8Array): string => latin1(raw.subarray(0, HEAD_BYTES)).split(/\r?\n\r?\n/, 1)[0] ?? "";

const ID_HEADERS = new RegExp(`^(?:message-id|x-microsoft-original-message-id|${OWN_HEADER}):\\s*(<\\S+>)`, "gim");

/** The Message-ID that an office gave a mail, if the one with this token wrote it. */
export const ownIdOf = (raw: Uint8Array, token: string): string | undefined =>
  [...headOf(raw).matchAll(ID_HEADERS)].map(([, id]) => id).find((id) => id?.includes(`.${token}@`));

/** A reply often carries our own report back. */
export const isOwnAttachment = (name: string): boolean =>
  /^(map|battle|ground|invasion)-\d|-player-\d+-turn-\d+\.pdf$|^rulebook\.pdf$/.test(name);
