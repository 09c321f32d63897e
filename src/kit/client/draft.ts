import { useEffect, useState } from "preact/hooks";
import type { DeskData, OnFile } from "../client-data.ts";
import { withFinal } from "./order-text.ts";

/** The text in the box, as the browser keeps it between visits. */
export interface Draft {
  turn: number;
  text: string;
  /** What it was when it last agreed with the orders on file, and the mark that those then had. */
  filed: string;
  mark?: string;
}

export function draftOf({ turn, blank, isOwnForm }: DeskData, onFile?: OnFile): Draft {
  const { lines = [], isFinal = false, mark } = onFile ?? {};
  const whole = lines.length === 0 ? blank : isOwnForm ? [...lines, ""] : [...blank.filter(Boolean), ...lines, ""];
  const text = withFinal(whole.join("\n"), isFinal);
  return { turn, text, filed: text, mark };
}

export const isUnsent = ({ text, filed }: Draft): boolean => text.trim() !== filed.trim();

/** A browser may forbid its storage, or have filled it. */
function stored<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}

export interface Drafting {
  draft: Draft;
  setDraft(change: (draft: Draft) => Draft): void;
  /** False where it would not survive a reload. */
  isKept: boolean;
  /** Work for an earlier turn that was never sent. */
  leftOver: Draft | null;
  dropLeftOver(): void;
}

export function useDraft(data: DeskData): Drafting {
  const { door, turn } = data;
  const prefix = `turnsheet ${door.key} `;
  const kept = (key: string): Draft | null => stored((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  const [draft, setDraft] = useState(() => {
    const [fresh, old] = [draftOf(data, door.kind === "site" ? door.onFile : undefined), kept(prefix + turn)];
    return old && (isUnsent(old) || old.mark === fresh.mark) ? old : fresh;
  });
  const earlier = (): string[] =>
    (stored((storage) => Object.keys(storage)) ?? []).filter(
      (key) => key.startsWith(prefix) && Number(key.slice(prefix.length)) < turn,
    );
  // Nobody can tell whether a file's orders were mailed, so only the site speaks of left-overs.
  const [leftOver, setLeftOver] = useState(
    () =>
      (door.kind === "site" &&
        earlier()
          .map(kept)
          .find((one) => one && isUnsent(one))) ||
      null,
  );
  const [isKept, setKept] = useState(true);

  useEffect(
    () => setKept(stored((storage) => storage.setItem(prefix + turn, JSON.stringify(draft))) !== null),
    [draft],
  );
  useEffect(() => {
    if (!leftOver) for (const key of earlier()) stored((storage) => storage.removeItem(key));
  }, [leftOver]);
  useEffect(() => {
    const warn = (event: Event): void => (isUnsent(draft) && !isKept ? event.preventDefault() : undefined);
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [draft, isKept]);
  return { draft, setDraft, isKept, leftOver, dropLeftOver: () => setLeftOver(null) };
}
