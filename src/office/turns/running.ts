import { groupBy } from "../../base/batches.ts";
import { type Actor, computerOrders, highlightsOf, runTurn, STRATEGY_NAMES } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { findGame, notStarted, requireUnfinished, termsOf } from "../lookup.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { raise } from "../queue/items.ts";
import { IN_ORDER_OF_ARRIVAL, OrderFile } from "../submissions.ts";
import { dropDrafts } from "./drafts.ts";
import { offerEmbellishments } from "./embellishing.ts";
import { loadWorld, lockGame, occasionFor, writeEntry } from "./journal.ts";
import { rulingsFor } from "./overruling.ts";
import { placeWaitingPlayers } from "./placing.ts";
import { RELEASED, reportFormat } from "./reports.ts";
import { secretsFor } from "./secrets.ts";

export interface RunSummary {
  turn: number;
  players: number;
  /** Players with no orders on file. */
  missing: number[];
  highlights: string[];
}

/** Works out the coming turn as a draft, in place of any other. */
export function runDraft(office: Office, gameName: string): Promise<RunSummary> {
  return lockGame(office, gameName, async (locked) => {
    if (locked.status === "recruiting") throw notStarted(locked);
    requireUnfinished(locked);
    // A newcomer is left unplaced if the command that added them was interrupted.
    await placeWaitingPlayers(office, locked);
    await writing(office, (desk) => dropDrafts(desk, locked, "run again"));

    const { game, world, actors, rulings, secrets } = await reading(office, async (desk) => {
      const game = await findGame(desk, gameName);
      return {
        game,
        world: await loadWorld(desk, game),
        actors: await actorsOf(desk, game),
        rulings: await rulingsFor(desk, game),
        secrets: await secretsFor(desk, game),
      };
    });
    const turn = game.turn + 1;
    const outcome = runTurn(world, { ...occasionFor(game, turn), rulings, secrets }, actors);
    const inputs = actors.map(({ view, orders }) => ({ player: view.player, orders: [...orders] }));
    const entry = await writeEntry(
      office,
      game,
      turn,
      { kind: "run", terms: termsOf(game), actors: inputs, rulings, secrets },
      outcome,
    );

    const missing = inputs.filter(({ orders }) => orders.length === 0).map(({ player }) => player);
    const summary = { turn, players: actors.length, missing, highlights: highlightsOf(outcome.events, rulings) };
    await writing(office, async (desk) => {
      await desk.tx.entry.update({ where: { id: entry.id }, data: { complete: true }, select: { id: true } });
      await offerEmbellishments(desk, entry, outcome.views);
      await raise(desk, { kind: "draft", cause: `draft/${entry.id}`, gameId: game.id, data: summary });
    });
    return summary;
  });
}

async function actorsOf({ tx }: Desk, game: Game): Promise<Actor[]> {
  const position = { gameId: game.id };
  const reports = await tx.report.findMany({
    where: { position, turn: game.turn, ...RELEASED },
    orderBy: { positionId: "asc" },
    include: { position: { select: { computer: true } } },
  });
  const submissions = await tx.submission.findMany({
    where: { position, turn: game.turn + 1, counted: true },
    orderBy: IN_ORDER_OF_ARRIVAL,
  });
  const sentBy = groupBy(submissions, ({ positionId }) => positionId);

  return reports.flatMap(({ positionId, document, position: { computer } }) => {
    const view = reportFormat.unpack(document);
    const sent = sentBy.get(positionId);
    const strategy = sent ? undefined : STRATEGY_NAMES.find((name) => name === computer);
    if (view.over) return [];
    return { view, orders: strategy ? computerOrders(view, strategy) : new OrderFile(sent ?? [], view).orders };
  });
}
