import { useState } from "preact/hooks";
import type { DeskReceipt, OnFile, Online } from "../client-data.ts";
import { draftOf } from "./draft.ts";
import { ask, Refused, wordsOf } from "./office.ts";
import { asAddition, OrderText } from "./order-text.ts";
import type { DeskState } from "./state.ts";
import { isUnsent } from "./storage.ts";

type Outcome = { kind: "taken" | "failed"; text: string; code?: string } | { kind: "changed"; onFile: OnFile };

function inWords({ turn, taken, problems, onFile }: DeskReceipt): Outcome {
  if (!taken) {
    const standing = onFile.lines.length > 0 ? " Your earlier orders stand." : "";
    return { kind: "failed", text: `Not taken: there is no order here that can be used.${standing}` };
  }
  if (onFile.lines.length === 0) return { kind: "taken", text: `You have no orders on file for turn ${turn}.` };
  const left = problems.filter(({ isKept }) => !isKept).length;
  const but =
    left > 0 ? `, less ${left === 1 ? "the line that has a problem" : `the ${left} lines that have problems`}` : "";
  return { kind: "taken", text: `Your orders for turn ${turn} are on file${but}.` };
}

export function Sending({ state, door }: { state: DeskState; door: Online }) {
  const { draft, setDraft, setOnFile, desk } = state;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isBusy, setBusy] = useState(false);

  function adopt(onFile: OnFile): void {
    setOnFile(onFile.lines);
    setDraft(() => draftOf(desk.data, onFile));
  }
  const clashesWith = ({ lines }: OnFile): string[] =>
    [...new OrderText(desk.data).ordersIn(lines.join("\n"))]
      .filter(
        ([heading, orders]) =>
          desk.data.forms.length > 0 &&
          desk.ordersOf(heading).length > 0 &&
          !orders.every((order) => desk.has(heading, order)),
      )
      .map(([heading]) => heading || "no unit");
  async function send(mark = draft.mark, isAddition = false): Promise<void> {
    const { text, turn } = draft;
    setBusy(true);
    try {
      const receipt = await ask<DeskReceipt>(door, "orders", {
        text: isAddition ? asAddition(text) : text,
        turn,
        mark,
      });
      setOutcome(inWords(receipt));
      if (!receipt.taken) return;
      setOnFile(receipt.onFile.lines);
      // Without REPLACE ALL there may be more on file than in the text. They may also have typed on meanwhile.
      const isPart = isAddition || (asAddition(text) === text && !desk.data.isOwnForm && receipt.problems.length === 0);
      setDraft((now) =>
        isPart && now.text === text
          ? draftOf(desk.data, receipt.onFile)
          : { ...now, filed: text, mark: receipt.onFile.mark },
      );
    } catch (error) {
      const code = error instanceof Refused ? error.code : "";
      const onFile = code === "changed" && (await ask<OnFile>(door, "on-file").catch(() => null));
      const doubt = code === "unreachable" ? "They may not have arrived, so send them again." : "Nothing was sent.";
      setOutcome(onFile ? { kind: "changed", onFile } : { kind: "failed", code, text: `${wordsOf(error)} ${doubt}` });
    } finally {
      setBusy(false);
    }
  }

  return (
    <>
      <button type="button" class="primary" aria-disabled={isBusy} onClick={() => isBusy || send()}>
        {isBusy ? "Sending…" : "Send"}
      </button>
      <div class="outcome" role="status">
        {outcome?.kind === "taken" && !isUnsent(draft) && <p class="done">{outcome.text}</p>}
        {outcome?.kind === "failed" && (
          <p class="fault">
            {outcome.text} {outcome.code === "signed-out" && <a href={door.path}>Sign in again</a>}
            {outcome.code === "late" && <a href={door.path}>Go to the new turn</a>}
          </p>
        )}
        {outcome?.kind === "changed" && (
          <div class="fault">
            <p>Not sent. These orders of yours have come since you began:</p>
            <pre>{outcome.onFile.lines.join("\n") || "(none)"}</pre>
            {clashesWith(outcome.onFile).length > 0 && (
              <p>
                Both have orders for {clashesWith(outcome.onFile).join(", ")}. There, yours would take the place of
                those: to have both, copy those into yours first.
              </p>
            )}
            <div class="chips">
              {!desk.data.isOwnForm && (
                <button type="button" onClick={() => send(outcome.onFile.mark, true)}>
                  Add mine to them
                </button>
              )}
              <button type="button" onClick={() => send(outcome.onFile.mark)}>
                Send mine in their place
              </button>
              <button
                type="button"
                onClick={() => {
                  adopt(outcome.onFile);
                  setOutcome(null);
                }}
              >
                Keep those, and drop mine
              </button>
            </div>
          </div>
        )}
      </div>
    </>
  );
}
