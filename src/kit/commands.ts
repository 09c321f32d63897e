import type { Result } from "../base/lines.ts";
import type { House } from "../press/house.ts";
import type { Moment, State } from "./steps.ts";

export interface CommandContext {
  words: string[];
  /** By their names in camel case. */
  options: Record<string, string | number | boolean | undefined>;
  wantsJson: boolean;
  print(result: Result): void;
  /** For JSON that is too long for one string. */
  printJsonList(fields: object, name: string, items: Iterable<object>): Promise<void>;
  /** The answer is the file's full path. */
  writeFile(path: string, content: string | Uint8Array): string;
  /** A started game of this engine, in the office that the command is given in. */
  inGame<Answer>(name: string, work: (game: GameInPlay) => Promise<Answer>): Promise<Answer>;
}

export interface GameInPlay {
  name: string;
  state: State;
  at: Moment;
  house: House;
}

/** A command that an engine adds. It is declared apart from the engine, so that --help need not load that. */
export interface EngineCommand {
  name: string;
  help: string;
  example: string;
  /** Each with its help, as in "<game>". */
  arguments?: Record<string, string>;
  /** One with a range is a whole number. */
  options?: { flags: string; help: string; range?: [least: number, most: number]; default?: number }[];
  run(context: CommandContext): Promise<void>;
}
