import { isAllied } from "../rules/empire/contacts.ts";
import { nativesOn } from "../rules/natives/peoples.ts";
import { WARDENS } from "../rules/records.ts";
import type { ContactView } from "../rules/view.ts";
import type { Council } from "./council.ts";

/** Those who have attacked it since its last turn. */
function aggressors({ view }: Council): number[] {
  return view.events.flatMap((event) => {
    if (event.type === "blockaded") return event.by;
    if (event.type === "ground-battle") return event.attackers.player ?? [];
    if (event.type !== "battle-began") return [];
    return event.sides
      .filter(({ aggressor, foes }) => aggressor && foes.includes(view.player))
      .map(({ player }) => player);
  });
}

function greet({ sheet, strategy }: Council, { player }: ContactView): void {
  const greeting = strategy.warlike
    ? "These stars are spoken for. Turn back, or we will make you."
    : "Greetings. We want no quarrel. Keep your turrets cold and we will do the same.";
  sheet.writeBlock("", [`MESSAGE ${player}`, greeting, "END MESSAGE"]);
}

/** An ally who is losing gets credits and, once its homeworld has gone, a refuge. */
function succour(council: Council, { player }: ContactView): void {
  const { view, sheet } = council;
  const asks = view.events.some((event) => event.type === "message" && event.from === player && event.text === PLEA);
  if (!asks) return;
  const gift = Math.min(100, Math.floor(council.credits / 5));
  council.credits -= Math.max(0, gift);
  if (gift > 0) sheet.write("", `GIVE ${player} ${gift}`);
  const [poorest] = [...view.colonies].sort((a, b) => a.output - b.output);
  const scout = view.ships.filter((ship) => ship.class === "scout")[2];
  if (scout) council.order(scout, `CEDE ${player}`);
  else if (poorest && view.colonies.length > 12) sheet.write(`COLONY ${poorest.number}`, `CEDE ${player}`);
}

const PLEA = "We are losing worlds. Send what help you can.";

export function conductDiplomacy(council: Council): void {
  const { view, strategy, sheet } = council;
  const attackers = aggressors(council);
  const isLosing = view.events.some((event) => event.type === "world-lost" && event.how === "invasion");
  for (const contact of view.contacts.filter(({ player, out }) => player !== WARDENS && !out)) {
    const { player, relation, metInTurn, offersAlliance } = contact;
    const isFoe = attackers.includes(player) || contact.regards === "enemy";
    const shares = view.standing.includes(`SHARE ${player}`);
    if (metInTurn === view.turn) greet(council, contact);
    if (isFoe && relation !== "enemy") sheet.write("", `DECLARE ${player} ENEMY`, shares && `CANCEL SHARE ${player}`);
    else if (relation === "neutral" && !strategy.warlike && (strategy.courts || offersAlliance))
      sheet.write("", `DECLARE ${player} ALLY`);
    else if (isAllied(contact)) {
      if (!shares) sheet.write("", `REPEAT SHARE ${player}`);
      else if (strategy.courts && view.turn - metInTurn === 20) sheet.write("", `CANCEL SHARE ${player}`);
      if (isLosing) sheet.writeBlock("", [`MESSAGE ${player}`, PLEA, "END MESSAGE"]);
      succour(council, contact);
    }
  }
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
