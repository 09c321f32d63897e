import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { readTextFile } from "../../base/files.ts";
import { flagFor } from "../../base/text.ts";
import type { Engine, EngineOption } from "../../kit/engine.ts";
import { type GameTerms, type Moment, PlayFailed } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import type { Office } from "../home/office.ts";
import { type Engines, keepEngine, missingEngine } from "../home/outside-engines.ts";

type Host = Pick<Office, "engines">;

/** As the moderator typed it: a built-in engine, or a path. With neither, the default. */
export async function engineCalled(host: Engines, typed = host.engines[0]?.id ?? ""): Promise<Engine> {
  const isPath = /[/\\.]/.test(typed);
  const known = !isPath && host.engines.find(({ id }) => id === typed);
  if (known) return known;
  if (host.loadEngine && (isPath || existsSync(typed))) return keepEngine(host, await host.loadEngine(resolve(typed)));
  throw new TurnsheetError("unknown-engine", `There is no engine "${typed}". See "turnsheet engine list".`);
}

/** Without a game, the default. */
export function engineOf({ engines }: Host, game?: Pick<Game, "engine"> | null): Engine {
  const id = game?.engine ?? engines[0]?.id ?? "";
  return engines.find((known) => known.id === id) ?? missingEngine(id);
}

/** A game is played only by the files that its moderator has accepted. */
export function acceptedEngine(host: Host, game: Game): Engine {
  const engine = engineOf(host, game);
  const accept = `turnsheet game set ${game.name} ${engine.options.program ? "--program FILE" : "--engine PATH"}`;
  let fingerprint: string | undefined;
  try {
    fingerprint = engine.fingerprint?.(termsOf(game));
  } catch (error) {
    if (!(error instanceof PlayFailed)) throw error;
    throw new PlayFailed(`${error.message} Put it right, or say where it is with "${accept}".`, [], error.code);
  }
  if (fingerprint === undefined || fingerprint === game.fingerprint) return engine;
  throw new PlayFailed(
    `The files of the engine ${engine.id} have changed since ${game.name} took them. Put them back, or accept them with "${accept}".`,
    [],
    "engine-changed",
  );
}

export const unsupported = ({ name, engine }: Pick<Game, "name" | "engine">, what: string): TurnsheetError =>
  new TurnsheetError("unsupported", `Game ${name} is run by the engine ${engine}, which has no ${what}.`);

export const termsOf = ({ options, lastTurn }: Game): GameTerms => ({ ...JSON.parse(options), lastTurn });

/** With the title of each copy that the game keeps, in place of the copy. */
export function termsToShow(host: Host, game: Game): GameTerms {
  const [terms, { options }] = [termsOf(game), engineOf(host, game)];
  for (const [name, { copy }] of Object.entries(options))
    if (copy && terms[name]) terms[name] = copy.title(`${terms[name]}`);
  return terms;
}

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

function typedValue(
  name: string,
  { typedAs = name, help, least, pattern, choices, isFile, copy }: EngineOption,
  given: string | number,
  before: GameTerms | null,
) {
  if (given && least && !(Number(given) >= least.value)) throw new UsageError(least.because);
  if (pattern?.test(String(given)) === false || choices?.includes(String(given)) === false)
    throw new UsageError(`"${given}" will not do for ${name}: ${choices?.join(", ") ?? help}.`);
  if (!isFile && !copy) return least ? Number(given) : given;
  const exists = statSync(String(given), { throwIfNoEntry: false })?.isFile();
  if (copy) return copy.of(String(given), exists ? readTextFile(String(given)) : null, before);
  if (exists) return resolve(String(given));
  throw new UsageError(`There is no file ${given}, for ${flagFor(typedAs)}.`);
}

/** An engine's flags are fields of this, and any other of its options is in `option`, as NAME=VALUE. */
export interface TypedOptions {
  option?: string[];
}

/** An engine's options with the moderator's flags taken in. `old` is null for a new game. */
export function optionsWith(
  host: Host,
  engine: Engine,
  old: Game | null,
  typed: TypedOptions,
  isCharged: boolean,
): string {
  const flagsOf = ({ options }: Engine): string[] =>
    Object.entries(options).flatMap(([name, { typedAs = name, pattern }]) => (pattern ? [] : typedAs));
  const foreign = host.engines.flatMap(flagsOf).find((flag) => flag in typed && !flagsOf(engine).includes(flag));
  if (foreign) throw new UsageError(`The engine ${engine.id} takes no ${flagFor(foreign)}.`);
  const open = Object.entries(engine.options).flatMap(([name, { canChange }]) => (!old || canChange ? name : []));
  const named = new Map(
    typed.option?.map((pair) => {
      const [, name = "", value = ""] = /^(.*?)=(.*)$/s.exec(pair) ?? [];
      if (open.includes(name)) return [name, value];
      const takes = open.length > 0 ? `It takes NAME=VALUE for ${open.join(", ")}` : "It takes none";
      throw new UsageError(
        `The engine ${engine.id} has no option "${pair}"${old ? " that can change" : ""}. ${takes}.`,
      );
    }),
  );
  const before: GameTerms | null = old && termsOf(old);
  const values: Record<string, string | number | null> = {};
  for (const [name, option] of Object.entries(engine.options)) {
    const flag = option.typedAs ?? name;
    const given: string | number | undefined =
      named.get(name) ?? (option.pattern ? undefined : Reflect.get(typed, flag));
    const value =
      given === undefined
        ? (before?.[name] ??
          (before && name in before ? null : option.default?.({ isCharged, isNew: !old, earlier: values })))
        : typedValue(name, option, given, before);
    if (!value && option.isNeeded)
      throw new UsageError(`The engine ${engine.id} needs ${flagFor(flag)} FILE: ${option.help}.`);
    values[name] = value || null;
  }
  return JSON.stringify(values);
}
