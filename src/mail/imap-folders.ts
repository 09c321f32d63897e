import type { ListResponse } from "imapflow";

export interface Folder {
  path: string;
  /** "filed" is any other, such as one that a rule moves mail to. */
  role: "inbox" | "junk" | "archive" | "filed";
}

/** RFC 6154. Gmail's archive is its All Mail. */
const ROLES: Record<string, Folder["role"]> = { "\\Junk": "junk", "\\Archive": "archive", "\\All": "archive" };
const NOT_INCOMING = ["\\Sent", "\\Drafts", "\\Trash"];
/** For servers that mark none, and for what Exchange shows as folders although it holds no mail. */
const NOT_INCOMING_NAME =
  /^(sent( (items|mail|messages))?|drafts?|trash|bin|deleted( (items|messages))?|outbox|templates|calendar|contacts|journal|notes|tasks|sync issues|conversation history)$/i;

/**
 * The folders that may hold orders, with the inbox last so that it stays open for IDLE, and those that are left unread.
 * An office that is given one folder of a mailbox has no business with the folders beside it.
 */
export function sortFolders(listed: readonly ListResponse[], inbox: string): { read: Folder[]; unread: string[] } {
  const isUnder = ({ path, delimiter }: ListResponse, parent: string): boolean =>
    path === parent || path.startsWith(parent + delimiter);
  const outgoing = listed.filter(
    ({ specialUse = "", name, path }) =>
      path !== inbox && (NOT_INCOMING.includes(specialUse) || (NOT_INCOMING_NAME.test(name) && !ROLES[specialUse])),
  );
  const isRead = (folder: ListResponse): boolean =>
    Boolean(ROLES[folder.specialUse ?? ""]) ||
    ((/^inbox$/i.test(inbox) || isUnder(folder, inbox)) && !outgoing.some(({ path }) => isUnder(folder, path)));
  const others = listed.filter(
    ({ path, flags }) =>
      path !== inbox &&
      !(/^inbox$/i.test(inbox) && /^inbox$/i.test(path)) &&
      !flags.has("\\Noselect") &&
      !flags.has("\\NonExistent"),
  );
  const read = others.filter(isRead).map(({ path, specialUse = "" }) => ({ path, role: ROLES[specialUse] ?? "filed" }));
  return {
    read: [...read, { path: inbox, role: "inbox" }],
    unread: others.filter((folder) => !isRead(folder)).map(({ path }) => path),
  };
}
