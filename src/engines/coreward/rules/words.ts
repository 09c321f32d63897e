/** With a true minus sign. */
export const signed = (figure: number): string => `${figure > 0 ? "+" : "−"}${Math.abs(figure)}`;

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const companies = (count: number): string => counted(count, "company", "companies");

export const passengers = (count: number, who: "settlers" | "warriors"): string =>
  who === "warriors" ? `${companies(count)} of warriors` : `${count} settlers`;

type Absent = false | "" | null | undefined;

/** The parts that apply, of a list in which each follows its condition. */
export const given = <Part>(parts: readonly (Part | Absent)[]): Part[] =>
  parts.filter((part): part is Part => Boolean(part));

export const sentences = (...parts: (string | Absent)[]): string => given(parts).join(" ");

export const graded = (scale: [number, string][], value: number, top: string): string =>
  scale.find(([below]) => value < below)?.[1] ?? top;

/** Each count that is not nought, before its words. */
export const tallies = (counts: readonly [number, string][]): string[] =>
  counts.filter(([count]) => count > 0).map(([count, words]) => `${count} ${words}`);

export const pick = <Whole, Field extends keyof Whole>(whole: Whole, ...fields: Field[]): Pick<Whole, Field> => {
  const picked = {} as Pick<Whole, Field>;
  for (const field of fields) picked[field] = whole[field];
  return picked;
};

export const namesOf = (named: readonly { name: string }[]): string[] => named.map(({ name }) => name);

/** For a thing made by the thousand. Node 20 gives each `{ ...base, more }` a hidden class of its own, at five times the cost. */
export const extended = <Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);
