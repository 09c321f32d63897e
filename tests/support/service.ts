import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { BIN } from "../../scripts/command.ts";
import { ACCOUNT } from "../../scripts/servers/imap.ts";

export const SERVER_PASSWORDS = { TURNSHEET_IMAP_PASSWORD: ACCOUNT.pass, TURNSHEET_SMTP_PASSWORD: ACCOUNT.pass };

/** The built command's `serve`, in a process of its own. */
export function startService(home, env = {}) {
  const child = spawn(process.execPath, [BIN, "--home", home, "serve"], {
    env: { ...process.env, ...SERVER_PASSWORDS, ...env },
  });
  const exited = once(child, "close");
  const service = {
    log: "",
    async stop(signal) {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  child.stderr.on("data", (text) => {
    service.log += text;
  });
  onTestFinished(() => service.stop("SIGKILL"));
  return service;
}

export const eventually = (check, timeout = 60_000) => vi.waitFor(check, { timeout, interval: 200 });
