import type { Moment, Played, State, Step } from "../../kit/steps.ts";
import { occasionOf, wholeWorldOf, worldOf } from "./occasion.ts";
import type { Rulings } from "./rules/combat/events.ts";
import { type Entrant, placePlayers } from "./rules/empire/set-up.ts";
import { alertsIn, highlightsOf, isGrave, publicNewsIn } from "./rules/highlights.ts";
import { closeGame, editWorld, restoreRecords, succeed } from "./rules/moderation/entries.ts";
import type { GameRecord } from "./rules/records.ts";
import { type Acting, playTurn, readSubmissions } from "./rules/turn.ts";
import type { StreamedOutcome, View } from "./rules/view.ts";

type Turn = Extract<Step<View, GameRecord>, { kind: "run" }>;

const inOutcome = ({ changes, events, views }: StreamedOutcome): Played<View, GameRecord> => ({
  changes,
  events,
  documents: views,
  final: events.some(({ type }) => type === "game-ended"),
  grave: events.some(isGrave),
  news: publicNewsIn(events),
});

async function run({ players, consequences, ...turn }: Turn, at: Moment, state: State<GameRecord>) {
  const [acting, orders]: [Acting[], { player: number; orders: string[] }[]] = [[], []];
  for await (const { last, submissions } of players) {
    const read = readSubmissions(last, submissions);
    acting.push(read.acting);
    orders.push({ player: last.player, orders: read.orders });
  }
  const rulings = turn.rulings as Rulings;
  const world = at.rolling ? worldOf(state) : wholeWorldOf(state);
  const outcome = playTurn(world, { ...occasionOf(at), rulings, consequences }, acting);
  const played = inOutcome(outcome);
  return {
    ...played,
    orders,
    highlights: highlightsOf(outcome.events, at.rolling ? {} : rulings),
    alerts: at.rolling && !played.final ? alertsIn(outcome.events, new Set(orders.map(({ player }) => player))) : [],
  };
}

export async function play(
  step: Step<View, GameRecord>,
  at: Moment,
  state: State<GameRecord>,
): Promise<Played<View, GameRecord>> {
  const [world, occasion] = [worldOf(state), occasionOf(at)];
  switch (step.kind) {
    case "start":
    case "join":
      return inOutcome(placePlayers(world, occasion, step.entrants as Entrant[]));
    case "run":
      return run(step, at, state);
    case "edit": {
      const edited = editWorld(world, occasion, step.effects, { player: step.player, lastViews: step.told });
      return { ...inOutcome(edited), alterations: edited.alterations };
    }
    case "handover":
      return inOutcome(succeed(world, occasion, step.succession));
    case "takeback":
      return inOutcome(restoreRecords(world, occasion, step.records, step.successions));
    case "end":
      return inOutcome(closeGame(world, occasion));
  }
}
