import { tryAll } from "../../base/batches.ts";
import { messageOf } from "../../base/errors.ts";
import { type Office, reading } from "../home/office.ts";
import { isRestored } from "../outbox/pauses.ts";
import { keepDeadline } from "../turns/deadlines.ts";
import type { Deed } from "../turns/release.ts";
import { keepRolling } from "../turns/rolling.ts";

// What the service does by the clock.

const KEEPERS = { deadline: keepDeadline, rolling: keepRolling };

/** Reads the mailbox to its end, or throws. */
type CatchUp = () => Promise<unknown>;

/** One pass over every game. One that fails does not stop the others; its failure is thrown at the end. */
export async function keepSchedules(office: Office, readMail: CatchUp, signal?: AbortSignal): Promise<Deed[]> {
  const games = await reading(office, async (desk) =>
    (await isRestored(desk))
      ? []
      : desk.tx.game.findMany({ where: { status: "running", paused: false, rerunOf: null } }),
  );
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
      deeds.push(...(await KEEPERS[game.pace](office, game, mailFault)));
    } catch (error) {
      if (error !== signal?.reason) throw error;
    }
  });
  return deeds;
}
