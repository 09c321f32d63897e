import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { likeliest } from "../game/index.ts";
import { adoptHouseStyle, builtInFile, builtInTemplates, currentHouse, requireSoundStyle } from "../reports/house.ts";
import { renderLetter } from "../reports/letters.ts";
import { parseHouseTemplates } from "../reports/templates.ts";
import { reportText } from "../reports/text.ts";
import type { Office } from "./office.ts";
import { reading } from "./office.ts";
import { postedFormat } from "./outbox/posting.ts";
import { postedReport } from "./turns/reports.ts";

/** Tries the office's templates on the latest of each kind of mail, and throws for the first fault. The answer is their names. */
export async function proveStyle(office: Office): Promise<string[]> {
  adoptHouseStyle(office.home, office.settings.logo);
  parseHouseTemplates();
  const { reportPrintHtml, reportMailMarkup } = await import("../reports/html.ts");
  await reading(office, async (desk) => {
    for (const { _max } of await desk.tx.outboxItem.groupBy({ by: "kind", _max: { id: true } })) {
      const { letter } = await desk.tx.outboxItem.findUniqueOrThrow({ where: { id: _max.id ?? 0 } });
      const { content } = postedFormat.unpack(letter);
      if (content.kind !== "report") renderLetter(content, office.settings);
      else {
        const report = await postedReport(desk, content);
        for (const render of [reportText, reportMailMarkup]) render(report);
        reportPrintHtml(report, "a4");
      }
    }
  });
  requireSoundStyle();
  return [...currentHouse().overrides.keys()];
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
