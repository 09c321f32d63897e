import { groupBy } from "../../table.ts";
import { headsUnit, MOST_LINES } from "../grammar.ts";
import { parseLine } from "../line.ts";
import type { Problem } from "../problems.ts";
import { REST_TAKEN, refusal } from "../problems.ts";
import { refusedBefore } from "../refused-before.ts";
import { bareWords, plainLine } from "../typography.ts";
import type { Vocabulary } from "../vocabulary.ts";
import type { Meant } from "./interpreter.ts";
import { Interpreter, isAside, unmarked } from "./interpreter.ts";
import type { Lexicon } from "./lexicon.ts";
import { lexiconFor } from "./lexicon.ts";
import {
  announces,
  disowns,
  ENDED,
  governsCapitals,
  mayBeBroken,
  mayGoOn,
  qualifiesNext,
  UNFINISHED,
} from "./line-ends.ts";
import { type Line, refuseBelow } from "./lines-below.ts";
import { looseNames, verdictOnName } from "./loose-names.ts";
import { messageIn, oneLineBlocks } from "./messages.ts";
import type { Phrasebook } from "./phrasebook.ts";
import { vagueLines } from "./vague-lines.ts";

// Orders are first read as they stand. A line that is refused for its wording, is vague, or gives a name without quotation
// marks, is looked at again, and the whole reread. So plain words cost nothing to one who does not use them.

/** A heading frees the lines under it, whose own orders may then need a heading, a move and a landing. */
const MOST_ROUNDS = 8;
const RUNS_ON = "This may be more of the message above. It was neither sent nor taken as an order.";
const cutShort = (block: readonly string[]): string =>
  `This message seems to go on below, so none of it was sent. Put it between ${block[0]} and ${block.at(-1)}.`;
const notOnItsOwn = (opening: string): string =>
  `This was not sent. Put ${opening} on a line of its own, and all of the text below it.`;
const asText = (block: readonly string[]): Meant => block.map((text) => ({ text, isText: true }));

const DISOWNED = "This was not taken, since the heading above it does not seem to be over orders for this turn.";
const QUALIFIED = "This was not taken, since it seems to finish the sentence above it.";

const NAMING_IT = /^\W*(and |then )?(name|call|christen) (it|her|them) /i;
const STRAY_NAME =
  "That could be a name for what the line above makes, or for the unit that makes it, so it was not taken. Name a new unit in a later turn.";

const forPlayer = ({ meant: _meant, isHeading: _isHeading, ...problem }: Problem): Problem => problem;

class Rewording {
  lines: Line[];
  readonly #vocabulary: Vocabulary;
  readonly #lexicon: () => Lexicon;
  readonly #interpreter: () => Interpreter;
  /** By the player's own line. */
  readonly #remarks = new Map<number, readonly string[]>();
  /** Those that were read with the next. */
  readonly #joined = new Set<number>();

  constructor(text: readonly string[], vocabulary: Vocabulary, phrasebook: () => Phrasebook) {
    let [lexicon, interpreter]: [Lexicon?, Interpreter?] = [];
    this.lines = text.map((line, index) => ({ text: line, origin: index + 1 }));
    this.#vocabulary = vocabulary;
    this.#lexicon = () => {
      lexicon ??= lexiconFor(
        phrasebook(),
        text.map((line) => bareWords(plainLine(line))),
      );
      return lexicon;
    };
    this.#interpreter = () => {
      interpreter ??= new Interpreter(vocabulary, this.#lexicon());
      return interpreter;
    };
  }

  /** False if there was nothing to change. */
  mend(problems: readonly Problem[]): boolean {
    const byLine = new Map(
      problems.flatMap((one) => (one.code === "earlier-order-withdrawn" ? [] : [[one.line, one]])),
    );
    // What follows "send a message to 2" is that message, though its block was never opened.
    const opensText = new RegExp(`(?<!further )\\b(${[...this.#vocabulary.blocks.keys()].join("|")})\\b`, "i");
    let [isText, hasRefused] = [false, false];
    let blocks: ReturnType<typeof oneLineBlocks> | undefined;
    const blockAt = (index: number): string[] | null => {
      blocks ??= oneLineBlocks(
        this.lines.map(({ text }) => text),
        this.#lexicon(),
        this.#vocabulary,
        (text) => this.#beginsAsHeading(text),
      );
      return blocks(index);
    };
    const isChanged = this.#replace((line, index, under) => {
      const problem = byLine.get(index + 1);
      const isOpening = this.#vocabulary.blocks.has((problem && parseLine(line.text)?.keyword) ?? "");
      if (problem && !line.problem && !isText) {
        const block = isOpening ? this.#opened(line, blockAt(index), problem) : this.#told(line, index, problem);
        if (block) return block;
      }
      if (problem && !isOpening && this.#refuseGoverned(index, problem, under)) hasRefused = true;
      if (problem?.code === "unknown-order" && opensText.test(line.text)) isText = true;
      else if (problem?.code === "stray-end" || this.#isHeading(line.text)) isText = false;
      return problem && !line.problem && !isText ? this.#meant(line, problem, under) : null;
    });
    return isChanged || hasRefused;
  }

  /** "Tell Ash: Greetings." */
  #told(line: Line, index: number, { code }: Problem): Meant | null {
    const message = code === "unknown-order" && this.#messageIn(line);
    if (!message) return null;
    // Half a sentence could say the opposite of the whole, and the next line could be a secret.
    const runsOn = this.#refuseBelow(index, RUNS_ON, announces(line.text) ? undefined : mayGoOn);
    return runsOn && !ENDED.test(line.text)
      ? [{ text: "", problem: refusal("unknown-order", cutShort(message)) }]
      : asText(message);
  }

  /** "Message to Ash: Greetings." If it is refused, its line stays, so that the text below is not read as orders. */
  #opened(line: Line, block: string[] | null, { code }: Problem): Meant | null {
    if (block) return asText(block);
    const [opening] = (code !== "unclosed-block" && this.#messageIn(line)) || [];
    if (opening) line.problem = refusal("bad-argument", notOnItsOwn(opening));
    return null;
  }

  /** What a line that is not understood puts off, turns round or makes depend. False if there is none. */
  #refuseGoverned(index: number, { code }: Problem, under: string): boolean {
    const text = this.lines[index]?.text ?? "";
    if (code === "unknown-order" && disowns(text)) return this.#refuseBelow(index, DISOWNED);
    const goesOn = (above: string): boolean => UNFINISHED.test(above) || above === text;
    if (code === "unknown-order" && governsCapitals(text))
      return this.#refuseBelow(index, QUALIFIED, announces(text) ? undefined : goesOn);
    if (!qualifiesNext(text)) return false;
    const isQualifying = this.#interpreter()
      .readingsOf(text, under)
      .every(({ remarks }) => remarks.some(qualifiesNext));
    return isQualifying && this.#refuseBelow(index, QUALIFIED, goesOn);
  }

  #refuseBelow(index: number, why: string, goesOn?: (line: string) => boolean): boolean {
    return refuseBelow(this.lines, index, this.#vocabulary, why, goesOn);
  }

  /** So that "... but do not" and "land" are not read apart. False if no sentence had been broken. */
  rejoin(problems: readonly Problem[]): boolean {
    const refused = problems.filter(({ code }) => !code.endsWith("-block")).map(({ line }) => line - 1);
    const broken = refused.filter((index) => {
      const [line, next] = this.lines.slice(index, index + 2);
      if (!line || !next || !mayBeBroken(line.text, next.text) || this.#isHeading(next.text) || this.#messageIn(line))
        return false;
      return (
        UNFINISHED.test(line.text) ||
        [line, next].some(({ text }) => this.#interpreter().readingsOf(text, "").length === 0)
      );
    });
    for (const index of [...new Set(broken)].sort((a, b) => b - a)) {
      const [line, next] = this.lines.slice(index, index + 2) as [Line, Line];
      this.#joined.add(line.origin);
      [line.text, next.text] = [`${line.text.trimEnd()} ${next.text.trimStart()}`, ""];
    }
    return broken.length > 0;
  }

  /** After "build a scout", "name it Puffin" must not rename the colony. False if there is no such line. */
  refuseStrayNames(): boolean {
    const stray = this.lines.filter(
      ({ text }, index) =>
        NAMING_IT.test(text) && this.#lexicon().book.begetting?.test(this.lines[index - 1]?.text ?? ""),
    );
    for (const line of stray) Object.assign(line, { text: "", problem: refusal("ambiguous-order", STRAY_NAME) });
    return stray.length > 0;
  }

  /** "build factories" is good as it stands, but does not say how many. False if there is no such line. */
  refuseVague(problems: readonly Problem[]): boolean {
    const refused = new Set(problems.map(({ line }) => line - 1));
    const vague = vagueLines(
      this.lines.map(({ text }) => text),
      this.#vocabulary,
    ).filter((index) => !refused.has(index));
    let hasRefused = false;
    for (const line of vague.flatMap((index) => this.lines[index] ?? [])) {
      const problem = this.#interpreter().doubtAbout(line.text);
      if (problem) Object.assign(line, { text: "", problem });
      hasRefused ||= problem !== null;
    }
    return hasRefused;
  }

  mendNames(indexes: ReadonlySet<number>): void {
    this.#replace((line, index, under) => {
      const { meant, remarks } = indexes.has(index)
        ? verdictOnName(line.text, under, this.#interpreter(), this.#lexicon())
        : {};
      this.#noteRemarks(line, remarks);
      return meant ?? null;
    });
  }

  /** What follows a refused part of a line may have depended on it. False if there was none. */
  dropAfter(problems: readonly Problem[]): boolean {
    const refused = new Map(problems.map((problem) => [problem.line - 1, problem]));
    let [origin, isChanged] = [0, false];
    for (const [index, line] of this.lines.entries()) {
      if (line.isText) continue;
      const isHeading = this.#isHeading(line.text) || isAside(line.text);
      const [problem, next] = [refused.get(index), this.lines[index + 1]];
      if (line.origin === origin && !isHeading && line.text !== "") {
        const message = `${unmarked(line.text)} was not taken, since it follows that on the same line.`;
        [this.lines[index], isChanged] = [{ text: "", origin, problem: refusal("after-refused", message) }, true];
      } else if (problem && next?.origin === line.origin && !isAside(next.text) && !isHeading) {
        // It stays refused, whatever the loss of the rest would do for it.
        [this.lines[index], origin] = [
          { text: "", origin: line.origin, problem: refusal(problem.code, problem.message) },
          line.origin,
        ];
        isChanged = true;
      }
    }
    return isChanged;
  }

  /** `under` is the keyword of the heading above the line. */
  #replace(meant: (line: Line, index: number, under: string) => Meant | null): boolean {
    let [isChanged, under] = [false, ""];
    this.lines = this.lines.flatMap((line, index) => {
      const texts = meant(line, index, under);
      if (!line.isText && this.#isHeading(line.text)) under = parseLine(line.text)?.keyword ?? "";
      if (!texts || (texts.length === 1 && texts[0] === line.text)) return line;
      isChanged = true;
      return texts.map((one) => ({ ...(typeof one === "string" ? { text: one } : one), origin: line.origin }));
    });
    return isChanged;
  }

  #messageIn({ text }: Line): string[] | null {
    return /[:"“]/.test(text) ? messageIn(text, this.#lexicon(), this.#vocabulary) : null;
  }

  #meant(line: Line, problem: Problem, under: string): Meant | null {
    if (problem.meant) return problem.meant;
    const verdict = this.#interpreter().verdictOn(line.text, problem, under);
    line.problem = verdict.problem;
    this.#noteRemarks(line, verdict.remarks);
    return verdict.meant ?? null;
  }

  #noteRemarks({ origin }: Line, remarks: readonly string[] = []): void {
    if (remarks.length > 0) this.#remarks.set(origin, remarks);
  }

  #isHeading(text: string): boolean {
    return headsUnit(this.#vocabulary, parseLine(text));
  }

  /** In standard form or in plain words. */
  #beginsAsHeading(text: string): boolean {
    if (this.#isHeading(text)) return true;
    const [{ orders: [heading = "", order] = [] } = {}, other] = this.#interpreter().paraphrasesOf(
      text.replace(/:.*/, ""),
      "",
    );
    return !other && !order && this.#isHeading(heading);
  }

  /** For the receipt. A line with a problem is shown whole. */
  passedOver(problems: readonly Problem[]): string[] {
    return [...this.#remarks]
      .filter(([origin]) => !problems.some(({ line }) => line === origin))
      .map(
        ([origin, remarks]) =>
          `Line ${origin}: ${remarks.map((one) => `"${one}"`).join(" and ")} was taken for a remark, and orders nothing.`,
      );
  }

  /** By the player's own lines. */
  renumbered(problems: readonly Problem[]): Problem[] {
    const originOf = (line: number): number => this.lines[line - 1]?.origin ?? line;
    const linesFrom = groupBy([...this.lines.entries()], ([, { origin }]) => origin);
    const refused = new Set(problems.map(({ line }) => line - 1));
    const isTaken = ({ text, isText, problem }: Line, index: number): boolean =>
      text !== "" && !isText && !problem && !refused.has(index) && !isAside(text) && !this.#isHeading(text);
    const inPlace = ({ line, fix, fixLine, ...problem }: Problem): Problem => {
      const at = (fixLine ?? line) - 1;
      const whole = (linesFrom.get(originOf(at + 1)) ?? []).flatMap(
        ([index, { text }]) => (index === at ? fix : text) || [],
      );
      const isPartTaken = (linesFrom.get(originOf(line)) ?? []).some(([index, one]) => isTaken(one, index));
      return {
        ...problem,
        line: originOf(line),
        message:
          problem.message.replace(/\bline (\d+)/g, (_, number) => `line ${originOf(Number(number))}`) +
          (isPartTaken && !problem.message.includes(REST_TAKEN) ? ` ${REST_TAKEN}` : "") +
          (this.#joined.has(originOf(line))
            ? ` Line ${originOf(line) + 1} was read as part of the same sentence.`
            : ""),
        ...(fix !== undefined && {
          fix: whole
            .flatMap((text) => text.split("\n"))
            .filter((text) => !isAside(text))
            .join("\n"),
        }),
        ...(fixLine !== undefined && { fixLine: originOf(fixLine) }),
      };
    };
    const own = this.lines.flatMap(({ problem }, index): Problem[] =>
      problem ? [{ ...problem, line: index + 1 }] : [],
    );
    const rest = problems.filter(
      ({ line, code }) => !this.lines[line - 1]?.problem || code === "earlier-order-withdrawn",
    );
    return [...rest, ...own]
      .map(forPlayer)
      .map(inPlace)
      .sort((a, b) => a.line - b.line);
  }
}

/** Gives what `read` makes of a text, once what is in plain words has been put into standard form. */
export function inPlainWords<Reading extends { problems: Problem[] }>(
  text: readonly string[],
  vocabulary: Vocabulary,
  phrasebook: () => Phrasebook,
  read: (text: readonly string[]) => Reading,
): Reading & { remarks?: string[] } {
  if (text.length > MOST_LINES) return read(text);
  if (refusedBefore(text)) {
    const asWritten = read(text);
    return { ...asWritten, problems: asWritten.problems.map(forPlayer) };
  }
  const names = looseNames(text, vocabulary);
  let reading = read(text);
  if (reading.problems.length === 0 && names.size === 0 && vagueLines(text, vocabulary).length === 0) return reading;
  const rewording = new Rewording(text, vocabulary, phrasebook);
  const reread = (): Reading => read(rewording.lines.map((line) => line.text));
  const hasStrayName = rewording.refuseStrayNames();
  if (hasStrayName || names.size > 0) {
    rewording.mendNames(names);
    reading = reread();
  }
  if (rewording.rejoin(reading.problems)) reading = reread();
  for (let times = 1; times < MOST_ROUNDS && rewording.mend(reading.problems); times++) reading = reread();
  if (rewording.refuseVague(reading.problems)) reading = reread();
  if (rewording.dropAfter(reading.problems)) reading = reread();
  const problems = rewording.renumbered(reading.problems);
  return { ...reading, problems, remarks: rewording.passedOver(problems) };
}
