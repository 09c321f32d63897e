import type { Command } from "commander";
import { count } from "../../base/text.ts";
import { inOffice, numberFrom, requiredWords, type Worded, withWords } from "../action.ts";

const issues = () => import("../../office/gazette/issues.ts");
const style = () => import("../../office/desk/style.ts");

export function houseCommands(program: Command): void {
  const gazette = program.command("gazette").description("preview, write for and publish a game's newsletter");

  gazette
    .command("show", { isDefault: true })
    .description("show the next issue as it stands, or an earlier one")
    .argument("<game>")
    .option("--number <n>", "an issue that has been published", numberFrom(1))
    .action(
      inOffice(async (office, game: string, { number }: { number?: number }) => {
        const issue = await (await issues()).showGazette(office, game, number);
        return { json: issue, text: () => [issue.text.trimEnd()] };
      }),
    );

  withWords(gazette.command("column"), "your words")
    .description("write your column for the next issue")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string, given: Worded) => {
        await (await import("../../office/gazette/articles.ts")).writeColumn(office, game, requiredWords(given));
        return { json: { game }, text: () => ["Your column will be in the gazette that follows the next turn."] };
      }),
    );

  gazette
    .command("publish")
    .description("send the next issue now, without waiting for a turn")
    .argument("<game>")
    .action(
      inOffice(async (office, game: string) => {
        const published = await (await issues()).publishGazette(office, game);
        return {
          json: published,
          text: () => [`Number ${published.number} is in the outbox, for ${count(published.readers, "player")}.`],
        };
      }),
    );

  const group = program.command("style").description("override the templates of reports and letters");

  group
    .command("list")
    .description("list the templates")
    .action(
      inOffice(async (office) => {
        const templates = (await style()).listTemplates(office);
        return {
          json: { templates },
          text: () => templates.map(({ name, overridden }) => `${name}${overridden ? "  (yours)" : ""}`),
        };
      }),
    );

  group
    .command("copy")
    .description("put a copy of one in the office, to edit")
    .argument("<template>")
    .action(
      inOffice(async (office, name: string) => {
        const file = (await style()).copyTemplate(office, name);
        return { json: { file }, text: () => [`Edit ${file}, then "turnsheet style check".`] };
      }),
    );

  group
    .command("check")
    .description("try your templates and logo on the latest mail of each kind")
    .action(
      inOffice(async (office) => {
        const templates = await (await style()).proveStyle(office);
        return {
          json: { templates },
          text: () => [
            templates.length > 0
              ? `No fault was found in ${templates.join(", ")}.`
              : "The office has no templates of its own.",
          ],
        };
      }),
    );
}
