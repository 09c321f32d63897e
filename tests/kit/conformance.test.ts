import { expect, test } from "vitest";
import { defineEngine } from "../../src/kit/index.ts";
import { checkEngine } from "../../src/office/desk/conformance.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { openOffice } from "../../src/office/games/opening.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { anOffice, ENGINES } from "../support/office.ts";
import { TALLY, TALLY_RULES } from "../support/tally.ts";

const failedBy = async (engine) =>
  (await checkEngine([engine], engine.id))
    .filter(({ status }) => status === "failed")
    .map(({ name, detail }) => `${name}: ${detail}`);

// Those that need an outside program are checked with it, in tests/programs.
const WHOLE = ENGINES.filter(({ options }) => !Object.values(options).some(({ isNeeded }) => isNeeded));

test.each(WHOLE)("$id keeps the contract", async (engine) => {
  expect(await failedBy(engine)).toEqual([]);
});

const spoilt = (kind, change) => ({
  play: async (step, at, state) => {
    const played = await TALLY_RULES.play(step, at, state);
    return step.kind === kind ? change(played) : played;
  },
});
const lucky = (one) => ({ ...one, total: Math.random() });

test.each([
  [
    ["the same inputs", "a discarded draft", "a rerun restores", "replay"],
    spoilt("run", (played) => ({
      ...played,
      changes: played.changes.map(lucky),
      documents: played.documents.map(lucky),
    })),
  ],
  [["a rerun restores"], spoilt("takeback", (played) => ({ ...played, changes: [] }))],
  [
    ["bad orders", "late joiners", "units", "written reports"],
    {
      ...spoilt("join", (played) => ({ ...played, documents: [] })),
      check: (text, ...rest) => (text.length > 1000 ? text.nothing() : TALLY.check(text, ...rest)),
      units: { name: "half", of: () => 0.5 },
      can: { written: true },
    },
  ],
])("an engine that breaks it is found out: %j", async (checks, faults) => {
  const failed = (await failedBy(defineEngine({ ...TALLY_RULES, ...faults }))).join("\n");
  for (const check of checks) expect(failed).toContain(check);
});

test("a slow check keeps nobody from writing to the office", async () => {
  const desk = await anOffice({ players: 0, started: false });
  const check = async (...given) => {
    await desk.office.database.write((tx) => tx.person.create({ data: { name: "Meanwhile", delivery: "none" } }));
    return TALLY.check(...given);
  };
  const office = await openOffice(desk.home, {}, [{ ...TALLY, check }, ...ENGINES.filter(({ id }) => id !== "tally")]);
  await createGame(office, "beta", {});
  await addPlayer(office, "beta", { name: "Ada" });
  await startGame(office, "beta");
  expect((await takeOrderText(office, "beta", 1, "7", true)).orders).toEqual(["7"]);
  await office.database.close();
});

test("an engine that counts no units refuses fees by them, and says what else it lacks", async () => {
  const desk = await anOffice();
  const least = { ...desk.office, engines: [defineEngine(TALLY_RULES)] };
  await expect(createGame(least, "beta", { fees: "per-unit" })).rejects.toThrow("counts no units");
  await expect(createGame(desk.office, "beta", { engine: "tally", start: "homeworld" })).rejects.toThrow(
    "takes no --start",
  );
  await expect(desk.edit("give 1")).rejects.toMatchObject({ code: "unsupported" });
});
