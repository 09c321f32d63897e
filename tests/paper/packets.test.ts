import { readFileSync } from "node:fs";
import { getDocumentProxy } from "unpdf";
import { describe, expect, test } from "vitest";
import { startGame } from "../../src/office/desk/games.ts";
import { announce } from "../../src/office/outbox/notifications.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { markPosted, printBatch } from "../../src/office/post/batches.ts";
import { fitAddress, STATIONERY } from "../../src/paper/envelope.ts";
import { aCorewardOffice, aFolder, aMail } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

// In millimetres: the envelope, its window from the left and the bottom, and the folded sheet's top panel.
const ENVELOPES = {
  a4: [
    { name: "DL", size: [220, 110], window: [20, 15, 90, 45], panel: [210, 105] },
    { name: "C5", size: [229, 162], window: [20, 60, 90, 45], panel: [210, 148.5] },
  ],
  letter: [{ name: "No. 10", size: [241.3, 104.8], window: [22.2, 12.7, 114.3, 28.6], panel: [215.9, 99] }],
};

/** What of the sheet shows wherever it has slid to, and what shows in any one place. */
function showing({ size, window: [left, bottom, width, height], panel }) {
  const [across, up] = [size[0] - panel[0], size[1] - panel[1]];
  const top = panel[1] - bottom - height;
  return {
    always: { left, right: left + width - across, top: top + up, bottom: top + height },
    ever: { left: left - across, right: left + width, top, bottom: top + height + up },
  };
}

async function wordsOn(bytes, number) {
  const page = await (await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })).getPage(number);
  const mm = (points) => (points * 25.4) / 72;
  return (await page.getTextContent()).items
    .filter(({ str }) => str.trim())
    .map(({ str, transform: [, , , , x, y], width, height }) => ({
      str,
      left: mm(x),
      right: mm(x + width),
      top: mm(page.view[3] - y - 0.75 * height),
      bottom: mm(page.view[3] - y + 0.2 * height),
    }));
}

const PEOPLE = [
  { name: "Edith Marsh", postal: "4 Quay Lane\nWhitby" },
  {
    name: "Maximilian Wolfgang Hammersworth-Brown",
    postal:
      "Prisoner A1234BC\nWING W, LANDING 4\nHMP WORMWOOD MEADOWS\n100 Long Commonwealth Road\nWest Hampden\nLondon W12 0AE\nUNITED KINGDOM",
  },
];

describe.each(["a4", "letter"])("on %s", (paper) => {
  test("each address shows whole in its envelopes, alone, and no sheet is shared", async () => {
    const desk = await aCorewardOffice({ players: 0, started: false, paper });
    await addPlayers(desk.office, "alpha", PEOPLE);
    await startGame(desk.office, "alpha");
    // The rulebook is in the first batch, and only lengthens it.
    await desk.office.database.write((tx) => tx.outboxItem.deleteMany({ where: { kind: "welcome" } }));
    const { files, packets } = await printBatch(desk.office, "alpha", { out: aFolder() });
    const book = readFileSync(files[0]);
    const { pages } = await readPdf(book);

    for (const [index, { firstPage, sheets, warning }] of packets.entries()) {
      const { name, postal } = PEOPLE[index];
      const words = await wordsOn(book, firstPage);
      for (const envelope of ENVELOPES[paper]) {
        const { always, ever } = showing(envelope);
        const seen = words.filter(
          (word) =>
            word.right > ever.left && word.left < ever.right && word.bottom > ever.top && word.top < ever.bottom,
        );
        const letters = (text) => text.replace(/[\s,]/g, "");
        expect(letters(seen.map(({ str }) => str).join("")), envelope.name).toBe(letters(name + postal));
        expect(
          seen.filter(
            (word) =>
              word.left < always.left ||
              word.right > always.right ||
              word.top < always.top ||
              word.bottom > always.bottom,
          ),
          envelope.name,
        ).toEqual([]);
        expect(STATIONERY[paper].folds.map(({ y }) => y)).toContain(envelope.panel[1]);
      }
      const own = pages.slice(firstPage - 1, firstPage - 1 + 2 * sheets);
      expect([firstPage % 2, warning]).toEqual([1, null]);
      // The report begins under the cover's last line.
      const topOf = (text) => words.find(({ str }) => str.includes(text)).top;
      expect(topOf("Set-up report")).toBeGreaterThan(topOf("Enclosed") + 5);
      expect(own.join(" ")).not.toMatch(
        new RegExp(`${PEOPLE[1 - index].name.slice(0, 10)}|player ${2 - index}\\b`, "i"),
      );
      // The order sheet goes back, so nothing is printed behind it.
      expect(own.slice(-2)).toEqual([expect.stringContaining("orders for turn 1"), ""]);
    }
    expect(pages).toHaveLength(2 * (packets[0].sheets + packets[1].sheets));
    expect((await readPdf(readFileSync(files[1]))).text).toContain(`Sheets in all: ${pages.length / 2}`);
  });
});

test("a packet has the date to post by and the account, is printed once, and can be printed again", async () => {
  const game = { fees: "per-turn", first: "2027-03-14T18:00", every: "2w", zone: "UTC" };
  const desk = await aCorewardOffice({ players: 1, at: "2027-03-01T00:00Z", game });
  await addPlayers(desk.office, "alpha", [PEOPLE[0]]);
  await announce(desk.office, "alpha", "Spring", "The swallows are back.");
  const print = (options = {}) => printBatch(desk.office, "alpha", { out: aFolder(), ...options });
  const { files, packets } = await print();
  expect(packets).toMatchObject([
    { player: 2, contents: expect.stringMatching(/2 letters.*report.*rulebook.*order sheet/) },
  ]);
  const { text } = await readPdf(readFileSync(files[0]));
  expect(text).toMatch(/If you post them, do so by \w+ \d+ March.*You owe \$10.00.*Welcome.*The swallows are back/);
  expect(await print()).toMatchObject({ files: [], unposted: [1] });
  const again = async () => (await readPdf(readFileSync((await print({ player: 2 })).files[0]))).text;
  expect(await again()).toBe(text);
  await markPosted(desk.office, "alpha");
  const [first, second] = [text, await again()].map((packet) => /Password: (\S+)/.exec(packet)[1]);
  expect(second).not.toBe(first);
  for (const password of [first, second])
    expect((await desk.receive(aMail(`ORDERS alpha 2 ${password} / SHIP 1 / HOLD / END`))).outcome).toBe("orders");
  await expect(print({ player: 1 })).rejects.toThrow("Nothing has been printed for player 1");
});

test("commas part an address, but for those after a house's number and before a state", () => {
  expect(fitAddress("Jo", "Flat 2, 4, Quay Lane, Washington, DC 20001", "a4").lines).toEqual([
    "Jo",
    "Flat 2",
    "4, Quay Lane",
    "Washington, DC 20001",
  ]);
});
