import { PASSWORD_MASK } from "../../kit/orders/line.ts";
import { hashOpenedBy, inventPassword, offerPasswords } from "../games/passwords.ts";
import type { Desk } from "../home/office.ts";
import { type Content, NOT_GONE, postedFormat } from "./outbox.ts";

export const withoutPasswords = <Letter extends Content>(content: Letter): Letter =>
  "password" in content
    ? Object.assign({}, content, {
        password: content.password && PASSWORD_MASK,
        second: content.second && PASSWORD_MASK,
      })
    : content;

/** Takes the passwords out of letters that have gone, or never will: all of them, or one. */
export async function forgetPasswords({ tx }: Pick<Desk, "tx">, id?: number): Promise<void> {
  const done = await tx.outboxItem.findMany({
    where: { id, hasPasswords: true, status: { in: ["sent", "withdrawn"] } },
  });
  for (const item of done) {
    const posted = postedFormat.unpack(item.letter);
    const letter = postedFormat.pack({ ...posted, content: withoutPasswords(posted.content) });
    await tx.outboxItem.update({ where: { id: item.id }, data: { letter, hasPasswords: false }, select: { id: true } });
  }
}

const positionOf = ({ tx }: Desk, { game, player }: { game: string; player: number }, personId: number | null) =>
  tx.position.findFirst({ where: { game: { name: game }, number: player, personId: personId ?? 0 } });

/** Once the passwords that were offered to a person have been taken back, those in letters yet to go must still work. */
export async function offerUnsentPasswords(desk: Desk, personId: number): Promise<void> {
  for (const { letter } of await desk.tx.outboxItem.findMany({
    where: { personId, hasPasswords: true, ...NOT_GONE },
  })) {
    const { content } = postedFormat.unpack(letter);
    if (!("password" in content) || !content.password) continue;
    const position = await positionOf(desk, content, personId);
    if (position && !(await hashOpenedBy(content.password, position)))
      await offerPasswords(desk, position, content.password);
  }
}

/**
 * A letter that has lost its passwords, with new ones. The old go on working, since another copy may have arrived.
 * Null if the position is no longer its reader's.
 */
export async function withNewPasswords(desk: Desk, content: Content, personId: number | null): Promise<Content | null> {
  if (!("password" in content) || ![content.password, content.second].includes(PASSWORD_MASK)) return content;
  const position = await positionOf(desk, content, personId);
  if (!position) return null;
  const [password, second] = [content.password && inventPassword(), content.second && inventPassword()];
  await offerPasswords(desk, position, password, second);
  return Object.assign({}, content, { password, second });
}
