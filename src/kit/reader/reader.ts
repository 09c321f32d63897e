import { messageOf } from "../../base/errors.ts";
import type { Engine } from "../engine.ts";
import type { OrderCheck } from "../orders/check.ts";
import { comment } from "../orders/comments.ts";
import { keywordGrammar } from "../orders/keyword-grammar.ts";
import type { Problem } from "../orders/problems.ts";
import type { TurnDocument } from "../steps.ts";
import { Catalogue, headingOf } from "./catalogue.ts";
import { choicesFor, completions } from "./choices.ts";
import type { Order, OrderDeclarations } from "./declaration.ts";
import { ENGINE_FAULT, type Reading, readOrders } from "./reading.ts";
import { summarise } from "./summary.ts";

export interface OrderHelp {
  syntax: string;
  help: string;
  example: string;
}

/** The parts of an engine that follow from its orders, ready to be spread into `defineEngine`. */
export interface OrderReader<View extends TurnDocument, Details>
  extends Required<Pick<Engine<View>, "grammar" | "merge" | "template" | "complete" | "forms" | "sheet" | "letters">> {
  check(text: readonly string[], last: View, onFile: readonly string[], earlier?: readonly string[]): OrderCheck;
  reference: OrderHelp[];
  /** For `play`. */
  read(last: View, submissions: readonly (readonly string[])[]): OrdersRead<Details>;
}

export interface OrdersRead<Details> {
  orders: Order<Details>[];
  /** The same as the one text that the journal keeps. */
  lines: string[];
  /** Why lines are left out that the player has not sent again. Their receipt may have taken them. */
  problems: Problem[];
}

const FINAL: OrderHelp = {
  syntax: "FINAL",
  help: "Promises no more changes. Once everybody has, the turn need not wait for its deadline.",
  example: "FINAL",
};

export function orderReader<View extends TurnDocument, Details>(
  declared: OrderDeclarations<View, Details>,
): OrderReader<View, Details> {
  // Each check is only ever handed what the others made, so the reader need not know their types.
  const catalogue = new Catalogue(declared as OrderDeclarations<View, Record<string, unknown>>);
  const read = (text: readonly string[], view: View, onFile: readonly string[]) =>
    readOrders(catalogue, text, view, onFile);
  const ordersIn = ({ good }: Reading<View>) =>
    good
      .filter(({ kind }) => !kind.isBuiltIn)
      .map(({ keyword, unit, details }) => ({ keyword, unit, details })) as Order<Details>[];
  const warningsOf = (view: View, reading: Reading<View>): string[] => {
    try {
      return [...(declared.warnings?.(view, ordersIn(reading)) ?? [])];
    } catch (error) {
      return [`No warnings can be given, through a fault in the game: ${messageOf(error)}`];
    }
  };
  const headings = catalogue.vocabulary.unitWords.map((word) => ({
    syntax: `${word} number`,
    help: `A heading. The orders under it are for that ${word.toLowerCase()}.`,
    example: `${word} 1`,
  }));
  const reference = [
    ...headings,
    ...catalogue.kinds.map(({ syntax, help, example }) => ({ syntax, help, example })),
    FINAL,
  ];
  const hasChoices = catalogue.kinds.some(({ choices }) => choices);
  return {
    reference,
    grammar: keywordGrammar(catalogue.vocabulary, [
      ...catalogue.vocabulary.keywords,
      ...reference.map(({ syntax }) => syntax),
    ]),
    merge: (text, last, onFile) => read(text, last, onFile).lines,
    check(text, last, onFile, earlier = onFile) {
      const reading = read(text, last, onFile);
      const warnings = last.over ? [] : [...(reading.remarks ?? []), ...warningsOf(last, reading)];
      return { ...summarise(reading, read([], last, earlier)), ...(warnings.length > 0 && { warnings }) };
    },
    template: (view) => [
      `TURN ${view.turn + 1}`,
      ...catalogue.hints(view).flatMap(comment),
      ...catalogue
        .unitsIn(view)
        .flatMap((unit) => ["", headingOf(unit), ...comment([unit.name, unit.about].filter(Boolean).join(", "))]),
      "",
    ],
    forms: catalogue.kinds.map(({ keyword, syntax, help, example, under, isText }) => ({
      syntax: isText && !syntax.endsWith(`END ${keyword}`) ? `${syntax} ... END ${keyword}` : syntax,
      help,
      example,
      under,
    })),
    complete: (last, heading, typed) => completions(catalogue, last, heading, typed),
    sheet: {
      boxes: [
        {
          name: hasChoices ? "Other orders" : "Your orders",
          help: "in capitals, one to a line",
          lines: 3,
          most: hasChoices ? 8 : 28,
        },
      ],
      ...(hasChoices && { choices: (last: View) => choicesFor(catalogue, last) }),
    },
    letters: {
      welcome: "written/welcome",
      fields: () => ({ files: false, explains: true, reference: [{ title: "One to a line", orders: reference }] }),
    },
    read(last, submissions) {
      let [onFile, readings]: [string[], Reading<View>[]] = [[], []];
      for (const text of submissions) {
        const reading = read(text, last, onFile);
        readings = [...readings.filter((earlier) => !isSentAgain(earlier, reading)), reading];
        onFile = reading.lines;
      }
      // From the standard form, which is all that a replay will have.
      const final = read([], last, onFile);
      const problems = [
        ...final.problems.map(({ line, message }) => ({
          line,
          code: ENGINE_FAULT,
          message: `An order that passed its check fails when it is read again. ${message}`,
        })),
        ...readings.flatMap((reading) => reading.problems),
      ];
      return { orders: ordersIn(final), lines: final.lines, problems };
    },
  };
}

const isSentAgain = <View>(earlier: Reading<View>, later: Reading<View>): boolean =>
  later.usable && earlier.named.length > 0 && earlier.named.every((key) => later.named.includes(key));
