import { STRATEGY_NAMES, type StrategyName } from "../../src/engines/coreward/bots/strategies.ts";
import { foundersHavens } from "../../src/engines/coreward/rules/empire/set-up.ts";
import { designLines } from "../../src/engines/coreward/rules/orders/kinds/design.ts";
import { WARDENS } from "../../src/engines/coreward/rules/records.ts";
import type { Start } from "../../src/engines/coreward/rules/run.ts";
import { READY_MADE, READY_MADE_NAMES } from "../../src/engines/coreward/rules/species/design.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import { computerGame } from "../computer-game.ts";

export interface Plan {
  seed: string;
  start: Start;
  turns: number;
}

export interface Result {
  player: number;
  /** From 1, round the ring of starting worlds. */
  place: number;
  strategy: StrategyName;
  species: string;
  rank: number;
  worlds: number;
  wealth: number;
  /** Infinite for one who met nobody. */
  firstContact: number;
}

export interface Match {
  results: Result[];
  /** The keywords of the orders carried out, and the types of the events. */
  orders: string[];
  events: string[];
}

export const PLAYERS = 8;

/** In 24 games every player's number has had every strategy with every species. */
function contestant(index: number, game: number) {
  const strategy = STRATEGY_NAMES[(index + game) % STRATEGY_NAMES.length] ?? "explorer";
  const species =
    READY_MADE_NAMES[(index + Math.floor(game / STRATEGY_NAMES.length)) % READY_MADE_NAMES.length] ?? "human";
  // Half take their species by name, and half spell it out as a designer would.
  const design =
    index % 2 === 0
      ? [`DESIGN ${species}`]
      : [`SPECIES "${READY_MADE[species].name}"`, ...designLines(READY_MADE[species])];
  return {
    player: index + 1,
    name: `Computer ${index + 1}`,
    strategy,
    species,
    manners: { design, asksModerator: true },
  };
}

export function playMatch({ seed: words, start, turns }: Plan, game: number): Match {
  const seed = seedFrom(`${words} ${game}`);
  const contestants = Array.from({ length: PLAYERS }, (_, index) => contestant(index, game));
  const [orders, types] = [new Set<string>(), new Set<string>()];
  let views: View[] = [];
  for (const played of computerGame(seed, contestants, turns, { start, lastTurn: turns, winningWorlds: null })) {
    views = played.views;
    for (const event of played.events) {
      types.add(event.type);
      if (event.type === "order" && !event.failure)
        orders.add(event.order.split(" ")[event.order.startsWith("REPEAT") ? 1 : 0] ?? "");
    }
  }
  const { havens } = foundersHavens(seed, PLAYERS);
  const results = contestants.map(({ player, strategy, species }) => {
    const view = views.find((own) => own.player === player);
    const standing = view?.ranking?.table.find((row) => row.player === player);
    if (!view || !standing) throw new Error(`Game ${game} gave player ${player} no final report`);
    const { rank, worlds, wealth } = standing;
    const firstContact = Math.min(
      ...view.contacts.filter((contact) => contact.player !== WARDENS).map(({ metInTurn }) => metInTurn),
    );
    return { player, place: havens.indexOf(view.home) + 1, strategy, species, rank, worlds, wealth, firstContact };
  });
  return { results, orders: [...orders], events: [...types] };
}
