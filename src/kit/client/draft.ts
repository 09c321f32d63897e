import { useEffect, useState } from "preact/hooks";
import type { DeskData, OnFile } from "../client-data.ts";
import { withFinal } from "./order-text.ts";
import { type Draft, isUnsent, keptDraft, stored } from "./storage.ts";

export function draftOf({ turn, blank, isOwnForm }: DeskData, onFile?: OnFile): Draft {
  const { lines = [], isFinal = false, mark } = onFile ?? {};
  const whole = lines.length === 0 ? blank : isOwnForm ? [...lines, ""] : [...blank.filter(Boolean), ...lines, ""];
  const text = withFinal(whole.join("\n"), isFinal);
  return { turn, text, filed: text, mark };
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
  const [draft, setDraft] = useState(() => {
    const [fresh, old] = [draftOf(data, door.kind === "site" ? door.onFile : undefined), keptDraft(prefix + turn)];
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
          .map(keptDraft)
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
