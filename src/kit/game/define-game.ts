import { TurnsheetError } from "../../base/errors.ts";
import { defineEngine } from "../define-engine.ts";
import { keyedDice } from "../dice.ts";
import type { Engine } from "../engine.ts";
import { markdownTable } from "../pages/markup.ts";
import type { Page } from "../pages/page.ts";
import { rulebookOfPages } from "../pages/rulebook.ts";
import { type OrderHelp, orderReader } from "../reader/reader.ts";
import type { State, TurnDocument } from "../steps.ts";
import type { GameDefinition } from "./definition.ts";
import { type GameRecord, Playing, playersIn, worldIn } from "./play.ts";

/** Makes a whole engine of a game's orders, rules and report. One that outgrows it can use `defineEngine`. */
export function defineGame<World, View extends object, Details>(
  game: GameDefinition<World, View, Details>,
): Engine<View & TurnDocument> {
  const missing = (["id", "title", "orders", "start", "run", "view", "report"] as const).find((part) => !game[part]);
  if (missing)
    throw new TurnsheetError("bad-engine", `The game ${game.id ?? "that is being defined"} has no "${missing}".`);
  const { id, title, rulesVersion = 1, options = {}, players, rules, bots, score } = game;
  const reader = orderReader(game);
  const { reference, read: _read, ...parts } = reader;
  const engine = defineEngine<View & TurnDocument, GameRecord<World>>({
    id,
    title,
    rulesVersion,
    options,
    players,
    ...parts,
    can: { rolling: false, lateJoin: Boolean(game.join) },
    play: (step, at, state) => new Playing(game, reader, at, state).play(step),
    pages: (view) => [...[game.report(view)].flat(), ...referencePages(view, reference)],
    rulebook: rules ? rulebookOfPages(title, typeof rules === "string" ? () => [rules] : rules, reference) : undefined,
    bot: bots && botOf(bots),
    standings: score && ((state) => ranked(state, score)),
  });
  return { ...engine, ...game.engine };
}

/** In full at the start, and after that as a reminder. */
function referencePages({ turn, over }: TurnDocument, reference: readonly OrderHelp[]): Page[] {
  if (over) return [];
  if (turn > 0) return [`The orders: ${reference.map(({ syntax }) => `\`${syntax}\``).join("; ")}.`];
  const rows = reference.map(({ syntax, help }) => [`\`${syntax}\``, help]);
  return [`## The orders\n\n${markdownTable(["Order", "What it does"], rows)}`];
}

function botOf<View extends TurnDocument>(
  bots: NonNullable<GameDefinition<unknown, View, unknown>["bots"]>,
): Engine<View>["bot"] {
  const strategies = Object.keys(bots);
  return {
    strategies,
    strategyFor: () => strategies[0] ?? "",
    orders(view, strategy, secret) {
      const bot = bots[strategy];
      if (!bot)
        throw new TurnsheetError(
          "no-such-strategy",
          `No computer player is called "${strategy}". There are: ${strategies.join(", ")}.`,
        );
      return bot(view, keyedDice(secret, view.turn, "computer", view.player));
    },
  };
}

function ranked<World>(state: State<GameRecord<World>>, score: (world: World, player: number) => number) {
  const { world, seated } = worldIn(state);
  const scored = playersIn(state)
    .filter(({ player }) => seated.includes(player))
    .map(({ player, name }) => ({ player, name, points: score(world, player) }))
    .sort((a, b) => b.points - a.points);
  return scored.map(({ player, name, points }) => ({
    rank: 1 + scored.findIndex((one) => one.points === points),
    name,
    player,
    score: points,
  }));
}
