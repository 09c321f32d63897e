import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { excerpt } from "../../../../../kit/orders/spelling.ts";
import { strike } from "../../deals/exchange.ts";
import { creditsAmong, LONGEST_TRUCE, offerBetween, recall, setOffer, TURNS_TO_ACCEPT } from "../../deals/pacts.ts";
import type { Bargain, Item, Proposal } from "../../deals/state.ts";
import { asItStands, bargainLine, bargainWords, offerWords } from "../../deals/wording.ts";
import { placeName } from "../../empire/navigation.ts";
import { renownOf } from "../../glory/renown.ts";
import type { Run } from "../../run.ts";
import type { View } from "../../view.ts";
import { pick } from "../../words.ts";
import { aContact, findStar, spend } from "../arguments.ts";
import { isRefusal, playerOrder, priceOnly, refuse } from "../declaration.ts";

const HOW =
  "A side can have 200 CREDITS, VERSE, VERSE 3, CHART, WORLD and its hex, SHIP and your number for her, or TRUCE 10.";

function shipItem(number: number, view: View): Item | Refusal {
  const ship = view.ships.find((one) => one.number === number);
  if (!ship || ship.class === "fortress")
    return refuse("no-such-ship", `You have no ship ${number} that you could give.`);
  return { kind: "ship", number, name: ship.name, class: ship.class };
}

function worldItem(written: string, owner: number, view: View): Item | Refusal {
  const star = findStar("WORLD", written, view);
  if (isRefusal(star)) return refuse(star.code, star.message);
  if (star.colony?.owner === owner && star.hex !== view.home) return { kind: "world", hex: star.hex };
  const whose = owner === view.player ? "yours, other than your homeworld" : "theirs";
  return refuse("bad-argument", `As far as you know, ${placeName(view, star.hex)} is no world of ${whose}.`);
}

function itemIn(written: string, owner: number, view: View): Item | Refusal {
  const text = written.replace(/^(an?|my|your|our|the|his|her|their) /i, "");
  const credits = /^(\d{1,7})(?: ?(?:credits?|cr))?$/i.exec(text)?.[1];
  if (credits && Number(credits) > 0) return { kind: "credits", credits: Number(credits) };
  if (/^(charts?|maps?)$/i.test(text)) return { kind: "chart" };
  const [, word = "", rest = ""] = /^(verse|ship|world|colony) ?(.*)$/i.exec(text) ?? [];
  const isOwn = owner === view.player;
  if (/verse/i.test(word) && /^[1-7]?$/.test(rest)) {
    const [known, verse] = [view.glory?.verses ?? [], rest ? Number(rest) : null];
    const knows = verse === null ? known.length > 0 : known.includes(verse);
    if (isOwn && !knows) return refuse("unknown-verse", `You know ${verse ? `no verse ${verse}` : "no verse yet"}.`);
    return !isOwn && verse && knows
      ? refuse("known-verse", `You know verse ${verse} already.`)
      : { kind: "verse", verse };
  }
  if (/ship/i.test(word) && isOwn && /^\d{1,6}$/.test(rest)) return shipItem(Number(rest), view);
  const colony = isOwn ? view.colonies.find(({ number }) => `${number}` === rest) : undefined;
  if (/world|colony/i.test(word) && rest) return worldItem(colony?.hex ?? rest, owner, view);
  return refuse("bad-argument", `"${excerpt(written)}" cannot be part of a deal. ${HOW}`);
}

function bargainIn(written: string, other: number, view: View): Bargain | Refusal {
  const bargain: Bargain = { gives: [], wants: [], truce: 0 };
  const plain = written
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/\btruce (?:for|of) (?=\d+( turns?\b|$))/i, "truce ");
  const [mine = "", theirs = "", ...more] = plain.split(/ ?\b(?:in (?:exchange|return) )?for\b ?/i);
  if (more.length > 0) return refuse("bad-argument", "OFFER takes what you give, one FOR, and what you want.");
  for (const [side, text, owner] of [
    [bargain.gives, mine, view.player],
    [bargain.wants, theirs, other],
  ] as const)
    for (const part of text.split(/ ?(?:,|\band\b) ?/i).filter((one) => !/^(nothing)?$/i.test(one))) {
      const turns = /^(?:a )?truce ?(\d{0,6})(?: turns?)?$/i.exec(part)?.[1];
      if (turns !== undefined) {
        bargain.truce = Number(turns);
        if (bargain.truce >= 1 && bargain.truce <= LONGEST_TRUCE) continue;
        return refuse("bad-argument", `A truce needs its number of turns, from 1 to ${LONGEST_TRUCE}, as in TRUCE 10.`);
      }
      const item = itemIn(part, owner, view);
      if (isRefusal(item)) return item;
      if (side.some(({ kind }) => kind === item.kind))
        return refuse("bad-argument", `A side can name ${item.kind} only once.`);
      side.push(item);
    }
  const isEmpty = bargain.gives.length + bargain.wants.length + bargain.truce === 0;
  return isEmpty ? refuse("missing-argument", `OFFER needs what you give, FOR, and what you want. ${HOW}`) : bargain;
}

/** A whole name may have several words. */
function partnerIn(argument: string, { contacts }: View): [whom: string, rest: string] {
  const written = argument.replace(/^to /i, "");
  const start = /^\d/.test(written) ? "" : written.toLowerCase().replace(/[:,] /, " ");
  const whole = contacts.find(({ name }) => name.includes(" ") && start.startsWith(`${name.toLowerCase()} `));
  if (whole) return [whole.name, written.slice(whole.name.length + 1).trim()];
  const [, whom = "", rest = ""] = /^((?:player )?[^\s:,]*)[:,]? ?(.*)$/is.exec(written) ?? [];
  return [whom, rest];
}

const hasVerse = ({ gives, wants }: Bargain): boolean => [...gives, ...wants].some(({ kind }) => kind === "verse");

export const OFFER = playerOrder({
  syntax: "OFFER player things FOR things",
  help: `Proposes a binding deal, which they have ${TURNS_TO_ACCEPT} turns to ACCEPT. ${HOW} Join them with AND.`,
  example: "OFFER 2 100 CREDITS AND TRUCE 10 FOR VERSE",
  phase: "disposal",
  repeats: "freely",
  check({ argument }, view, forecast) {
    const { offered } = forecast;
    const [whom, rest] = partnerIn(argument, view);
    const contact = aContact("OFFER", whom, view);
    if (isRefusal(contact)) return contact;
    const bargain = bargainIn(rest, contact.player, view);
    if (isRefusal(bargain)) return bargain;
    if (offered.has(contact.player))
      return refuse("repeated-order", `You can make ${contact.name} one offer in a turn.`);
    const credits = creditsAmong(bargain.gives);
    const refusal = spend(forecast, "The offer", credits);
    if (refusal) return refusal;
    offered.add(contact.player);
    return {
      argument: `${contact.player} ${bargainLine(bargain)}`,
      meaning: `Offer ${contact.name} a deal: ${bargainWords(bargain, true, view)}. If they accept, it binds you.${credits > 0 ? " The credits are set aside until they answer." : ""}${hasVerse(bargain) ? " They are told which verses you know." : ""}`,
      details: { to: contact.player, bargain },
    };
  },
  foreseen: priceOnly,
  effect(run, { owner: from }, { to, bargain }) {
    if (run.empire(to).outInTurn !== null) return { reason: "player-out" };
    const [lastTurn, verses] = [
      run.turnOf(to) + TURNS_TO_ACCEPT,
      hasVerse(bargain) ? renownOf(run, from).verses : undefined,
    ];
    setOffer(run, from, to, { ...bargain, from, to, madeIn: run.turn, lastTurn, verses });
    return null;
  },
});

function offerMeant(keyword: string, argument: string, view: View, isOwn: boolean): Proposal | Refusal {
  const contact = aContact(keyword, argument.replace(/^((the )?(offer|deal) )?(from |of )?/i, ""), view);
  if (isRefusal(contact)) return contact;
  const offer = view.pacts?.offers.find((one) => (isOwn ? one.to : one.from) === contact.player);
  return offer ?? refuse("no-offer", `Your last report has no offer ${isOwn ? "to" : "from"} ${contact.name}.`);
}

function asRead(run: Run, { from, to, madeIn }: Pick<Proposal, "from" | "to" | "madeIn">): Proposal | undefined {
  const offer = offerBetween(run, from, to);
  return offer?.madeIn === madeIn ? offer : undefined;
}

export const ACCEPT = playerOrder({
  syntax: "ACCEPT player",
  help: "Takes that player's offer. After the turn's production all of it happens, or if either side falls short, none.",
  example: "ACCEPT 2",
  phase: "deals",
  repeats: "for-each-subject",
  check({ argument }, view, forecast) {
    const offer = offerMeant("ACCEPT", argument, view, false);
    if (isRefusal(offer)) return offer;
    const price = creditsAmong(offer.wants);
    const refusal = spend(forecast, "The deal", price);
    if (refusal) return refusal;
    // Deals are struck in the order of their lines, so a verse can be passed on.
    const ahead = view.glory ? { ...view, glory: { ...view.glory, verses: forecast.verses } } : view;
    const { bargain, hitch } = asItStands(offer, ahead);
    const learnt = bargain.gives.flatMap((item) => (item.kind === "verse" && item.verse) || []);
    if (!hitch) forecast.verses = [...forecast.verses, ...learnt].sort((a, b) => a - b);
    const late = bargain.truce > 0 ? " The truce begins after this turn's battles and invasions." : "";
    const meaning = `Accept the deal: ${offerWords(offer, ahead)}.${late}`;
    return { argument: `${offer.from}`, meaning, details: pick(offer, "from", "to", "madeIn") };
  },
  foreseen: priceOnly,
  effect(run, _empire, read) {
    const offer = asRead(run, read);
    if (!offer) return { reason: "no-offer" };
    const short = strike(run, offer);
    return short === null ? null : { reason: short === offer.to ? "you-fell-short" : "they-fell-short" };
  },
});

const ending = (keyword: string, how: "declined" | "withdrawn", help: string) =>
  playerOrder({
    syntax: `${keyword} player`,
    help,
    example: `${keyword} 2`,
    phase: "standing-orders",
    repeats: "for-each-subject",
    check({ argument }, view) {
      const isOwn = how === "withdrawn";
      const offer = offerMeant(keyword, argument, view, isOwn);
      if (isRefusal(offer)) return offer;
      const meaning = `${isOwn ? "Withdraw your" : "Decline the"} offer: ${bargainWords(isOwn ? offer : asItStands(offer, view).bargain, isOwn, view)}.`;
      return { argument: `${isOwn ? offer.to : offer.from}`, meaning, details: pick(offer, "from", "to", "madeIn") };
    },
    foreseen: priceOnly,
    effect(run, _empire, { from, to, madeIn }) {
      if (!asRead(run, { from, to, madeIn })) return;
      setOffer(run, from, to, null);
      if (how === "declined") recall(run, from, to, () => ({ failedIn: run.turnOf(from) }));
      run.emit(how === "declined" ? from : to, { type: "offer-ended", from, to, how });
    },
  });

export const DEAL_ORDERS = [
  OFFER,
  ACCEPT,
  ending("DECLINE", "declined", "Turns that player's offer down, and tells them so."),
  ending("RETRACT", "withdrawn", "Takes back your offer to that player, before they can accept it."),
];
