import type { DilemmaEvent } from "../../rules/dilemmas/events.ts";
import type { ExchangeEvent } from "../../rules/exchange/events.ts";
import { lotWords } from "../../rules/exchange/wording.ts";
import type { BeaconEvent, CorsairEvent, GloryEvent } from "../../rules/glory/events.ts";
import { ROADS } from "../../rules/glory/roads.ts";
import { sentences } from "../../rules/words.ts";
import { upshotText } from "../present/dilemmas.ts";
import type { Sentences } from "./words.ts";
import { inCredits, thePlayer, theShip } from "./words.ts";

export const DEED_SENTENCES: Sentences<
  (DilemmaEvent | GloryEvent | BeaconEvent | CorsairEvent | ExchangeEvent)["type"]
> = {
  "dilemma-settled": (event) =>
    sentences(
      `The dilemma ${event.kind} was settled by ${event.word}${event.byDefault ? ", its default" : ""}${event.succeeded === null ? "" : `, and the throw ${event.succeeded ? "succeeded" : "failed"}`}.`,
      upshotText(event) && `${upshotText(event)}.`,
    ),
  "dilemma-echoed": ({ from, text }) => `A choice of ${thePlayer(from)} came home: ${text}`,
  "first-won": ({ deed, glory }) => `The player was the first to ${deed}, for ${glory} glory.`,
  "laurels-awarded": ({ winners, glory }) =>
    `Laurels of ${glory} glory were awarded: ${ROADS.map((road) => `${road} to ${winners[road].players.map(thePlayer).join(" and ") || "nobody"}`).join(", ")}.`,
  "verse-learnt": ({ verse, source }) =>
    `Verse ${verse} was learnt ${"hex" in source ? `from the ${source.kind} at ${source.hex}` : "player" in source ? `from ${thePlayer(source.player)}` : "in a dilemma"}.`,
  "verse-unread": ({ verse, hex }) => `Verse ${verse} was found at ${hex}, but is one that this player cannot read.`,
  "vault-opened": ({ ship, glory }) => `${theShip(ship)} opened the Vault, for ${glory} glory.`,
  "vault-heard": ({ player }) => `Everybody heard that ${thePlayer(player)} had opened the Vault.`,
  "captain-named": ({ ship, captain, epithet }) => `Captain ${captain} of ${theShip(ship)} became known as ${epithet}.`,
  "beacon-reached": ({ ship, hex, credits, glory }) =>
    `${theShip(ship)} reached the beacon at ${hex}, for ${inCredits(credits)} and ${glory} glory.`,
  "beacon-lost": ({ hex, by }) => `The beacon at ${hex} ${by === null ? "fell silent" : `went to ${thePlayer(by)}`}.`,
  "corsairs-beaten": ({ colony, guard, strength }) =>
    `${colony.name} beat off corsairs, with ${guard} against ${strength}.`,
  "colony-sacked": ({ colony, guard, strength, cost }) =>
    `Corsairs sacked ${colony.name}, with ${strength} against ${guard}, and took ${inCredits(cost)}.`,
  "bid-placed": ({ cost }) => `The player bid ${inCredits(cost)} at the Exchange.`,
  "lot-won": ({ lot, price }) => `The player bought ${lotWords(lot)} at the Exchange, for ${inCredits(price)}.`,
  "lot-gone": ({ to, price }) =>
    to === null
      ? "The Exchange sold nothing."
      : `The Exchange's lot went to ${thePlayer(to)}, for ${inCredits(price)}.`,
  chronicled: ({ player, text }) => `For the gazette: ${text.replaceAll("{name}", thePlayer(player))}`,
};
