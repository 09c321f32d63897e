import type { Engine } from "../engine.ts";
import type { OrderCheck } from "../orders/check.ts";
import { comment } from "../orders/comments.ts";
import { keywordGrammar } from "../orders/keyword-grammar.ts";
import type { TurnDocument } from "../steps.ts";
import { Catalogue, headingOf } from "./catalogue.ts";
import { choicesFor, completions } from "./choices.ts";
import type { Order, OrderDeclarations } from "./declaration.ts";
import { readOrders } from "./reading.ts";
import { summarise } from "./summary.ts";

export interface OrderHelp {
  syntax: string;
  help: string;
  example: string;
}

/** The parts of an engine that follow from its orders, ready to be spread into `defineEngine`. */
export interface OrderReader<View extends TurnDocument, Details>
  extends Required<Pick<Engine<View>, "grammar" | "merge" | "template" | "complete" | "sheet" | "letters">> {
  check(text: readonly string[], last: View, onFile: readonly string[], earlier?: readonly string[]): OrderCheck;
  reference: OrderHelp[];
  /** For `play`: a player's checked orders, and the same as the one text that the journal keeps. */
  read(last: View, submissions: readonly (readonly string[])[]): { orders: Order<Details>[]; lines: string[] };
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
    check: (text, last, onFile, earlier = onFile) => summarise(read(text, last, onFile), read([], last, earlier)),
    template: (view) => [
      `TURN ${view.turn + 1}`,
      ...catalogue.hints(view).flatMap(comment),
      ...catalogue
        .unitsIn(view)
        .flatMap((unit) => ["", headingOf(unit), ...comment([unit.name, unit.about].filter(Boolean).join(", "))]),
      "",
    ],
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
      const onFile = submissions.reduce<string[]>((lines, text) => read(text, last, lines).lines, []);
      // From the standard form, which is all that a replay will have.
      const { good, lines } = read([], last, onFile);
      const orders = good
        .filter(({ kind }) => !kind.isBuiltIn)
        .map(({ keyword, unit, details }) => ({ keyword, unit, details }));
      return { orders: orders as Order<Details>[], lines };
    },
  };
}
