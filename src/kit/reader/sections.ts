import { unitHeaded } from "../orders/headings.ts";
import { type Refusal, refusal } from "../orders/problems.ts";
import { OVERRUN, Sorter, underBadHeading, underWrongHeading } from "../orders/sorter.ts";
import { either, excerpt } from "../orders/spelling.ts";
import type { Statement } from "../orders/statements.ts";
import { type Catalogue, GAZETTE, GENERAL, headingOf, type Kind, type Section } from "./catalogue.ts";

export interface Written<View> {
  section: Section;
  kind: Kind<View>;
  statement: Statement;
}

/** One text, sorted by unit but not yet checked. */
export class SectionSorter<View> extends Sorter<Section> {
  readonly sections = new Map<string, { statements: Written<View>[] }>();
  readonly #catalogue: Catalogue<View>;
  readonly #units: readonly Section[];

  constructor(text: readonly string[], catalogue: Catalogue<View>, units: readonly Section[], comingTurn: number) {
    super(text, catalogue.vocabulary, comingTurn);
    this.#catalogue = catalogue;
    this.#units = units;
  }

  protected place(statement: Statement): Refusal | null {
    const isHeading = this.#catalogue.vocabulary.unitWords.includes(statement.keyword);
    const aliased = this.#aliased(isHeading ? statement.argument : `${statement.keyword}${statement.argument}`);
    if (aliased) {
      this.current = aliased;
      return null;
    }
    if (isHeading) return this.#open(statement);
    const kind = this.#catalogue.called(statement.keyword);
    if (!kind) return this.#unknown(statement);
    const section = this.#sectionFor(statement, kind);
    if ("code" in section) return section;
    if (statement.overrun && !kind.isText) return OVERRUN;
    const statements = this.sections.get(section.key)?.statements ?? [];
    statements.push({ section, kind, statement });
    this.sections.set(section.key, { statements });
    return null;
  }

  #aliased(words: string): Section | undefined {
    const plain = (text: string): string => text.replace(/[ :]/g, "").toUpperCase();
    return this.#units.find(({ alias }) => alias && plain(alias) === plain(words));
  }

  #open(statement: Statement): Refusal | null {
    const units = this.#units.filter(({ word }) => word === statement.keyword);
    const headed = unitHeaded(statement, units);
    this.current = units.find(({ number }) => number === headed) ?? { badLine: statement.line };
    return typeof headed === "number" ? null : headed;
  }

  #sectionFor(statement: Statement, { keyword, under }: Kind<View>): Section | Refusal {
    if (under.length === 0) return keyword === "NOTICE" ? GAZETTE : GENERAL;
    const unit = this.current;
    if (!unit) {
      const [only, second] = this.#units.filter(({ word }) => under.includes(word));
      return this.unheaded(statement, either(under), only && !second ? headingOf(only) : null);
    }
    if ("badLine" in unit) return underBadHeading(keyword, unit.badLine);
    if (!under.includes(unit.word)) return underWrongHeading(keyword, unit.word.toLowerCase(), either(under));
    return this.contested(keyword, headingOf(unit), under) ?? unit;
  }

  #unknown(statement: Statement): Refusal {
    const others = this.#units.filter((unit) => unit !== this.current);
    const message = `"${excerpt(this.written(statement))}" is not an order. A comment starts with a semicolon.`;
    return this.misspelt(statement, others) ?? refusal("unknown-order", message);
  }
}
