import { count, defineGame, literal, markdownTable, refuse, sumOf } from "turnsheet/kit";

const WRECKS = ["Albatross", "Bonaventure", "Cormorant"];
const WAGE = 4;

/**
 * The whole game, which the office keeps as JSON.
 * @typedef {{ gold: number, divers: number, news: string[] }} Crew
 * @typedef {{ wrecks: { name: string, gold: number }[], crews: Record<number, Crew> }} World
 *
 * What one player knows. Their report is made from it, and their orders are checked against it.
 * @typedef {Crew & { wrecks: World["wrecks"], rivals: { name: string, divers: number, gold: number | null }[] }} View
 *
 * What each order's check hands on to the turn.
 * @typedef {{ DIVE: { wreck: string, divers: number }, HIRE: number }} Orders
 */

/** @returns {Crew} */
const newCrew = () => ({ gold: 6, divers: 3, news: [] });

/** @type {import("turnsheet/kit").GameDefinition<World, View, Orders>} */
const game = {
  id: "salvage",
  title: "Salvage",
  // Raise it when the same orders would give other results.
  rulesVersion: 1,
  turns: 8,
  rules: `
Three treasure ships lie off the coast, and every turn the tide uncovers more gold in each.

Send your divers down in secret. A wreck's gold is shared equally among all the divers on it, and what will not divide
stays there. Then a die is rolled for each of your parties, and on a 1 a diver quits.

A new diver costs ${WAGE} gold, and can dive from the next turn. Whoever has most gold after the last turn wins.`,

  // Each declaration gives the receipt, the mistakes, the sheet's bubbles and the rulebook's entry.
  orders: {
    DIVE: {
      syntax: "DIVE wreck [divers]",
      help: "Sends divers to a wreck: all that are left, unless you give a number.",
      example: "DIVE Albatross 2",
      most: WRECKS.length,
      check(words, { view, earlier }) {
        const wreck = words.oneOf("a wreck", WRECKS);
        const parties = earlier.flatMap((order) => (order.keyword === "DIVE" ? order.details : []));
        const left = view.divers - sumOf(parties, (party) => party.divers);
        if (left === 0) return refuse("You have no divers left to send.");
        const divers = words.next ? words.number("a number of divers", 1, left) : left;
        return { meaning: `Send ${count(divers, "diver")} to the ${wreck}.`, details: { wreck, divers } };
      },
      choices: ({ wrecks }) =>
        wrecks.map(({ name, gold }) => ({ argument: name, note: `${gold} gold`, group: "DIVE" })),
    },
    HIRE: {
      syntax: "HIRE divers",
      help: `Takes on divers, at ${WAGE} gold each.`,
      example: "HIRE 1",
      check(words, { view }) {
        const divers = words.number("a number of divers", 1, 9);
        if (divers * WAGE > view.gold) return refuse(`That costs ${divers * WAGE} gold, and you have ${view.gold}.`);
        return { meaning: `Hire ${count(divers, "diver")} for ${divers * WAGE} gold.`, details: divers };
      },
      choices: () => [1, 2, 3],
    },
  },

  // All luck comes from `dice`, never from Math.random or the clock, so that a turn can be run again.
  start: ({ players, dice }) => ({
    wrecks: WRECKS.map((name) => ({ name, gold: dice("tide", name).total("gold", 3) })),
    crews: Object.fromEntries(players.map(({ player }) => [player, newCrew()])),
  }),

  join(world, player) {
    world.crews[player] = newCrew();
  },

  run({ wrecks, crews }, orders, { dice, log }) {
    for (const crew of Object.values(crews)) crew.news = [];
    const dives = orders.filter((order) => order.keyword === "DIVE");
    for (const wreck of wrecks) {
      const parties = dives.filter(({ details }) => details.wreck === wreck.name);
      const crowd = sumOf(parties, ({ details }) => details.divers);
      const share = Math.floor(wreck.gold / crowd);
      for (const { player, details } of parties) {
        const [crew, haul] = [crews[player], share * details.divers];
        const quits = dice("nerve", player).total("nerve", 1) === 1;
        wreck.gold -= haul;
        crew.gold += haul;
        crew.news.push(`The ${wreck.name} had ${count(crowd, "diver")} on her, and yours brought up ${haul} gold.`);
        if (quits) {
          crew.divers -= 1;
          crew.news.push("One of them saw a shark, and has quit.");
        }
        log("dive", { seenBy: [player], wreck: wreck.name, haul, quits });
      }
      wreck.gold += dice("tide", wreck.name).total("gold", 2);
    }
    for (const { player, details: divers } of orders.filter((order) => order.keyword === "HIRE")) {
      crews[player].gold -= divers * WAGE;
      crews[player].divers += divers;
      crews[player].news.push(`You hired ${count(divers, "diver")}.`);
    }
  },

  // The player is given all of this, so the others' gold stays out of it until the end.
  view: ({ wrecks, crews }, you, { players, over }) => ({
    ...crews[you],
    wrecks,
    rivals: players
      .filter(({ player }) => player !== you)
      .map(({ player, name }) => ({ name, divers: crews[player].divers, gold: over ? crews[player].gold : null })),
  }),

  // Pages of Markdown. `literal` keeps a player's own words from being read as markup.
  report: ({ gold, divers, news, wrecks, rivals, over }) => [
    over ? `# ${rivals.some((rival) => (rival.gold ?? 0) > gold) ? "You are beaten" : "You win"}` : "",
    news.map((line) => `- ${line}`).join("\n"),
    `You have **${gold} gold** and ${count(divers, "diver")}.`,
    markdownTable(
      ["Wreck", "Uncovered"],
      wrecks.map((wreck) => [wreck.name, `${wreck.gold} gold`]),
    ),
    markdownTable(
      ["Rival", "Divers", "Gold"],
      rivals.map((rival) => [literal(rival.name), rival.divers, rival.gold ?? "secret"]),
    ),
  ],

  // A computer player writes orders as a person would, from the same view.
  bots: {
    plodder: ({ gold, divers }, dice) => [
      ...(divers > 0 ? [`DIVE ${dice.pick("wreck", WRECKS)}`] : []),
      ...(divers < 4 && gold >= WAGE ? ["HIRE 1"] : []),
    ],
  },
};

export default defineGame(game);
