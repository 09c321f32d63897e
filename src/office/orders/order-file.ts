import { hash } from "node:crypto";
import type { Checked, Engine } from "../../kit/engine.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import { withRefusals } from "../../kit/orders/refused-before.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import type { TurnDocument } from "../../kit/steps.ts";
import type { Game, Submission } from "../../store/database.ts";
import { engineOf, termsOf } from "../games/engines.ts";
import { comingTurn, notStarted, type Seat } from "../games/positions.ts";
import { packedReport, unpackReport } from "../games/reports.ts";
import { type Checks, checkingOutside } from "../home/checks.ts";
import type { Office, SqlDesk } from "../home/office.ts";
import { asPrepared, groundsOf, type Prepared } from "./prepared.ts";

/** The `source` of orders that a player gave on the site. */
export const FROM_THE_SITE = "site";

/** In order of arrival. */
export const countedFor = ({ tx }: SqlDesk, positionId: number, turn: number): Promise<Submission[]> =>
  tx.rows`SELECT * FROM Submission WHERE positionId = ${positionId} AND turn = ${turn} AND counted ORDER BY receivedAt, id`;

type Filed = Pick<Submission, "id" | "text" | "corrected" | "counted" | "receivedAt" | "writtenAt" | "mailId"> & {
  refused?: string | null;
  source?: string;
};

export const linesOf = ({ text, corrected }: Pick<Submission, "text" | "corrected">): string[] =>
  splitLines(corrected ?? text);

/** As the engine is to read it. */
export const textToRead = (sent: Pick<Filed, "text" | "corrected" | "refused">): string[] =>
  sent.corrected === null && typeof sent.refused === "string"
    ? withRefusals(linesOf(sent), sent.refused)
    : linesOf(sent);

/** Text that is only being tried. */
const onTrial = (text: readonly string[], receivedAt: Date): Filed => ({
  id: 0,
  text: text.join("\n"),
  corrected: null,
  counted: true,
  receivedAt,
  writtenAt: receivedAt,
  mailId: null,
});

/** What orders are checked against, and by which engine. The key stands for both. */
interface Basis {
  engine: Engine;
  game: Checked;
  checks: Checks;
  key: string;
  last(): TurnDocument;
}

/** What the orders of a position that has had no report are checked against. */
export function blankFor(office: Pick<Office, "engines">, game: Game, player = 0, name = ""): TurnDocument {
  const { design } = engineOf(office, game);
  if (!design || !game.takesDesigns) throw notStarted(game);
  return design.blank(player, name, termsOf(game));
}

/** A position's orders for one turn. Whatever asks the engine must be inside `checkingOutside`, as a transaction is. */
export class OrderFile {
  readonly submissions: readonly Filed[];
  readonly #known: Basis;

  private constructor(submissions: readonly Filed[], known: Basis) {
    this.submissions = submissions;
    this.#known = known;
  }

  static async open(desk: SqlDesk, seat: Seat, turn: number): Promise<OrderFile> {
    const [{ checks }, engine, before] = [desk, engineOf(desk, seat.game), Math.min(turn, comingTurn(seat)) - 1];
    const blank = before < 0 && blankFor(desk, seat.game, seat.number, seat.name);
    const packed = blank ? Buffer.from(JSON.stringify(blank)) : await packedReport(desk, seat, before);
    const key = groundsOf(engine, seat.game, packed);
    const last = (): TurnDocument =>
      checks.document(key, () => blank || unpackReport(packed, engine, desk.knowledgeOf(seat.gameId)).document);
    return new OrderFile(await countedFor(desk, seat.id, turn), {
      engine,
      game: { name: seat.game.name, terms: termsOf(seat.game) },
      checks,
      key,
      last,
    });
  }

  /** As it is once a submission has been added, changed or withdrawn. */
  with(amended: Filed): OrderFile {
    const submissions = [...this.submissions.filter(({ id }) => id !== amended.id), amended].filter(
      ({ counted }) => counted,
    );
    return new OrderFile(
      submissions.sort((a, b) => a.receivedAt.getTime() - b.receivedAt.getTime() || a.id - b.id),
      this.#known,
    );
  }

  /** Without what came later. */
  asOf(time: Date): OrderFile {
    return new OrderFile(
      this.submissions.filter(({ receivedAt }) => receivedAt <= time),
      this.#known,
    );
  }

  after(time: Date): Filed[] {
    return this.submissions.filter(({ receivedAt }) => receivedAt > time);
  }

  /** Whether text that came at this time would bring a problem to later orders, of which their receipt said nothing. */
  wouldSpoilLater(text: readonly string[], receivedAt: Date): boolean {
    const amended = this.with(onTrial(text, receivedAt));
    return this.after(receivedAt).some(({ id }) => {
      const told = this.standing(id).problems;
      return amended
        .standing(id)
        .problems.some(({ line, code }) => !told.some((one) => one.line === line && one.code === code));
    });
  }

  get last(): TurnDocument {
    return this.#known.last();
  }

  get orders(): string[] {
    return this.#before(this.submissions.length);
  }

  /** Each submission says it afresh. */
  get isFinal(): boolean {
    const latest = this.submissions.at(-1);
    return latest !== undefined && this.#known.engine.grammar.isFinal(linesOf(latest));
  }

  /** For the run, where the engine can read them ahead. */
  get prepared(): Prepared | null {
    const [{ engine, key, last }, texts] = [this.#known, this.submissions.map(textToRead)];
    const { prepare } = engine;
    return prepare ? this.#ask(["prepared", texts], () => asPrepared(key, texts, prepare(last(), texts))) : null;
  }

  /** What this text would make of the orders on file. */
  check(text: readonly string[]): OrderCheck {
    return this.#check(text, this.orders);
  }

  /** All that is on file and how it differs from `earlier`, with the problems of one submission if it counts. */
  standing(submissionId = this.submissions.at(-1)?.id, earlier = this.orders): OrderCheck {
    const all = (): OrderCheck => this.#check([], this.orders, earlier);
    const index = this.submissions.findIndex(({ id }) => id === submissionId);
    const submission = this.submissions[index];
    if (!submission) return all();
    const own = this.#check(textToRead(submission), this.#before(index));
    const { problems, usable, named } = own;
    const isWhole = this.submissions.length === 1 && earlier.length === 0 && problems.length === 0;
    return isWhole ? own : { ...all(), problems, usable, named };
  }

  /** Makes the checks that filing this text will need, which spares its transaction from being begun again. */
  checkAhead(text: readonly string[]): Promise<unknown> {
    const filed = onTrial(text, new Date(8.64e15));
    return checkingOutside(() => [
      this.check(text),
      this.with(filed).standing(0, this.orders),
      this.with(filed).orders,
      this.with(filed).prepared,
    ]);
  }

  /** What was on file before the submission at this index. */
  #before(index: number): string[] {
    const { engine, last } = this.#known;
    const texts = this.submissions.slice(0, index).map(textToRead);
    if (texts.length === 0) return [];
    return this.#ask([texts], () => texts.reduce<string[]>((onFile, text) => engine.merge(text, last(), onFile), []));
  }

  #check(text: readonly string[], onFile: readonly string[], earlier?: readonly string[]): OrderCheck {
    return this.#ask([text, onFile, earlier], () =>
      this.#known.engine.check(text, this.last, onFile, earlier, this.#known.game),
    );
  }

  #ask<Answer>(question: unknown[], ask: () => Answer | Promise<Answer>): Answer {
    return this.#known.checks.answer(`${this.#known.key} ${hash("sha256", JSON.stringify(question))}`, ask);
  }
}
