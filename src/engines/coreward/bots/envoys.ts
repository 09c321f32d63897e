import { attacksIn } from "../rules/deals/reckoning.ts";
import { isAtTruce } from "../rules/deals/wording.ts";
import { isAllied } from "../rules/empire/contacts.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { WARDENS } from "../rules/records.ts";
import type { ContactView } from "../rules/view.ts";
import type { Council } from "./council.ts";
import { answerOffer, propose, sueIfWeak } from "./rivals/bargaining.ts";
import { demandTribute, envies, wasDefied } from "./rivals/envy.ts";
import { answerTo, bearsGrudge, cueOf, say, temperOf } from "./rivals/persona.ts";
import { isRaider, isWarship } from "./war.ts";

/** An ally who is losing gets credits and, once its homeworld has gone, a refuge. */
function succour(council: Council, player: number): void {
  const { view, sheet } = council;
  const gift = Math.min(100, Math.floor(council.credits / 5));
  if (gift <= 0) return;
  council.credits -= gift;
  sheet.write("", `GIVE ${player} ${gift}`);
  say(council, player, "helping");
  const [poorest] = [...view.colonies].sort((a, b) => a.output - b.output);
  const scout = view.ships.filter((ship) => ship.class === "scout")[2];
  if (scout) council.order(scout, `CEDE ${player}`);
  else if (poorest && view.colonies.length > 12) sheet.write(`COLONY ${poorest.number}`, `CEDE ${player}`);
}

const TURNS_BEFORE_TREACHERY = 4;

/** Only the treacherous do, and only with a navy to make it pay. */
function wouldBetray({ view, strategy }: Council, player: number): boolean {
  const truce = view.pacts?.truces.find((one) => one.player === player);
  const isRipe = truce !== undefined && view.turn - truce.madeInTurn >= TURNS_BEFORE_TREACHERY;
  return isRipe && strategy.warlike && temperOf(view) === "treacherous" && view.ships.filter(isWarship).length >= 3;
}

function takeSides(council: Council, contact: ContactView, attackers: readonly number[]): void {
  const { view, strategy, sheet } = council;
  const { player, relation, metInTurn, offersAlliance } = contact;
  const shares = view.standing.includes(`SHARE ${player}`);
  const betrays = wouldBetray(council, player);
  const isEnvied = !isAtTruce(view, player) && envies(council, player);
  const defies = isEnvied && wasDefied(council, player);
  const isPrey = view.ships.some((ship) => isRaider(council, ship));
  const isFoe =
    betrays ||
    defies ||
    ((isPrey || attackers.includes(player) || contact.regards === "enemy") && !isAtTruce(view, player));
  const isTrusted = !view.pacts?.oathbreakers.includes(player) && !bearsGrudge(view, player);
  // One who is known only by fame is too far off to be of help.
  const courts = (): boolean => strategy.courts && view.systems.hexesRuledBy(player).length > 0;
  if (isFoe && relation !== "enemy") {
    sheet.write("", `DECLARE ${player} ENEMY`, shares && `CANCEL SHARE ${player}`);
    say(council, player, betrays ? "betraying" : attackers.includes(player) ? "vowing" : defies ? "defied" : "warning");
  } else if (isEnvied) demandTribute(council, contact);
  else if (relation === "neutral" && !strategy.warlike && isTrusted && (offersAlliance || courts()))
    sheet.write("", `DECLARE ${player} ALLY`);
  else if (isAllied(contact)) {
    if (!shares) sheet.write("", `REPEAT SHARE ${player}`);
    else if (strategy.courts && view.turn - metInTurn === 20) sheet.write("", `CANCEL SHARE ${player}`);
  }
}

export function conductDiplomacy(council: Council): void {
  const { view, strategy, sheet } = council;
  const attackers = view.events.flatMap((event) =>
    event.type === "hit-seen" ? [] : attacksIn(event).flatMap(([by, on]) => (on === view.player ? by : [])),
  );
  const isLosing = view.events.some((event) => event.type === "world-lost" && event.how === "invasion");
  const letters = view.events.filter((event) => event.type === "message");
  const contacts = view.contacts.filter(({ player, out }) => player !== WARDENS && !out);
  for (const contact of contacts) {
    const { player } = contact;
    const offer = view.pacts?.offers.find(({ from }) => from === player);
    const letter = letters.findLast(({ from }) => from === player);
    if (offer) answerOffer(council, contact, offer, letter && cueOf(letter.text));
    if (attackers.includes(player)) sueIfWeak(council, contact);
    takeSides(council, contact, attackers);
    if (isAllied(contact) && letter && cueOf(letter.text) === "pleading") succour(council, player);
    if (isAllied(contact) && isLosing) say(council, player, "pleading");
    if (letter && !cueOf(letter.text))
      say(council, player, contact.relation === "enemy" ? "toAFoe" : answerTo(letter.text));
    if (letter && !cueOf(letter.text) && answerTo(letter.text) === "toThreat") council.threats.add(player);
    if (contact.metInTurn === view.turn) say(council, player, strategy.warlike ? "warning" : "greeting");
  }
  propose(
    council,
    contacts.filter(({ player }) => !council.threats.has(player) && !envies(council, player)),
  );
  for (const { captor, owner } of view.prisoners)
    sheet.write("", captor !== view.player ? `RANSOM ${captor}` : !strategy.warlike && `RELEASE ${owner}`);
}

/** A notice for the gazette, and a question for the moderator on first hearing from Elders. */
export function askModerator({ view, sheet }: Council): void {
  const elders = view.systems
    .all()
    .find(
      (system) =>
        nativesOn(system) === "elders" &&
        view.events.some((event) => event.type === "petitioned" && event.hex === system.hex),
    );
  if (view.turn === 10) sheet.writeBlock("", ["NOTICE", `${view.name} will pay for charts of the core.`, "END NOTICE"]);
  if (elders)
    sheet.writeBlock("", ["SPECIAL", `We ask the Elders of ${elders.name} who built the gateways.`, "END SPECIAL"]);
}
