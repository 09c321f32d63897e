/** Without a zone it is by the browser's own clock. */
export const timeInWords = (at: string, timeZone?: string): string =>
  new Date(at).toLocaleString("en-GB", {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
