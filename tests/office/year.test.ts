import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "../../src/base/waiting.ts";
import { enterDealing, showAccount } from "../../src/office/accounts/accounts.ts";
import * as backups from "../../src/office/backups/backup.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addPlayer, addStandBy } from "../../src/office/players/players.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { listDeadlines } from "../../src/office/turns/timetable.ts";
import { aMail, anOffice, PASSWORDS } from "../support/office.ts";

const START = Date.parse("2027-01-04T00:30:00Z");
/** It swallows the deadlines of 6, 13 and 20 June. */
const OUTAGE = [Date.parse("2027-06-05T00:00:00Z"), Date.parse("2027-06-22T00:00:00Z")];
const LAST_TURN_OF_THE_DROP_OUT = 17;
const chicago = new Intl.DateTimeFormat("en-GB", {
  timeZone: "America/Chicago",
  weekday: "short",
  hour: "2-digit",
  minute: "2-digit",
});

test("a deadline game and a rolling game run side by side for a year, each turn once and each charge by the plan", async () => {
  const weekly = { first: "2027-01-10T18:00", every: "1w", zone: "America/Chicago", dropAfter: 3 };
  const unattended = { review: "none", creditLimit: "1000.00" };
  const desk = await anOffice({
    players: 0,
    started: false,
    at: START,
    game: { ...weekly, ...unattended, fees: "per-turn" },
  });
  const { office } = desk;
  const person = (number) => ({
    name: `Captain ${number}`,
    email: `player${number}@example.org`,
    password: PASSWORDS[number],
    format: "text",
  });
  await createGame(office, "beta", {
    engine: "tally",
    pace: "rolling",
    every: "5d",
    seed: "beta",
    fees: "per-unit",
    ...unattended,
  });
  for (const number of [1, 2, 3]) await addPlayer(office, "alpha", person(number));
  for (const number of [1, 2]) await addPlayer(office, "beta", person(number));
  await addStandBy(office, "alpha", { name: "Captain 4", email: "player4@example.org", format: "text" });
  for (const game of ["alpha", "beta"]) await startGame(office, game);

  const sent = new Set();
  const write = (game, player, turn) => {
    const name = `${game}-${player}-${turn}`;
    if (!sent.has(name))
      writeFileSync(
        join(desk.home, "inbox", `${name}.eml`),
        aMail(`ORDERS ${game} ${player} ${PASSWORDS[player]} / TURN ${turn} / SHIP 1 / HOLD / END`, {
          From: `player${player}@example.org`,
        }),
      );
    sent.add(name);
  };
  // A copy of the database on each of 365 days would be a third of this test.
  const { backUpDaily } = backups;
  const backingUp = vi
    .spyOn(backups, "backUpDaily")
    .mockImplementation(() => ((office.now() - START) % (10 * DAY) === 0 ? backUpDaily(office) : null));
  onTestFinished(() => backingUp.mockRestore());
  const released = [];
  const deadlines = new Set();
  for (let day = 0; day <= 364; day++) {
    const now = START + day * DAY;
    desk.setClock(now);
    const players = await listPlayers(office, "alpha");
    for (const { player, turn } of players)
      if (player < 3 || turn < LAST_TURN_OF_THE_DROP_OUT) write("alpha", player, turn + 1);
    const [, , third] = players;
    if (third.name === "Captain 4" && !third.ordersIn) await takeOrderText(office, "alpha", 3, "SHIP 1\nHOLD", true);
    // One writes at once, and the other every twentieth day.
    for (const { player, turn } of await listPlayers(office, "beta"))
      if (player === 1 || day % 20 === 0) write("beta", player, turn + 1);
    if (day % 30 === 0) await enterDealing(office, "1", "payment", "20");
    if (now > OUTAGE[0] && now < OUTAGE[1]) continue;
    const { turns } = await serveOnce(office, pino({ enabled: false }), new AbortController().signal);
    released.push(...turns.filter(({ did }) => did === "released").map((deed) => ({ ...deed, now })));
    deadlines.add(chicago.format((await listDeadlines(office, "alpha", 1)).deadlines[0]));
  }

  const turnsOf = (game, player) => released.filter((deed) => deed.game === game && deed.player === player);
  const [alpha, eager, slow] = [turnsOf("alpha"), turnsOf("beta", 1), turnsOf("beta", 2)];
  for (const turns of [alpha, eager, slow])
    expect(turns.map(({ turn }) => turn)).toEqual(turns.map((_, index) => index + 1));
  // Of 52 Sundays, the three in the outage make one turn.
  expect([alpha.length, [...deadlines]]).toEqual([50, ["Sun 18:00"]]);
  expect(Math.min(...eager.slice(1).map(({ now }, index) => now - eager[index].now))).toBe(5 * DAY);
  expect([eager.length > 60, slow.length]).toEqual([true, 19]);

  const perTurn = (turns) => 1000 + 250 * (turns - 3);
  const perUnit = (turns) => 700 + 300 * (turns - 1);
  const dropped = LAST_TURN_OF_THE_DROP_OUT + 3;
  const expected = [
    13 * 2000 - perTurn(50) - perUnit(eager.length),
    -perTurn(50) - perUnit(19),
    -perTurn(dropped),
    -250 * (50 - dropped),
  ];
  for (const [index, balance] of expected.entries()) {
    const account = await showAccount(office, `player${index + 1}@example.org`);
    expect([account.balance, account.entries.reduce((sum, { amount }) => sum + amount, 0)]).toEqual([balance, balance]);
  }
  for (const game of ["alpha", "beta"]) expect((await verifyGame(office, game)).result).toBe("match");
  expect((await desk.outbox()).filter(({ status }) => status !== "sent")).toEqual([]);
}, 240_000);
