import { expect, test } from "vitest";
import { GRAMMAR } from "../../../../../src/engines/coreward/rules/orders/grammar.ts";
import { codes, lines } from "../../../../support/game.ts";
import { POSITIONS, SET_UPS, setUpsOf } from "../../../../support/newcomers.ts";

const read = SET_UPS.homeworld;
const ILIDDIS = "490491";

test.each([
  ["SHIP 1 / go to Iliddis, I'll settle it next turn", `SHIP 1 / MOVE ${ILIDDIS}`, "I'll settle it next turn"],
  ["SHIP 1 / go to Iliddis, bomb the port", `SHIP 1 / MOVE ${ILIDDIS}`, "bomb the port"],
  ["COLONY 1 / 3 factories please, no warriors", "COLONY 1 / BUILD 3 INDUSTRY", "no warriors"],
])("the receipt quotes what is passed over in %s", (text, standard, remark) => {
  const warning = `Line 2: "${remark}" was taken for a remark, and orders nothing.`;
  expect(read(text)).toMatchObject({ orders: lines(standard), problems: [], warnings: [warning] });
});

test("a reason is no order, whatever it speaks of", () => {
  const check = read("COLONY 1 / build 2 factories, as I want a scout");
  expect([check.orders, check.warnings]).toEqual([
    ["COLONY 1", "BUILD 2 INDUSTRY"],
    [expect.stringContaining('"as I want a scout"')],
  ]);
});

test.each([
  "SHIP 1 / go to Iliddis, I mean Vesinnor",
  "SHIP 1 / go to Iliddis, no, Vesinnor",
  "SHIP 1 / go to Iliddis, make that Vesinnor",
  "SHIP 1 / go to Iliddis, that's for next turn",
  "SHIP 1 / go to Iliddis, I'll do it next turn",
  "SHIP 1 / go to Iliddis, kill everyone there",
  "SHIP 1 / go to Iliddis, on second thoughts stay home",
  "SHIP 1 / go to Iliddis, second thoughts",
  "SHIP 1 / go to Iliddis - strike that",
  "SHIP 1 / go to Iliddis, never mind",
  "SHIP 1 / go to Iliddis, said my brother",
  "SHIP 1 / go to Iliddis, my brother says",
  "SHIP 1 / my brother says, go to Iliddis",
  "SHIP 1 / The report says: go to Iliddis",
  "SHIP 1 / I was going to go to Iliddis",
  "SHIP 1 / I might go to Iliddis",
  "SHIP 1 / Iliddis is dangerous, so avoid it",
  "SHIP 1 / it is safe to go to Iliddis",
  "SHIP 1 / is it safe to go to Iliddis",
  "SHIP 1 / Godwit is at Iliddis",
  "SHIP 1 / go to Iliddis, Godwit is coming too",
  "SHIP 1 / go to Iliddis, Godwit should come along",
  "SHIP 1 / go to Iliddis, same for Godwit",
  "SHIP 1 / go to Iliddis, ditto the scout",
  "SHIP 1 / survey, every other turn",
  "SHIP 1 / land, northern mountains",
  "SHIP 1 / land, the mountains look best",
  "SHIP 1 / Meridian can jump to Iliddis and Vesinnor",
  "SHIP 1 / Can move to: 490489 Vesinnor",
  "SHIP 1 / wait for me",
  "SHIP 1 / wait a sec",
  "SHIP 1 / pass it on",
  "SHIP 1 / I'll return",
  "SHIP 1 / get the map",
  "SHIP 1 / thanks for the map",
  "SHIP 1 / nice map",
  "SHIP 1 / I like the map",
  "SHIP 1 / the map is great",
  "SHIP 1 / Good luck everyone",
  "SHIP 1 / Hi there",
  "SHIP 1 / Regards, Wren",
  "SHIP 1 / go team",
  "SHIP 1 / let's go",
  "SHIP 1 / go home",
  "SHIP 1 / Pia is great",
  "SHIP 1 / Kit and Lio are good",
  "SHIP 1 / Kit and Lio stay aboard",
  "SHIP 1 / leave Kit and Lio behind",
  "SHIP 1 / call me Ishmael",
  "SHIP 1 / my name is Wren",
  "SHIP 1 / I am called Wren",
  "SHIP 1 / I'll call on Monday",
  "SHIP 1 / I will call Bob",
  "SHIP 1 / please call Tuesday",
  "SHIP 1 / rename the colony Avalon",
  "COLONY 1 / rename the ship Avalon",
  "COLONY 1 / build factories, about five",
  "COLONY 1 / build factories, a good handful",
  "COLONY 1 / build factories, loads of them",
  "COLONY 1 / build 5 factories, make that 4",
  "COLONY 1 / build 5 factories, 4 would be cheaper",
  "COLONY 1 / build some factories",
  "COLONY 1 / build more factories",
  "COLONY 1 / I want more credits",
  "COLONY 1 / there are 12 factories",
  "COLONY 1 / my 12 factories",
  "COLONY 1 / 12 factories is good",
  "COLONY 1 / 20 factories are enough",
  "COLONY 1 / a factory is 40 credits",
  "COLONY 1 / a scout is 220 credits",
  "COLONY 1 / scout 220 credits",
  "COLONY 1 / factories cost 40 credits",
  "COLONY 1 / a factory for 40 credits",
  "COLONY 1 / I want a scout to go to Iliddis",
  "COLONY 1 / guns are great",
  "COLONY 1 / Drives: Level 0 | 150 more for thrust +1",
  "COLONY 1 / save for a frigate",
  "COLONY 1 / saving up for the observatory",
  "COLONY 1 / the observatory is great",
  "COLONY 1 / it is mine",
  "COLONY 1 / research drives, half my money",
  "the teacher is great",
  "the teacher is useless",
  "sorry teacher",
  "no teacher",
  "anything but the teacher",
  "leave the teacher",
  "give the merchant a miss",
  "send the merchant away",
  "tell the merchant to go",
  "let the teacher go",
  "the teacher can go",
  "the merchant can wait",
  "put the logs back",
  "hello teacher",
  "I am a teacher",
  "I'm a retired teacher",
  "my mate is a merchant",
  "we are the merchants",
  "it is ticking",
  "the crate is ticking",
  "ship 1 has the logs",
  "Godwit is a scout",
  "the scout is great",
  "Meridian is fine",
  "I love Godwit",
  "SHIP 1 / go to Iliddis (490489)",
  "SHIP 1 / this is a scam",
  "SHIP 1 / I wonder",
  "SHIP 1 / > go to Iliddis",
  "SHIP 1 / Next turn go to Iliddis, survey",
  "COLONY 1 / build 3 factories, scout next turn, research drives 50",
  "SHIP 1 / route Iliddis, Darillis and survey",
])("nothing is taken from %s", (text) => {
  const { orders, problems } = read(text);
  expect([orders, problems.length > 0]).toEqual([[], true]);
});

test.each([
  ["SHIP 1 / Mvoe to Illidis and survay", `SHIP 1 / MOVE ${ILIDDIS} / SURVEY`],
  ["s2 mv ili", `SHIP 2 / MOVE ${ILIDDIS}`],
  ["SHIP 1 / Orders for Godwit: / ROAM", "SHIP 2 / ROAM"],
  ["SHIP 2 / Fleet 1: stance evade / SHIP 1 / JOIN 1", "SHIP 1 / JOIN 1 / FLEET 1 / STANCE EVADE"],
  ["SHIP 1 / land party for 2 weeks", "SHIP 1 / LAND / STAY 2"],
  ["SHIP 1 / name ship Lucky Star", 'SHIP 1 / NAME "Lucky Star"'],
  ["COLONY 1 / research drives at 50 a turn", "COLONY 1 / REPEAT RESEARCH DRIVES 50"],
  ["SHIP 1 / PARTY scientists, rangers", "SHIP 1 / PARTY Kit Erth, Lio Umna, Hana Delnor, Noor Beldra, Emil Pelta"],
])("%s", (text, standard) => {
  expect(read(text)).toMatchObject({ orders: lines(standard), problems: [] });
});

test("a slip in the standard form is shown, and not put right", () => {
  expect(read("SHIP 1 / MOVE Illidis").problems).toMatchObject([{ line: 2, fix: "MOVE Iliddis" }]);
});

test("a name that cannot be told from the words round it is not given", () => {
  const check = read("SHIP 2 / Name her Swift or something like that");
  expect([check.orders, codes(check)]).toEqual([[], ["2 bad-argument"]]);
});

test.each([
  ["Please take her over to Iliddis and survey it, but whatever you do, do not", "land", []],
  ["Please take her over to Iliddis and survey it, so that next turn I am able to", "land a party", ["SURVEY"]],
  ["Please take her over to Iliddis for me this turn, and when she gets there", "survey it", ["SURVEY"]],
])("a sentence that a mail program broke is read whole: %s", (first, second, rest) => {
  const { orders } = read(["SHIP 1", first, second]);
  expect(orders).toEqual(rest.length > 0 ? ["SHIP 1", `MOVE ${ILIDDIS}`, ...rest] : []);
});

test.each([
  ["I won't be changing these, go ahead and run the turn", true],
  ["No changes", false],
  ["I may be changing these", false],
])("the office and the reader agree on whether %s is FINAL", (line, isFinal) => {
  expect([GRAMMAR.isFinal([line]), read([line]).problems.length === 0]).toEqual([isFinal, isFinal]);
});

const POSITION = { h: read, l: POSITIONS.later };

test.each([
  ["l", "treat Ash as enemy in case he attacks"],
  ["l", "declare war on Ash, which I will do next turn"],
  ["l", "declare war on Ash because he is rude"],
  ["l", "treat Ash as an enemy where he enters our space"],
  ["l", "SHIP 5 / invade Eradlis in case the preaching fails"],
  ["l", "SHIP 7 / In case of attack, go to Lanka"],
  ["h", "SHIP 1 / Because Godwit is faster, she should go to Iliddis"],
  ["h", "SHIP 1 / As Godwit has the fuel, send her to Iliddis"],
  ["h", "SHIP 1 / As the scout has the fuel, send her to Iliddis"],
  ["h", "SHIP 1 / go to Iliddis because it is near and we should survey it"],
  ["h", "SHIP 1 / go to Iliddis because it is near and Godwit should go to Vesinnor"],
  ["h", "SHIP 1 / go to Iliddis, which you should survey"],
  ["h", "SHIP 1 / go to Iliddis because it is near or maybe Vesinnor"],
  ["h", "SHIP 1 / survey as we arrive at Iliddis"],
  ["h", "COLONY 1 / build max factories so that we have 100 credits left"],
  ["h", "COLONY 1 / build 3 factories because they pay and 2 warriors"],
  ["l", "SHIP 7 / land where there are mountains"],
  ["h", "SHIP 1 / Orders for Godwitt / go to Iliddis"],
  ["h", "SHIP 1 / go to Iliddis, I take that back"],
  ["h", "SHIP 1 / go to Iliddis, it is off"],
  ["h", "SHIP 1 / don't move, survey Iliddis"],
  ["h", "SHIP 1 / stay here and survey Iliddis"],
  ["h", "SHIP 2 / go one hex toward Naranka"],
  ["h", "COLONY 1 / build 3 factories and another 3"],
  ["h", "COLONY 1 / recruit troops"],
  ["h", "COLONY 1 / build factories every turn"],
  ["h", "COLONY 1 / make it 15 factories"],
  ["h", "SHIP 1 / Meridian to Iliddis, Godwit to Vesinnor, both survey"],
  ["h", "SHIP 1 / go to Iliddis and survey it, Godwit"],
  ["l", "SHIP 7 / land, but don't send the captain"],
  ["l", "SHIP 7 / land, don't take Pia"],
  ["l", "SHIP 7 / land but do not fight the animals"],
  ["h", "SHIP 1 / go to Iliddis - bad idea"],
  ["h", "COLONY 1 / build 3 factories for 2 turns"],
  ["h", "SHIP 2 / roam for 3 turns"],
  ["l", "COLONY 1 / Build 3 factories this week instead of one."],
  ["l", "My plans for later: / Build a scout at Lanka. / Bid 200 for the orrery."],
  ["l", "COLONY 1 / Keep researching weapons."],
])("no condition, doubt or other order is passed over (%s): %s", (position, text) => {
  const { orders, problems } = POSITION[position](text);
  expect([orders, problems.length > 0]).toEqual([[], true]);
});

test.each([
  ["h", "SHIP 1 / Orders for Godwit this turn / go to Iliddis", `SHIP 2 / MOVE ${ILIDDIS}`],
  [
    "h",
    "SHIP 1 / Please take the ship to Iliddis because it is the one that has oxygen / survey",
    `SHIP 1 / MOVE ${ILIDDIS} / SURVEY`,
  ],
  ["h", "COLONY 1 / build a scout and spend 60 credits on warriors", "COLONY 1 / BUILD SCOUT / BUILD 5 WARRIORS"],
  ["h", "COLONY 1 / build 2 factories and 2 more factories", "COLONY 1 / BUILD 2 INDUSTRY / BUILD 2 INDUSTRY"],
  ["h", "COLONY 1 / Keep putting 30 a turn into drives.", "COLONY 1 / REPEAT RESEARCH DRIVES 30"],
  ["l", "COLONY 1 / Stop building factories every turn.", "COLONY 1 / CANCEL BUILD INDUSTRY"],
  ["l", "SHIP 7 / go to Hesora", "SHIP 7 / ROUTE Hesora"],
  ["l", "SHIP 7 / please colonise and call it Hope, then survey", 'SHIP 7 / COLONISE "Hope" / SURVEY'],
])("all of it is taken (%s): %s", (position, text, standard) => {
  expect(POSITION[position](text)).toMatchObject({ orders: POSITION[position](standard).orders, problems: [] });
});

test("the rest of a long message is no order", () => {
  const text = "Tell Edda: I hope we can be friends. Here is what I am asking of you. / Bid 150.";
  const check = POSITIONS.later(text);
  expect([check.orders.length, check.orders[0], codes(check)]).toEqual([3, "MESSAGE 2", ["2 unknown-order"]]);
});

test("a ship whose name begins with a keyword can head her orders", () => {
  const { homeworld } = setUpsOf("lapwing");
  expect(homeworld("SHIP 2 / TRADE WIND / SURVEY")).toMatchObject({ orders: ["SHIP 1", "SURVEY"], problems: [] });
  expect(codes(homeworld("SHIP 2 / Trade Wind might dance / SURVEY"))).toEqual(["2 unknown-order", "3 under-bad-unit"]);
});

test("a line that is lost with the sentence above it is named", () => {
  const { problems } = read([
    "SHIP 1",
    "Please take her over to Iliddis and survey it, but whatever you do, do not",
    "land",
  ]);
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining("Line 3 was read as part") }]);
});
