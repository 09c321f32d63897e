import { destination, type Logger, pino, stdTimeFunctions } from "pino";

export type { Logger };

/** JSON lines on standard error, written at once so that a crash loses none. Never give it a mail's text or subject. */
export const createLogger = (): Logger =>
  pino(
    { base: null, timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    destination({ fd: 2, sync: true }),
  );
