import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { likeliest } from "../../base/spelling.ts";
import { builtInFile, builtInTemplates } from "../../press/house-files.ts";
import { strictStyle } from "../../press/omissions.ts";
import { postedReport } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";
import { renderLetter } from "../outbox/letters/letter.ts";
import { postedFormat } from "../outbox/outbox.ts";

/** Tries the office's templates on the latest of each kind of mail, and throws for the first fault. The answer is their names. */
export async function proveStyle(office: Office): Promise<string[]> {
  const house = office.house();
  house.parse();
  const style = strictStyle(house);
  await reading(office, async (desk) => {
    for (const { _max } of await desk.tx.outboxItem.groupBy({ by: "kind", _max: { id: true } })) {
      const { letter } = await desk.tx.outboxItem.findUniqueOrThrow({ where: { id: _max.id ?? 0 } });
      const { content } = postedFormat.unpack(letter);
      if (content.kind !== "report") await renderLetter(desk, content, house);
      else {
        const report = await postedReport(desk, content);
        const { text, html, print } = await report.engine.renderer();
        await Promise.all([text(report, style), html(report, style, true), print(report, style, "a4", false)]);
      }
    }
  });
  house.requireSound();
  return [...house.files.overrides.keys()];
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
