import { giveColony, giveShip, shareChart } from "../../empire/diplomacy.ts";
import { isLastShip } from "../../empire/ships.ts";
import type { Failure } from "../../events.ts";
import type { Run } from "../../run.ts";
import { counted } from "../../words.ts";
import { aContact, spend } from "../arguments.ts";
import { colonyOrder, isRefusal, playerOrder, priceOnly, refuse, shipOrder } from "../declaration.ts";

const ifOut = (run: Run, player: number): Failure | null =>
  run.empire(player).outInTurn === null ? null : { reason: "player-out" };

/** "2 100", "2 100 credits" or "100 credits to 2". */
function giftIn(argument: string): { to: string; credits: number | null } {
  const text = argument.replace(/ ?\bcredits?\b/i, "").replace(/(?<=\d),(?=\d{3}\b)/g, "");
  const reversed = /^(\d{1,9}) to (.+)$/i.exec(text);
  const [, to = text, credits] = reversed
    ? [null, reversed[2], reversed[1]]
    : (/^(.+?)[:,]? (\d{1,9})$/.exec(text) ?? []);
  return { to: to ?? text, credits: credits ? Number(credits) : null };
}

export const GIVE = playerOrder({
  syntax: "GIVE player credits",
  help: "Sends credits to a player whom you have met, who can spend them next turn.",
  example: "GIVE 2 100",
  phase: "transfers",
  repeats: "freely",
  stands: true,
  subject: (argument) => giftIn(argument).to,
  check({ argument }, view, forecast) {
    if (/\b(ship|colony)\b/i.test(argument))
      return refuse(
        "bad-argument",
        "GIVE is for credits. To give a ship or a world, write CEDE and the player's number under it.",
      );
    const { to, credits } = giftIn(argument);
    const contact = aContact("GIVE", to, view);
    if (isRefusal(contact)) return contact;
    if (!credits)
      return refuse(
        "missing-argument",
        `GIVE needs a number of credits after the player, as in GIVE ${contact.player} 100.`,
      );
    const wellFormed = `${contact.player} ${credits}`;
    const refusal = spend(forecast, "The gift", credits);
    if (refusal) return { ...refusal, wellFormed };
    return {
      argument: wellFormed,
      meaning: `Give ${contact.name} ${counted(credits, "credit")}.`,
      details: { to: contact.player, credits },
    };
  },
  effect(run, { owner: from }, { to, credits }) {
    const failure = ifOut(run, to);
    if (failure) return failure;
    run.credit(from, -credits);
    run.credit(to, credits);
    run.emit([from, to], { type: "credits-given", from, to, credits });
    return null;
  },
});

export const SHARE = playerOrder({
  syntax: "SHARE player",
  help: "Sends a copy of your chart, as it is when the turn begins: stars, surveys, who rules what, and gateways.",
  example: "SHARE 2",
  phase: "transfers",
  repeats: "freely",
  stands: true,
  subject: (argument) => argument,
  check({ argument }, view) {
    const contact = aContact("SHARE", argument.replace(/^((charts?|maps?|with) )+/i, ""), view);
    if (isRefusal(contact)) return contact;
    const meaning = `Send ${contact.name} your chart of ${view.systems.size} stars, which shows where your worlds are.`;
    return { argument: `${contact.player}`, meaning, details: contact.player };
  },
  foreseen: priceOnly,
  effect(run, { owner }, to) {
    const failure = ifOut(run, to);
    if (!failure) shareChart(run, owner, to);
    return failure;
  },
});

const ceding = { syntax: "CEDE player", example: "CEDE 2", phase: "disposal" } as const;

export const CEDE_SHIP = shipOrder({
  ...ceding,
  help: "At the end of the turn, gives the ship and all aboard to a player whom you have met.",
  check({ argument }, ship, { view, ships }) {
    const contact = aContact("CEDE", argument, view);
    if (isRefusal(contact)) return contact;
    if (ship.class === "fortress") return refuse("unfit", "A fortress cannot be given away.");
    if (ship.party) return refuse("party-down", "The ship's party must be aboard first.");
    if (isLastShip(ship, ships.values())) return refuse("last-ship", "You cannot give away your last ship.");
    ships.delete(ship.number);
    return {
      argument: `${contact.player}`,
      meaning: `Give the ship to ${contact.name}, for good.`,
      details: contact.player,
    };
  },
  foreseen: priceOnly,
  effect(run, ship, to) {
    if (ship.party) return { reason: "party-down" };
    const isLast = isLastShip(ship, run.world.ownedBy("ship", ship.owner));
    const failure = isLast ? ({ reason: "last-ship" } as const) : ifOut(run, to);
    if (!failure) giveShip(run, ship, to);
    return failure;
  },
});

export const CEDE_COLONY = colonyOrder({
  ...ceding,
  help: "At the end of the turn, gives the world and its garrison to a player whom you have met. Its fortresses are blown up.",
  check({ argument }, colony, { view, colonies }) {
    const contact = aContact("CEDE", argument, view);
    if (isRefusal(contact)) return contact;
    if (colony.hex === view.home || colonies.size === 1)
      return refuse("last-world", "You cannot give away your homeworld, or your last world.");
    colonies.delete(colony.number);
    return {
      argument: `${contact.player}`,
      meaning: `Give ${colony.name} to ${contact.name}, for good.`,
      details: contact.player,
    };
  },
  foreseen: priceOnly,
  effect(run, colony, to) {
    const failure =
      run.world.ownedBy("colony", colony.owner).length === 1 ? ({ reason: "last-world" } as const) : ifOut(run, to);
    if (!failure) giveColony(run, colony, to);
    return failure;
  },
});
