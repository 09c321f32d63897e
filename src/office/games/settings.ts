import * as z from "zod";
import type { Game, Person } from "../../store/database.ts";

const POLICIES = ["all", "turns", "flagged", "none"] as const;
const PLANS = ["free", "per-unit", "per-turn", "subscription", "season", "tournament"] as const;

/** Each step is the price from so many sheets on. */
const postalRates = z.object({
  postage: z.int().default(0),
  steps: z.array(z.object({ from: z.int(), price: z.int() })).default([]),
});

/** Spans are in minutes and money in cents. A new field needs a default, since stored games lack it. */
const schema = z.object({
  /** What waits for the moderator. */
  review: z.enum(POLICIES).default("turns"),
  zone: z.string().default("UTC"),
  /** The first deadline, as the clock on the moderator's wall shows it. */
  first: z.string().nullable().default(null),
  /** Between deadlines; or where turns are run on receipt, the least between a player's turns. */
  every: z.int().nullable().default(null),
  holidays: z.array(z.object({ from: z.string(), to: z.string() })).default([]),
  grace: z.int().default(10),
  remind: z.int().default(24 * 60),
  /** Per cent. */
  mostMissing: z.int().default(50),
  /** For corrections, before a turn is run on receipt. */
  wait: z.int().default(120),
  /** Turns missed in a row; 0 for never. */
  dropAfter: z.int().default(0),
  signUps: z.boolean().default(true),
  /** Whether the site and the webhook show it. Null is for as long as it is open to sign-ups. */
  isPublic: z.boolean().nullable().default(null),
  /** Discord's or Slack's address for its public news. */
  webhook: z.string().nullable().default(null),
  /** The game starts by itself with so many players, and takes no more. */
  fill: z.int().nullable().default(null),
  /** Another like it is opened then. */
  successor: z.boolean().default(false),
  /** The turns that one player may ask to be away for, in all. */
  mostAway: z.int().nullable().default(null),
  /** How long each player may have a deadline put off, once. */
  extension: z.int().default(0),
  /** How long the post takes. */
  postDays: z.int().default(4),
  fees: z
    .object({
      plan: z.enum(PLANS).default("free"),
      entry: z.int().default(0),
      turn: z.int().default(0),
      /** For each turn that was paid for and not played. */
      refund: z.int().default(0),
      cap: z.int().nullable().default(null),
      chargeMissed: z.boolean().default(true),
      ...postalRates.shape,
      /** Null where it costs the same. */
      abroad: postalRates.nullable().default(null),
      prize: z.int().default(0),
      creditLimit: z.int().default(2500),
    })
    .prefault({}),
});

export type GameSettings = z.infer<typeof schema>;
export type Fees = GameSettings["fees"];

export type PostalRates = z.infer<typeof postalRates>;

const parsed = new Map<string, GameSettings>();

export function settingsOf({ settings }: Pick<Game, "settings">): GameSettings {
  const known = parsed.get(settings) ?? schema.parse(JSON.parse(settings));
  parsed.set(settings, known);
  return known;
}

export const zoneOf = ({ person, game }: { person: Pick<Person, "zone">; game: Game }): string =>
  person.zone ?? settingsOf(game).zone;

export const isTournament = (game: Game): boolean => settingsOf(game).fees.plan === "tournament";
