import { freePrisoners, RANSOM_A_HEAD } from "../../crew/prisoners.ts";
import { aContact, cannotAfford } from "../arguments.ts";
import { isRefusal, playerOrder, priceOnly, refuse } from "../declaration.ts";

export const RANSOM = playerOrder({
  keyword: "RANSOM",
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
    const refusal = cannotAfford("The ransom", price, forecast.credits);
    if (refusal) return refusal;
    forecast.credits -= price;
    forecast.ransomed.add(captor);
    const meaning = `Pay ${contact.name} ${price} credits for ${count} of your people.`;
    return { argument: `${captor}`, meaning, details: { captor, count } };
  },
  foreseen: priceOnly,
  effect: (run, { owner }, { captor, count }) =>
    freePrisoners(run, captor, owner, count, RANSOM_A_HEAD) > 0 ? null : { reason: "no-prisoners" },
});

export const RELEASE = playerOrder({
  keyword: "RELEASE",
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
