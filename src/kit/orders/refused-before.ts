// A player acts on their receipt, so what it refused must stay refused when a later release could understand it. Orders
// that came before an upgrade are read with one more line, which lists those refusals.

const MARK = "; refused by an earlier release:";

export const withRefusals = (text: readonly string[], lines: string): string[] => [...text, `${MARK} ${lines}`];

/** Null for orders that this release has answered. */
export function refusedBefore(text: readonly string[]): Set<number> | null {
  const last = text.at(-1);
  return last?.startsWith(MARK) ? new Set(last.match(/\d+/g)?.map(Number)) : null;
}
