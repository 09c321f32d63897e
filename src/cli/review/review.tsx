import type { Instance } from "ink";
import { rest } from "../../base/waiting.ts";
import type { Office } from "../../office/home/office.ts";
import { edit } from "../editor.ts";
import { ESC, KeyReader } from "./keys.ts";
import { layOut } from "./layout.ts";
import { Session } from "./session.ts";

/** The terminal's second screen, and marks round pasted text. */
const ENTER = `${ESC}[?1049h${ESC}[?2004h${ESC}[H`;
const LEAVE = `${ESC}[?2004l${ESC}[?1049l${ESC}[?25h`;

const FOLLOW_MS = 1000;

/** Runs until the moderator quits. Says how many items still wait. */
export async function review(office: Office): Promise<number> {
  // Ink draws only its last frame where it finds this set, though there is a terminal to draw on.
  process.env.CI = "false";
  const [{ render }, { Screen }] = [await import("ink"), await import("./screen.tsx")];
  const { stdin, stdout } = process;
  const stop = new AbortController();
  let ink: Instance | null = null;

  const screen = () => {
    const [columns, rows] = [stdout.columns || 80, stdout.rows || 24];
    return <Screen frame={layOut(session, columns, rows)} columns={columns} rows={rows} />;
  };
  const open = (): void => {
    stdout.write(ENTER);
    stdin.setRawMode(true).resume();
    ink = render(screen(), { exitOnCtrlC: false, patchConsole: false, maxFps: 120 });
  };
  const close = (): void => {
    if (!ink) return;
    ink.unmount();
    ink = null;
    stdin.setRawMode(false).pause();
    stdout.write(LEAVE);
  };
  const session = new Session(office, {
    async edit(path, text) {
      close();
      try {
        return edit(path, text);
      } finally {
        open();
      }
    },
    quit: () => stop.abort(),
  });

  let isDrawDue = false;
  const draw = (): void => {
    if (isDrawDue) return;
    isDrawDue = true;
    // Keys that come together are drawn once.
    setImmediate(() => {
      isDrawDue = false;
      ink?.rerender(screen());
    });
  };
  const keys = new KeyReader();
  const onData = (chunk: string): void => {
    // Text that is pasted with no prompt open must not be taken for commands.
    for (const { key, pasted } of keys.read(chunk))
      if (!pasted || session.mode.name === "type" || session.mode.name === "search") void session.press(key);
  };
  const onResize = (): void => {
    close();
    open();
  };

  await session.follow();
  session.onChange = draw;
  stdin.setEncoding("utf8").on("data", onData);
  stdout.on("resize", onResize);
  process.once("exit", close);
  for (const signal of ["SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort());
  open();
  try {
    while (!stop.signal.aborted) {
      await rest(FOLLOW_MS, stop.signal);
      await session.follow();
    }
  } finally {
    stdin.off("data", onData);
    stdout.off("resize", onResize);
    close();
  }
  return session.all.length;
}
