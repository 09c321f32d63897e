import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice } from "../support/office.ts";

const sample = (name) => readFileSync(new URL(`../fixtures/mail/${name}`, import.meta.url));

const LEAVES = {
  "clean.eml":
    'SHIP 1 NAME "Étoile du Nord" STANCE EVADE SURVEY SPECIAL We hail the nearest world in every language that we know, ' +
    "offer a fair price for its star charts, and wait for an answer until the very end END SPECIAL",
  "earlier.eml": 'SHIP 1 NAME "Old Faithful" SURVEY',
};

const ORDINARY = new URL("../fixtures/ordinary-mail/", import.meta.url);
const NAMES = { "link-in-plain-part.eml": "Example.org", "attachment-charset.eml": "北極星" };
const onFile = async (desk) => (await desk.orders()).join(" ").replace(/\s+/g, " ");

async function afterEarlier() {
  const desk = await aCorewardOffice({ players: 1, env: { TURNSHEET_NOW: "2026-12-23T12:00:00Z" } });
  await desk.receive(sample("earlier.eml"));
  return desk;
}

test.each(readdirSync(ORDINARY).filter((file) => file !== "lines-run-together.eml"))("%s is as clean", async (file) => {
  const desk = await afterEarlier();
  if (file === "postmaster-plays.eml") await editPlayer(desk.office, "alpha", 1, { email: "postmaster@example.org" });
  const { outcome } = await desk.receive(readFileSync(new URL(file, ORDINARY)));
  expect([outcome, await onFile(desk), (await desk.queue()).map(({ kind }) => kind)]).toEqual([
    "orders",
    LEAVES["clean.eml"].replace("Étoile du Nord", NAMES[file] ?? "Étoile du Nord"),
    ["special-action"],
  ]);
});

test("lines that ran together are named, to the player and in the queue, with no password", async () => {
  const desk = await afterEarlier();
  const { outcome } = await desk.receive(readFileSync(new URL("lines-run-together.eml", ORDINARY)));
  expect([outcome, await onFile(desk)]).toEqual(["rejected", LEAVES["earlier.eml"]]);
  expect((await desk.lettersTo(1)).at(-1).text).toContain("line breaks were lost");
  expect((await desk.item("rejected")).summary).toContain("line breaks");
  expect(await desk.details("rejected")).not.toContain("heron");
});

test.each(JSON.parse(sample("expected.json")))("$file", async ({ file, after, outcomes, leaves }) => {
  const desk = await aCorewardOffice({ players: 1, env: { TURNSHEET_NOW: "2026-12-23T12:00:00Z" } });
  if (after) await desk.receive(sample(after));
  expect(outcomes).toContain((await desk.receive(sample(file))).outcome);
  expect(await onFile(desk)).toBe(LEAVES[leaves] ?? "");
});
