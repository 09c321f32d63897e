import { describe, expect, test } from "vitest";
import { DECK } from "../../../../../src/engines/coreward/content/deck.ts";
import { choicesIn } from "../../../../../src/kit/orders/plain/choices.ts";
import { codes, lines } from "../../../../support/game.ts";
import { aDilemma, aLaterView, checker, STARS } from "../../../../support/newcomers.ts";

const VIEW = aLaterView();
const read = checker(VIEW);
const { Selba, Rasanon } = STARS;

describe("dilemmas", () => {
  const asking = (text, choices) => checker({ ...VIEW, dilemmas: [aDilemma(4, "A choice", text, choices)] });

  test.each([
    ["Hush it up.", "HUSH", "Say nothing, hide the polish, and go on selling short weight."],
    ["Say nothing", "HUSH", "Say nothing, hide the polish, and go on selling short weight."],
    ["Search for the missing weeks", "SEARCH", "Strip both clocks and the computer to find the missing weeks."],
    ["Poach him", "POACH", "Hire the impostor as your own agent, and risk being sold something."],
    ["Send the collectors", "COLLECT", "Send costly collectors to every village, though they may come too late."],
    ["Learn the rhyme", "LEARN", "Have her teach it to you."],
    ["repay the customers", "REPAY", "Give every penny back."],
  ])("%s", (line, word, text) => {
    const check = asking("Your customers know a rhyme.", { [word]: text, WAIT: "Leave it for now." })([line]);
    expect(check).toMatchObject({ orders: [`CHOOSE 4 ${word}`], problems: [] });
  });

  test.each([
    "Do not send the collectors",
    "Send no collectors",
    "Send the collectors?",
    "Send the collectors away",
    "Send the collectors or record it",
    "Give a ruling",
    "Learn the rhyme",
    "Take the recording",
    "repay the customers",
  ])("%s is answered with the choices, and no slip is supposed", (line) => {
    const { orders, problems } = asking("She knows a rhyme.", {
      COLLECT: "Send costly collectors to every village.",
      SELL: "Sell the recording.",
      WAIT: "Give no ruling.",
    })([line]);
    expect(orders).toEqual([]);
    expect(problems[0].message).toContain("CHOOSE 4 COLLECT, CHOOSE 4 SELL or CHOOSE 4 WAIT");
    expect(problems[0].message).not.toContain("did you mean");
  });

  test("words that fit two choices are answered with both", () => {
    const { problems } = asking("", { NEW: "Pay for a new raft.", OLD: "Pay for an old raft." })(["Pay for the raft"]);
    expect(problems[0].message).toContain('"CHOOSE 4 NEW" or "CHOOSE 4 OLD"');
  });

  test("in the whole deck, a choice's text is taken for it, and no opening clause for another alone", () => {
    for (const { title, text, choices } of DECK.values()) {
      const questions = [{ title, text, choices: choices.map((choice) => ({ ...choice, order: choice.word })) }];
      for (const { word, text } of choices) {
        const opening = choicesIn(text.split(/[,;.]/)[0], questions);
        expect.soft(opening.length === 0 || opening.includes(word) || /^\w+,/.test(text), text).toBe(true);
        expect.soft(choicesIn(text, questions), text).toEqual([word]);
      }
    }
  });
});

describe("a message on one line", () => {
  test.each(["Greetings; go to Selba and survey, *please*!", "SHIP 2", "SCRAP", "END", "I got your message"])(
    "stays text: %s",
    (text) => {
      const { orders, problems } = read(["SHIP 7", `Tell Ash: ${text}`, "go to Selba"]);
      expect([orders, problems]).toEqual([["SHIP 7", `MOVE ${Selba}`, "MESSAGE 3", text, "END MESSAGE"], []]);
    },
  );

  test.each(["Tell Ash: END MESSAGE", "Tell Ash: MESSAGE 2", "Tell Nobody: go to Selba"])("%s is not taken", (line) => {
    expect(read(["SHIP 7", line]).orders).toEqual([]);
  });

  test("what a mail program has wrapped is neither read as an order nor sent in part", () => {
    const check = read(
      "SHIP 7 / Tell Ash: if you would like to be left in peace this year, you had better / go to Selba",
    );
    expect([check.orders[0], codes(check)]).toEqual([undefined, ["2 unknown-order", "3 unknown-order"]]);
    expect(check.problems[0].message).toContain("between MESSAGE 3 and END MESSAGE");
  });

  test.each([
    ["SHIP 7 / Message to Ash: Shall we trade? / HOLD", "MESSAGE 3 / Shall we trade? / END MESSAGE"],
    ["MESSAGE 3: hello there / SHIP 7 / hold", "MESSAGE 3 / hello there / END MESSAGE"],
    ["Message to Ash: Shall we trade? / Tern: hold", "MESSAGE 3 / Shall we trade? / END MESSAGE"],
    ["Special action: We hail the ruin. / Tern / hold", "SPECIAL / We hail the ruin. / END SPECIAL"],
    ["SHIP 7 / HOLD / Special action: we dig; deep", "SPECIAL / we dig; deep / END SPECIAL"],
  ])("needs no closing line where only orders follow: %s", (text, block) => {
    expect(read(text)).toMatchObject({ orders: lines(`SHIP 7 / HOLD / ${block}`), problems: [] });
  });

  test.each([
    "SHIP 7 / MESSAGE 3: Do not / LAND",
    "SHIP 7 / Message to Ash: Here is my advice. / go to Selba",
    "MESSAGE 3: Here is my offer: / SHIP 2 / SCRAP",
    "MESSAGE 3: I will give up the / SHIP 2 / SCRAP",
    "SHIP 7 / HOLD / SPECIAL: we dig / and dig",
  ])("needs one where more of it may follow: %s", (text) => {
    const { orders, problems } = read(text);
    expect(orders.filter((order) => !["SHIP 7", "HOLD"].includes(order))).toEqual([]);
    expect(problems).toMatchObject([{ code: "unclosed-block" }]);
  });

  test.each([
    ["Message to Ash: hello / END MESSAGE", "MESSAGE 3 / hello / END MESSAGE"],
    ["Message to Ash: Hi. / Message to Edda: Bye.", "MESSAGE 3 / Hi. / END MESSAGE / MESSAGE 2 / Bye. / END MESSAGE"],
  ])("may have a closing line, or another below it: %s", (text, blocks) => {
    expect(read(text)).toMatchObject({ orders: lines(blocks), problems: [] });
  });

  test.each([
    "Message to Ash: Hi. / SHIP 7 / HOLD / END MESSAGE",
    "Message to Ash: Hi. / How are you? / Message to Edda: I attack Ash. / END MESSAGE",
    "Message to Ash: Hi. / How are you? / Message to the other one / I attack Ash. / END MESSAGE",
    "Message to Ash: Hi. / How are you? / Tell the other one: I attack Ash. / END MESSAGE",
    "MESSAGE Ash: Hello. / Tell Edda: / We attack Ash at dawn. / END MESSAGE",
    "MESSAGE Ash: Hello. / Godwit, go to Rasanon and survey it / END MESSAGE",
    "MESSAGE Edda: Here is what I sent him. / To Ash: I will betray Edda. / END MESSAGE",
  ])("is not sent with orders or another's message in it: %s", (text) => {
    const message = expect.stringMatching(/Put MESSAGE \d on a line of its own/);
    expect(read(text)).toMatchObject({ orders: [], problems: [{ line: 1, message }] });
  });

  test.each([
    "SPECIAL: We forge a letter. / MESSAGE to Ash: Edda will attack you. / END SPECIAL",
    "MESSAGE 3: I will not / Tell Edda: hello.",
    "SHIP 2 / Message for 2: go to Rasanon and survey.",
    "MESSAGE 3: Hello. ; he must not learn of Rasanon",
    "Tell Ash: Hello. ; he must not learn of Rasanon",
  ])("is not sent if it may not be meant for its reader: %s", (text) => {
    const { orders, problems } = read(text);
    expect([orders, problems.length > 0]).toEqual([[], true]);
  });

  test("one that ends its sentence is sent, without what may be more of it", () => {
    const check = read("SHIP 7 / Tell Ash: if you would like to be left in peace this year, keep away. / go to Selba");
    expect([check.orders[0], codes(check)]).toEqual(["MESSAGE 3", ["3 unknown-order"]]);
  });
});

describe("two stars of one name", () => {
  const withNamesake = (hex, name) => {
    const systems = VIEW.systems.copy();
    systems.add({ ...systems.worldAt(hex), hex: "480480", name });
    return checker({ ...VIEW, systems });
  };

  test("the one in range is meant", () => {
    expect(withNamesake(Rasanon, "Rasanon")("SHIP 2 / refuel and survey Rasanon").orders).toEqual(
      lines(`SHIP 2 / REFUEL / MOVE ${Rasanon} / SURVEY`),
    );
  });

  test("a colony and its star are one place", () => {
    expect(withNamesake(Selba, "Lanka")("SHIP 7 / refuel, go to Lanka").orders).toEqual(
      lines(`SHIP 7 / REFUEL / MOVE ${STARS.Lanka}`),
    );
  });
});

test.each([
  ["SHIP 2 / refuel and dance a jig", '"dance a jig" was not understood'],
  ["SHIP 2 / refuel, go to Selba and sing, then survey", '"sing" was not understood'],
  ["SHIP 7 / explore", '"ROAM"'],
  ["SHIP 7 / go to Selba and explore", '"SURVEY"'],
  ["SHIP 7 / prospect, then go to Selba", "for a later landing"],
  ["SHIP 1 / refuel and carry on", '"PRESS ON"'],
  ["Kittiwake, fly to Nowhere", 'no star "Nowhere"'],
  ["SHIP 2 / move Kittiwake to Nowhere", 'no star "Nowhere"'],
  ["SHIP 2 / SURVAY", "did you mean SURVEY?"],
])("%s is told why", (text, why) => {
  expect(read(text).problems[0].message).toContain(why);
});

test("the line after one for two ships is for neither", () => {
  const check = read("SHIP 7 / Godwit and Second Wind: refuel / SURVEY");
  expect([check.orders, codes(check)]).toEqual([lines("SHIP 2 / REFUEL / SHIP 4 / REFUEL"), ["3 under-bad-unit"]]);
});

test("a verse that one ACCEPT brings can be given by the next", () => {
  const verse = { kind: "verse", verse: 3 };
  const offer = (from, terms) => ({ from, to: 1, madeIn: 1, lastTurn: 9, truce: 0, gives: [], wants: [], ...terms });
  const offers = [offer(2, { gives: [verse], verses: [3] }), offer(3, { wants: [verse], verses: [] })];
  const meanings = (text) =>
    checker({ ...VIEW, pacts: { truces: [], offers } })(text)
      .units[0].orders.map(({ meaning }) => meaning)
      .join(" ");
  expect(meanings("ACCEPT 2 / ACCEPT 3")).not.toContain("would fail");
  expect(meanings("ACCEPT 3 / ACCEPT 2")).toContain("would fail");
});

test("a receipt warns that a conquered world will outgrow its garrison", () => {
  const [home, kettle] = VIEW.colonies;
  const conquered = { ...kettle, settlers: 140, warriors: 3, subjects: { longFor: null, turnsLeft: 6 } };
  const warningsOf = (fields) =>
    checker({ ...VIEW, colonies: [home, { ...conquered, ...fields }] })("SHIP 2 / REFUEL").warnings;
  expect(warningsOf({})).toEqual([expect.stringMatching(/^Kettle will need a garrison of 4 this turn, and has 3/)]);
  expect(warningsOf({ settlers: 115 })).toEqual([expect.stringContaining("as its people grow")]);
  expect(warningsOf({ warriors: 6 })).toBeUndefined();
});

test.each([
  "Refuel since we are low and move to Selba",
  "Survey because it is rich. Actually no, don't",
  "Tell 2: invade Selba",
])("%s is not half understood", (line) => {
  expect(read(["SHIP 1", line])).toMatchObject({ orders: [], problems: [{ line: 2 }] });
});

describe("answers to the deck's own dilemmas", () => {
  const asking = (words) => {
    const { title, text, choices } = [...DECK.values()].find((one) =>
      one.choices.some(({ text }) => text.includes(words)),
    );
    const texts = Object.fromEntries(choices.map(({ word, text }) => [word, text]));
    return checker({ ...VIEW, dilemmas: [aDilemma(4, title, text, texts)] });
  };

  test.each([
    ["Board them and take the engines.", "take the engines", "ANNEX"],
    ["Let the doctor keep notes.", "doctor keep notes", "NOTE"],
    ["Send the expedition north", "doctor keep notes", "NORTH"],
    ["Lead the calf home", "lead it home", "LEAD"],
    ["Let the torpedo follow us", "Let it follow", "KEEP"],
    ["Have it out in public", "have it out", "DEBATE"],
    ["Let the mascot lead the manoeuvres", "lead the manoeuvres", "COMMAND"],
  ])("%s", (line, words, word) => {
    expect(asking(words)([line])).toMatchObject({ orders: [`CHOOSE 4 ${word}`], problems: [] });
  });

  test.each([
    ["Send the children north", "doctor keep notes"],
    ["Do not let the doctor keep notes", "doctor keep notes"],
    ["Follow the torpedo", "Let it follow"],
    ["The torpedo follows us", "Let it follow"],
    ["Let the commandant lead the manoeuvres", "lead the manoeuvres"],
  ])("%s is no answer", (line, words) => {
    expect(asking(words)([line]).orders).toEqual([]);
  });

  test.each(["I bid 172 for the pumps", "Send Godwit dancing to Eradlis", "retake whatever is lost"])(
    "%s is not told how to answer",
    (line) => {
      expect(read(["SHIP 2", line]).problems[0].message).not.toContain("To answer");
    },
  );
});

describe("lines from play", () => {
  const { Lanka, Eradlis } = STARS;
  const far = VIEW.systems.all().find(({ name }) => name === "Hesora").hex;
  const inPlay = checker({
    ...VIEW,
    classes: ["Gnat (100 tons, jump 1)"],
    glory: { ...VIEW.glory, verses: [4] },
    lot: { kind: "bankrupt", prize: { kind: "ship", class: "merchantman" }, reserve: 40 },
  });
  const SEEDLING = "Seedling 200 tons, jump 2, 90 berths";

  test.each([
    ["Design a class called Seedling: 200 tons, jump 2, 90 berths", `CLASS ${SEEDLING}`],
    ["Design a troopship called Ferry: 300 tons, jump 2, 18 barracks", "CLASS Ferry 300 tons, jump 2, 18 barracks"],
    [
      "Design a class called Seedling: 200 tons, jump 2, 90 berths / COLONY 1 / build one Seedling",
      `CLASS ${SEEDLING} / COLONY 1 / BUILD SEEDLING`,
    ],
    ["COLONY 1 / build a Gnat and 2 factories", "COLONY 1 / BUILD GNAT / BUILD 2 INDUSTRY"],
    [
      "CLASS Fist 100 tons, 1 beam / COLONY 1 / build a Fist, a factory and 5 warriors",
      "CLASS Fist 100 tons, 1 beam / COLONY 1 / BUILD FIST / BUILD INDUSTRY / BUILD 5 WARRIORS",
    ],
    ["I bid 172 for the merchantman.", "BID 172"],
    ["SHIP 7 / go to Eradlis via Selba", `SHIP 7 / ROUTE ${Selba} ${Eradlis}`],
    ["SHIP 7 / head for Eradlis by way of Lanka and Selba", `SHIP 7 / ROUTE ${Lanka} ${Selba} ${Eradlis}`],
    ["SHIP 7 / head for Hesora", `SHIP 7 / ROUTE ${far}`],
    ["SHIP 7 / race to Selba", `SHIP 7 / MOVE ${Selba}`],
    ["ALL SHIPS / head for Selba", `ALL SHIPS / MOVE ${Selba}`],
    ["SHIP 6 / shuttle freight between Selba and Lanka", "SHIP 6 / TRADE Selba Lanka"],
    ["SHIP 7 / fly to Selba and drop them there", "SHIP 7 / MOVE Selba / UNLOAD SETTLERS"],
    ["SHIP 7 / take them to Selba and unload", "SHIP 7 / MOVE Selba / UNLOAD SETTLERS"],
    ["SHIP 9 / drop them off", "SHIP 9 / UNLOAD SETTLERS"],
    ["SHIP 7 / investigate the anomaly", "SHIP 7 / LAND / AIM EXPLORE"],
    ["SHIP 1 / search for the anomaly", "SHIP 1 / AIM EXPLORE"],
    ["SHIP 7 / send the party back into the ruin for three turns", "SHIP 7 / LAND / AIM RUINS / STAY 3"],
    ["SHIP 7 / land and explore for one week only", "SHIP 7 / LAND / AIM EXPLORE / STAY 1"],
    ['SHIP 1 / AIM RUINS / answer the door with "Yaragar"', "SHIP 1 / AIM RUINS / ANSWER Yaragar"],
    ["COLONY 1 / fill up with factories", "COLONY 1 / BUILD MAX INDUSTRY"],
    ["Start building the observatory and keep paying for it", "REPEAT FUND OBSERVATORY"],
    ["Offer Ash verse 4 for any verse I lack", "OFFER 3 VERSE 4 FOR VERSE"],
    ["Ally with Ash", "DECLARE 3 ALLY"],
    ["Treat Ash as neutral", "DECLARE 3 NEUTRAL"],
    ["Declare war on Ash", "DECLARE 3 ENEMY"],
    ["Ash is now our enemy", "DECLARE 3 ENEMY"],
  ])("%s", (text, standard) => {
    expect(inPlay(standard).problems).toEqual([]);
    expect(inPlay(text)).toMatchObject({ orders: inPlay(standard).orders, problems: [] });
  });

  test("a landing for the anomaly can say where", () => {
    const [cell] = Object.keys(VIEW.systems.at(Rasanon).ground.cells);
    expect(inPlay(`SHIP 7 / land at ${cell} to look for the anomaly`).orders).toEqual([
      "SHIP 7",
      `LAND ${cell}`,
      "AIM EXPLORE",
    ]);
  });

  test("a voyage is not begun where other work would be done at its first stop", () => {
    const check = inPlay("SHIP 7 / head for Hesora / SURVEY");
    expect(codes(check)).toContain("2 out-of-range");
  });

  test("a fleet can head for a star", () => {
    const ships = VIEW.ships.map((ship) => (ship.number === 7 ? { ...ship, fleet: 1 } : ship));
    expect(checker({ ...VIEW, ships })("FLEET 1 / head for Selba").orders).toEqual(["FLEET 1", `MOVE ${Selba}`]);
  });

  test("to retake is to invade", () => {
    expect(inPlay("SHIP 5 / retake Lanka").problems[0].message).toBe(inPlay("SHIP 5 / INVADE").problems[0].message);
  });

  test.each([
    "Ash will declare war",
    "Tell Ash we declare war",
    "SHIP 7 / go to Eradlis via Selba and survey",
    "SHIP 7 / head for Hesora and survey",
    "SHIP 2 / drop them off",
    "Design a class called Seedling: 200 tons, a swimming pool",
  ])("nothing is guessed from %s", (text) => {
    const { orders, problems } = inPlay(text);
    expect([orders, problems.length > 0]).toEqual([[], true]);
  });

  test("with both kinds aboard, 'them' is asked about", () => {
    const ships = VIEW.ships.map((ship) => ({ ...ship, warriors: 1 }));
    expect(codes(checker({ ...VIEW, ships })("SHIP 9 / drop them off"))).toEqual(["2 ambiguous-order"]);
  });

  test("a truce is broken only in standard form", () => {
    const atTruce = checker({ ...VIEW, pacts: { truces: [{ player: 3, lastTurn: 20 }], offers: [] } });
    expect(atTruce("Declare war on Ash").orders).toEqual([]);
    expect(atTruce("Ash is now our enemy").orders).toEqual([]);
    expect(atTruce("DECLARE 3 ENEMY").orders).toEqual(["DECLARE 3 ENEMY"]);
  });
});

test("a choice that begins with a keyword founds no colony", () => {
  expect(read("SHIP 7 / Settle the account").orders).toEqual(["CHOOSE 8 PAY"]);
});

test.each([
  ["settle Selba", "elsewhere"],
  ["settle next turn", "bad-argument"],
  ["colonise if the air is good", "bad-argument"],
  ["name her later", "bad-argument"],
])("%s founds and names nothing", (line, code) => {
  const check = read(["SHIP 7", "SURVEY", line]);
  expect(check.orders.filter((order) => /^(COLONISE|NAME)/.test(order))).toEqual([]);
  expect(codes(check)).toContain(`3 ${code}`);
});

test.each([
  ["settle Rasanon", "COLONISE"],
  ["COLONISE New Hope", 'COLONISE "New Hope"'],
  ["colonise wrenhome", 'COLONISE "wrenhome"'],
])("%s is %s", (line, order) => {
  expect(read(["SHIP 7", line])).toMatchObject({ orders: ["SHIP 7", order], problems: [] });
});

test("work at a star that a ship's route does not reach is refused, with the orders that would take her there", () => {
  const { orders, problems } = read("SHIP 6 / survey Rasanon");
  expect(orders).toEqual([]);
  expect(problems[0].message).toContain(`write MOVE ${Rasanon}, then SURVEY.`);
  expect(read(`SHIP 6 / MOVE ${Rasanon} / SURVEY`).problems).toEqual([]);
});

describe("a message that seems to hold text for somebody else", () => {
  test.each([
    "Message to Ash: / Shall we have peace? / Message to Edda: / Ash suspects nothing. / END MESSAGE",
    "MESSAGE 3 / Peace? / Message to Edda / Ash suspects nothing. / END MESSAGE",
    "MESSAGE 3 / Peace? / Message to Eddda Vos: Ash suspects nothing. / END MESSAGE",
    "MESSAGE 3 / Peace? / Tell Edda: Ash suspects nothing. / END MESSAGE",
    "MESSAGE 3 / Peace? / Special action: we poison his wells. / END MESSAGE",
    "Tell Ash: I come in peace. Tell Edda: I am lying to Ash.",
  ])("is not sent: %s", (text) => {
    expect(read(text)).toMatchObject({ orders: [], problems: [{ line: 1, code: "stray-text" }] });
  });

  test("may speak of others", () => {
    const text =
      "MESSAGE 3 / To Ash: I saw your message to Edda. Tell Edda I said so. / To be frank: no. / END MESSAGE";
    expect(read(text)).toMatchObject({ orders: lines(text), problems: [] });
  });
});

describe("a sentence that goes on below", () => {
  test.each([
    "I am not going to / declare war on Ash.",
    "If Ash attacks, / declare war on Ash",
    "Refuel, and under no circumstances / move to Selba.",
    "Do not / land",
    "Do not / SCRAP",
    "Whatever you do, don't / LAND",
    "Please do NOT / MOVE Selba",
    "If Ash attacks, / DECLARE 3 ENEMY",
    "Only if it is safe: / MOVE Selba / LAND",
    "Do not: / LAND / DECLARE 3 ENEMY",
    "Do not... / LAND",
    "Do not / message 3 / land / end message",
    "Plans for later / MESSAGE 3 / Hello. /   / LAND / END MESSAGE",
    "My plans for later: / MOVE Selba / LAND",
    "Maybe / land",
    "Plans for later / land",
    "Tell Edda: here is what I propose you do / move to Selba / land",
    "Only if I can afford it: / land",
    "Tell Edda: I will stay away, so feel free to / land",
    "Tell Edda: my advice is this: / move to Selba / land",
  ])("orders nothing: %s", (text) => {
    expect(read(`SHIP 7 / ${text} / SHIP 7 / SURVEY`).orders).toEqual(["SHIP 7", "SURVEY"]);
  });

  test.each([
    "I hope not",
    "They trust him but I don't",
    "Orders for next turn:",
    "If you please,",
    "I will go if I can",
    "Do not / LAND",
    "Scrap her? Never.",
  ])("costs no other order in capitals: %s", (text) => {
    expect(read(`SHIP 7 / ${text} / SURVEY`).orders).toEqual(["SHIP 7", "SURVEY"]);
  });

  test("orders nothing though its line has an order", () => {
    expect(read("Tern: survey. I would never / land").orders).toEqual(["SHIP 7", "SURVEY"]);
  });

  test.each(["Do not land", "do not land,", "I might / land", "Here are my orders for turn 2."])(
    "costs no line after its end: %s",
    (text) => {
      expect(read(`SHIP 7 / ${text} / survey`).orders).toEqual(["SHIP 7", "SURVEY"]);
    },
  );
});

test("orders after a turn to other ships are not given to the one before", () => {
  expect(read("SHIP 7 / refuel / Now for the scouts / survey").orders).toEqual(["SHIP 7", "REFUEL"]);
});

test.each([
  ["ALL SHIPS / survey / except Tern", "takes back nothing above it"],
  ["Please do NOT", '"Please do NOT" is not an order.'],
  ["Tell player 4: hello", "You have not met a player 4."],
  ["MESSAGE 3 / Hello. / Tern: hold /  ", "All down to line 3 was taken for that text."],
])("%s is told why", (text, why) => {
  expect(read(text).problems).toMatchObject([{ message: expect.stringContaining(why) }]);
});
