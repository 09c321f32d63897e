import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { Consequence, Occasion, StreamedOutcome, View, World } from "../../game/index.ts";
import { gathered, highlightsOf, playTurn, sameResults } from "../../game/index.ts";
import { remarkableIn } from "../../reports/present/remarkable.ts";
import type { Game } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import { findGame, notStarted, ofPositions, requireUnfinished, seatById, WITH_SEAT } from "../lookup.ts";
import type { Desk, Office } from "../office.ts";
import { reading, writing } from "../office.ts";
import { closeItems, raise } from "../queue/items.ts";
import { scansWaiting } from "../schedule/attendance.ts";
import { handOverLeavers } from "../succession.ts";
import { rulesChangeAdvice, rulesHaveChanged } from "../upgrades.ts";
import type { Cast } from "./actors.ts";
import { actorsOf, castFor, lastViews } from "./actors.ts";
import { dropDrafts, soloistIn } from "./drafts.ts";
import { dropsInDraft } from "./drops.ts";
import type { Offer } from "./embellishing.ts";
import { offerEmbellishments } from "./embellishing.ts";
import { lockGame, occasionFor, writeEntry } from "./journal.ts";
import { overrulingsFor } from "./overruling.ts";
import { placeWaitingPlayers } from "./placing.ts";
import { inWorld, wholeWorld } from "./world.ts";

export interface RunSummary {
  turn: number;
  /** Whose turn it is, where turns are run on receipt. */
  player: number | null;
  players: number;
  /** Players with no orders on file. */
  missing: number[];
  /** Those of them who lose their positions by it. */
  drops: number[];
  highlights: string[];
  /** Of a rerun: the players whose results are not as they were. */
  differ: number[] | null;
}

/** Works out the coming turn as a draft, in place of any other. In a rolling game: one player's, or that of each who has sent orders. */
export function runDrafts(office: Office, gameName: string, player?: number): Promise<RunSummary[]> {
  return lockGame(office, gameName, async (game) => {
    if (game.status === "recruiting") throw notStarted(game);
    requireUnfinished(game);
    const seats = await reading(office, async (desk) => {
      const named = await soloistIn(desk, game, player);
      return named || game.pace !== "rolling" || game.rerunOf !== null
        ? [named]
        : desk.tx.position.findMany({ where: { gameId: game.id, dueAt: { not: null } }, include: WITH_SEAT });
    });
    if (seats.length === 0)
      throw new TurnsheetError(
        "no-orders",
        `Nobody in ${game.name} has sent orders. To run a turn without any, give --player.`,
      );
    const summaries: RunSummary[] = [];
    for (const seat of seats) summaries.push(await draftTurn(office, game, seat));
    return summaries;
  });
}

export async function runDraft(office: Office, gameName: string, player?: number): Promise<RunSummary> {
  const summary = (await runDrafts(office, gameName, player)).at(-1);
  if (!summary) throw new Error("No turn was run");
  return summary;
}

/** The caller holds the game's lock. */
export async function draftTurn(office: Office, locked: Game, seat: Seat | null): Promise<RunSummary> {
  // These are left undone if the command that began them was interrupted.
  await placeWaitingPlayers(office, locked);
  await handOverLeavers(office, locked);
  const { game, cast, rulings, consequences, warnings } = await writing(office, async (desk) => {
    const game = await findGame(desk, locked.name);
    const cast = await castFor(desk, game, seat && (await seatById(desk, seat.id)));
    await dropDrafts(desk, game, cast.soloist, "run again");
    return {
      game,
      cast,
      rulings: await overrulingsFor(desk, game, cast.turn),
      consequences: await consequencesFor(desk, game, cast),
      warnings: await warningsFor(desk, game, cast),
    };
  });
  const { turn, soloist } = cast;
  const { outcome, orders } = await playOut(office, game, cast, { rulings, consequences });
  const [differ, offers]: [number[], Offer[]] = [[], []];
  const look = async (views: readonly View[]): Promise<Set<number>> => {
    const unchanged = game.rerunOf === null ? new Set<number>() : await unchangedAmong(office, game, views, turn);
    differ.push(...views.map(({ player }) => player).filter((player) => !unchanged.has(player)));
    offers.push(...views.flatMap((view) => remarkableIn(view).map((about) => ({ player: view.player, about }))));
    return unchanged;
  };
  const act = { kind: "run", actors: orders, rulings, consequences } as const;
  const missing = orders.filter(({ sent }) => !sent).map(({ player }) => player);
  const isFinal = outcome.events.some(({ type }) => type === "game-ended");
  const dropping = await reading(office, (desk) => dropsInDraft(desk, game, turn, isFinal ? [] : missing));
  const entry = await writeEntry(office, game, turn, act, outcome, {
    positionId: soloist?.id,
    drops: dropping.drops,
    look,
  });
  const summary = {
    turn,
    player: soloist?.number ?? null,
    players: orders.length,
    missing,
    drops: dropping.drops,
    highlights: [...warnings, ...dropping.warnings, ...highlightsOf(outcome.events, soloist ? {} : rulings)],
    differ: game.rerunOf === null ? null : differ,
  };
  await writing(office, async (desk) => {
    await desk.tx.entry.update({ where: { id: entry.id }, data: { complete: true }, select: { id: true } });
    await desk.tx.game.update({ where: { id: game.id }, data: { discardedTurn: null } });
    await closeItems(desk, { kind: "held", gameId: game.id, positionId: null }, "turn run");
    if (soloist) await closeItems(desk, { kind: "held", positionId: soloist.id }, "turn run");
    await offerEmbellishments(desk, entry, offers);
    await raise(desk, { kind: "draft", cause: `draft/${entry.id}`, gameId: game.id, seat: soloist, data: summary });
  });
  return summary;
}

/** Apart from the storing, so that the orders as read, a third of a large turn's memory, are let go before it. */
async function playOut(office: Office, game: Game, cast: Cast, decided: Pick<Occasion, "rulings" | "consequences">) {
  const actors = await actorsOf(office, game, cast);
  const play = (world: World): StreamedOutcome =>
    playTurn(
      world,
      { ...occasionFor(game, cast.turn), ...decided },
      actors.map(({ acting }) => acting),
    );
  return {
    outcome: cast.soloist ? inWorld(office, game, (world) => gathered(play(world))) : play(wholeWorld(office, game)),
    orders: actors.map(({ acting: { player }, orders, sent }) => ({ player, orders, sent })),
  };
}

async function unchangedAmong(office: Office, game: Game, views: readonly View[], turn: number): Promise<Set<number>> {
  const where = { gameId: game.id, number: { in: views.map(({ player }) => player) } };
  const positions = await reading(office, ({ tx }) => tx.position.findMany({ where, select: { id: true } }));
  const earlier = [
    ...(
      await lastViews(
        office,
        positions.map(({ id }) => id),
        turn,
      )
    ).values(),
  ];
  const same = views.filter((view) => earlier.some((old) => old.player === view.player && sameResults(old, view)));
  return new Set(same.map(({ player }) => player));
}

async function warningsFor(desk: Desk, game: Game, { turn, soloist }: Cast): Promise<string[]> {
  const scans = await scansWaiting(desk, { gameId: game.id, positionId: soloist?.id ?? null, turn });
  return [
    ...(scans > 0 ? [`${count(scans, "scanned sheet waits", "scanned sheets wait")} in the queue, unconfirmed.`] : []),
    ...((await rulesHaveChanged(desk, game)) ? [rulesChangeAdvice(game.name)] : []),
  ];
}

async function consequencesFor({ tx }: Desk, game: Game, { turn, soloist }: Cast): Promise<Consequence[]> {
  const answered = await tx.specialAction.findMany({
    where: {
      ...ofPositions(game.id, soloist?.id),
      turn: { lte: turn },
      reportedIn: null,
      answer: { not: null },
      effects: { not: "" },
    },
    orderBy: { id: "asc" },
    include: { position: { select: { number: true } } },
  });
  return answered.flatMap(({ position, effects }) =>
    effects.split("\n").map((effect) => ({ player: position.number, effect })),
  );
}
