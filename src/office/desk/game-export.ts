import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { TurnsheetError } from "../../base/errors.ts";
import { writePrivate } from "../../base/files.ts";
import { bytesOf } from "../../kit/steps.ts";
import { engineOf, unsupported } from "../games/engines.ts";
import { readingGame, seatsWhere } from "../games/positions.ts";
import { withState } from "../games/state.ts";
import { waitingWorld } from "../games/worlds.ts";
import type { Office } from "../home/office.ts";

const holdsOther = (file: string, bytes: Buffer): boolean => existsSync(file) && !readFileSync(file).equals(bytes);

/** The files as the last released turn left them, and what another host must know of their players. */
export const exportGame = (office: Office, gameName: string, folder: string, mayOverwrite = false) =>
  readingGame(office, gameName, async (desk, game) => {
    const { world } = engineOf(desk, game);
    if (!world) throw unsupported(game, "files of its own");
    const waiting = await waitingWorld(desk, game.id);
    const { files, players } = await withState(desk, game, (state) => world.unpack(waiting ?? state.all()));
    const [other] = files.filter((file) => !mayOverwrite && holdsOther(resolve(folder, file.name), bytesOf(file)));
    if (other)
      throw new TurnsheetError(
        "file-exists",
        `${folder} has another ${other.name}. Choose a new folder, or add --yes to write over it.`,
      );
    const passwords = new Map(players.map(({ ownId, password }) => [ownId, password]));
    const seats = await seatsWhere(desk, { gameId: game.id, ownId: { not: null } });
    return {
      turn: game.turn,
      files: files.map((file) => writePrivate(resolve(folder, file.name), bytesOf(file))),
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
