import { UsageError } from "./errors.ts";
import { memoised } from "./lazy.ts";
import { count } from "./text.ts";

const formatIn = memoised(
  (timeZone) =>
    new Intl.DateTimeFormat("en-GB", {
      timeZone,
      weekday: "long",
      day: "numeric",
      month: "long",
      year: "numeric",
      hour: "2-digit",
      minute: "2-digit",
    }),
);

/** "Sunday 7 March 2027" */
export function formatDay(time: Date | string, zone: string): string {
  const parts = formatIn(zone).formatToParts(new Date(time));
  return ["weekday", "day", "month", "year"]
    .map((wanted) => parts.find(({ type }) => type === wanted)?.value)
    .join(" ");
}

/** "Sunday 7 March 2027, 18:00 (America/Chicago)" */
export const formatTime = (time: Date | string, zone: string): string =>
  `${formatDay(time, zone)}, ${formatIn(zone).format(new Date(time)).slice(-5)} (${zone})`;

export const isoDay = (time: Date): string => time.toISOString().slice(0, 10);

/** In UTC, for a list: "2027-03-07 18:30". */
export const dayAndMinute = (time: Date): string => time.toISOString().slice(0, 16).replace("T", " ");

export const isoSeconds = (time: Date): string => time.toISOString().replace(/\.\d+Z$/, "Z");

/** In its standard spelling. */
export function parseZone(typed: string): string {
  const name = typed.trim().replaceAll(" ", "_");
  const known = Intl.supportedValuesOf("timeZone");
  const listed = known.find((zone) => zone.toLowerCase() === name.toLowerCase());
  if (listed) return listed;
  if (/^(utc|gmt)$/i.test(name)) return "UTC";
  try {
    // An abbreviation such as CST is taken by Intl, but names several zones or none with summer time.
    if (name.includes("/") && formatIn(name)) return name;
  } catch {
    // It gets the same advice as any other.
  }
  const city = name.toLowerCase().split("/").at(-1) ?? "";
  const guess = known.find(
    (zone) => city.length > 3 && zone.toLowerCase().split("/").at(-1)?.startsWith(city.slice(0, 4)),
  );
  throw new UsageError(
    `"${typed}" is not a time zone. ${guess ? `Did you mean ${guess}?` : "Give one such as America/Chicago or Europe/London."}`,
  );
}

const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };

/** Minutes, from "90m", "2h", "3 days" or "1w". */
export function parseSpan(typed: string): number {
  if (typed.trim() === "0") return 0;
  const [, number, unit = ""] = /^(\d{1,4}) ?(m|min|minutes?|h|hours?|d|days?|w|weeks?)$/i.exec(typed.trim()) ?? [];
  if (number === undefined)
    throw new UsageError(`"${typed}" is not a length of time. Write one such as 30m, 2h, 3d or 1w.`);
  return Number(number) * (MINUTES_IN[unit.charAt(0).toLowerCase()] ?? 1);
}

export function formatSpan(minutes: number): string {
  const [unit, size] = Object.entries(MINUTES_IN).findLast(([, each]) => minutes > 0 && minutes % each === 0) ?? [
    "m",
    1,
  ];
  return count(minutes / size, { m: "minute", h: "hour", d: "day", w: "week" }[unit] ?? unit);
}
