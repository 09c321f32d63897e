import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { flagFor } from "../../base/text.ts";
import type { Engine } from "../../kit/engine.ts";
import type { GameTerms, Moment } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import type { Office } from "../home/office.ts";

type Host = Pick<Office, "engines">;

/** Without an id, the default. */
export function engineCalled({ engines }: Host, id = engines[0]?.id): Engine {
  const engine = engines.find((known) => known.id === id);
  if (engine) return engine;
  throw new TurnsheetError("unknown-engine", `There is no engine "${id}". See "turnsheet engine list".`);
}

export const engineOf = (host: Host, { engine }: Pick<Game, "engine">): Engine => engineCalled(host, engine);

export const unsupported = ({ name, engine }: Pick<Game, "name" | "engine">, what: string): TurnsheetError =>
  new TurnsheetError("unsupported", `Game ${name} is run by the engine ${engine}, which has no ${what}.`);

export const termsOf = ({ options, lastTurn }: Game): GameTerms => ({ ...JSON.parse(options), lastTurn });

export const momentOf = (game: Game, turn = game.turn): Moment => ({
  seed: game.seed,
  turn,
  revision: game.revision + 1,
  terms: termsOf(game),
  rolling: game.pace === "rolling",
});

export function titleOf(host: Host, game: Game): string {
  const engine = engineOf(host, game);
  return engine.titleFor?.(game.name, termsOf(game)) ?? engine.title;
}

/** An engine's options with the moderator's flags taken in. `old` is null for a new game. */
export function optionsWith(host: Host, engine: Engine, old: Game | null, typed: object, isCharged: boolean): string {
  const flagsOf = ({ options }: Engine): string[] =>
    Object.entries(options).map(([name, { typedAs = name }]) => typedAs);
  const foreign = host.engines.flatMap(flagsOf).find((flag) => flag in typed && !flagsOf(engine).includes(flag));
  if (foreign) throw new UsageError(`The engine ${engine.id} takes no ${flagFor(foreign)}.`);
  const before: GameTerms | null = old && termsOf(old);
  const values = Object.entries(engine.options).map(([name, option]) => {
    const given: string | number | undefined = Reflect.get(typed, option.typedAs ?? name);
    if (given && option.least && Number(given) < option.least.value) throw new UsageError(option.least.because);
    return [name, (given ?? (before ? before[name] : option.default?.({ isCharged }))) || null];
  });
  return JSON.stringify(Object.fromEntries(values));
}
