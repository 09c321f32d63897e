import { type Refusal, refusal } from "./problems.ts";

const LONGEST_TEXT = 10_000;

export function badText(keyword: string, body: readonly string[]): Refusal | null {
  const length = body.join("\n").length;
  if (length === 0)
    return refusal("empty-text", `${keyword} has no text. Write it on the lines before END ${keyword}.`);
  if (length <= LONGEST_TEXT) return null;
  return refusal("text-too-long", `This ${keyword} has ${length} characters; the most is ${LONGEST_TEXT}.`);
}
