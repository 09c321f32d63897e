import { sumOf, tryAll } from "../../base/batches.ts";
import { messageOf } from "../../base/errors.ts";
import type { Game } from "../../store/database.ts";
import { isStorageFailure } from "../../store/database.ts";
import { acceptedEngine, engineOf } from "../games/engines.ts";
import { markPrizeDue } from "../games/game.ts";
import { settingsOf } from "../games/settings.ts";
import type { Standing } from "../games/standings.ts";
import { areComplete, standingsIn } from "../games/standings.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { UNKNOWN_RULES } from "../home/outside-engines.ts";
import { closeItems, countItems, raise, retractItems } from "../queue/items.ts";

/** The best-placed people share it, and the first of them have the odd cents. */
function sharesOf(standings: readonly Standing[], prize: number): Map<number, number> {
  const people = standings.filter(({ seat }) => !seat.computer);
  const winners = people.filter(({ rank }) => rank === people[0]?.rank);
  return new Map(
    winners.map(({ seat }, index) => [
      seat.id,
      Math.floor(prize / winners.length) + Number(index < prize % winners.length),
    ]),
  );
}

const causeOfFailure = ({ id, revision }: Game): string => `prize/${id}/failed/${revision}`;

/** It is done again after a rerun or a change of scores, and then offers only the difference from what has been given. */
async function offerPrize(desk: Desk, game: Game): Promise<void> {
  const [{ prize }, { currency }, gameId] = [settingsOf(game).fees, desk.settings, game.id];
  await markPrizeDue(desk, gameId, false);
  await closeItems(desk, { cause: causeOfFailure(game) }, "standings given");
  if (prize === 0 || game.status !== "ended") return;
  await retractItems(desk, { kind: "prize", gameId });
  const [standings, waiting] = [await standingsIn(desk, game), `prize/${gameId}/scores`];
  if (!areComplete(standings)) {
    const text = `The prize of ${game.name} waits for the scores of all its players: "turnsheet standings ${game.name} --score PLAYER=SCORE".`;
    await raise(desk, { kind: "fault", cause: waiting, gameId, data: { text } });
    return;
  }
  await closeItems(desk, { cause: waiting }, "scores entered");
  const shares = sharesOf(standings, prize);
  const given = await desk.tx.ledgerEntry.findMany({ where: { kind: "prize", positionId: { not: null } } });
  for (const { seat } of standings) {
    const own = given.filter(({ positionId }) => positionId === seat.id);
    const amount = (shares.get(seat.id) ?? 0) - sumOf(own, (entry) => entry.amount);
    if (amount === 0) continue;
    // It is taken back from whoever had it, who may have left the position since.
    const { personId } = (amount < 0 && own.at(-1)) || seat;
    const cause = `prize/${gameId}/${seat.id}/${own.length}/${amount}`;
    await raise(desk, { kind: "prize", cause, seat, data: { personId, amount, currency, winners: shares.size } });
  }
}

/** The prize stays due, so it is offered as soon as the engine is mended. */
async function tellOfFailure(office: Office, game: Game, error: unknown): Promise<void> {
  const cause = causeOfFailure(game);
  if ((await reading(office, (desk) => countItems(desk, { cause }))) > 0) return;
  const text = `The prize of ${game.name} waits, since its standings could not be worked out: ${messageOf(error)}`;
  await writing(office, (desk) => raise(desk, { kind: "fault", cause, gameId: game.id, data: { text } }));
}

/** Tried outside a write, which would wake the service again each time that it failed. */
async function hasStandings(office: Office, game: Game): Promise<boolean> {
  if (game.status !== "ended" || settingsOf(game).fees.prize === 0) return true;
  try {
    // The stand-in for one that cannot be loaded would pass for an engine that keeps no score.
    if (engineOf(office, game).rulesVersion === UNKNOWN_RULES) acceptedEngine(office, game);
    await reading(office, (desk) => standingsIn(desk, game));
    return true;
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    await tellOfFailure(office, game, error);
    return false;
  }
}

/** Standings are read from the released game, so this follows the transaction that ends it. One game holds up no other. */
export async function offerPrizes(office: Office): Promise<void> {
  const due = await reading(office, ({ tx }) => tx.rows<Game>`SELECT * FROM Game WHERE prizeDue`);
  await tryAll(due, async (game) => {
    if (!(await hasStandings(office, game))) return;
    await writing(office, async (desk) => {
      const stillDue = await desk.tx.game.findFirst({ where: { id: game.id, prizeDue: true } });
      if (stillDue) await offerPrize(desk, stillDue);
    });
  });
}
