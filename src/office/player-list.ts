import { findGame } from "./lookup.ts";
import type { Office } from "./office.ts";
import { reading } from "./office.ts";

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
        turn: { gt: game.pace === "rolling" ? -1 : game.status === "recruiting" ? -1 : game.turn },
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
