import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { DECK, DILEMMAS } from "../../../../../src/engines/coreward/content/deck.ts";
import { deckOf, resultsOf } from "../../../../../src/engines/coreward/rules/dilemmas/dilemma.ts";
import { faultsIn, obviousChoice } from "../../../../../src/engines/coreward/rules/dilemmas/proofing.ts";
import { foretell } from "../../../../../src/engines/coreward/rules/dilemmas/saga.ts";
import { applyEffect } from "../../../../../src/engines/coreward/rules/moderation/effects.ts";
import { DILEMMA } from "../../../../../src/engines/coreward/scenarios/schema.ts";
import { likelyOrders } from "../../../../../src/engines/coreward/sheets/choices.ts";
import { aGame, aMeeting, codes, ofType } from "../../../../support/game.ts";

const DOOR = {
  kind: "door",
  title: "The door",
  about: "ship",
  follows: true,
  text: "{ship} finds a door.",
  default: "LEAVE",
  choices: [
    {
      word: "PICK",
      text: "Pick the lock.",
      cost: 1,
      throw: { need: 9, with: ["science", "against:deed:left-it"] },
      result: { text: "SECRET success", credits: 3, glory: { discovery: 2 } },
      failure: { text: "SECRET failure", wounds: 2 },
    },
    {
      word: "LEAVE",
      text: "Leave it.",
      result: { text: "It stayed shut.", remember: "left-it", next: { kind: "knock", after: 2 } },
    },
    { word: "THINK", text: "Think at it.", needs: ["talent:telepathy"], result: { text: "It opened." } },
  ],
};
const KNOCK = { ...DOOR, kind: "knock", text: "{hand} hears a knock." };

function atTheDoor(options = {}) {
  const game = aGame({ deck: deckOf([DOOR, KNOCK]), ...options });
  game.arrange((run) => foretell(run, 1, { kind: "door", turn: 1, subject: null })).play();
  return game;
}

test("the content is sound, and no choice is always best", () => {
  for (const dilemma of DILEMMAS) DILEMMA.parse(dilemma);
  expect(faultsIn(DILEMMAS)).toEqual([]);
  expect(DILEMMAS.filter((dilemma) => obviousChoice(dilemma, DILEMMAS)).map(({ kind }) => kind)).toEqual([]);
  const sequels = ({ choices }) =>
    choices.flatMap(resultsOf).flatMap(({ next, rival }) => [next, rival?.next].filter(Boolean));
  const length = (dilemma) => 1 + Math.max(0, ...sequels(dilemma).map(({ kind }) => length(DECK.get(kind))));
  const openers = DILEMMAS.filter(({ follows }) => !follows);
  expect(openers.length).toBeGreaterThanOrEqual(80);
  expect(openers.filter((dilemma) => length(dilemma) >= 3).length).toBeGreaterThanOrEqual(12);
});

test("the proofing finds an obvious choice, and parts that do not fit", () => {
  const gift = { word: "TAKE", text: "Take it.", result: { text: "Yours.", credits: 5 } };
  expect(obviousChoice({ ...DOOR, choices: [gift, DOOR.choices[1]] }, [])).toBe("TAKE");
  const bad = { ...DOOR, when: ["fertile", "lucky"], text: "{colony}", default: "PICK" };
  expect(faultsIn([bad]).join("\n")).toMatch(
    /default must be.*\{colony\} cannot.*trait of a colony.*no trait "lucky".*no dilemma "knock"/s,
  );
});

test("a loss of settlers is shown as the share that it is", () => {
  const evict = { word: "EVICT", text: "Evict them.", result: { text: "They left.", settlers: -10, factories: -7 } };
  const wait = { word: "WAIT", text: "Wait.", result: { text: "They stayed." } };
  const slum = { ...DOOR, about: "colony", text: "{colony} is crowded.", default: "WAIT", choices: [evict, wait] };
  const game = aGame({ deck: deckOf([slum]), terms: { start: "homeworld" } });
  game.arrange((run) => foretell(run, 1, { kind: "door", turn: 1, subject: null })).play();
  expect(textOfReport(composeReport(game.view(1)))).toContain("Cost: 10% of the settlers, up to 7 factories");
});

test("a report shows the odds, the price and the default, and no outcome", () => {
  const view = atTheDoor().view(1);
  const science = Math.max(...view.ships[0].crew.map(({ skills }) => skills.science ?? 0));
  expect(view.dilemmas).toMatchObject([
    { id: 1, kind: "door", text: `${view.ships[0].name} finds a door.`, default: "CHOOSE 1 LEAVE" },
  ]);
  expect(view.dilemmas[0].choices).toMatchObject([
    {
      order: "CHOOSE 1 PICK",
      cost: 40,
      chance: { 2: 58, 3: 72 }[science],
      gains: [
        { stake: "credits", size: "much" },
        { stake: "discovery", size: "little" },
      ],
      risks: ["crew"],
    },
    { order: "CHOOSE 1 LEAVE", cost: 0, chance: null },
  ]);
  expect(JSON.stringify(view)).not.toContain("SECRET");
  expect(textOfReport(composeReport(view))).toMatch(
    /YOUR CHOICE: THE DOOR.*CHOOSE 1 PICK\n +Pick the lock.\n +> Cost: 40 credits/s,
  );
  expect(likelyOrders(view)[0].options.map(({ order }) => order)).toEqual(["CHOOSE 1 PICK", "CHOOSE 1 LEAVE"]);
});

test("CHOOSE is read with or without its number, once, and only for what was offered and can be paid for", () => {
  const game = atTheDoor();
  for (const line of ["choose pick", "CHOOSE 1: Pick", "choose #1 PICK"])
    expect(game.check(1, line).orders).toEqual(["CHOOSE 1 PICK"]);
  expect(codes(game.check(1, "CHOOSE 1 THINK / CHOOSE 2 PICK / CHOOSE LEAVE / CHOOSE 1 PICK"))).toEqual([
    "1 bad-argument",
    "2 no-dilemma",
    "4 repeated-order",
  ]);
  expect(codes(game.check(2, "CHOOSE 1 PICK"))).toEqual(["1 no-dilemma"]);
  expect(codes(game.withCredits(1, 29).check(1, "CHOOSE PICK"))).toEqual(["1 cannot-afford"]);
});

test("a throw gives the result or the failure, and the price is paid either way", () => {
  const seen = new Set();
  for (const seed of "abcdefghijkl") {
    const game = atTheDoor({ seed });
    const [{ succeeded }] = ofType(game.play({ 1: "CHOOSE PICK" }), "dilemma-settled");
    const { credits, glory, ships } = game.view(1);
    const hurt = ships[0].crew.filter(({ wounds }) => wounds > 0).length;
    expect([credits, glory.roads.discovery, hurt]).toEqual(succeeded ? [180, 2, 0] : [60, 0, 2]);
    seen.add(succeeded);
  }
  expect(seen.size).toBe(2);
});

test("silence takes the default, whose deed comes back in a sequel with worse odds", () => {
  const game = atTheDoor();
  const before = game.view(1).dilemmas[0].choices[0].chance;
  expect(ofType(game.play(), "dilemma-settled")).toMatchObject([{ word: "LEAVE", byDefault: true }]);
  game.play();
  expect(game.view(1).dilemmas).toEqual([]);
  game.play();
  const [{ kind, choices }] = game.view(1).dilemmas;
  expect([kind, choices[0].helps.at(-1)]).toEqual(["knock", "as you left it: −2"]);
  expect(choices[0].chance).toBeLessThan(before);
});

test("one player's choice reaches another, as news and as a dilemma", () => {
  const rival = { text: "{rival} sent the envoy on.", credits: 1, next: { kind: "envoy", after: 0 } };
  const choices = ["SEND", "KEEP"].map((word) => ({
    word,
    text: "Do so.",
    result: { text: "Done.", ...(word === "SEND" && { rival }) },
  }));
  const envoy = {
    kind: "envoy",
    title: "An envoy",
    about: "rival",
    follows: true,
    text: "From {rival}.",
    default: "KEEP",
    choices,
  };
  const game = aMeeting({ deck: deckOf([envoy]) });
  game.arrange((run) => applyEffect(run, "pose envoy", 1)).play();
  game.play({ 1: "CHOOSE SEND" });
  expect(ofType(game.view(2), "dilemma-echoed")).toMatchObject([{ text: "Captain 1 sent the envoy on.", credits: 40 }]);
  expect(game.view(2).dilemmas).toMatchObject([{ text: "From Captain 1." }]);
});

test("every dilemma that ships can be posed and settled by each open choice, with no blank left", () => {
  for (const dilemma of DILEMMAS)
    for (const { word } of dilemma.choices.filter(({ needs }) => !needs)) {
      const game = aMeeting({ deck: deckOf([{ ...dilemma, follows: true }]), terms: { start: "homeworld" } });
      game
        .arrange((run) => applyEffect(run, `pose ${dilemma.kind}`, 1))
        .withCredits(1, 5000)
        .play({}, [1]);
      const posed = game.view(1).dilemmas;
      const settled = ofType(game.play({ 1: `CHOOSE ${word}` }, [1]), "dilemma-settled");
      expect(settled).toMatchObject([{ kind: dilemma.kind, word, byDefault: false }]);
      expect([...posed, ...posed[0].choices, ...settled].map(({ text }) => text).join()).not.toMatch(/[{}]/);
    }
});
