import { resolve } from "node:path";
import { writeOut } from "../../base/files.ts";
import { bytesOf } from "../../kit/steps.ts";
import { engineOf, unsupported } from "../games/engines.ts";
import { readingGame, seatsWhere } from "../games/positions.ts";
import { withState } from "../games/state.ts";
import { waitingWorld } from "../games/worlds.ts";
import type { Office } from "../home/office.ts";

/** The files as the last released turn left them, and what another host must know of their players. */
export const exportGame = (office: Office, gameName: string, folder: string) =>
  readingGame(office, gameName, async (desk, game) => {
    const { world } = engineOf(desk, game);
    if (!world) throw unsupported(game, "files of its own");
    const waiting = await waitingWorld(desk, game.id);
    const { files, players } = await withState(desk, game, (state) => world.unpack(waiting ?? state.all()));
    const passwords = new Map(players.map(({ ownId, password }) => [ownId, password]));
    const seats = await seatsWhere(desk, { gameId: game.id, ownId: { not: null } });
    return {
      turn: game.turn,
      files: files.map((file) => writeOut(resolve(folder, file.name), bytesOf(file))),
      players: seats
        .filter(({ ownId }) => passwords.has(ownId ?? ""))
        .map(({ number, ownId, name, person }) => ({
          player: number,
          ownId,
          name,
          email: person.email,
          password: passwords.get(ownId ?? "") ?? null,
        })),
    };
  });
