import { TurnsheetError } from "../base/errors.ts";
import type { Roll } from "./dice.ts";

// What an engine is given to play, and what it gives back. All of it is JSON.

/** A piece of a game's state. One of kind "gone" takes the place of a record that no longer exists. */
export interface StateRecord {
  kind: string;
  key: string;
}

/** A game as it was last released. It is valid until the call that was given it settles. */
export interface State<Own extends StateRecord = StateRecord> {
  get(key: string): Own | undefined;
  ownedBy(player: number): Iterable<Own>;
  at(place: string): Iterable<Own>;
  all(): Iterable<Own>;
}

/** The engine's own options, and the turn after which the game ends. */
export type GameTerms = Record<string, string | number | null> & { lastTurn: number | null };

export interface Moment {
  seed: string;
  turn: number;
  /** Counts the entries of the journal. Unlike the turn, it is the same for all players. */
  revision: number;
  terms: GameTerms;
  /** Turns are run on receipt, for one player at a time. */
  rolling: boolean;
}

/** The office keeps the bytes, and knows them by this hash. */
export interface NamedFile {
  name: string;
  digest: string;
}

/** One that an engine makes, and carries in its own JSON. */
export type CarriedFile = { name: string } & ({ text: string } | { base64: string });

export const bytesOf = (file: CarriedFile): Buffer =>
  "text" in file ? Buffer.from(file.text) : Buffer.from(file.base64, "base64");

/** All that one player is told of a turn, and all that their next orders are checked against. */
export interface TurnDocument {
  player: number;
  name: string;
  turn: number;
  /** The player is out, or the game has ended. */
  over: boolean;
  /** They go with the report. In a document that an engine gets back, they are only named. */
  files?: (NamedFile | CarriedFile)[];
  /** The number that heads their orders, where the game has a form of its own. */
  ownId?: string;
  /** They enter with the coming turn, and so owe it neither orders nor a fee. */
  waits?: boolean;
}

/** A report as the moderator wrote it. */
export interface Manuscript {
  pages: { isMarkdown: boolean; text: string }[];
  files: NamedFile[];
}

/** What an engine whose reports are written by hand is given for each player. */
export interface Written {
  manuscript: Manuscript | null;
  /** What is for everybody. */
  shared?: Manuscript;
  /** The position's name as the office now has it. */
  name?: string;
  units: number;
}

export interface Newcomer {
  player: number;
  name: string;
  /** What `design.read` made of the orders that they sent before the start. */
  design?: unknown;
  /** Of one who came with the game's world. */
  ownId?: string;
  written?: Written;
}

/** What a game has before its start. */
export interface World<Stored extends StateRecord = StateRecord> {
  records: Stored[];
  /** Those who play in it already. */
  players: { ownId: string; name: string; email?: string; password?: string }[];
}

export interface Participant<Own extends TurnDocument = TurnDocument> {
  /** It is read when it is first asked for. */
  readonly last: Own;
  /** In the order of their arrival. */
  submissions: readonly (readonly string[])[];
  /** What the engine's `prepare` made of these same submissions and report, if that is still on hand. */
  prepared?: object;
  written?: Written;
}

export interface Succession {
  player: number;
  /** A new name in the game, for a player who is to be forgotten. */
  name: string | null;
  /** Null if it stays in the same hands. */
  to: "person" | "computer" | null;
}

/** A line of the moderator's effects, and the player whose special action it answers. */
export interface Consequence {
  player: number;
  effect: string;
}

export type Step<Own extends TurnDocument = TurnDocument, Stored extends StateRecord = StateRecord> =
  | { kind: "start" | "join"; entrants: Newcomer[]; world?: Stored[] }
  | {
      kind: "run";
      /** They come a few at a time, since ten thousand documents do not fit in memory. */
      players: AsyncIterable<Participant<Own>> | Iterable<Participant<Own>>;
      rulings: Record<string, string>;
      consequences: Consequence[];
    }
  /** The documents in `told` are to be made again. `player` is understood where an effect names none. */
  | { kind: "edit"; effects: string[]; told: Own[]; player?: number }
  | { kind: "handover"; succession: Succession }
  /** Puts these records back, but for the changes of hands since. */
  | { kind: "takeback"; records: Stored[]; successions: Succession[] }
  | { kind: "end" };

export interface LogEvent {
  type: string;
  seenBy: number[];
  rolls: Roll[];
}

/** What an effect did, for the moderator. */
export interface Alteration {
  what: string;
  before: string;
  after: string;
}

/** What everybody may hear of. */
export interface News {
  counts: Partial<Record<string, number>>;
  eliminated: number[];
  /** For the gazette, as they are. */
  articles?: string[];
  /** A line each, with {name} for its player. The gazette prints the weightiest. */
  deeds?: { player: number; text: string; weight: number }[];
}

export interface Played<Own extends TurnDocument = TurnDocument, Stored extends StateRecord = StateRecord> {
  changes: Stored[];
  /** It is read once, while the state is still valid. */
  documents: Iterable<Own>;
  events?: LogEvent[];
  /** Of a run: each player's submissions as one text, which must give the same results again. */
  orders?: { player: number; orders: string[] }[];
  /** The game ends with it. */
  final?: boolean;
  /** For the moderator to look at. If it is `grave`, the draft waits for them. */
  highlights?: string[];
  grave?: boolean;
  /** What has befallen those whose turn it was not, such as "a battle at 503498". */
  alerts?: { player: number; text: string }[];
  news?: News;
  alterations?: Alteration[];
}

/** Why an effect or a look-up cannot be done. Nothing has changed when it is thrown. */
export class Impossible extends TurnsheetError {
  constructor(message: string) {
    super("impossible", message);
  }
}

/** The engine or its program could not play, and nothing has changed. The orders of `players` are to blame. */
export class PlayFailed extends TurnsheetError {
  readonly players: readonly number[];

  constructor(message: string, players: readonly number[] = [], code = "engine-failed") {
    super(code, message);
    this.players = players;
  }
}

export interface Facts {
  title: string;
  lines: string[];
}
