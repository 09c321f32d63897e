import { defineGame, literal, markdownTable, refuse, svg, svgPicture } from "../../src/kit/index.ts";

const purse = () => ({ coins: 20, points: 0, motto: "" });
const newLot = (dice) => dice("lot").total("worth", 2);

/** A whole game, as a designer would write it. */
export const AUCTION = {
  id: "auction",
  title: "Auction",
  players: { least: 2, most: 6 },
  turns: 5,
  rules: "# Auction\n\nThe highest sealed bid buys each turn's lot. Most points wins.",
  orders: {
    BID: {
      syntax: "BID coins",
      help: "A sealed bid for this turn's lot.",
      example: "BID 4",
      aliases: ["OFFER"],
      check(words, { view }) {
        const coins = words.number("a number of coins", 1, 99);
        if (coins > view.coins) return refuse(`You have only ${view.coins} coins.`, `BID ${view.coins}`);
        return { meaning: `Offer ${coins} for a lot worth ${view.lot}.`, details: coins };
      },
      choices: () => [1, 5, 10, 20, 30],
    },
    MOTTO: {
      syntax: "MOTTO words",
      help: "What everybody reads beside your name.",
      example: "MOTTO Never outbid",
      check: (words) => ({ meaning: "Take this motto.", details: words.rest("some words") }),
    },
  },
  start: ({ players, dice }) => ({
    lot: newLot(dice),
    purses: Object.fromEntries(players.map(({ player }) => [player, purse()])),
  }),
  join(world, player) {
    world.purses[player] = purse();
  },
  run(world, orders, { dice, log }) {
    for (const { keyword, player, details } of orders) if (keyword === "MOTTO") world.purses[player].motto = details;
    const bids = orders.filter(({ keyword }) => keyword === "BID");
    const [best] = dice("ties")
      .shuffle("tie", bids)
      .sort((a, b) => b.details - a.details);
    if (best) {
      world.purses[best.player].coins -= best.details;
      world.purses[best.player].points += world.lot;
      log("sold", { to: best.player, price: best.details });
    }
    world.lot = newLot(dice);
  },
  score: (world, player) => world.purses[player].points,
  view: ({ lot, purses }, player, { players }) => ({
    lot,
    coins: purses[player].coins,
    table: players.map(({ player, name }) => [name, purses[player].motto, purses[player].points]),
  }),
  report: ({ lot, coins, table, name }) => [
    `You have ${coins} coins. The next lot is worth ${lot}.`,
    markdownTable(
      ["Bidder", "Motto", "Points"],
      table.map(([name, motto, points]) => [literal(name), literal(motto), points]),
    ),
    () => ({
      description: `The purse of ${name}`,
      svg: svgPicture(200, 20, svg`<text y="15">${name}: ${coins}</text>`),
    }),
  ],
  bots: { steady: ({ coins }, dice) => (coins > 0 ? [`BID ${Math.min(coins, dice.total("bid", 1))}`] : []) },
};

export default defineGame(AUCTION);
