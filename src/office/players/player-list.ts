import { absencesIn } from "../games/absences.ts";
import { paceOf } from "../games/pace.ts";
import { readingGame, seatsWhere } from "../games/positions.ts";
import type { Office } from "../home/office.ts";

export function listPlayers(office: Office, gameName: string) {
  return readingGame(office, gameName, async (desk, game) => {
    const seats = await seatsWhere(desk, { gameId: game.id });
    const sent = await desk.tx.submission.findMany({
      where: {
        position: { gameId: game.id },
        turn: { gt: game.status === "recruiting" ? -1 : paceOf(game).joiningTurn(game) },
        counted: true,
      },
      select: { positionId: true, turn: true },
    });
    const sentFor = new Set(sent.map(({ positionId, turn }) => `${positionId} ${turn}`));
    const absences = await absencesIn(desk, game.id);
    return seats.map(({ id, number: player, name: alias, computer, turn, over, ownId, person }) => {
      const { id: account, name, email, emailFailure, postal, delivery } = person;
      const ordersIn = sentFor.has(`${id} ${(turn ?? -1) + 1}`);
      return {
        player,
        name,
        alias,
        email,
        emailFailure,
        postal,
        delivery,
        account,
        computer,
        turn,
        over,
        ordersIn,
        awayUntil: absences.findLast(({ positionId, last }) => positionId === id && last > (turn ?? 0))?.last ?? null,
        ownId,
      };
    });
  });
}
