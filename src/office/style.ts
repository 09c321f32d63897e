import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { likeliest } from "../game/index.ts";
import { adoptHouseStyle, builtInFile, builtInTemplates, currentHouse } from "../reports/house.ts";
import { renderLetter } from "../reports/letters.ts";
import { templateAt } from "../reports/templates.ts";
import { reportText } from "../reports/text.ts";
import type { Office } from "./office.ts";
import { reading } from "./office.ts";
import { postedFormat } from "./outbox/posting.ts";
import { postedReport } from "./turns/reports.ts";

/** Throws for the first of the office's own templates that does not parse. The answer is their names. */
export function checkStyle({ home, settings }: Office): string[] {
  adoptHouseStyle(home, settings.logo);
  const own = [...currentHouse().overrides.keys()];
  for (const path of own) if (path.endsWith(".hbs")) templateAt(path);
  return own;
}

/** A fault in a template may show only with some report or letter, so with any of its own, the office tries each before it sends one. */
export async function rehearseStyle(office: Office, items: readonly { id: number }[]): Promise<void> {
  if (checkStyle(office).length === 0) return;
  const { reportPrintHtml, reportMailMarkup } = await import("../reports/html.ts");
  for (const { id } of items) {
    const { content } = postedFormat.unpack(
      (await reading(office, ({ tx }) => tx.outboxItem.findUniqueOrThrow({ where: { id } }))).letter,
    );
    const report = content.kind === "report" ? await reading(office, (desk) => postedReport(desk, content)) : null;
    if (content.kind !== "report") renderLetter(content, office.settings);
    if (report) for (const render of [reportText, reportMailMarkup]) render(report);
    if (report) reportPrintHtml(report, "a4");
  }
}

/** Tries the office's templates on the latest of each kind of mail. */
export async function proveStyle(office: Office): Promise<string[]> {
  const latest = await reading(office, ({ tx }) => tx.outboxItem.groupBy({ by: "kind", _max: { id: true } }));
  await rehearseStyle(
    office,
    latest.map(({ _max }) => ({ id: _max.id ?? 0 })),
  );
  return checkStyle(office);
}

export const listTemplates = ({ home }: Office): { name: string; overridden: boolean }[] =>
  builtInTemplates().map((name) => ({ name, overridden: existsSync(join(home, "templates", name)) }));

/** Puts a copy in the office, to be edited. */
export function copyTemplate({ home }: Office, name: string): string {
  const known = builtInTemplates();
  const guess = known.find((path) => path.includes(name)) ?? likeliest(name, known);
  if (!known.includes(name))
    throw new UsageError(
      `There is no template "${name}". ${guess ? `Did you mean ${guess}?` : 'See "turnsheet style list".'}`,
    );
  const file = join(home, "templates", name);
  if (existsSync(file))
    throw new TurnsheetError("template-exists", `${file} is there already. Remove it first to start afresh.`);
  mkdirSync(dirname(file), { recursive: true });
  copyFileSync(builtInFile(name), file);
  return file;
}
