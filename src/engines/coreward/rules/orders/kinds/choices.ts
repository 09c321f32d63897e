import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either } from "../../../../../kit/orders/spelling.ts";
import type { DilemmaView } from "../../dilemmas/dilemma-view.ts";
import { wordOf } from "../../dilemmas/dilemma-view.ts";
import { amendSaga, sagaOf } from "../../dilemmas/saga.ts";
import type { Posed } from "../../dilemmas/state.ts";
import { learnVerse } from "../../glory/song.ts";
import { counted, sentences } from "../../words.ts";
import { aContact, oneOf, spend } from "../arguments.ts";
import { isRefusal, playerOrder, priceOnly, refuse } from "../declaration.ts";

function dilemmaMeant(id: string | undefined, word: string, open: readonly DilemmaView[]): DilemmaView | Refusal {
  const offers = ({ choices }: DilemmaView): boolean => choices.some((choice) => wordOf(choice) === word.toUpperCase());
  const meant = open.filter((one) => (id ? one.id === Number(id) : open.length === 1 || offers(one)));
  if (meant.length === 1 && meant[0]) return meant[0];
  if (open.length === 0) return refuse("no-dilemma", "Your last report put no choice to you.");
  const lines = open.map((one) => `CHOOSE ${one.id} and ${either(one.choices.map(wordOf))}`).join("; or ");
  return refuse(
    "no-dilemma",
    `${id ? `Your last report has no dilemma ${Number(id)}` : "Say which dilemma"}. Write ${lines}.`,
  );
}

export const CHOOSE = playerOrder({
  syntax: "CHOOSE number word",
  help: "Answers a dilemma in your last report, which gives the line to send. Without one, its default is taken.",
  example: "CHOOSE 4 WAIT",
  phase: "transfers",
  repeats: "for-each-subject",
  check({ argument }, view, forecast) {
    const [, id, word = ""] = /^(?:#?(\d{1,6})[:,.]? ?)?(.*)$/s.exec(argument) ?? [];
    const dilemma = dilemmaMeant(id, word, view.dilemmas ?? []);
    if (isRefusal(dilemma)) return dilemma;
    const words = dilemma.choices.map((choice) => wordOf(choice).toLowerCase());
    const read = oneOf(`CHOOSE ${dilemma.id}`, word, words);
    if (isRefusal(read)) return read;
    const { text = "", cost = 0, chance = null } = dilemma.choices[words.indexOf(read.choice)] ?? {};
    const details = { id: dilemma.id, word: read.choice.toUpperCase(), cost };
    const terms = [cost > 0 && `It costs ${counted(cost, "credit")}.`, chance !== null && `Its chance is ${chance}%.`];
    const meaning = sentences(`${dilemma.title}: ${text}`, ...terms);
    return spend(forecast, "That choice", cost) ?? { argument: `${details.id} ${details.word}`, meaning, details };
  },
  foreseen: priceOnly,
  effect(run, { owner }, { id, word, cost }) {
    const { open } = sagaOf(run, owner);
    const isOffered = (posed: Posed): boolean =>
      posed.id === id && (run.deck.get(posed.kind)?.choices.some((choice) => choice.word === word) ?? false);
    if (!open.some(isOffered)) return { reason: "no-dilemma" };
    amendSaga(run, owner, { open: open.map((posed) => (posed.id === id ? { ...posed, chosen: word } : posed)) });
    run.credit(owner, -cost);
    return null;
  },
});

export const TEACH = playerOrder({
  syntax: "TEACH player verse",
  help: "Teaches a verse of the Elders' Song to a player whom you have met. You still know it.",
  example: "TEACH 2 5",
  phase: "transfers",
  repeats: "freely",
  check({ argument }, view) {
    const [, whom = argument, number] = /^(.+?)[:,]? (?:verse )?(\d)$/i.exec(argument) ?? [];
    const contact = aContact("TEACH", whom, view);
    if (isRefusal(contact)) return contact;
    const [verses, verse] = [view.glory?.verses ?? [], Number(number)];
    if (verses.length === 0) return refuse("unknown-verse", "You know no verse of the Song yet.");
    if (!verses.includes(verse))
      return refuse("unknown-verse", `TEACH ${contact.player} needs a verse that you know: ${either(verses)}.`);
    const meaning = `Teach ${contact.name} verse ${verse} of the Song, for nothing.`;
    return { argument: `${contact.player} ${verse}`, meaning, details: { to: contact.player, verse } };
  },
  foreseen: priceOnly,
  effect(run, { owner }, { to, verse }) {
    if (run.empire(to).outInTurn !== null) return { reason: "player-out" };
    learnVerse(run, to, verse, { kind: "taught", player: owner });
    return null;
  },
});
