import { excerpt } from "../../../../kit/orders/spelling.ts";
import { type Alteration, Impossible, type Succession } from "../../../../kit/steps.ts";
import { amendContact, isAllied } from "../empire/contacts.ts";
import { finish } from "../ending/victory.ts";
import type { ObservedEvent } from "../events.ts";
import { annalsOf } from "../glory/annals.ts";
import type { Empire, GameRecord } from "../records.ts";
import { type Occasion, Run } from "../run.ts";
import { conclude, type Outcome, type View } from "../view.ts";
import type { World } from "../world.ts";
import { applyEffect } from "./effects.ts";

// The journal's entries that are the moderator's doing, and no turn.

interface Edited extends Outcome {
  alterations: Alteration[];
}

/**
 * All of the effects, or Impossible. Those whom it touches read of it in their next report; or, with
 * `lastViews`, have their last one brought up to date.
 */
export function editWorld(
  world: World,
  occasion: Occasion,
  effects: readonly string[],
  { player = null, lastViews = [] }: { player?: number | null; lastViews?: readonly View[] } = {},
): Edited {
  const run = new Run(world, occasion);
  const alterations = effects.map((effect) => {
    try {
      return applyEffect(run, effect, player);
    } catch (error) {
      throw error instanceof Impossible ? new Impossible(`"${excerpt(effect)}": ${error.message}`) : error;
    }
  });
  const readers = lastViews.map((view) => view.player);
  const outcome = conclude(run, readers);
  const views = outcome.views.map((view, index) => ({
    ...view,
    events: [...(lastViews[index]?.events ?? []), ...view.events],
  }));
  return { ...outcome, views, alterations };
}

/** In what others have seen and not yet read. Everybody has heard of one who opened the Vault. */
function renameInUnread(run: Run, { owner, name: old, contacts }: Empire, name: string): void {
  const readers = annalsOf(run).singers.includes(owner)
    ? run.world.get("rim").players
    : contacts.map(({ player }) => player);
  const renamed = (event: ObservedEvent): ObservedEvent => {
    if (event.type === "dilemma-echoed" && event.from === owner)
      return { ...event, text: event.text.replaceAll(old, () => name) };
    if (event.type === "message" && event.from === owner) return { ...event, name };
    return (event.type === "met" || event.type === "vault-heard") && event.player === owner
      ? { ...event, name }
      : event;
  };
  for (const { owner: reader, unread } of readers.map((player) => run.empire(player)))
    if (unread.length > 0) run.amendEmpire(reader, { unread: unread.map(renamed) });
}

/** Its allies are told. Messages that wait for the one who has left are not passed on. */
export function succeed(world: World, occasion: Occasion, { player, name, to }: Succession): Outcome {
  const run = new Run(world, occasion);
  const before = run.empire(player);
  const empire = run.world.put({
    ...before,
    name: name ?? before.name,
    unread: before.unread.filter(({ type }) => type !== "message"),
  });
  if (name) for (const contact of empire.contacts) amendContact(run, contact.player, player, { name });
  if (name) renameInUnread(run, before, name);
  const allies = empire.contacts.filter(isAllied).map((contact) => contact.player);
  if (to) run.emit(allies, { type: "new-ruler", player, name: empire.name, computer: to === "computer" });
  return conclude(run, []);
}

export function closeGame(world: World, occasion: Occasion): Outcome {
  const run = new Run(world, occasion);
  return conclude(run, finish(run, "closed"));
}

/** Puts records back as they were. Positions that have changed hands since stay in the new ones. */
export function restoreRecords(
  world: World,
  occasion: Occasion,
  records: readonly GameRecord[],
  successions: readonly Succession[],
): Outcome {
  const restored = new Map(records.map((record) => [record.key, record]));
  const asRestored: World = { get: (key) => restored.get(key) ?? world.get(key), ownedBy: () => [], inHex: () => [] };
  for (const succession of successions)
    for (const record of succeed(asRestored, occasion, succession).changes) restored.set(record.key, record);
  return { changes: [...restored.values()], events: [], views: [] };
}
