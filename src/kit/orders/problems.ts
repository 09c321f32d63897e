export interface Problem extends Refusal {
  line: number;
  /** The line is passed on all the same. */
  isKept?: boolean;
  /** It was taken for a bad heading, so that the orders under it are refused too. For the reader alone. */
  isHeading?: boolean;
  /** For the moderator alone. */
  detail?: string;
}

export const problemAt = ({ line }: { line: number }, refusal: Refusal): Problem => ({ line, ...refusal });

/** The text with every likely fix put in place of its line. */
export const withFixes = (text: readonly string[], problems: readonly Problem[]): string[] => {
  const fixes = new Map(
    problems.flatMap(({ line, fix, fixLine }) => (fix === undefined ? [] : [[fixLine ?? line, fix] as const])),
  );
  return text.flatMap((written, index) => fixes.get(index + 1)?.split("\n") ?? [written]);
};

export interface Refusal {
  code: string;
  message: string;
  /** The line as it was probably meant. */
  fix?: string;
  /** The lines that it can only mean, which are read in its place. */
  meant?: string[];
  /** The line that the fix replaces, where that is not the problem's own. */
  fixLine?: number;
  /** The argument in its standard spelling, where only the position is against the order. */
  wellFormed?: string;
}

export const refusal = (code: string, message: string, fix?: string): Refusal =>
  fix === undefined ? { code, message } : { code, message, fix };

export const GAME_OVER: Problem = {
  line: 1,
  code: "game-over",
  message: "The game is over for you, and takes no more orders.",
};

export const REST_TAKEN = "The rest of that line was taken.";
