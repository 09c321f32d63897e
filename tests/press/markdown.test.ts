import { expect, test } from "vitest";
import { markdownAsText } from "../../src/press/markdown.ts";

const LONG = "word ".repeat(13).trim();

test.each([
  ["- a\n  - b\n    - c\n- d", "* a\n  * b\n    * c\n* d"],
  ["3. a\n\n   more\n4. b", "3. a\n   more\n4. b"],
  ["- [x] a\n- [ ] b", "* [x] a\n* [ ] b"],
  ["- [x] a\n\n- [ ] b", "* [x] a\n* [ ] b"],
  [
    "[map](https://example.org/m), https://example.org, ![x](https://example.org/x)",
    "map <https://example.org/m>, https://example.org, x\n<https://example.org/x>",
  ],
  ["See [orders](orders.md#move).", "See orders."],
  ["> Yield,\n>\n> - or die", "> Yield,\n> \n> * or die"],
  ["~~40~~ 30  \nmen \\* & <b>\n\n---", "~~40~~ 30\nmen * & <b>\n\n---"],
  ["| Army | Men |\n|-|-|\n| First | 1,200 |", "  Army   Men\n  First  1,200"],
  [
    `| Army | Note | Men |\n|-|-|-|\n| First | ${LONG} | 9 |`,
    `  Army: First; Note: ${"word ".repeat(10).trim()}\n      word word word; Men: 9`,
  ],
  [`| Army | Note |\n|-|-|\n| First | ${LONG} |`, `  Army - Note\n  First - ${"word ".repeat(12).trim()}\n      word`],
])("nothing is dropped from %j", (markdown, text) => expect(markdownAsText(markdown)).toBe(text));
