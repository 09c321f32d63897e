import { STRATEGY_NAMES } from "../../src/engines/coreward/bots/strategies.ts";
import { foundersHavens, placePlayers } from "../../src/engines/coreward/rules/empire/set-up.ts";
import { distance } from "../../src/engines/coreward/rules/galaxy/hex.ts";
import type { Roads } from "../../src/engines/coreward/rules/glory/roads.ts";
import { NO_GLORY } from "../../src/engines/coreward/rules/glory/roads.ts";
import type { Start } from "../../src/engines/coreward/rules/house.ts";
import { designLines } from "../../src/engines/coreward/rules/orders/kinds/design.ts";
import { WARDENS } from "../../src/engines/coreward/rules/records.ts";
import { READY_MADE, READY_MADE_NAMES } from "../../src/engines/coreward/rules/species/design.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../src/engines/coreward/rules/world.ts";
import { seedFrom } from "../../src/kit/dice.ts";
import type { Contestant } from "../computer-game.ts";
import { computerGame } from "../computer-game.ts";
import type { CheatName } from "./cheats.ts";
import { cheatCalled, feeding } from "./cheats.ts";
import type { Interest } from "./interest.ts";
import { Observer } from "./interest.ts";

export interface Plan {
  seed: string;
  start: Start;
  turns: number;
  /** Each takes one seat in every game. */
  cheats: CheatName[];
}

export interface Result {
  player: number;
  /** From 1, round the ring of starting worlds. */
  place: number;
  /** Or the name of a cheat. */
  strategy: string;
  species: string;
  rank: number;
  worlds: number;
  wealth: number;
  glory: Roads;
  /** Infinite for one who met nobody. */
  firstContact: number;
}

export interface Match {
  results: Result[];
  /** The keywords of the orders carried out, and the types of the events. */
  orders: string[];
  events: string[];
  interest: Interest;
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

/** The cheats move round the seats. One that is fed has the nearest other player for its feeder. */
function withCheats(seed: string, cheats: readonly CheatName[], game: number) {
  const seats: (Contestant & { species: string; label: string })[] = Array.from({ length: PLAYERS }, (_, index) => {
    const honest = contestant(index, game);
    const name = cheats[(index + game) % PLAYERS];
    if (!name) return { ...honest, label: honest.strategy };
    const { bent, ...cheat } = cheatCalled(name);
    return { ...honest, ...cheat, manners: { ...honest.manners, bent }, label: name };
  });
  const fed = seats.find(({ label }) => label === "fed");
  if (!fed) return seats;
  const homes = placePlayers(new MemoryWorld(), { seed, turn: 0, revision: 1 }, seats).views.map(({ home }) => home);
  const away = ({ player }: Contestant): number => distance(homes[player - 1] ?? "", homes[fed.player - 1] ?? "");
  const [feeder] = seats.filter((seat) => seat !== fed).sort((a, b) => away(a) - away(b));
  return seats.map((seat) =>
    seat === feeder
      ? {
          ...seat,
          ...contestant(seat.player - 1, game),
          strategy: "builder" as const,
          scheme: feeding(fed.player),
          label: "feeder",
        }
      : seat,
  );
}

export function playMatch({ seed: words, start, turns, cheats }: Plan, game: number): Match {
  const seed = seedFrom(`${words} ${game}`);
  const contestants = withCheats(seed, cheats, game);
  const observer = new Observer();
  const [orders, types] = [new Set<string>(), new Set<string>()];
  let views: View[] = [];
  for (const played of computerGame(seed, contestants, turns, {
    start,
    lastTurn: turns,
    winningWorlds: null,
    victory: "glory",
  })) {
    views = played.views;
    observer.watch(played);
    for (const event of played.events) {
      types.add(event.type);
      if (event.type === "order" && !event.failure)
        orders.add(event.order.split(" ")[event.order.startsWith("REPEAT") ? 1 : 0] ?? "");
    }
  }
  const { havens } = foundersHavens(seed, PLAYERS);
  const results = contestants.map(({ player, label: strategy, species }) => {
    const view = views.find((own) => own.player === player);
    const standing = view?.ranking?.table.find((row) => row.player === player);
    if (!view || !standing) throw new Error(`Game ${game} gave player ${player} no final report`);
    const { rank, worlds, wealth } = standing;
    const firstContact = Math.min(
      ...view.contacts.filter((contact) => contact.player !== WARDENS).map(({ metInTurn }) => metInTurn),
    );
    return {
      player,
      place: havens.indexOf(view.home) + 1,
      strategy,
      species,
      rank,
      worlds,
      wealth,
      glory: view.glory?.roads ?? NO_GLORY,
      firstContact,
    };
  });
  const winner = views.find(({ player }) => player === views[0]?.ranking?.table[0]?.player);
  if (!winner) throw new Error(`Game ${game} has no winner`);
  return { results, orders: [...orders], events: [...types], interest: observer.conclude(winner) };
}
