import { join } from "node:path";
import { z } from "zod";
import { messageOf } from "../../base/errors.ts";
import { readOwnFile, writeWhole } from "../../base/files.ts";
import type { Logger } from "../../base/logging.ts";
import { isoSeconds } from "../../base/time.ts";
import { MINUTE } from "../../base/waiting.ts";
import type { Office } from "../home/office.ts";
import { reading } from "../home/office.ts";
import { activePause, isRestored, restoredError } from "../outbox/pauses.ts";

// The service's signs of life are a file, since any write to the database wakes the service again.

const PULSE_FILE = "service.json";
const HEARTBEAT_MS = 10_000;
/** Three of cron's passes, or of the service's longest rests. */
export const LATELY = 15 * MINUTE;

const time = z.iso.datetime().nullable().catch(null);

const pulseSchema = z.object({
  lastPass: time,
  /** The last in which nothing failed. */
  lastGoodPass: time,
  mailboxRead: time,
  lastBackup: time,
  /** What failed in the last pass. */
  fault: z.string().nullable().catch(null),
});

export type Pulse = z.infer<typeof pulseSchema>;

/** One that is missing or spoilt says that nothing has happened, and the next pass replaces it. */
export function pulseOf({ home }: Pick<Office, "home">): Pulse {
  try {
    return pulseSchema.parse(JSON.parse(readOwnFile(join(home, PULSE_FILE))));
  } catch {
    return pulseSchema.parse({});
  }
}

/** A file that cannot be written shows as a service that has stopped, and must not stop it. */
export function notePulse(office: Office, log: Logger, news: Partial<Pulse>): void {
  try {
    writeWhole(join(office.home, PULSE_FILE), JSON.stringify({ ...pulseOf(office), ...news }));
  } catch (error) {
    log.error(messageOf(error));
  }
}

/** A pass in which nothing failed is still no good if mail cannot go out. */
export async function notePass(
  office: Office,
  log: Logger,
  failure: string | null,
  mailboxRead: Date | null,
): Promise<void> {
  const fault =
    failure ??
    (await reading(office, async (desk) =>
      (await isRestored(desk)) ? restoredError().message : ((await activePause(desk))?.reason ?? null),
    ));
  const [now, { heartbeat }] = [isoSeconds(office.now()), office.settings];
  notePulse(office, log, {
    lastPass: now,
    fault,
    ...(!fault && { lastGoodPass: now }),
    ...(mailboxRead && { mailboxRead: isoSeconds(mailboxRead) }),
  });
  if (fault || !heartbeat) return;
  // The address is a secret of sorts, and so stays out of the log.
  const answer = await fetch(heartbeat, { signal: AbortSignal.timeout(HEARTBEAT_MS) }).catch(() => null);
  await answer?.body?.cancel();
  if (!answer?.ok) log.warn({ status: answer?.status }, "the heartbeat address did not take the call");
}

/** Why a monitor should raise the alarm, if it should. */
export async function neglectOf(office: Office, withinMs = LATELY): Promise<string | null> {
  const [game] = await reading(office, ({ tx }) =>
    tx.game.findMany({
      where: { status: "running", paused: false, OR: [{ deadline: { not: null } }, { pace: "rolling" }] },
      take: 1,
    }),
  );
  const { lastPass, lastGoodPass, fault } = pulseOf(office);
  const isLately = (at: string | null): boolean =>
    at !== null && Math.abs(office.now().getTime() - Date.parse(at)) <= withinMs;
  if (!game || isLately(lastGoodPass)) return null;
  if (isLately(lastPass)) return `The service is running, but its passes fail. ${fault}`;
  return `Game ${game.name} depends on the service, which has made no pass${lastPass ? ` since ${lastPass}` : ""}.`;
}
