import { badText, strayText } from "../../../../../kit/orders/free-text.ts";
import { freePrisoners, RANSOM_A_HEAD } from "../../crew/prisoners.ts";
import { breakTruce } from "../../deals/pacts.ts";
import { breachWarning } from "../../deals/wording.ts";
import { declare } from "../../empire/diplomacy.ts";
import type { Relation } from "../../records.ts";
import { counted } from "../../words.ts";
import { aContact, oneOf, spend } from "../arguments.ts";
import { isRefusal, playerOrder, priceOnly, refuse } from "../declaration.ts";

const RELATIONS: Record<Relation, string> = {
  ally: "an ally, and tell them so: your ships will not fire on theirs, and will come to their aid",
  neutral: "neutral: only ships set to ATTACK open fire",
  enemy: "an enemy: all your ships open fire, unless set to EVADE, and your markets are shut to them",
};

export const DECLARE = playerOrder({
  syntax: "DECLARE player ALLY|NEUTRAL|ENEMY",
  help: "How your ships treat a player whom you have met. They are told only when you offer or withdraw ALLY. Two who both declare it use each other's worlds for fuel and repairs.",
  example: "DECLARE 2 ALLY",
  phase: "standing-orders",
  repeats: "for-each-subject",
  check({ argument }, view) {
    const words = argument.split(" ");
    const relation = (words.length > 1 && words.pop()) || "";
    const contact = aContact("DECLARE", words.join(" "), view);
    if (isRefusal(contact)) return contact;
    const read = oneOf<Relation>(`DECLARE ${contact.player}`, relation, ["ally", "neutral", "enemy"]);
    if (isRefusal(read)) return read;
    return {
      argument: `${contact.player} ${read.choice.toUpperCase()}`,
      meaning: `Treat ${contact.name} as ${RELATIONS[read.choice]}.${read.choice === "enemy" ? breachWarning(view, contact.player) : ""}`,
      details: { player: contact.player, relation: read.choice },
    };
  },
  effect(run, empire, { player, relation }) {
    if (relation === "enemy") breakTruce(run, empire.owner, player);
    declare(run, empire.owner, player, relation);
  },
});

export const MESSAGE = playerOrder({
  syntax: "MESSAGE player ... END MESSAGE",
  help: "The lines between reach a player whom you have met, in their next report.",
  example: "MESSAGE 2\nWe come in peace, mostly.\nEND MESSAGE",
  phase: "standing-orders",
  block: {
    opens: ({ shouted, argument }) => shouted || /^((to|for|player) )*\d+\b.{0,40}$/i.test(argument),
    inline: false,
  },
  repeats: "freely",
  check({ argument, body }, view) {
    const contact = aContact("MESSAGE", argument, view);
    if (isRefusal(contact)) return contact;
    const details = { to: contact.player, text: body.join("\n") };
    const whoIs = (name: string) => {
      const named = aContact("MESSAGE", name, view);
      return isRefusal(named) ? null : named.player === contact.player ? "reader" : "other";
    };
    return (
      badText("MESSAGE", body) ??
      strayText(body, whoIs) ?? { argument: `${contact.player}`, meaning: `Send this to ${contact.name}.`, details }
    );
  },
  effect(run, { owner, name }, { to, text }) {
    run.emit(to, { type: "message", from: owner, name, text });
  },
});

export const SPECIAL = playerOrder({
  syntax: "SPECIAL ... END SPECIAL",
  help: "Try anything that the rules do not cover. The moderator answers the lines between, in your report.",
  example: "SPECIAL\nWe ask the harbour master about the ruins.\nEND SPECIAL",
  phase: "standing-orders",
  block: { opens: ({ argument }) => /^(action)?$/i.test(argument), inline: true },
  repeats: "freely",
  check: ({ body }) => badText("SPECIAL", body) ?? { meaning: "Put this to the moderator.", details: null },
  // The moderator's answer is the whole effect, and the office adds that to the report.
  effect: () => null,
});

export const NOTICE = playerOrder({
  syntax: "NOTICE ... END NOTICE",
  help: "The lines between go in the game's gazette under your name, for all to read, if the moderator approves.",
  example: "NOTICE\nWanted: charts of the core. Good prices paid.\nEND NOTICE",
  phase: "standing-orders",
  block: { opens: ({ argument }) => argument === "", inline: true },
  check: ({ body }) => badText("NOTICE", body) ?? { meaning: "Offer this to the gazette.", details: null },
  // The gazette is the office's.
  effect: () => null,
});

export const RANSOM = playerOrder({
  syntax: "RANSOM player",
  help: `Buys back those of your people whom that player holds, at ${RANSOM_A_HEAD} credits a head. They sign on when a ship next orders REPAIR.`,
  example: "RANSOM 2",
  phase: "transfers",
  repeats: "freely",
  check({ argument }, view, forecast) {
    const contact = aContact("RANSOM", argument, view);
    if (isRefusal(contact)) return contact;
    const captor = contact.player;
    const count = view.prisoners.find((held) => held.captor === captor)?.count ?? 0;
    if (count === 0 || forecast.ransomed.has(captor))
      return refuse("no-prisoners", `${contact.name} holds none of your people that are not ransomed already.`);
    const price = count * RANSOM_A_HEAD;
    const refusal = spend(forecast, "The ransom", price);
    if (refusal) return refusal;
    forecast.ransomed.add(captor);
    const meaning = `Pay ${contact.name} ${counted(price, "credit")} for ${count} of your people.`;
    return { argument: `${captor}`, meaning, details: { captor, count } };
  },
  foreseen: priceOnly,
  effect: (run, { owner }, { captor, count }) =>
    freePrisoners(run, captor, owner, count, RANSOM_A_HEAD) > 0 ? null : { reason: "no-prisoners" },
});

export const RELEASE = playerOrder({
  syntax: "RELEASE player",
  help: "Sends home, for nothing, those of that player's people whom you hold.",
  example: "RELEASE 2",
  phase: "standing-orders",
  repeats: "freely",
  check({ argument }, view, { released }) {
    const contact = aContact("RELEASE", argument, view);
    if (isRefusal(contact)) return contact;
    const count = view.prisoners.find(({ owner }) => owner === contact.player)?.count ?? 0;
    if (count === 0 || released.has(contact.player))
      return refuse("no-prisoners", `You hold none of ${contact.name}'s people that are not released already.`);
    released.add(contact.player);
    const meaning = `Send ${count} prisoners home to ${contact.name}.`;
    return { argument: `${contact.player}`, meaning, details: { owner: contact.player, count } };
  },
  foreseen: priceOnly,
  effect: (run, { owner: captor }, { owner, count }) =>
    freePrisoners(run, captor, owner, count, 0) > 0 ? null : { reason: "no-prisoners" },
});
