import type { Option, UnitChoices } from "../../paper/layout.ts";
import type { TurnDocument } from "../steps.ts";
import { type Catalogue, GENERAL, headingOf, type Kind, type Section } from "./catalogue.ts";
import type { Choice } from "./declaration.ts";
import { readOrders } from "./reading.ts";

/** What each unit, and the player, could well be told to do. */
export function choicesFor<View extends TurnDocument>(catalogue: Catalogue<View>, view: View): UnitChoices[] {
  return [...catalogue.unitsIn(view), GENERAL].flatMap((section) => {
    const heading = headingOf(section);
    const options = catalogue.kinds
      .filter(({ unit = "" }) => unit === section.word)
      .flatMap((kind) => optionsOf(kind, section, view))
      .filter(({ order }) => readOrders(catalogue, [heading, order], view, []).usable);
    const title = section.word
      ? [section.name, section.about].filter(Boolean).join(", ")
      : [`${section.label}.`, ...catalogue.hints(view)].join(" ");
    return options.length > 0 ? { heading, title, options } : [];
  });
}

const optionsOf = <View>({ keyword, choices, most = 1 }: Kind<View>, { number }: Section, view: View): Option[] =>
  (choices?.(view, number) ?? []).map((one) => {
    const choice: Choice = typeof one === "object" ? one : { argument: String(one) };
    const order = `${keyword} ${choice.argument}`.trim();
    return {
      label: choice.label ?? order,
      note: choice.note ?? "",
      order,
      group: choice.group ?? (most === 1 ? keyword : null),
    };
  });

export function completions<View extends TurnDocument>(
  catalogue: Catalogue<View>,
  view: View,
  heading: string,
  typed: string,
): string[] {
  const offered = (): string[] =>
    choicesFor(catalogue, view)
      .filter((unit) => unit.heading === heading || unit.heading === "")
      .flatMap(({ options }) => options.map(({ order }) => order));
  const lines = typed.includes(" ")
    ? [...catalogue.unitsIn(view).map(headingOf), ...offered()]
    : catalogue.vocabulary.keywords.map((keyword) => `${keyword} `);
  return [...new Set(lines)].filter((line) => line.toUpperCase().startsWith(typed.toUpperCase()));
}
