import * as z from "zod";
import { SKILLS } from "../rules/crew/people.ts";
import type { Dilemma } from "../rules/dilemmas/dilemma.ts";
import { FRAGILE, SUBJECTS } from "../rules/dilemmas/dilemma.ts";
import { CLASS_NAMES, classOf } from "../rules/empire/classes.ts";
import { FIELDS, HIGHEST_LEVEL } from "../rules/empire/technology.ts";
import { HAVEN_SPACING } from "../rules/galaxy/galaxy.ts";
import { ROADS } from "../rules/glory/roads.ts";
import { VERSES } from "../rules/house.ts";

// A scenario's file. docs/scenarios.md has each field.

const whole = (least: number, most: number) => z.number().int().min(least).max(most);
const words = (most: number) => z.string().trim().min(1).max(most);
const slug = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, "Use small letters, digits and hyphens.");
const purses = z.number().min(-10).max(10);
const traits = z.array(words(80)).max(8);
const sequel = z.strictObject({ kind: slug, after: whole(0, 20) });

const result = z.strictObject({
  text: words(1000),
  credits: purses.optional(),
  research: z.partialRecord(z.enum(FIELDS), purses.positive()).optional(),
  glory: z.partialRecord(z.enum(ROADS), whole(-50, 50)).optional(),
  advance: z.literal(true).optional(),
  rumour: z.literal(true).optional(),
  verse: z.literal(true).optional(),
  wounds: whole(1, 20).optional(),
  morale: whole(-5, 5).optional(),
  skill: z.enum(SKILLS).optional(),
  damage: z.enum(FRAGILE).optional(),
  mend: z.literal(true).optional(),
  epithet: words(30).optional(),
  settlers: whole(-90, 100).optional(),
  factories: whole(-20, 20).optional(),
  warriors: whole(-20, 20).optional(),
  remember: slug.optional(),
  forget: slug.optional(),
  next: sequel.optional(),
  rival: z.strictObject({ text: words(1000), credits: purses.optional(), next: sequel.optional() }).optional(),
  news: words(300).optional(),
});

const word = z.string().regex(/^[A-Z]{2,12}$/, "Use one word of 2 to 12 capitals.");

export const DILEMMA: z.ZodType<Dilemma> = z.strictObject({
  kind: slug,
  title: words(60),
  about: z.enum(SUBJECTS),
  when: traits.optional(),
  follows: z.literal(true).optional(),
  once: z.literal(true).optional(),
  text: words(1500),
  choices: z.array(
    z.strictObject({
      word,
      text: words(200),
      needs: traits.optional(),
      cost: purses.positive().optional(),
      throw: z.strictObject({ need: whole(2, 15), with: traits.default([]) }).optional(),
      result,
      failure: result.optional(),
    }),
  ),
  default: word,
});

/** Of the usual figure. */
const percent = whole(25, 400).optional();
const level = whole(0, HIGHEST_LEVEL);

export const SCENARIO = z.strictObject({
  title: words(60),
  about: words(500).optional(),
  start: z.enum(["starship", "homeworld"]).optional(),
  prices: z
    .strictObject({ ships: percent, fortresses: percent, factories: percent, warriors: percent, upkeep: percent })
    .optional(),
  yields: z.strictObject({ worlds: percent, births: percent, research: percent, trade: percent }).optional(),
  forces: z
    .strictObject({
      credits: whole(0, 100_000).optional(),
      ships: z
        .array(z.enum(CLASS_NAMES))
        .min(1)
        .max(20)
        .refine(([first]) => !first || classOf(first).jump > 0, "The first ship must be able to jump.")
        .optional(),
      settlers: whole(30, 800).optional(),
      factories: whole(0, 40).optional(),
      warriors: whole(0, 100).optional(),
      research: z.partialRecord(z.enum(FIELDS), level).optional(),
      verses: whole(0, 4).optional(),
      rumours: whole(0, 10).optional(),
    })
    .optional(),
  distances: z
    .strictObject({ from_core: whole(15, 60).multipleOf(HAVEN_SPACING).optional(), earshot: whole(2, 12).optional() })
    .optional(),
  players: whole(1, 10_000).optional(),
  hazards: z
    .strictObject({ wardens: z.enum(["none", "usual", "strong"]).optional(), corsairs: z.boolean().optional() })
    .optional(),
  victory: z
    .strictObject({
      by: z.enum(["glory", "wealth"]).optional(),
      last_turn: whole(1, 1000).optional(),
      worlds: whole(2, 10_000).optional(),
      verses: whole(0, VERSES).optional(),
      vault_wins: z.boolean().optional(),
      teams: whole(2, 20).optional(),
    })
    .optional(),
  script: z
    .array(z.strictObject({ turn: whole(0, 1000), advice: words(1000).optional(), dilemma: slug.optional() }))
    .max(200)
    .optional(),
  dilemmas: z.array(DILEMMA).max(500).optional(),
});

export type Scenario = z.infer<typeof SCENARIO>;
