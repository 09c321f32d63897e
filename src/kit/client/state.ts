import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DeskCheck, DeskData } from "../client-data.ts";
import { type Drafting, useDraft } from "./draft.ts";
import { ask, wordsOf } from "./office.ts";
import { isSame, OrderText } from "./order-text.ts";

/** What an engine's pages work with. */
export interface Desk {
  data: DeskData;
  /** Of the text as it stands. Null until one has been made, and where there is nobody to make it. */
  check: DeskCheck | null;
  /** The first lines of the orders under a heading, or with "" of the player's own. */
  ordersOf(heading: string): string[];
  has(heading: string, order: string): boolean;
  /** Adds an order, in place of any that `replaces` accepts. */
  give(heading: string, order: string, replaces?: (line: string) => boolean): void;
  withdraw(heading: string, isMeant: (line: string) => boolean): void;
  /** What the engine's `glance` made of an earlier report. */
  glance(turn: number): Promise<object>;
  /** Values worth offering for a word of the syntaxes, such as "star". */
  suggestions(noun: string): readonly string[];
}

export interface DeskPage {
  title: string;
  Page: FunctionComponent<{ desk: Desk }>;
}

/** What an engine adds to the plain desk. */
export interface EnginePages {
  pages: DeskPage[];
  /** Without one, the office is asked. */
  check?(text: readonly string[], onFile: readonly string[]): DeskCheck;
  suggestions?(noun: string): readonly string[];
}

/** For the typing to pause. The office is asked less often than the browser's own checker. */
const PAUSE_MS = { own: 60, office: 600 };

function useCheck({ door, turn, over }: DeskData, own: EnginePages["check"], text: string, onFile: readonly string[]) {
  const [result, setResult] = useState<{ check: DeskCheck | null; fault: string | null }>({ check: null, fault: null });
  useEffect(() => {
    if (over) return undefined;
    let isWanted = true;
    async function checkIt(): Promise<DeskCheck | null> {
      if (!own) return door.kind === "site" ? ask(door, "check", { text, turn }) : null;
      const start = performance.now();
      const check = own(text.split("\n"), onFile);
      performance.measure("check", { start });
      return check;
    }
    const settle = (): Promise<unknown> =>
      checkIt().then(
        (check) => isWanted && setResult({ check, fault: null }),
        (error: unknown) =>
          isWanted && setResult({ check: null, fault: `These orders have not been checked. ${wordsOf(error)}` }),
      );
    const timer = setTimeout(settle, PAUSE_MS[own ? "own" : "office"]);
    addEventListener("online", settle);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      removeEventListener("online", settle);
    };
  }, [text, onFile]);
  // The reader of plain words is slow the first time, which should not fall on a keystroke.
  const isChecked = result.check !== null;
  useEffect(() => {
    if (isChecked) void Promise.allSettled([(async () => own?.(["please go to the first one, as it is near"], []))()]);
  }, [isChecked]);
  return result;
}

export interface DeskState extends Drafting {
  desk: Desk;
  checkFault: string | null;
  setOnFile(lines: string[]): void;
}

export function useDesk(data: DeskData, engine: EnginePages): DeskState {
  const { door } = data;
  const drafting = useDraft(data);
  const [onFile, setOnFile] = useState(door.kind === "site" ? door.onFile.lines : []);
  const { text } = drafting.draft;
  const { check, fault } = useCheck(data, engine.check, text, onFile);
  const editor = useMemo(() => new OrderText(data), [data]);
  const orders = useMemo(() => editor.ordersIn(text), [text]);
  const edit = (change: (text: string) => string): void =>
    drafting.setDraft((draft) => ({ ...draft, text: change(draft.text) }));
  const ordersOf = (heading: string): string[] => orders.get(heading) ?? [];
  const desk: Desk = {
    data,
    check,
    ordersOf,
    has: (heading, order) =>
      order.split("\n").every((wanted) => ordersOf(heading).some((line) => isSame(line, wanted))),
    give: (heading, order, replaces = () => false) =>
      edit((old) => editor.with(editor.without(old, heading, replaces), heading, order.split("\n"))),
    withdraw: (heading, isMeant) => edit((old) => editor.without(old, heading, isMeant)),
    glance: async (turn) => (door.kind === "site" ? ask(door, `glances/${turn}`) : (door.glances[turn] ?? {})),
    suggestions: (noun) => engine.suggestions?.(noun) ?? [],
  };
  return { ...drafting, desk, checkFault: fault, setOnFile };
}
