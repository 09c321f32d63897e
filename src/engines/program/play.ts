import {
  Impossible,
  type Moment,
  type Newcomer,
  type Played,
  type State,
  type Step,
  type Succession,
} from "../../kit/index.ts";
import { runOrBlame } from "./culprit.ts";
import type { Description } from "./description.ts";
import { valuesOf } from "./design.ts";
import type { OrderForm } from "./form.ts";
import { ordersAfter } from "./merge.ts";
import {
  asRecord,
  filesIn,
  type KeptFile,
  type Player,
  type ProgramReport,
  playerKey,
  playersIn,
  type Stored,
} from "./records.ts";
import { noteFor } from "./reports.ts";
import type { Outcome } from "./turn.ts";

type Result = Played<ProgramReport, Stored>;

const JOINING =
  "You enter the game with the coming turn, and its report will be your first. Send no orders until then.";
const ADOPTED = "The game goes on from your last report, and its orders are now sent here.";

function afterSuccession(record: Stored, { player, name, to }: Succession): Stored {
  if (record.kind !== "player" || record.player !== player) return record;
  const vacant = to === null ? record.vacant : to === "computer";
  const isRenamed = name !== null || record.due.includes("rename");
  const due: Player["due"] = [...(isRenamed ? (["rename"] as const) : []), ...(vacant ? (["drop"] as const) : [])];
  return { ...record, name: name ?? record.name, vacant, due };
}

/** Only what differs is stored again. */
function changesAfter(before: readonly Stored[], after: readonly Stored[]): Stored[] {
  const old = new Map(before.map((record) => [record.key, record]));
  const isSame = (record: Stored): boolean => {
    const earlier = old.get(record.key);
    if (record.kind === "file" && "text" in record) return Reflect.get(earlier ?? {}, "text") === record.text;
    return JSON.stringify(earlier) === JSON.stringify(record);
  };
  const names = new Set(after.map(({ key }) => key));
  const gone = before.filter(({ kind, key }) => kind === "file" && !names.has(key));
  return [...after.filter((record) => !isSame(record)), ...gone.map(({ key }) => ({ kind: "gone" as const, key }))];
}

function resultOf(outcome: Outcome, before: readonly Stored[], waiting: readonly Player[], at: Moment): Result {
  const { files, played, articles, warnings } = outcome;
  const final = outcome.isFinished || at.turn >= (at.terms.lastTurn ?? Number.POSITIVE_INFINITY);
  const out = played.filter(({ player }) => player.over && !outcome.isFinished).map(({ player }) => player.player);
  const left = waiting.filter(({ player }) => !played.some((each) => each.player.player === player));
  const players = [...played.map(({ player }) => player), ...left].map((own) => ({ ...own, over: own.over || final }));
  const unentered = left.map((own) =>
    noteFor({ ...own, over: final }, at.turn, final ? "The game has ended." : JOINING),
  );
  return {
    changes: changesAfter(before, [...files.map(asRecord), ...players]),
    documents: [...played.map(({ report }) => ({ ...report, over: report.over || final })), ...unentered],
    final,
    grave: final || warnings.length + out.length > 0,
    highlights: [...warnings, ...out.map((player) => `Player ${player} is out.`), ...(final ? ["The game ends."] : [])],
    news: { counts: {}, eliminated: out, articles },
  };
}

export async function play(
  description: Description,
  form: OrderForm,
  step: Step<ProgramReport, Stored>,
  at: Moment,
  state: State<Stored>,
): Promise<Result> {
  const recordOf = ({ player, name, ownId, design }: Newcomer): Player => ({
    kind: "player",
    key: playerKey(player),
    player,
    name,
    id: ownId ?? null,
    joined: at.turn,
    design: { ...valuesOf(description.design), ...(design as object) },
    over: false,
    vacant: false,
    due: [],
  });
  const waitingFor = (players: Player[]): Result => ({
    changes: players,
    documents: players.map((own) => noteFor(own, at.turn, own.id === null ? JOINING : ADOPTED)),
  });

  switch (step.kind) {
    case "start": {
      const [files, players] = [(step.world ?? []) as KeptFile[], step.entrants.map(recordOf)];
      // To run the program now would cost those who are playing a turn.
      if (players.some(({ id }) => id !== null)) return { ...waitingFor(players), changes: [...files, ...players] };
      const task = description.start ?? description.run;
      const run = { description, form, at, task, files, players, entrants: players, orders: new Map() };
      return resultOf(await runOrBlame(run), [], players, at);
    }
    case "join":
      return waitingFor(step.entrants.map(recordOf));
    case "run": {
      const orders = new Map<number, string[]>();
      for await (const { last, submissions } of step.players)
        orders.set(
          last.player,
          submissions.reduce<string[]>((onFile, text) => ordersAfter(form, text, last, onFile), []),
        );
      const [files, players] = [filesIn(state), playersIn(state)];
      // One who joined after a turn that is being run again has no part in it.
      const waiting = players.filter(({ id, over, joined }) => id === null && !over && joined < at.turn);
      const entrants = waiting.filter(({ vacant }) => !vacant);
      const outcome = await runOrBlame({
        description,
        form,
        at,
        task: description.run,
        files,
        players,
        entrants,
        orders,
      });
      return {
        ...resultOf(outcome, [...files, ...players], waiting, at),
        orders: [...orders].map(([player, lines]) => ({ player, orders: lines })),
      };
    }
    case "handover": {
      const record = state.get(playerKey(step.succession.player));
      return { changes: record ? [afterSuccession(record, step.succession)] : [], documents: [] };
    }
    case "takeback":
      return { changes: step.records.map((record) => step.successions.reduce(afterSuccession, record)), documents: [] };
    case "end": {
      const changes = playersIn(state).flatMap((own) => (own.over ? [] : { ...own, over: true }));
      return { changes, documents: changes.map((own) => noteFor(own, at.turn, "The game has ended.")), final: true };
    }
    case "edit":
      throw new Impossible("The state of this game is its program's, and cannot be edited here.");
  }
}
