import { tryAll } from "../../base/batches.ts";
import { messageOf } from "../../base/errors.ts";
import { PlayFailed } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { type Desk, type Office, reading } from "../home/office.ts";
import { loadOutsideEngines } from "../home/outside-engines.ts";
import { isRestored } from "../outbox/pauses.ts";
import { startFullGames } from "../players/full-games.ts";
import { isTimeToAct, keepDeadline } from "../turns/deadlines.ts";
import type { Deed } from "../turns/release.ts";
import { postDraftLetters } from "../turns/reply-codes.ts";
import { keepRolling } from "../turns/rolling.ts";
import { mayHaveFallenSilent } from "../turns/silence.ts";

// What the service does by the clock.

const KEEPERS = {
  deadline: { keep: keepDeadline, isTime: isTimeToAct },
  rolling: { keep: keepRolling, isTime: mayHaveFallenSilent },
};

/** Reads the mailbox to its end, or throws. */
type CatchUp = () => Promise<unknown>;

/** Those in which something may be due. It takes one query, however many games there are. */
async function gamesToLookAt({ tx, now }: Desk): Promise<Game[]> {
  const games = await tx.rows<Game & { hasReadyPlayer: number | null; quietSince: string | null }>`
    SELECT g.*, max(p.dueAt <= ${now()} OR (g.pace = 'deadline' AND p.finalFor = g.turn + 1)) AS hasReadyPlayer,
      min(p.heardAt) FILTER (WHERE p.computer IS NULL AND NOT p."over" AND p.dueAt IS NULL) AS quietSince
    FROM Game g LEFT JOIN Position p ON p.gameId = g.id
    WHERE g.status = 'running' AND NOT g.paused AND g.rerunOf IS NULL GROUP BY g.id ORDER BY g.id`;
  return games.filter(
    (game) =>
      game.hasReadyPlayer || KEEPERS[game.pace].isTime(game, now(), game.quietSince ? new Date(game.quietSince) : null),
  );
}

/** One pass over every game. One that fails does not stop the others; its failure is thrown at the end. */
export async function keepSchedules(office: Office, readMail: CatchUp, signal?: AbortSignal): Promise<Deed[]> {
  await loadOutsideEngines(office);
  const games = await reading(office, async (desk) => ((await isRestored(desk)) ? null : gamesToLookAt(desk)));
  if (!games) return [];
  // Afresh for each game, whose deadline may have passed while another was run.
  const mailFault = async (): Promise<string | null> => {
    const fault = await readMail().then(() => null, messageOf);
    // Reading that is told to stop leaves mail unread.
    signal?.throwIfAborted();
    return fault;
  };
  const deeds: Deed[] = [];
  await tryAll(games, async (game) => {
    try {
      const done = await KEEPERS[game.pace].keep(office, game, mailFault);
      deeds.push(...done);
      if (done.some(({ did }) => did === "drafted")) await postDraftLetters(office, [game.name]);
    } catch (error) {
      // The queue has it, and the service must not rest from the other games for it.
      if (error instanceof PlayFailed)
        deeds.push({ game: game.name, turn: game.turn + 1, did: "held", detail: error.message });
      else if (error !== signal?.reason) throw error;
    }
  });
  return [...deeds, ...(await startFullGames(office)).map((game) => ({ game, turn: 0, did: "started" as const }))];
}
