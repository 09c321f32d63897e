import { expect, test } from "vitest";
import { CENTRE, distance } from "../../src/engines/coreward/rules/galaxy/hex.ts";
import { listGames, startGame } from "../../src/office/desk/games.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { aCorewardOffice } from "../support/office.ts";

const homeworlds = (game = {}, more = {}) => aCorewardOffice({ game: { start: "homeworld", ...game }, ...more });

test("a design mailed before the start is priced, can be replaced, and is in the set-up report", async () => {
  const desk = await homeworlds({}, { started: false });
  expect((await desk.send(1, "TALENT TELEPATHY")).outcome).toBe("rejected");
  expect((await desk.lastLetter()).text).toContain("390 points");
  await desk.send(1, "DESIGN SWARM");
  expect((await desk.send(1, 'DESIGN SEER / SPECIES "Oracles"')).outcome).toBe("orders");
  expect((await desk.lastLetter()).subject).toBe("alpha design: orders received");
  await startGame(desk.office, "alpha");
  expect(await desk.report(1)).toMatchObject({ mayDesign: false, species: { name: "Oracles", talent: "telepathy" } });
  expect(await desk.report(2)).toMatchObject({ mayDesign: true, species: { name: "Human" } });
});

test("a design that the moderator gives is taken whole, or the player is not added", async () => {
  const desk = await homeworlds();
  await expect(addPlayer(desk.office, "alpha", { name: "Late", design: ["DESIGN SAURAIN"] })).rejects.toThrow(
    /SAURIAN/,
  );
  expect(await listPlayers(desk.office, "alpha")).toHaveLength(2);
  await addPlayer(desk.office, "alpha", { name: "Late", design: ["design saurian"] });
  const [founder, newcomer] = [await desk.report(1), await desk.report(3)];
  expect(newcomer.species.name).toBe("Saurian");
  expect(distance(newcomer.home, CENTRE)).toBeGreaterThan(distance(founder.home, CENTRE));
});

test("a computer opponent plays by itself, and is never reported missing", async () => {
  const desk = await homeworlds({}, { players: 1 });
  await addPlayer(desk.office, "alpha", { name: "The Hegemony", computer: "conqueror" });
  expect((await desk.run()).missing).toEqual([1]);
  await desk.release();
  expect((await desk.report(2)).events.map(({ type }) => type)).toContain("surveyed");
});

test("an ended game sends final reports, and takes no more turns, players or orders", async () => {
  const desk = await homeworlds();
  await desk.run();
  expect(await endGame(desk.office, "alpha")).toEqual([]);
  expect((await desk.lastLetter()).text).toContain("FINAL STANDINGS");
  expect(await listGames(desk.office)).toMatchObject([{ status: "ended" }]);
  await expect(desk.run()).rejects.toThrow(/has ended/);
  await expect(desk.join(3)).rejects.toThrow(/has ended/);
  expect((await desk.send(1, "SHIP 1 / SURVEY")).outcome).toBe("rejected");
});
