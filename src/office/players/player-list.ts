import { paceOf } from "../games/pace.ts";
import { findGame } from "../games/positions.ts";
import { type Office, reading } from "../home/office.ts";

export function listPlayers(office: Office, gameName: string) {
  return reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const seats = await desk.tx.position.findMany({
      where: { gameId: game.id },
      orderBy: { number: "asc" },
      include: { person: true },
    });
    const sent = await desk.tx.submission.findMany({
      where: {
        position: { gameId: game.id },
        turn: { gt: game.status === "recruiting" ? -1 : paceOf(game).joiningTurn(game) },
        counted: true,
      },
      select: { positionId: true, turn: true },
    });
    const ordersIn = new Set(sent.map(({ positionId, turn }) => `${positionId} ${turn}`));
    return seats.map(
      ({
        id,
        number,
        name: alias,
        computer,
        turn,
        over,
        person: { id: account, name, email, emailFailure, postal, delivery },
      }) => ({
        player: number,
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
        ordersIn: ordersIn.has(`${id} ${(turn ?? -1) + 1}`),
      }),
    );
  });
}
