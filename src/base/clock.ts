import { UsageError } from "./errors.ts";

export type Clock = () => Date;

/** The real time, unless TURNSHEET_NOW fixes it for a rehearsal. */
export function clockFrom(env: NodeJS.ProcessEnv): Clock {
  const fixed = env.TURNSHEET_NOW;
  if (!fixed) return () => new Date();
  if (!/^\d{4}-\d\d-\d\d/.test(fixed) || Number.isNaN(Date.parse(fixed))) {
    throw new UsageError(`TURNSHEET_NOW is "${fixed}", which is not an ISO time such as 2027-03-07T18:00:00Z.`);
  }
  return () => new Date(fixed);
}
