import { wholeNumber } from "../orders/line.ts";
import type { Phrasebook } from "../orders/plain/phrasebook.ts";
import type { Catalogue, Kind } from "./catalogue.ts";
import { headingOf } from "./catalogue.ts";

/** A fault in the game's own `choices` must cost no orders. */
function offeredBy<View>(choices: Kind<View>["choices"], view: View, unit: number) {
  try {
    return choices?.(view, unit) ?? [];
  } catch {
    return [];
  }
}

/** All that plain words need comes from the orders' declarations: a syntax's own words are those of its `choices`. */
export function phrasebookFor<View>(catalogue: Catalogue<View>, view: View): Phrasebook {
  const [units, kinds] = [catalogue.unitsIn(view), catalogue.kinds.filter(({ isText }) => !isText)];
  const nouns: Record<string, (readonly [string, string])[]> = {};
  for (const { syntax, choices, under } of kinds) {
    const numbers =
      under.length > 0 ? units.filter(({ word }) => under.includes(word)).map(({ number }) => number) : [0];
    const offered = numbers
      .flatMap((unit) => offeredBy(choices, view, unit))
      .map((one) => `${typeof one === "object" ? one.argument : one}`.split(" "));
    for (const [index, part] of syntax.split(" ").slice(1).entries()) {
      const [kind = "", words] = [/^\[?([a-z]+)\]?$/.exec(part)?.[1], offered.flatMap((all) => all[index] ?? [])];
      if (kind && words.some((word) => wholeNumber(word) === null))
        nouns[kind] = [...(nouns[kind] ?? []), ...words.map((word) => [word, word] as const)];
    }
  }
  return {
    orders: kinds.map(({ keyword, syntax, under, aliases }) => ({
      syntax: syntax.replace(/^\S*/, keyword),
      under,
      aliases,
    })),
    units: units.map((unit) => ({
      headings: [headingOf(unit)],
      names: [unit.name, ...(unit.alias ? [unit.alias] : [])],
    })),
    wordings: [
      { verbs: Object.fromEntries(kinds.flatMap(({ keyword, phrases }) => (phrases ? [[keyword, phrases]] : []))) },
    ],
    nouns,
  };
}
