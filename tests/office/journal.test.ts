import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aCorewardOffice, anOffice, ENGINES, storedIn } from "../support/office.ts";

const COREWARD = ENGINES.find(({ id }) => id === "coreward");
const rowsIn = (desk, query) => desk.office.database.read((tx) => tx.$queryRawUnsafe(query));

/** Counts the reports that are unpacked from now on. */
function watchReports() {
  const expand = vi.spyOn(COREWARD.packing.documents, "expand");
  onTestFinished(() => expand.mockRestore());
  return expand;
}

test("the journal keeps replaced records only of the latest run and the edits since, which a rerun puts back", async () => {
  const desk = await aCorewardOffice();
  for (const _turn of [1, 2]) {
    await desk.play();
    await desk.edit("give 500 credits to player 1");
  }
  const kept = () =>
    rowsIn(desk, "SELECT DISTINCT kind, turn FROM ReplacedRecord JOIN Entry ON id = entryId ORDER BY id");
  expect(await kept()).toEqual([
    { kind: "run", turn: 2 },
    { kind: "edit", turn: 2 },
  ]);
  expect(await rowsIn(desk, "SELECT DISTINCT kind FROM EntryBatch")).toEqual([{ kind: "events" }]);
  expect((await desk.rerun()).differ).toEqual([]);
  await desk.release();
  expect([await kept(), (await verifyGame(desk.office, "alpha")).result]).toEqual([
    [{ kind: "run", turn: 2 }],
    "match",
  ]);
});

test("a replay notices a changed digest, and a changed piece of knowledge", async () => {
  const verdictAfter = async (damage) => {
    const desk = await aCorewardOffice({ players: 1 });
    await desk.play();
    await desk.office.database.write((tx) => tx.$executeRawUnsafe(damage));
    return (await verifyGame(desk.office, "alpha")).detail;
  };
  expect(await verdictAfter("UPDATE Entry SET changesDigest = 'x' WHERE kind = 'run'")).toContain(
    "its changes to the game differ",
  );
  expect(
    await verdictAfter("UPDATE Knowledge SET json = json_set(json, '$.star', 'Z9') WHERE json LIKE '{\"hex%'"),
  ).toContain("the report of player 1 differs");
});

test("a run takes the reading of orders that was made when they came, and opens no report", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / NAME First / MOEV");
  await desk.send(1, "SHIP 1 / NAME Second / REPEAT SURVEY");
  await desk.send(2, "SHIP 1 / ENCOUNTER NOMADS TRADE");
  const unpacked = watchReports();
  await desk.run();
  expect(unpacked).not.toHaveBeenCalled();
  await desk.release({ force: true });
  expect((await desk.report(1)).ships[0]).toMatchObject({ name: "Second", standing: ["SURVEY"] });
  expect((await desk.report(2)).ships[0].plan.encounters).toEqual({ nomads: "trade" });
  expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
});

test.each([
  [
    "the orders on file are other ones",
    (desk) =>
      desk.office.database.write((tx) => tx.submission.updateMany({ data: { corrected: "SHIP 1\nNAME Mended" } })),
    "Mended",
  ],
  ["the report is made again", (desk) => desk.edit("give 5 credits to player 1", { tell: true }), "Sent"],
])("that reading is passed over once %s", async (_when, change, name) => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.send(1, "SHIP 1 / NAME Sent");
  const before = storedIn(join(desk.home, "turnsheet.db")).PreparedOrders;
  await change(desk);
  const isRenewed = storedIn(join(desk.home, "turnsheet.db")).PreparedOrders !== before;
  const unpacked = watchReports();
  await desk.run();
  expect([isRenewed, unpacked.mock.calls.length]).toEqual([false, 1]);
  await desk.release({ force: true });
  expect((await desk.report(1)).ships[0].name).toBe(name);
});

test("a pass of the service in which nothing is due opens as many transactions for many games as for one", async () => {
  const desk = await anOffice({
    at: "2027-03-01T12:00Z",
    game: { first: "2027-03-20T18:00", every: "1w", zone: "UTC" },
  });
  const transactionsOfAPass = async () => {
    const spies = ["read", "write"].map((kind) => vi.spyOn(desk.office.database, kind));
    await desk.tick();
    const count = spies.flatMap(({ mock }) => mock.calls).length;
    for (const spy of spies) spy.mockRestore();
    return count;
  };
  const forOne = await transactionsOfAPass();
  for (const [name, settings] of Object.entries({
    weekly: { first: "2027-03-21T18:00", every: "1w", zone: "UTC" },
    rolling: { pace: "rolling", every: "1d", dropAfter: 3 },
  })) {
    await createGame(desk.office, name, { engine: "tally", ...settings });
    await addPlayers(desk.office, name, [{ name: "One" }]);
    await startGame(desk.office, name);
  }
  expect(await transactionsOfAPass()).toBe(forOne);
});

test("a run that is cut off after its reports leaves none that cannot be read", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await desk.send(1, "SHIP 1 / ENCOUNTER NOMADS TRADE");
  await desk.office.database.write((tx) =>
    tx.$executeRawUnsafe(
      "CREATE TRIGGER cut BEFORE UPDATE OF changesDigest ON Entry BEGIN SELECT RAISE(ABORT, 'Cut off'); END",
    ),
  );
  await expect(desk.run()).rejects.toThrow("Cut off");
  await desk.office.database.write((tx) => tx.$executeRawUnsafe("DROP TRIGGER cut"));
  expect(await rowsIn(desk, "SELECT turn FROM Report ORDER BY turn")).toEqual([{ turn: 0 }, { turn: 1 }]);
  await erasePerson(desk.office, "1");
  expect(storedIn(join(desk.home, "turnsheet.db")).Report).not.toContain("Captain 1");
});
