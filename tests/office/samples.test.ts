import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anOffice } from "../support/office.ts";

const sample = (name) => readFileSync(new URL(`../fixtures/mail/${name}`, import.meta.url));

const LEAVES = {
  "clean.eml":
    'SHIP 1 NAME "Étoile du Nord" STANCE EVADE SURVEY SPECIAL We hail the nearest world in every language that we know, ' +
    "offer a fair price for its star charts, and wait for an answer until the very end END SPECIAL",
  "earlier.eml": 'SHIP 1 NAME "Old Faithful" SURVEY',
};

test.each(JSON.parse(sample("expected.json")))("$file", async ({ file, after, outcomes, leaves }) => {
  const desk = await anOffice({ players: 1, env: { TURNSHEET_NOW: "2026-12-23T12:00:00Z" } });
  if (after) await desk.receive(sample(after));
  expect(outcomes).toContain((await desk.receive(sample(file))).outcome);
  expect((await desk.orders()).join(" ").replace(/\s+/g, " ")).toBe(LEAVES[leaves] ?? "");
});
