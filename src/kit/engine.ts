import type { Paper } from "../base/settings.ts";
import type { SheetBox, UnitChoices } from "../paper/layout.ts";
import type { House } from "../press/house.ts";
import type { Client, OrderForm } from "./client-data.ts";
import type { Renderer, Report, Sender } from "./cover.ts";
import type { LoggedEvent } from "./event-log.ts";
import type { Packer } from "./knowledge.ts";
import type { OrderCheck } from "./orders/check.ts";
import type { Grammar } from "./orders/grammar.ts";
import type {
  CarriedFile,
  Facts,
  GameTerms,
  LogEvent,
  Moment,
  News,
  Played,
  State,
  StateRecord,
  Step,
  TurnDocument,
  World,
} from "./steps.ts";

/** One of an engine's own settings, which becomes a flag of `game new` and is stored with the game. */
export interface EngineOption {
  /** The flag, in camel case, where that is not the option's own name. */
  typedAs?: string;
  help: string;
  choices?: readonly string[];
  /** It is a whole number, and 0 stands for none. */
  least?: { value: number; because: string };
  /** What a value must be like. */
  pattern?: RegExp;
  /** It names a file, whose whole path is stored. */
  isFile?: boolean;
  isNeeded?: boolean;
  /** The game keeps a copy of what it names. `text` is the file's, where it names one. */
  copy?: { of(given: string, text: string | null, before: GameTerms | null): string; title(stored: string): string };
  /** A game that is not new was made before the engine had this option. `earlier` has the options before this one. */
  default?(game: { isCharged: boolean; isNew: boolean; earlier: Record<string, string | number | null> }): string;
  /** `game set` takes it too. */
  canChange?: boolean;
}

/** The game that orders are checked for. */
export interface Checked {
  name: string;
  terms: GameTerms;
}

/** Orders that shape a position before the game starts. */
export interface Designer<Own extends TurnDocument = TurnDocument> {
  isOpen(terms: GameTerms): boolean;
  /** What they are checked against. */
  blank(player: number, name: string, terms: GameTerms): Own;
  read(orders: readonly string[], blank: Own): unknown;
  /** The first words of its lines, by which they are found in a sign-up. */
  keywords: readonly string[];
  choices(): UnitChoices[];
}

export interface Rulebook {
  html(
    facts: { office: Sender & { postal?: string }; game: GameFacts | null },
    paper: Paper | null,
    house: House,
  ): Promise<string>;
  /** For a mail. */
  text(at: Moment | null): Promise<string>;
  /** Whether a game's differs from the plain one in more than its settings. */
  isOwn(at: Moment): boolean;
}

/** A game's own settings, some in words. */
export interface GameFacts {
  name: string;
  at: Moment;
  pace: string;
  plan: string | null;
}

/** A result that the rules leave to the moderator. */
export interface OpenResult {
  id: string;
  player: number;
  about: string;
  rolled: string;
  extent: string;
}

/** Those who tie have one rank, and the next after them is as many lower. */
export interface Placing {
  rank: number;
  player: number;
  name: string;
  score: number;
}

export interface Issue {
  counts: News["counts"];
  eliminated: string[];
  newcomers: string[];
  /** The weightiest since the last issue, with their players named. */
  deeds?: string[];
}

/**
 * One game's rules and how to tell them. It knows nothing of mailboxes, fees or the clock. Each part that may be left
 * out switches on a feature of the office.
 */
export interface Engine<Own extends TurnDocument = TurnDocument, Stored extends StateRecord = StateRecord> {
  id: string;
  title: string;
  /** What the players of one game know it as, where that is not the engine's title. */
  titleFor?(game: string, terms: GameTerms): string;
  /** Raised by any change that makes the same inputs give another result. */
  rulesVersion: number;
  /** Of the files outside Turnsheet that decide its results. No turn is played while it differs from the game's. */
  fingerprint?(terms: GameTerms): string;
  /** Its own file's text, where that is all that it needs to read orders. The office keeps a copy. */
  source?: string;
  options: Record<string, EngineOption>;
  /** How many a game takes, where that is not any number. */
  players?: { least: number; most: number };
  /** What these options call for where the moderator has not said: when the game ends, and how many it starts with. */
  defaultsFor?(terms: GameTerms): { lastTurn?: number; fill?: number };
  can: {
    rolling: boolean;
    replay: boolean;
    lateJoin: boolean;
    /** Files that come with orders are part of them. */
    files: boolean;
    /** The moderator writes the reports. */
    written: boolean;
  };
  /** For a program with a known lapse from the rule below: a step is verified if any of so many tries matches. */
  replayTries?: number;
  /** It must give the same for the same, and change nothing that it is given. */
  play(step: Step<Own, Stored>, at: Moment, state: State<Stored>): Played<Own, Stored> | Promise<Played<Own, Stored>>;
  records: {
    /** Step n turns a record of format n into one of format n + 1. */
    upgrades: readonly ((record: object) => object)[];
    index(record: Stored): { owner?: number; place?: string };
  };
  /** For a large game, whose records and documents say much the same each turn. */
  packing: { records: Packer<Stored>; documents: Packer<Own> };
  /** Where a game is files, which can be brought in and given back. */
  world?: {
    /** From the moderator's folder, or else afresh. It is called once, and so need not give the same for the same. */
    make(at: Moment, folder: string | null): Promise<World<Stored>>;
    unpack(records: Iterable<Stored>): Pick<World, "players"> & { files: CarriedFile[] };
  };

  grammar: Grammar;
  /** The orders on file once this text is taken. */
  merge(text: readonly string[], last: Own, onFile: readonly string[]): string[];
  /** It may take seconds, and must not throw. Its units say how they differ from `earlier`. */
  check(
    text: readonly string[],
    last: Own,
    onFile: readonly string[],
    earlier?: readonly string[],
    game?: Checked,
  ): OrderCheck | Promise<OrderCheck>;
  /** Whatever `play` would make of these submissions, as JSON. It is kept, so that a run need not read them again. */
  prepare?(last: Own, submissions: readonly (readonly string[])[]): object;
  /** The lines between ORDERS and END for the next turn. Sent back unchanged, they must do nothing. */
  template(document: Own): string[];
  forecast?(budget: object): string[];
  /** Whole lines that a typed beginning could become, under the unit that was last named. */
  complete?(last: Own, heading: string, typed: string): string[];
  design?: Designer<Own>;
  /** For the players' desk: a form for each order, and pages of the engine's own. */
  forms?: readonly OrderForm[];
  client?: Client<Own>;

  renderer(): Promise<Renderer<Own>>;
  /** Its reports gain nothing by HTML or PDF, and have them only for a player who asks. */
  mailsPlainText?: boolean;
  sheet: { boxes: readonly SheetBox[]; choices?(last: Own): UnitChoices[]; remark?(last: Own): string };
  rulebook?: Rulebook;
  words: {
    /** What a position is called, before its number, once its player has been forgotten. */
    position: string;
    /** What comes of a turn without orders. */
    withoutOrders: string;
  };
  /** Its own template for the welcome letter, and more fields for that and the letter of rules. */
  letters?: { welcome: string; fields(terms: GameTerms | null, isDesigned: boolean): object };
  gazette?: { news(issue: Issue): string[] };
  /** The best first. It gives the gazette its leaders, a prize its winner, and the ratings their results. */
  standings?(state: State<Stored>, at: Moment): Placing[];

  /** What `per-unit` fees count. */
  units?: { name: string; of(document: Own): number };
  bot?: {
    strategies: readonly string[];
    strategyFor(player: number): string;
    /** For the positions of a simulation. */
    nameFor?(player: number): string;
    /** Key any dice by the `secret`, or whoever can guess the document can work out the orders. */
    orders(last: Own, strategy: string, secret: string): string[];
  };
  /** Without what a stand-by may not read. */
  redact(document: Own): Own;
  /** Whether a player need not be sent their report again after a rerun. */
  sameResults(before: Own, after: Own): boolean;

  effects?: readonly { syntax: string; help: string }[];
  rulings?: { results: readonly string[]; among(events: readonly LogEvent[]): OpenResult[] };
  inspect?: {
    show(
      state: State<Stored>,
      at: Moment,
      what: string,
      log: () => Promise<LoggedEvent[]>,
      house: House,
    ): Promise<Facts[]>;
    why(events: readonly LogEvent[], player: number, topic: string): LogEvent[];
    /** A sentence for each of these, in their order. */
    tell?(events: readonly LogEvent[]): Promise<string[]>;
    /** The true state of what a special action speaks of. */
    scene(state: State<Stored>, at: Moment, player: number, request: string): Facts[];
    /** A few lines for a moderator who must rule on something. */
    summary(last: Own): string[];
    /** What the moderator may want to add words on, and the story around it. */
    remarkable(document: Own): string[];
    story(report: Report<Own>): Promise<Facts[]>;
  };
}
