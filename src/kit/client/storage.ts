/** The text in the box, as the browser keeps it between visits. */
export interface Draft {
  turn: number;
  text: string;
  /** What it was when it last agreed with the orders on file, and the mark that those then had. */
  filed: string;
  mark?: string;
}

export const isUnsent = ({ text, filed }: Draft): boolean => text.trim() !== filed.trim();

/** A browser may forbid its storage, or have filled it. */
export function stored<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export const keptDraft = (key: string): Draft | null => stored((storage) => JSON.parse(storage.getItem(key) ?? "null"));

export const unsentKeys = (): string[] =>
  (stored((storage) => Object.keys(storage)) ?? []).filter((key) => {
    const draft = key.startsWith("turnsheet ") && keptDraft(key);
    return draft && isUnsent(draft);
  });
