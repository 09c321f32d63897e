import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { TurnsheetError } from "../base/errors.ts";
import { readTextFile } from "../base/files.ts";

/** Begins a line that is only for the moderator to read. */
export const ASIDE = "; ! ";

/** A second window on the same file, at the first such line. */
const VIM_SPLIT = `-c "vsplit | wincmd l | call search('^${ASIDE}') | exe 'normal zt' | wincmd h | au QuitPre * only"`;

/** Lets the moderator edit text in their own editor. The file stays until the caller has used the text. */
export function edit(path: string, text: string): string {
  const editor = process.env.VISUAL || process.env.EDITOR || (process.platform === "win32" ? "notepad" : "vi");
  writeFileSync(path, text, { mode: 0o600 });
  // Through the shell, since EDITOR may carry flags; the path goes by the environment to need no quoting.
  const file = process.platform === "win32" ? '"%TURNSHEET_FILE%"' : '"$TURNSHEET_FILE"';
  const flags = /\bn?vim$/.test(editor) && text.split(ASIDE).length > 2 ? VIM_SPLIT : "";
  const { status } = spawnSync(`${editor} ${flags} ${file}`, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, TURNSHEET_FILE: path },
  });
  if (status !== 0)
    throw new TurnsheetError(
      "editor-failed",
      `The editor "${editor}" did not finish, so nothing was changed. Set EDITOR to choose another.`,
    );
  return readTextFile(path);
}

/** Shows a picture in the program that VIEWER names, or the system's own. */
export function view(path: string, onFailure: (why: string) => void): void {
  const viewer = process.env.VIEWER || { darwin: "open", win32: "explorer" }[process.platform as string] || "xdg-open";
  spawn(viewer, [path], { stdio: "ignore", detached: true })
    .on("error", () => onFailure(`"${viewer}" could not be run. Set VIEWER, or open ${path} yourself.`))
    .unref();
}
