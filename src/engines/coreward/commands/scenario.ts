import { shippedText, UsageError } from "../../../kit/built-in.ts";
import type { CommandContext } from "../../../kit/commands.ts";
import { pick } from "../rules/words.ts";
import { SHIPPED_SCENARIOS, scenarioCalled } from "../scenarios/reading.ts";

export function scenario({ words: [action, name = ""], print }: CommandContext): void {
  if (action === "show") {
    const json = { scenario: scenarioCalled(name) };
    print({ json, text: () => shippedText(`scenarios/${name}.toml`).trimEnd().split(/\r?\n/) });
    return;
  }
  if (action !== "list") throw new UsageError('Write "scenario list", or "scenario show NAME".');
  const scenarios = SHIPPED_SCENARIOS.map((one) => ({ name: one, ...pick(scenarioCalled(one), "title", "about") }));
  print({
    json: { scenarios },
    text: () => scenarios.flatMap((one) => [{ strong: `${one.name}: ${one.title}` }, `    ${one.about}`]),
  });
}
