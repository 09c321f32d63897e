import { messageOf } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import { parseZone } from "../../base/time.ts";
import { parseLine } from "../../kit/orders/line.ts";
import type { Game } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import type { Desk } from "../home/office.ts";
import { blankFor } from "../orders/order-file.ts";
import { cleanName } from "../people/people.ts";
import type { Applicant } from "../queue/items.ts";

/** What an applicant says of themselves. Greetings and other prose are passed over. */
export function readApplication(
  desk: Desk,
  text: readonly string[],
  email: string | null,
  game: Game,
): { applicant: Applicant; design: string | null; faults: string[] } {
  const lines = text.map((raw) => ({ raw, line: parseLine(raw) }));
  const said = (...keywords: string[]): string[] =>
    lines.flatMap(({ line }) => (line && keywords.includes(line.keyword) ? line.argument : []));
  const faults: string[] = [];
  const checked = (value: string | undefined, read: (typed: string) => string): string | undefined => {
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      faults.push(messageOf(error));
      return undefined;
    }
  };
  const name = checked(said("NAME")[0] ?? email?.split("@")[0] ?? "", cleanName) ?? "";
  const standBy = lines.some(({ line }) => line && /^STAND ?-?BY$/i.test(`${line.keyword}${line.argument}`));
  const engine = engineOf(desk, game);
  const keywords = (game.takesDesigns && !standBy && engine.design?.keywords) || [];
  const design = lines.flatMap(({ raw, line }) => (line && keywords.includes(line.keyword) ? raw : []));
  const key = JSON.stringify([game.options, name, design]);
  const check =
    design.length > 0 ? desk.checks.answer(key, () => engine.check(design, blankFor(desk, game, 0, name), [])) : null;
  faults.push(...(check?.problems.map(({ message }) => message) ?? []));
  const applicant = {
    name,
    email,
    standBy,
    alias: checked(said("ALIAS")[0], cleanName),
    zone: checked(said("ZONE")[0], parseZone),
    postal: printable(said("POSTAL").join("\n")) || undefined,
    design: check?.orders,
  };
  return { applicant, design: check?.design ?? null, faults };
}
