import { count } from "../../base/text.ts";
import { numberFrom, requiredWords, type Worded } from "../action.ts";
import type { Command } from "../command.ts";
import { said } from "../output.ts";

const issues = () => import("../../office/gazette/issues.ts");
const style = () => import("../../office/desk/style.ts");

export function houseCommands(program: Command): void {
  const gazette = program.subcommand("gazette", "preview, write for and publish a game's newsletter");

  gazette
    .command("show <game>", { isDefault: true })
    .description("show the next issue as it stands, or an earlier one")
    .option("--number <n>", "an issue that has been published", numberFrom(1))
    .inOffice(async (office, game: string, { number }: { number?: number }) => {
      const issue = await (await issues()).showGazette(office, game, number);
      return said(issue, issue.text.trimEnd());
    });

  gazette
    .subcommand("column <game>", "write your column for the next issue")
    .words()
    .inOffice(async (office, game: string, given: Worded) => {
      await (await import("../../office/gazette/articles.ts")).writeColumn(office, game, requiredWords(given));
      return said({ game }, "Your column will be in the gazette that follows the next turn.");
    });

  gazette
    .subcommand("publish <game>", "send the next issue now, without waiting for a turn")
    .inOffice(async (office, game: string) => {
      const published = await (await issues()).publishGazette(office, game);
      return said(published, `Number ${published.number} is in the outbox, for ${count(published.readers, "player")}.`);
    });

  const group = program.subcommand("style", "override the templates of reports and letters");

  group.subcommand("list", "list the templates").inOffice(async (office) => {
    const templates = (await style()).listTemplates(office);
    return said(
      { templates },
      templates.map(({ name, overridden }) => `${name}${overridden ? "  (yours)" : ""}`),
    );
  });

  group
    .subcommand("copy <template>", "put a copy of one in the office, to edit")
    .inOffice(async (office, name: string) => {
      const file = (await style()).copyTemplate(office, name);
      return said({ file }, `Edit ${file}, then "turnsheet style check".`);
    });

  group.subcommand("check", "try your templates and logo on the latest mail of each kind").inOffice(async (office) => {
    const templates = await (await style()).proveStyle(office);
    return said(
      { templates },
      templates.length > 0
        ? `No fault was found in ${templates.join(", ")}.`
        : "The office has no templates of its own.",
    );
  });
}
