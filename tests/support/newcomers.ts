import { DECK } from "../../src/engines/coreward/content/deck.ts";
import { amendChart, chartVisit } from "../../src/engines/coreward/rules/empire/chart.ts";
import { addColony } from "../../src/engines/coreward/rules/empire/colonies.ts";
import { launchShip } from "../../src/engines/coreward/rules/empire/ships.ts";
import { checkOrders } from "../../src/engines/coreward/rules/orders/summary.ts";
import { aGame, lines } from "./game.ts";

export const aStart = (start, distinctStars, seed = "newcomer") =>
  aGame({
    seed,
    players: 8,
    distinctStars,
    deck: DECK,
    house: { forces: { rumours: 3 } },
    terms: { start },
  });

export const STARS = { Lanka: "490490", Eradlis: "491489", Rasanon: "490491", Selba: "491490", Rhodis: "491492" };

export const aDilemma = (id, title, text, choices) => ({
  id,
  title,
  text,
  choices: Object.entries(choices).map(([word, text]) => ({
    order: `CHOOSE ${id} ${word}`,
    text,
    cost: 0,
    chance: null,
  })),
});

const DILEMMAS = [
  aDilemma(7, "The wrong crates", "Kettle ordered pumps, and has been sent an opera house in four hundred crates.", {
    BUILD: "Put up the opera house, and pay for new pumps as well.",
    SELL: "Sell it to a passing dealer, and disappoint the singers.",
    ADAPT: "Pay your engineers to make machinery out of it.",
  }),
  aDilemma(8, "A bill from the corsairs", "The corsairs have sent Kettle a bill for not having raided it.", {
    PAY: "Settle the account, and take a receipt.",
    FIGHT: "Tell the governor to hold the port.",
    HIDE: "Send the people to the hills, and let them have the town.",
  }),
];

const RIDDLE = { id: 1, from: 0, side: null, to: null, kind: "untried", riddle: "What eats iron, and has no teeth?" };

/**
 * A position at turn 8. Meridian (1) has a party down by a riddle door on Rasanon, and Tern (7) is there without
 * one. Godwit (2), Second Wind (4), Kittiwake (5) and Dunlin (9) are at home; Fair Prospect (6) trades; and Pilgrim
 * (8) preaches at Eradlis.
 */
export function aLaterView() {
  const game = aStart("homeworld");
  const { Lanka, Eradlis, Rasanon, Selba, Rhodis } = STARS;
  for (let turn = 0; turn < 6; turn++) game.play({}, [1]);
  game.play({ 1: `SHIP 1 / MOVE ${Rasanon} / SURVEY / SHIP 2 / MOVE ${Rhodis} / SURVEY` }, [1]);
  game.play({ 1: "SHIP 1 / LAND / STAY 5 / ABORT NEVER" }, [1]);
  game.arrange((run) => {
    const amend = (number, fields) => run.world.put({ ...run.world.get("ship", 1, number), ...fields });
    for (const hex of [Eradlis, Selba]) chartVisit(run, 1, hex);
    addColony(run, 1, { name: "Kettle", hex: Selba, land: "good", settlers: 120 });
    for (const shipClass of ["transport", "transport", "merchantman", "explorer", "explorer", "explorer"])
      launchShip(run, 1, shipClass, Lanka);
    amend(2, { hex: Lanka, fuel: 0 });
    amend(4, { name: "Second Wind", fuel: 0 });
    amend(5, { name: "Kittiwake", warriors: 2 });
    amend(6, { name: "Fair Prospect", route: { stops: [Selba, Lanka], trades: true } });
    amend(7, { name: "Tern", hex: Rasanon, sleepers: 60, fuel: 60 });
    amend(8, { name: "Pilgrim", hex: Eradlis, sleepers: 60, standing: ["CONVERT"] });
    amend(9, { name: "Dunlin", sleepers: 60 });
    run.world.put({ ...run.world.get("colony", 1, 1), standing: ["RESEARCH WEAPONS 40", "BUILD 1 INDUSTRY"] });
    run.amendEmpire(1, { credits: 900 });
    const ruin = { cell: "C3", curators: null, sections: [], ways: [RIDDLE] };
    amendChart(run, 1, Rasanon, { ground: { ...game.view(1).systems.at(Rasanon).ground, ruin } });
  });
  const contact = (player, name) => ({ player, name, relation: "neutral", regards: null, out: false });
  return {
    ...game.view(1),
    contacts: [contact(2, "Edda Voss"), contact(3, "Ash Lindqvist")],
    dilemmas: DILEMMAS,
    lot: { kind: "orrery", prize: { kind: "glory", road: "discovery", glory: 6 }, reserve: 40 },
  };
}

export const checker = (view) => (text) => checkOrders(lines(text), view);

export const POSITIONS = {
  starship: checker(aStart("starship").view(1)),
  homeworld: checker(aStart("homeworld").view(1)),
  later: checker(aLaterView()),
};

/** The two starts of a new game, whose stars have names of their own. */
export const setUpsOf = (seed) => ({
  starship: checker(aStart("starship", true, seed).view(1)),
  homeworld: checker(aStart("homeworld", true, seed).view(1)),
});

export const SET_UPS = setUpsOf("newcomer");

/** Orders without what makes no difference in a first turn, so that two ways to write one thing are the same. */
function effectOf(orders) {
  const sections = orders
    .join("\n")
    .split(/\n(?=(?:SHIP|COLONY|FLEET|ALL) )/)
    .map((section) => section.split("\n"));
  return sections.flatMap((section) => {
    const isIdle = (order) =>
      (order === "AIM EXPLORE" && section.includes("LAND")) ||
      (order.endsWith("SURVEY") && section.includes("ROAM")) ||
      (order === "HOLD" && section.some((other) => ["SURVEY", "LAND"].includes(other)));
    return section
      .filter((order) => order !== "" && !isIdle(order))
      .map((order) =>
        order
          .replace(/^ROUTE (\d+)$/, "MOVE $1")
          .replace(/(?<=^PARTY [^,]+, ).*/, (rest) => rest.split(", ").sort().join(", ")),
      );
  });
}

/** How a line of the corpus fares, against what its label's standard form would put on file. */
export function judged({ start, above, line, means }, positions = POSITIONS) {
  const [first = ""] = means ?? [];
  const heading = above.length > 0 ? [] : [/^(BUILD|RESEARCH)/.test(first) ? "COLONY 1" : "SHIP 1"];
  const probe = means?.length === 1 && /^(SHIP|COLONY) \d$/.test(first) ? ["HOLD"] : [];
  const { orders: got, problems } = positions[start]([...above, line, ...probe]);
  const standard = positions[start]([...heading, ...above, ...(means ?? []), ...probe]);
  const [taken, wanted] = [effectOf(got), effectOf(standard.orders)];
  const isMisread = taken.some((one) => !wanted.includes(one));
  return {
    line,
    means,
    got,
    problems,
    standard,
    isMisread,
    isWhole: !isMisread && taken.length === wanted.length && problems.length <= standard.problems.length,
  };
}
