import { breakThrough, learn } from "../empire/advances.ts";
import { FIELDS, HIGHEST_LEVEL, pointsFor } from "../empire/technology.ts";
import { hearRumour } from "../expedition/finds.ts";
import { chronicle } from "../glory/annals.ts";
import { giveGlory } from "../glory/renown.ts";
import { ROADS } from "../glory/roads.ts";
import { chanceOnVerse, THE_VAULT } from "../glory/song.ts";
import { WEIGHTS } from "../glory/state.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { given } from "../words.ts";
import type { Dilemma, Result } from "./dilemma.ts";
import { affectColony, affectShip } from "./effects.ts";
import type { ChoiceEffects } from "./events.ts";
import { isStale, LEAST_PURSE } from "./posing.ts";
import { amendSaga, filled, foretell, inCredits, namesIn, sagaOf } from "./saga.ts";
import type { Posed } from "./state.ts";

/** What a verse or an advance brings to one who can learn no more, in purses. */
const CONSOLATION = 2;

/** A loss takes no more than there is. The answer is what changed hands. */
function pay(run: Run, player: number, credits: number): number {
  const paid = Math.max(credits, -Math.max(0, run.empire(player).credits)) || 0;
  run.credit(player, paid);
  return paid;
}

function affectEmpire(run: Run, player: number, posed: Posed, { research = {}, glory }: Result): ChoiceEffects {
  const points = FIELDS.flatMap((field) => {
    const room = pointsFor(HIGHEST_LEVEL) - run.empire(player).research[field];
    const gained = Math.min(room, inCredits(research[field], posed));
    if (gained > 0) learn(run, player, field, gained);
    return gained > 0 ? [[field, gained]] : [];
  });
  const changes = ROADS.flatMap((road) => {
    const change = glory?.[road] ? giveGlory(run, player, road, glory[road]) : 0;
    return change === 0 ? [] : [[road, change]];
  });
  return {
    ...(points.length > 0 && { research: Object.fromEntries(points) }),
    ...(changes.length > 0 && { glory: Object.fromEntries(changes) }),
  };
}

function remember(run: Run, player: number, { subject, names }: Posed, { remember: deed, forget, next }: Result): void {
  const deeds = sagaOf(run, player).deeds.filter((one) => one !== forget && one !== deed);
  if (deed || forget) amendSaga(run, player, { deeds: given([...deeds, deed]) });
  if (next && !isStale(run, player, next.kind))
    foretell(run, player, { kind: next.kind, turn: run.turn + next.after, subject, names });
}

function echo(run: Run, player: number, posed: Posed, { text, credits, next }: NonNullable<Result["rival"]>): void {
  const rival = posed.subject.number;
  if (run.empire(rival).outInTurn !== null) return;
  const words = filled(text, { name: run.empire(rival).name, rival: run.empire(player).name });
  // A great power's small change would be a fortune to a lone ship, or her ruin.
  const paid = pay(run, rival, Math.round((credits ?? 0) * Math.min(posed.purse, 2 * LEAST_PURSE)));
  run.emit(rival, { type: "dilemma-echoed", from: player, text: words, credits: paid });
  if (!next || isStale(run, rival, next.kind)) return;
  const subject = { about: "rival", number: player } as const;
  foretell(run, rival, { kind: next.kind, turn: run.turnOf(rival) + next.after, subject, names: posed.names });
}

function settle(run: Run, player: number, posed: Posed, dilemma: Dilemma): void {
  const word = posed.chosen ?? dilemma.default;
  const choice = dilemma.choices.find((one) => one.word === word);
  if (!choice) return;
  const { about, number } = posed.subject;
  const dice = run.dice(`dilemma-${posed.id}`, keyOf("empire", player));
  const need = posed.offers.find((offer) => offer.word === word)?.need ?? null;
  const succeeded = need === null ? null : dice.succeeds(dilemma.kind, need);
  const result = (succeeded === false && choice.failure) || choice.result;

  const ship = about === "ship" ? run.world.find("ship", player, number) : undefined;
  const colony = about === "colony" ? run.world.find("colony", player, number) : undefined;
  const upshot = {
    ...affectEmpire(run, player, posed, result),
    ...(ship && affectShip(run, ship, result, dice)),
    ...(colony && affectColony(run, colony, result)),
  };
  if (result.rumour) hearRumour(run, player, (ship ?? colony)?.hex ?? run.empire(player).home, dice, true);
  const spare = given([
    result.verse && !chanceOnVerse(run, player, dice),
    result.advance && !breakThrough(run, player, dice),
  ]);
  const credits =
    pay(run, player, inCredits((result.credits ?? 0) + CONSOLATION * spare.length, posed)) -
    inCredits(choice.cost, posed);
  remember(run, player, posed, result);

  const names = namesIn(run, player, posed);
  const [title, text] = [filled(dilemma.title, names), filled(result.text, names)];
  const { kind, chosen } = posed;
  run.emit(
    player,
    { type: "dilemma-settled", kind, title, word, byDefault: chosen === null, succeeded, text, credits, upshot },
    dice.take(),
  );
  if (result.rival && about === "rival") echo(run, player, posed, result.rival);
  if (result.news) {
    const weight = kind === THE_VAULT ? WEIGHTS.historic : WEIGHTS.gossip;
    chronicle(run, player, filled(result.news, { people: names.people ?? "", captain: names.captain ?? "" }), weight);
  }
}

/** Each of the last report's, by the choice that was sent, or by its default. */
export function settleDilemmas(run: Run, player: number, onlyKind?: string): void {
  const open = sagaOf(run, player).open.filter(({ kind }) => kind === (onlyKind ?? kind));
  if (open.length === 0) return;
  amendSaga(run, player, { open: [] });
  for (const posed of open) {
    const dilemma = run.deck.get(posed.kind);
    if (dilemma) settle(run, player, posed, dilemma);
  }
}
