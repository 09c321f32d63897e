import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BIN } from "../../scripts/command.ts";
import { aFolder } from "./office.ts";

/** The built command in a real terminal: tmux, on a socket of its own. */
export function aTerminal(home, args, { env = {}, columns = 80, rows = 24 } = {}) {
  const socket = join(aFolder(), "tmux");
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], { encoding: "utf8" });
  const settings = Object.entries(env).flatMap(([name, value]) => ["-e", `${name}=${value}`]);
  const command = `"${process.execPath}" "${BIN}" --home "${home}" ${args}; echo "ended with $?"; sleep 600`;
  tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, ...settings, command);
  let isOpen = true;
  const terminal = {
    screen: () => tmux("capture-pane", "-p"),
    title: () => tmux("display-message", "-p", "#{pane_title}"),
    press: (...keys) => tmux("send-keys", ...keys),
    type: (text) => tmux("send-keys", "-l", text),
    shows: (pattern) => expect.poll(terminal.screen, { timeout: 20_000, interval: 50 }).toMatch(pattern),
    close() {
      if (isOpen) tmux("kill-server");
      isOpen = false;
    },
  };
  onTestFinished(terminal.close);
  return terminal;
}
