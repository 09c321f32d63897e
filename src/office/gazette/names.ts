import { literally } from "../../base/text.ts";
import { seatsWhere } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";

// An issue is also stored with numbers for names, since by the time it is read in public a name may have changed or been erased.

/** Puts each player's number in place of their names, as they now are. */
export async function numberingIn(desk: Desk, gameId: number): Promise<(text: string) => string> {
  const tenures = await desk.tx.tenure.findMany({ where: { position: { gameId } } });
  const former = await desk.tx.person.findMany({ where: { id: { in: tenures.map(({ personId }) => personId) } } });
  const hidden = new Map([
    ...former.map(({ name }) => [name.toLowerCase(), "a former player"] as const),
    ...(await seatsWhere(desk, { gameId })).flatMap(({ number, name, person }) =>
      [person.name, name].map((one) => [one.toLowerCase(), `{player ${number}}`] as const),
    ),
  ]);
  const longestFirst = [...hidden.keys()].sort((a, b) => b.length - a.length).map(literally);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}{])(?:${longestFirst.join("|") || "$^"})(?![\\p{L}\\p{N}])`, "giu");
  return (text) => text.replace(anyName, (name) => hidden.get(name.toLowerCase()) ?? "a player");
}

export const withNames = (numbered: string, nameOf: (player: number) => string): string =>
  numbered.replace(/\{player (\d+)\}/g, (_, player: string) => nameOf(Number(player)));
