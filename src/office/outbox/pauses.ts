import { TurnsheetError } from "../../base/errors.ts";
import { providerAt } from "../../base/providers.ts";
import type { Settings } from "../../base/settings.ts";
import { DAY, HOUR, later, MINUTE, rest } from "../../base/waiting.ts";
import { type Desk, type Office, reading } from "../home/office.ts";

/** Why no mail is going out. Without `until`, the service keeps trying at growing intervals. */
export interface Pause {
  reason: string;
  until: Date | null;
}

class DailyLimit extends TurnsheetError {
  readonly until: Date;

  constructor(perDay: number, until: Date) {
    super(
      "daily-limit",
      `The limit of ${perDay} mails a day is reached. The rest wait in the outbox until ${until.toISOString()}; mail.per_day sets the limit.`,
    );
    this.until = until;
  }
}

const pauseOutbox = ({ tx }: Desk, pause: Pause): Promise<unknown> =>
  tx.outboxPause.upsert({ where: { id: 1 }, create: { id: 1, ...pause }, update: pause });

export const setPause = (desk: Desk, error: TurnsheetError): Promise<unknown> =>
  pauseOutbox(desk, {
    reason: error.message,
    until: error instanceof DailyLimit ? error.until : error.code === "quota" ? later(desk.now(), HOUR) : null,
  });

export const pauseForBounce = (desk: Desk, reply: string): Promise<unknown> =>
  pauseOutbox(desk, {
    reason: `The provider bounces this office's mail (${reply}). When that is put right: "turnsheet mail resend --failed".`,
    until: later(desk.now(), HOUR),
  });

export const dailyLimitOf = ({ mail }: Settings): number =>
  mail.per_day ?? providerAt(mail.smtp)?.perDay ?? Number.POSITIVE_INFINITY;

export const clearPause = ({ tx }: Desk): Promise<unknown> => tx.outboxPause.deleteMany();

export async function activePause({ tx, now }: Desk): Promise<Pause | null> {
  const pause = await tx.outboxPause.findFirst({ select: { reason: true, until: true } });
  return pause && (pause.until === null || pause.until > now()) ? pause : null;
}

/** Keeps one pass of sending within the provider's limits, counting what earlier passes sent. */
export async function openPacer(office: Office) {
  const { smtp, per_minute } = office.settings.mail;
  const gapMs = MINUTE / (per_minute ?? providerAt(smtp)?.perMinute ?? Number.POSITIVE_INFINITY);
  const perDay = dailyLimitOf(office.settings);
  const where = { channel: "email" as const, sentAt: { gt: later(office.now(), -DAY) } };
  const earlier = await reading(office, ({ tx }) =>
    tx.outboxItem.findMany({ where, orderBy: { sentAt: "asc" }, select: { sentAt: true } }),
  );
  /** When each mail of the last day went, oldest first. */
  const sent = earlier.flatMap(({ sentAt }) => sentAt ?? []);
  return {
    async waitForTurn(signal?: AbortSignal): Promise<void> {
      const now = office.now();
      const oldest = sent[sent.length - perDay];
      if (oldest && later(oldest, DAY) > now) throw new DailyLimit(perDay, later(oldest, DAY));
      const wait = Math.min(gapMs, (sent.at(-1)?.getTime() ?? 0) + gapMs - now.getTime());
      if (wait > 0) await rest(wait, signal);
    },
    count: (): number => sent.push(office.now()),
  };
}

export const isRestored = async ({ tx }: Desk): Promise<boolean> => (await tx.identity.findFirstOrThrow()).restored;

export const restoredError = (): TurnsheetError =>
  new TurnsheetError(
    "restored",
    'This office was restored from a backup, so nothing is sent until you have looked. See "turnsheet mail outbox", then "turnsheet mail resume".',
  );
