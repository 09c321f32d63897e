import { resolve } from "node:path";
import { aMail, anOffice, NO_BROWSER, PASSWORDS } from "./office.ts";

const standIn = (name) => resolve("tests/programs/stand-ins", name);

export const ATLANTIS = { engine: "atlantis", program: standIn("factions.cjs") };
export const FAR_HORIZONS = {
  engine: "far-horizons",
  program: standIn("species.cjs"),
  checker: standIn("species-check.pl"),
};

/** An office with a game of a program, and what its players do. */
export async function aProgramOffice(game, options = {}) {
  const desk = await anOffice({ env: NO_BROWSER, ...options, game: { ...game, ...options.game } });
  const mail = (player, text, headers) =>
    desk.receive(aMail(text, { From: `player${player}@example.org`, ...headers }));
  const template = async (player) => (await desk.report(player)).template.join("\n");
  return {
    ...desk,
    mail,
    template,
    /** The player's template with their password in it, and these lines after the first that matches. */
    async filledIn(player, lines, after = /^unit \d+$|PRODUCTION PL .*/m) {
      return (await template(player))
        .replace("your-password", PASSWORDS[player])
        .replace(after, (line) => `${line}\n${lines}`);
    },
    async text(player) {
      const { files, shown, note } = await desk.report(player);
      return files.find(({ name }) => name === shown.text)?.text ?? note;
    },
  };
}
