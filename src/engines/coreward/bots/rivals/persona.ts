import { keyedDice } from "../../../../kit/dice.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import type { Cue, Temper } from "../../content/voices.ts";
import { TEMPERS, VOICES } from "../../content/voices.ts";
import { isAtTruce } from "../../rules/deals/wording.ts";
import { personName } from "../../rules/galaxy/names.ts";
import type { View } from "../../rules/view.ts";
import type { Council } from "../council.ts";

const TITLES = ["Regent", "Marshal", "Provost", "Speaker", "Admiral", "Warlord", "Chancellor", "Autarch"];

export function rulerName(player: number): string {
  const dice = keyedDice("rulers", 0, "name", player);
  return `${TITLES[(player - 1) % TITLES.length]} ${personName(dice)}`;
}

/** It follows from the position, so it is the same in every turn, and its strategy does not give it away. */
export const temperOf = ({ home, player }: View): Temper =>
  keyedDice("tempers", 0, home, player).pick("temper", TEMPERS);

const cuesOfLines = new Map(
  Object.values(VOICES).flatMap((voice) =>
    Object.entries(voice).flatMap(([cue, lines]) => lines.map((line) => [line, cue] as const)),
  ),
);

/** Undefined for a person's words. Computer players would otherwise answer each other for ever. */
export const cueOf = (message: string): string | undefined => cuesOfLines.get(message.split("\n")[0] ?? "");

/** One letter to each player in a turn: the first that there is cause for. */
export function say(council: Council, to: number, cue: Cue): void {
  if (council.writtenTo.has(to)) return;
  council.writtenTo.add(to);
  const { view } = council;
  const lines = VOICES[temperOf(view)][cue];
  const verses = view.glory?.verses ?? [];
  const stock =
    verses.length > 0
      ? `Of the Song I have ${verses.length > 1 ? "verses" : "verse"} ${either(verses, "and")}.`
      : "I have no verse of the Song yet.";
  council.sheet.writeBlock("", [
    `MESSAGE ${to}`,
    lines[((view.turn >> 1) + view.player) % lines.length] ?? "",
    ...(cue === "toTrade" || cue === "lacking" ? [stock] : []),
    "END MESSAGE",
  ]);
}

const SUBJECTS: [Cue, RegExp][] = [
  [
    "toThreat",
    /\b(attack|burn|raze|seize|regret|destroy|invade|crush|surrender|or else|tribute|stay (out|away)|keep (out|away)|warn)/i,
  ],
  ["toTrade", /\b(trade|deal|verse|song|buy|sell|swap|price|credits|chart|offer)/i],
  ["toPeace", /\b(peace|truce|all(y|ies|iance)|friend|ceasefire|border)/i],
  ["toThanks", /\b(thank|grateful)/i],
];

export const answerTo = (message: string): Cue =>
  SUBJECTS.find(([, words]) => words.test(message))?.[0] ?? "toAnything";

/** How many turns each temper nurses a wrong. */
const GRUDGES: Record<Temper, number> = { honourable: 6, grasping: 4, proud: 12, treacherous: 8 };

export function bearsGrudge(view: View, player: number): boolean {
  const last = view.pacts?.memories.find((memory) => memory.player === player)?.lastAttackedIn ?? null;
  return last !== null && view.turn - last <= GRUDGES[temperOf(view)] && !isAtTruce(view, player);
}

export const isWronged = (view: View): boolean =>
  view.pacts?.memories.some(({ player }) => bearsGrudge(view, player)) ?? false;
