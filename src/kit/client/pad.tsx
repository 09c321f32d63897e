import { useEffect, useRef, useState } from "preact/hooks";
import { withFixes } from "../orders/problems.ts";
import { Mailing } from "./mailing.tsx";
import { ask, wordsOf } from "./office.ts";
import { isFinal, ordersInMail, withFinal } from "./order-text.ts";
import { Receipt } from "./receipt.tsx";
import { Sending } from "./sending.tsx";
import type { DeskState } from "./state.ts";
import { isUnsent } from "./storage.ts";

function statusOf({ draft, desk: { data }, isKept }: DeskState): { text: string; isUnsent: boolean } {
  if (isUnsent(draft)) return { text: isKept ? "Unsent" : "Unsent, and lost if you leave", isUnsent: true };
  const hasOrders = data.door.kind === "site" && draft.filed.trim() !== withFinal(data.blank.join("\n"), false).trim();
  return { text: !hasOrders ? "None sent" : isFinal(draft.text) ? "On file, final" : "On file", isUnsent: false };
}

/** The order text, which is always in view, with what the checker makes of it. */
export function Pad({ state }: { state: DeskState }) {
  const { draft, setDraft, desk, checkFault, leftOver, dropLeftOver } = state;
  const [{ data, check }, status] = [desk, statusOf(state)];
  const { door } = data;
  const box = useRef<HTMLTextAreaElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [fileFault, setFileFault] = useState<string | null>(null);
  const edit = (change: (text: string) => string): void => setDraft((old) => ({ ...old, text: change(old.text) }));

  // A button's order is shown as it is added.
  const before = useRef(draft.text);
  useEffect(() => {
    const [old, lines, element] = [before.current.split("\n"), draft.text.split("\n"), box.current];
    before.current = draft.text;
    const changed = lines.findIndex((line, at) => line !== old[at]);
    if (element && element !== document.activeElement && changed >= 0)
      element.scrollTop = ((changed + 2) / lines.length) * element.scrollHeight - element.clientHeight;
  }, [draft.text]);

  function showLine(line: number): void {
    const lines = draft.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
    box.current?.focus();
    box.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  async function upload(input: HTMLInputElement): Promise<void> {
    setFileFault(null);
    for (const file of [...(input.files ?? [])])
      try {
        const { text } =
          door.kind === "site"
            ? await ask<{ text: string }>(door, `upload?name=${encodeURIComponent(file.name)}`, file)
            : { text: await file.text() };
        const lines = (ordersInMail(text) ?? text).replace(/\r\n?/g, "\n").trimEnd();
        // A game's own form is the whole of the orders.
        edit((old) => (data.isOwnForm ? `${lines}\n` : `${old.trimEnd()}\n${lines}\n`));
      } catch (error) {
        setFileFault(`${file.name} was not added. ${wordsOf(error)}`);
      }
    input.value = "";
  }

  function paste(event: ClipboardEvent): void {
    const [orders, element] = [ordersInMail(event.clipboardData?.getData("text") ?? ""), box.current];
    if (orders === undefined || !element) return;
    event.preventDefault();
    element.setRangeText(orders, element.selectionStart, element.selectionEnd, "end");
    edit(() => element.value);
  }

  const problems = check?.problems.length ?? 0;
  const left = check?.budget && "left" in check.budget ? `${check.budget.left} left` : null;
  const summary = [
    problems > 0 && `${problems} ${problems === 1 ? "problem" : "problems"}`,
    checkFault && "not checked",
    left,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <section class={`pad${isOpen ? " open" : ""}`} aria-label="Your orders">
      <div class="pad-head">
        <h2>
          <label for="order-text">{data.turn === 0 ? "Your design" : `Turn ${data.turn}`}</label>
        </h2>
        <span class={`status${status.isUnsent ? " unsent" : ""}`} role="status">
          {status.text}
        </span>
        <span class={`summary${problems > 0 || checkFault ? " bad" : ""}`} role="status">
          {summary}
        </span>
        <button type="button" class="link more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Less" : "More"}
        </button>
      </div>
      <textarea
        id="order-text"
        ref={box}
        value={draft.text}
        spellcheck={data.forms.length === 0 && !data.isOwnForm}
        autocapitalize="off"
        onInput={({ currentTarget: { value } }) => edit(() => value)}
        onPaste={paste}
      />
      <div class="actions">
        <label class="tick" title="The turn need not wait for its deadline on your account">
          <input
            type="checkbox"
            checked={isFinal(draft.text)}
            onChange={({ currentTarget: { checked } }) => edit((text) => withFinal(text, checked))}
          />{" "}
          Final
        </label>
        <label class="button upload">
          Add a file
          <input type="file" multiple onChange={({ currentTarget }) => upload(currentTarget)} />
        </label>
        {door.kind === "site" ? <Sending state={state} door={door} /> : <Mailing state={state} />}
      </div>
      {fileFault && (
        <p class="fault" role="alert">
          {fileFault}
        </p>
      )}
      {leftOver && (
        <div class="fault outcome">
          <p>
            Turn {leftOver.turn} is over, and your last changes to its orders were never sent from this browser. They
            stood so:
          </p>
          <pre>{leftOver.text}</pre>
          <button type="button" onClick={dropLeftOver}>
            Forget them
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section class="checked" aria-label="What your orders come to" tabIndex={0}>
        {checkFault && <p class="warning">{checkFault}</p>}
        {check && (
          <Receipt
            check={check}
            onLine={showLine}
            onFix={(problem) => edit((text) => withFixes(text.split("\n"), [problem]).join("\n"))}
          />
        )}
      </section>
    </section>
  );
}
