import { sumOf } from "../../base/batches.ts";
import { formatMoney } from "../../base/money.ts";
import type { Game } from "../../store/database.ts";
import { markPrizeDue } from "../games/game.ts";
import { seatLabel } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import type { Standing } from "../games/standings.ts";
import { standingsIn } from "../games/standings.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { closeItems, raise, retractItems } from "../queue/items.ts";

/** The best-placed people share it, and the first of them have the odd cents. */
function sharesOf(standings: readonly Standing[], prize: number): Map<number, number> {
  const people = standings.filter(({ seat, score }) => !seat.computer && score !== null);
  const winners = people.filter(({ rank }) => rank === people[0]?.rank);
  return new Map(
    winners.map(({ seat }, index) => [
      seat.id,
      Math.floor(prize / winners.length) + Number(index < prize % winners.length),
    ]),
  );
}

/** It is done again after a rerun or a change of scores, and then offers only what has not been given. */
async function offerPrize(desk: Desk, game: Game): Promise<void> {
  const [{ prize }, { currency }, gameId] = [settingsOf(game).fees, desk.settings, game.id];
  await markPrizeDue(desk, gameId, false);
  if (prize === 0 || game.status !== "ended") return;
  await retractItems(desk, { kind: "prize", gameId });
  const standings = await standingsIn(desk, game);
  const shares = sharesOf(standings, prize);
  const tell = (cause: string, text: string) => raise(desk, { kind: "fault", cause, gameId, data: { text } });
  if (standings.every(({ score }) => score === null))
    await tell(
      `prize/${gameId}/scores`,
      `The prize of ${game.name} waits for the scores: "turnsheet standings ${game.name} --score PLAYER=SCORE".`,
    );
  else await closeItems(desk, { cause: `prize/${gameId}/scores` }, "scores entered");
  const given = await desk.tx.ledgerEntry.findMany({ where: { kind: "prize", positionId: { not: null } } });
  for (const { seat } of standings) {
    const own = given.filter(({ positionId }) => positionId === seat.id);
    const amount = (shares.get(seat.id) ?? 0) - sumOf(own, (entry) => entry.amount);
    const cause = `prize/${gameId}/${seat.id}/${own.length}/${amount}`;
    const data = { personId: seat.personId, amount, currency, winners: shares.size };
    if (amount > 0) await raise(desk, { kind: "prize", cause, seat, data });
    if (amount < 0)
      await tell(
        cause,
        `${seatLabel(seat)} has had ${formatMoney(-amount, currency)} more of the prize than is now theirs. To take it back: "turnsheet account charge ${seat.personId} AMOUNT".`,
      );
  }
}

/** Standings are read from the released game, so this follows the transaction that ends it. */
export async function offerPrizes(office: Office): Promise<void> {
  const due = ({ tx }: Desk): Promise<Game[]> => tx.rows`SELECT * FROM Game WHERE prizeDue`;
  if ((await reading(office, due)).length === 0) return;
  await writing(office, async (desk) => {
    for (const game of await due(desk)) await offerPrize(desk, game);
  });
}
