/** Short enough that no mail program wraps a comment, even when it quotes it. */
export const WIDEST_COMMENT = 60;

export function comment(text: string): string[] {
  const lines = [";"];
  for (const word of text.split(" ")) {
    if (`${lines.at(-1)} ${word}`.length > WIDEST_COMMENT) lines.push(";  ");
    lines[lines.length - 1] += ` ${word}`;
  }
  return lines;
}
