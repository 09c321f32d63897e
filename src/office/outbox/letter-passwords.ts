import { PASSWORD_MASK } from "../../game/index.ts";
import type { Desk } from "../office.ts";
import { hashPassword, inventPassword, withOffered } from "../passwords.ts";
import { type Content, postedFormat } from "./posting.ts";

export const withoutPasswords = <Letter extends Content>(content: Letter): Letter =>
  "password" in content
    ? Object.assign({}, content, {
        password: content.password && PASSWORD_MASK,
        second: content.second && PASSWORD_MASK,
      })
    : content;

/** Takes the passwords out of letters that have gone, or never will: all of them, or one. */
export async function forgetPasswords({ tx }: Desk, id?: number): Promise<void> {
  const done = await tx.outboxItem.findMany({
    where: { id, hasPasswords: true, status: { in: ["sent", "withdrawn"] } },
  });
  for (const item of done) {
    const posted = postedFormat.unpack(item.letter);
    const letter = postedFormat.pack({ ...posted, content: withoutPasswords(posted.content) });
    await tx.outboxItem.update({ where: { id: item.id }, data: { letter, hasPasswords: false }, select: { id: true } });
  }
}

/**
 * A letter that has lost its passwords, with new ones. The old go on working, since another copy may have arrived.
 * Null if the position is no longer its reader's.
 */
export async function withNewPasswords(
  { tx }: Desk,
  content: Content,
  personId: number | null,
): Promise<Content | null> {
  if (!("password" in content) || ![content.password, content.second].includes(PASSWORD_MASK)) return content;
  const position = await tx.position.findFirst({
    where: { game: { name: content.game }, number: content.player, personId: personId ?? 0 },
  });
  if (!position) return null;
  const [password, second] = [content.password && inventPassword(), content.second && inventPassword()];
  await tx.position.update({
    where: { id: position.id },
    data: {
      pendingHash: password ? withOffered(position.pendingHash, await hashPassword(password)) : undefined,
      secondHash: second ? `${position.secondHash} ${await hashPassword(second)}` : undefined,
    },
  });
  return Object.assign({}, content, { password, second });
}
