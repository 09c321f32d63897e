import { expect, test } from "vitest";
import { OrderText, ordersInMail, withFinal } from "../../src/kit/client/order-text.ts";
import { linesFrom, shapeOf } from "../../src/kit/client/syntax.ts";

const editor = new OrderText({
  unitWords: ["SHIP"],
  forms: [
    { syntax: "MOVE star", under: ["SHIP"] },
    { syntax: "BID credits", under: [] },
    { syntax: "MESSAGE player ... END MESSAGE", under: [] },
  ],
});
const TEXT = "TURN 3\nship 1 ; the scout\nmove Selba\nMESSAGE 2\nSHIP 2\nMOVE on\nEND MESSAGE\n";

test("a button's order goes under its own heading, and the words of a message are left alone", () => {
  expect(editor.with(TEXT, "SHIP 1", ["SURVEY"])).toBe(TEXT.replace("Selba\n", "Selba\nSURVEY\n"));
  expect(editor.with(TEXT, "SHIP 2", ["SURVEY"])).toBe(`${TEXT}SHIP 2\nSURVEY\n`);
  expect(editor.with(TEXT, "", ["BID 5"])).toBe(TEXT.replace("ship 1", "BID 5\nship 1"));
  expect(editor.without(TEXT, "SHIP 2", () => true)).toBe(TEXT);
  expect(editor.without(TEXT, "SHIP 1", () => true)).toBe("TURN 3\nMESSAGE 2\nSHIP 2\nMOVE on\nEND MESSAGE\n");
  expect(withFinal(withFinal(TEXT, true), false)).toBe(TEXT);
});

test("a whole mail gives its orders, without its password", () => {
  const mail = `Hello!\nORDERS alpha 1 quartz-heron\n${TEXT}END\nYours, Wren`;
  expect([mail, mail.replaceAll("\n", "\r\n"), TEXT].map(ordersInMail)).toEqual([TEXT, TEXT, undefined]);
});

test.each([
  ["BUILD [number|MAX] INDUSTRY|WARRIORS|class", ["", "scout"], ["BUILD scout"]],
  ['NAME "name"', ["Far Cry"], ['NAME "Far Cry"']],
  ["MESSAGE player ... END MESSAGE", ["2"], ["MESSAGE 2", "Hello", "END MESSAGE"]],
])("the form of %s writes its order", (syntax, values, lines) => {
  expect(linesFrom(shapeOf({ syntax }), values, "Hello")).toEqual(lines);
});
