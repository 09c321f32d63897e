import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ACCOUNT } from "./servers/imap.ts";

export const BIN = fileURLToPath(new URL("../dist/cli/launch.cjs", import.meta.url));

export interface Finished {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the built command on an office, with the passwords of the loopback servers. */
export function turnsheet(home: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Finished> {
  const settings = {
    TURNSHEET_HOME: home,
    TURNSHEET_NOW: "",
    TURNSHEET_IMAP_PASSWORD: ACCOUNT.pass,
    TURNSHEET_SMTP_PASSWORD: ACCOUNT.pass,
  };
  const options = { env: { ...process.env, ...settings, ...env }, maxBuffer: 2 ** 28 };
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}
