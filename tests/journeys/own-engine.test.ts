import { appendFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { aFolder, anOffice } from "../support/office.ts";

test("a moderator's own engine is played only as it was accepted, wherever it is moved to", async () => {
  const { command } = await anOffice({ players: 0, started: false, game: { engine: "by-hand" } });
  const [engine, moved] = [join(aFolder(), "race"), join(aFolder(), "race")];
  await command("engine", "new", engine);
  await command("game", "new", "beta", "--engine", engine);
  for (const name of ["Ada", "Ben"]) await command("player", "add", "beta", "--name", name);
  expect(await command("game", "start", "beta")).toMatchObject({ players: 2 });

  appendFileSync(join(engine, "index.js"), "// Changed\n");
  expect(await command("turn", "run", "beta")).toMatchObject({ status: 1, error: { code: "engine-changed" } });
  renameSync(engine, moved);
  expect(await command("turn", "run", "beta")).toMatchObject({ status: 1, error: { code: "engine-missing" } });
  expect((await command("queue")).items).toMatchObject([{ kind: "held", summary: expect.stringContaining(engine) }]);
  expect(await command("player", "add", "alpha", "--name", "Cy")).toMatchObject({ status: 0 });

  await command("game", "set", "beta", "--engine", moved);
  expect(await command("turn", "run", "beta")).toMatchObject({ status: 0, turn: 1 });
});
