import { groupBy } from "../../base/batches.ts";
import { firstOf } from "../../press/words.ts";
import type { Game, Person } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";
import { emailsOf } from "../people/addresses.ts";
import { lettersOf } from "../people/people.ts";
import type { Applicant } from "../queue/items.ts";

// Signs that two positions of a game are one person's. They only warn: a family may well share a mailbox or a house.

/** Many providers deliver whatever follows a plus to the same mailbox, and Gmail also ignores dots. */
export function mailboxOf(email: string): string {
  const [, user = "", domain = ""] = /^(.+?)(?:\+.*)?@(.*)$/.exec(email) ?? [];
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${user.replaceAll(".", "")}@gmail.com` : `${user}@${domain}`;
}

/** Each has the words of its warning, and then what must be the same. */
const signsOf = (person: Pick<Person, "email" | "otherEmails" | "postal">): string[] => [
  ...emailsOf(person).map((email) => `use one mailbox, ${mailboxOf(email)}\n`),
  ...(person.postal ? [`have one postal address\n${lettersOf(person.postal)}`] : []),
];

interface Holder {
  player: number;
  signs: string[];
}

async function holdersIn(desk: Desk, gameId: number): Promise<Holder[]> {
  const { tx } = desk;
  const people = await tx.rows<Person & { player: number }>`
    SELECT Person.*, number AS player FROM Position JOIN Person ON Person.id = personId
    WHERE gameId = ${gameId} AND computer IS NULL AND NOT "over" ORDER BY number`;
  const senders = await tx.rows<{ player: number; author: string }>`
    SELECT DISTINCT number AS player, author FROM Position p JOIN Submission s ON s.positionId = p.id JOIN Mail m ON m.id = s.mailId
    WHERE gameId = ${gameId} AND s.turn >= p.turn AND s.personId = p.personId AND s.source = 'mail' AND author IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM Absence WHERE positionId = p.id AND deputyId IS NOT NULL AND s.turn BETWEEN first AND last
      AND (until IS NULL OR s.receivedAt < until))`;
  const sentFrom = groupBy(senders, ({ player }) => player);
  return people.map(({ player, ...person }) => ({
    player,
    signs: [
      `are held by one account, ${person.id}\n`,
      ...signsOf(person),
      ...(sentFrom.get(player) ?? []).flatMap(({ author }) =>
        signsOf({ email: author, otherEmails: null, postal: null }),
      ),
    ],
  }));
}

const wordsOfSign = (sign: string): string => sign.slice(0, sign.indexOf("\n"));

/** With `among`, only those that touch one of these players. */
export async function lookAlikesIn(desk: Desk, game: Game, among?: readonly number[]): Promise<string[]> {
  const signs = (await holdersIn(desk, game.id)).flatMap(({ player, signs }) =>
    [...new Set(signs)].map((sign) => ({ player, sign })),
  );
  const warnings = new Map<string, string>();
  for (const [sign, alike] of groupBy(signs, (one) => one.sign)) {
    const players = firstOf(
      alike.map(({ player }) => String(player)),
      10,
    );
    if (alike.length > 1 && !warnings.has(players) && alike.some(({ player }) => among?.includes(player) ?? true))
      warnings.set(players, `Players ${players} of ${game.name} may be one person: they ${wordsOfSign(sign)}.`);
  }
  return [...warnings.values()];
}

export async function lookAlikesOf(desk: Desk, game: Game, { email, postal = "" }: Applicant): Promise<string[]> {
  const theirs = signsOf({ email, otherEmails: null, postal });
  return (await holdersIn(desk, game.id)).flatMap(({ player, signs }) => {
    const sign = signs.find((one) => theirs.includes(one));
    return sign ? `This may be player ${player} again: they ${wordsOfSign(sign)}.` : [];
  });
}
