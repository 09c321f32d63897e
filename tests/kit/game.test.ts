import { expect, test } from "vitest";
import { coverFor } from "../../src/kit/cover.ts";
import { defineGame, playtest, refuse } from "../../src/kit/index.ts";
import { checkEngine } from "../../src/office/desk/conformance.ts";
import { strictStyle } from "../../src/press/omissions.ts";
import auction, { AUCTION } from "./auction.js";

test("a game of a page of JavaScript keeps the whole contract", async () => {
  const checks = await checkEngine([auction], "auction");
  expect(checks.filter(({ status }) => status === "failed")).toEqual([]);
  expect(checks.find(({ name }) => name === "late joiners").status).toBe("ok");
});

test("a playtest runs turns in memory, to the game's end", async () => {
  const game = await playtest(auction, { players: ["Ann", "Bob"] });
  const { lot } = game.view(1);
  await game.turn({ 1: "bid 3", 2: "BID 21" });
  expect(game.view(1).coins).toBe(17);
  expect(game.events[0]).toMatchObject({ type: "sold", to: 1, rolls: [{ roll: "tie" }] });
  expect(await game.report(2)).toMatch(new RegExp(`Ann +${lot}\n`));
  expect(auction.standings(game.state, null)[0]).toMatchObject({ rank: 1, name: "Ann", player: 1 });
  while (!game.isOver) await game.turn({ 2: game.computerOrders(2) });
  expect(game.view(2)).toMatchObject({ turn: 5, over: true });
  await expect(game.turn()).rejects.toThrow("ended with turn 5");
  await expect(playtest(auction, { players: 7 })).rejects.toThrow("Auction takes at most 6 players, not 7.");
});

test("one who is out gets a last report, and the rest play on", async () => {
  const game = await playtest(defineGame({ ...AUCTION, isOut: (world, player) => world.purses[player].coins === 0 }));
  await game.turn({ 1: "BID 20" });
  await game.turn();
  expect([game.view(1), game.view(2)]).toMatchObject([
    { turn: 1, over: true },
    { turn: 2, over: false },
  ]);
});

test("a newcomer survives the taking back of the turn before they joined", async () => {
  const game = await playtest(auction);
  const [records, first] = [[...game.state.all()], game.view(1)];
  await game.turn({ 1: "BID 9" });
  await game.step({ kind: "join", entrants: [{ player: 3, name: "Cy" }] });
  await game.step({ kind: "takeback", records, successions: [{ player: 1, name: "Player one", to: null }] });
  const run = (turn, players) => auction.play({ kind: "run", players }, { seed: "s", turn, terms: {} }, game.state);
  const again = await run(1, [{ last: first, submissions: [["BID 2"]] }]);
  expect(again.documents).toMatchObject([{ name: "Player one", coins: 18, table: { length: 2 } }]);
  const next = await run(2, [{ last: game.view(3), submissions: [["BID 1"]] }]);
  expect(next.documents).toMatchObject([{ player: 3, coins: 19 }]);
});

test("players' words stay words in every form, and a picture that fails costs only itself", async () => {
  const name = "<b>A</b> | *x* [y](z)";
  const document = (await playtest(auction, { players: [name, "Bob"] })).view(1);
  const report = {
    document,
    cover: coverFor(
      document,
      { grammar: {}, template: () => [] },
      { title: "A", game: "g", office: { name: "O", address: "o@example.org" } },
    ),
  };
  const renderer = await auction.renderer();
  const [mail, print] = [
    await renderer.html(report, strictStyle(), true),
    renderer.print(report, strictStyle(), "a4", false),
  ];
  expect(renderer.text(report, strictStyle())).toContain(`  ${name}  `);
  for (const html of [mail.html, print]) expect(html).not.toMatch(/<b>A|<em>|href="z"/);
  expect(mail.html).toContain(`cid:${mail.pictures[0].cid}`);
  expect(print).toContain("<svg");

  const omitted = [];
  const broken = await defineGame({ ...AUCTION, report: () => [() => name.nothing(), "The rest."] }).renderer();
  expect(broken.text(report, { ...strictStyle(), omit: (part) => void omitted.push(part) })).toContain("The rest.");
  expect(omitted).toEqual(["A picture"]);
});

test("a part that is missing is named", () => {
  expect(() => defineGame({ ...AUCTION, view: undefined })).toThrow('The game auction has no "view".');
});

test("a computer player's dice follow from the seed, and not from what a player can see", async () => {
  const engine = defineGame({ ...AUCTION, view: () => ({}), bots: { any: (_, dice) => [dice.total("", 1, 1e9)] } });
  const [one, again, other] = await Promise.all(["a", "a", "b"].map((seed) => playtest(engine, { seed })));
  expect(other.view(1)).toEqual(one.view(1));
  expect(again.computerOrders(1)).toEqual(one.computerOrders(1));
  expect(other.computerOrders(1)).not.toEqual(one.computerOrders(1));
});

test.each([
  [() => refuse("Bidding is closed."), /player 1 is left out. Bidding is closed.$/, false],
  [(words) => words.nothing(), /player 1 is left out. BID could not be checked/, true],
  [(words) => ({ details: words.number("coins", 1, 9), argument: "10" }), /player 1 .* when it is read again/, true],
])("the draft tells of an order that fails at the run (%#)", async (check, highlight, grave) => {
  const game = await playtest(auction);
  const run = (engine, submissions) =>
    engine.play({ kind: "run", players: [{ last: game.view(1), submissions }] }, { turn: 1, terms: {} }, game.state);
  const changed = defineGame({ ...AUCTION, orders: { BID: { ...AUCTION.orders.BID, check } } });
  expect(await run(changed, [["BID 3"]])).toMatchObject({ highlights: [expect.stringMatching(highlight)], grave });
  expect((await run(auction, [["BID 99"], ["BID 3"]])).highlights).toEqual([]);
});

test("a fault in a game's warnings costs no orders", async () => {
  const game = await playtest(defineGame({ ...AUCTION, warnings: (view) => view.nothing() }));
  expect(await game.check(1, "BID 3")).toMatchObject({ orders: ["BID 3"], warnings: [expect.stringMatching(/fault/)] });
});
