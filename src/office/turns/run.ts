import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { type Consequence, PlayFailed, type TurnDocument, type Written } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { turnOwnerIn } from "../games/drafts.ts";
import { engineOf } from "../games/engines.ts";
import { playEntry } from "../games/journal.ts";
import { afresh, type LockedGame, lockGame } from "../games/lock.ts";
import { paceOf } from "../games/pace.ts";
import { notStarted, ofPositions, requireUnfinished, type Seat, seatById, WITH_SEAT } from "../games/positions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { itemsWaiting } from "./attendance.ts";
import { dropsInDraft } from "./drops.ts";
import { type Offer, offerEmbellishments } from "./embellishments.ts";
import { holdFailedTurn } from "./failures.ts";
import { askForReports } from "./manuscripts.ts";
import { placeNewcomers } from "./newcomers.ts";
import { overrulingsFor } from "./overrulings.ts";
import { lastDocuments, participantsIn } from "./participants.ts";
import { rulesChangeAdvice, rulesHaveChanged } from "./rule-changes.ts";
import { settlePositions } from "./succession.ts";
import { dropDrafts, markDrafted, type Turn, turnToRun } from "./turn.ts";

export interface RunSummary {
  turn: number;
  /** Whose turn it is, where turns are run on receipt. */
  player: number | null;
  players: number;
  /** Players with no orders on file, who are not away. */
  missing: number[];
  away: number[];
  /** Those of the missing who lose their positions by it. */
  drops: number[];
  highlights: string[];
  /** Where the moderator writes the reports: those who have none. */
  unwritten: number[];
  /** Of a rerun: the players whose results are not as they were. */
  differ: number[] | null;
}

/** Works out the coming turn as a draft, in place of any other. In a rolling game: one player's, or that of each who has sent orders. */
export function runDrafts(office: Office, gameName: string, player?: number): Promise<RunSummary[]> {
  return lockGame(office, gameName, async (game) => {
    if (game.status === "recruiting") throw notStarted(game);
    requireUnfinished(game);
    const seats = await reading(office, async (desk) => {
      const named = await turnOwnerIn(desk, game, player);
      const { ready } = paceOf(game);
      return named || !ready || game.rerunOf !== null
        ? [named]
        : desk.tx.position.findMany({ where: { gameId: game.id, ...ready }, include: WITH_SEAT });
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

/** An engine's failure goes to the queue as well as to the caller. */
export async function draftTurn(office: Office, locked: LockedGame, seat: Seat | null): Promise<RunSummary> {
  try {
    return await playTurn(office, locked, seat);
  } catch (error) {
    if (error instanceof PlayFailed)
      await writing(office, async (desk) => {
        const { turn } = await turnToRun(desk, await afresh(desk, locked), seat);
        await holdFailedTurn(desk, await afresh(desk, locked), turn, error);
      });
    throw error;
  }
}

async function playTurn(office: Office, locked: LockedGame, seat: Seat | null): Promise<RunSummary> {
  // These are left undone if the command that began them was interrupted.
  await placeNewcomers(office, locked);
  await settlePositions(office, locked);
  const { game, which, warnings, ...decided } = await writing(office, async (desk) => {
    const game = await afresh(desk, locked);
    const which = await turnToRun(desk, game, seat && (await seatById(desk, seat.id)));
    await dropDrafts(desk, game, which.owner, "run again");
    return {
      game,
      which,
      rulings: await overrulingsFor(desk, game, which.turn),
      consequences: await consequencesFor(desk, game, which),
      warnings: await warningsFor(desk, game, which),
    };
  });
  const [{ turn, owner }, engine] = [which, engineOf(office, game)];
  const entered = new Map<number, { sent: boolean; written?: Written }>();
  const [differ, missing, drops, offers]: [number[], number[], number[], Offer[]] = [[], [], [], []];
  const look = async (documents: readonly TurnDocument[]): Promise<Set<number>> => {
    const unchanged = game.rerunOf === null ? new Set<number>() : await unchangedAmong(office, game, documents, turn);
    differ.push(...documents.map(({ player }) => player).filter((player) => !unchanged.has(player)));
    for (const document of documents)
      offers.push(...(engine.inspect?.remarkable(document) ?? []).map((about) => ({ player: document.player, about })));
    return unchanged;
  };
  let highlights: string[] = [];
  const knowledge = office.knowledgeOf(game.id);
  const away: number[] = [];
  const players = participantsIn(office, game, which, knowledge, (player, entry, isAway) => {
    entered.set(player, entry);
    if (isAway) away.push(player);
  });
  const entry = await playEntry(
    office,
    game,
    turn,
    { kind: "run", players, ...decided },
    async (played) => {
      const orders = new Map(played.orders?.map(({ player, orders }) => [player, orders]));
      const actors = [...entered].map(([player, entry]) => ({ player, orders: orders.get(player) ?? [], ...entry }));
      missing.push(...actors.filter(({ sent, player }) => !sent && !away.includes(player)).map(({ player }) => player));
      const dropping = await reading(office, (desk) => dropsInDraft(desk, game, turn, played.final ? [] : missing));
      drops.push(...dropping.drops);
      highlights = [...warnings, ...dropping.warnings, ...(played.highlights ?? [])];
      return { act: { kind: "run", actors, ...decided }, positionId: owner?.id, drops, look };
    },
    knowledge,
  );
  return writing(office, async (desk) => {
    const { unwritten, warnings } = await askForReports(desk, game, turn, [...entered.keys()]);
    const summary = {
      turn,
      player: owner?.number ?? null,
      players: entered.size,
      missing,
      away,
      drops,
      highlights: [...warnings, ...highlights],
      unwritten,
      differ: game.rerunOf === null ? null : differ,
    };
    await offerEmbellishments(desk, entry, offers);
    await markDrafted(desk, game, entry, owner, summary);
    return summary;
  });
}

async function unchangedAmong(
  office: Office,
  game: Game,
  documents: readonly TurnDocument[],
  turn: number,
): Promise<Set<number>> {
  const where = { gameId: game.id, number: { in: documents.map(({ player }) => player) } };
  const positions = await reading(office, ({ tx }) => tx.position.findMany({ where, select: { id: true } }));
  const ids = positions.map(({ id }) => id);
  const earlier = [...(await lastDocuments(office, game, ids, turn)).values()];
  const { sameResults } = engineOf(office, game);
  const same = documents.filter((now) => earlier.some((old) => old.player === now.player && sameResults(old, now)));
  return new Set(same.map(({ player }) => player));
}

async function warningsFor(desk: Desk, game: Game, { turn, owner }: Turn): Promise<string[]> {
  const scans = await itemsWaiting(desk, "scan", { gameId: game.id, positionId: owner?.id ?? null, turn });
  return [
    ...(scans > 0 ? [`${count(scans, "scanned sheet waits", "scanned sheets wait")} in the queue, unconfirmed.`] : []),
    ...((await rulesHaveChanged(desk, game)) ? [rulesChangeAdvice(game.name)] : []),
  ];
}

async function consequencesFor({ tx }: Desk, game: Game, { turn, owner }: Turn): Promise<Consequence[]> {
  const answered = await tx.specialAction.findMany({
    where: {
      ...ofPositions(game.id, owner?.id),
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
