import { shippedText } from "turnsheet/kit";

/** The manual's page, less its title and the part for moderators. An outside engine would read a file of its own. */
export function rulebook(): string[] {
  const [rules = ""] = shippedText("docs/black-hole.md").split("<!-- The rulebook ends here. -->");
  return [rules.replace(/^# .*/, "")];
}
