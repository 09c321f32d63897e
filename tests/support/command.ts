import { vi } from "vitest";
import { createProgram } from "../../src/cli/program.ts";

/** Gives a command in this process, which spares a second of starting. */
export async function commandIn(home, words, env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const output = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const { status, json } = await createProgram({})
    .parseAsync([...words, "--home", home, "--json"], { from: "user" })
    .then(
      () => ({ status: process.exitCode ?? 0, json: JSON.parse(output.mock.calls.map(([text]) => text).join("")) }),
      ({ code, message }) => ({ status: code === "usage" ? 2 : 1, json: { error: { code, message } } }),
    );
  process.exitCode = undefined;
  output.mockRestore();
  vi.unstubAllEnvs();
  return { status, json };
}
