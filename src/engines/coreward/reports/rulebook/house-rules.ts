import { listOf, literal, markdownTable, several } from "../../../../kit/index.ts";
import { BUILDABLE, priceOf } from "../../rules/empire/prices.ts";
import { FIRST_HAVEN_RING, HAVEN_SPACING } from "../../rules/galaxy/galaxy.ts";
import type { StartingForces } from "../../rules/house.ts";
import { songIn, USUAL_FORCES } from "../../rules/house.ts";
import type { Terms } from "../../rules/run.ts";
import { addKnacks, knackWords } from "../../rules/species/knacks.ts";
import { companies, given } from "../../rules/words.ts";
import { knacksFor } from "../../scenarios/house-rules.ts";
import type { Scenario } from "../../scenarios/schema.ts";
import { vaultTerms } from "../present/glory.ts";
import { classList } from "../present/words.ts";

function forcesText(forces: StartingForces, { start }: Terms): string {
  const { credits, ships, settlers, factories, warriors, research, verses } = forces;
  return listOf(
    given([
      `${credits} credits`,
      classList(ships),
      start === "homeworld" && `a homeworld of ${settlers} settlers, ${factories} factories and ${companies(warriors)}`,
      ...Object.entries(research).map(([field, level]) => level > 0 && `level ${level} in ${field}`),
      verses > 0 && `${several(verses, "verse")} of the Song`,
    ]),
  );
}

/** A chapter of the figures that a scenario's game is played by, in Markdown. */
export function houseRulesText(scenario: Scenario, terms: Terms): string {
  const { title, about, forces, distances, hazards } = scenario;
  const changes = knacksFor(scenario);
  const knacks = addKnacks([changes]);
  const { toOpen, earshot } = songIn(terms);
  const wardens = { none: "never wake", usual: "wake with one fleet", strong: "wake with two fleets" }[
    hazards?.wardens ?? "usual"
  ];
  const facts = given([
    `Each player begins with ${forcesText({ ...USUAL_FORCES[terms.start], ...forces }, terms)}.`,
    `Founders start ${distances?.from_core ?? FIRST_HAVEN_RING * HAVEN_SPACING} hexes from the core, or further in a large game.`,
    `The Vault takes ${several(toOpen, "verse")}, sung within ${earshot} hexes of the core. ${vaultTerms(terms)}`,
    `The Wardens ${wardens}${hazards?.corsairs === false ? ", and there are no corsairs" : ""}.`,
    terms.teams &&
      `Players are dealt by their numbers into ${terms.teams} teams, and begin as allies of their own. A team's score is the mean of its members'.`,
    knackWords(changes).length > 0 && `Against the usual rules: ${knackWords(changes).join(", ")}.`,
  ]);
  const prices = BUILDABLE.map((item) => [item.toUpperCase(), `${priceOf(item, knacks)}`]);
  return [
    "# This game's own figures",
    `**${literal(title)}.** ${literal(about ?? "")} Where a later chapter gives another figure, this one holds.`,
    facts.map((fact) => `- ${fact}`).join("\n"),
    markdownTable(["To build", "Credits, before your species and learning"], prices),
  ].join("\n\n");
}
