import type { Game } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { UNKNOWN_RULES } from "../home/outside-engines.ts";
import { tellModerator } from "../outbox/notifications.ts";

/** Whether the last turn of a game that goes on was run under other rules than this version's. */
export async function rulesHaveChanged(desk: Desk, game: Game): Promise<boolean> {
  const latest = await desk.tx.entry.findFirst({
    where: { gameId: game.id, revision: { not: null }, kind: { in: ["start", "run"] } },
    orderBy: { revision: "desc" },
    select: { rulesVersion: true },
  });
  const { rulesVersion } = engineOf(desk, game);
  return (
    game.status === "running" &&
    latest !== null &&
    rulesVersion !== UNKNOWN_RULES &&
    latest.rulesVersion !== rulesVersion
  );
}

export const rulesChangeAdvice = (game: string): string =>
  `The rules have changed since the last turn of ${game}. To tell its players: turnsheet announce ${game} --text "..."`;

/** Once for each game and version. */
export async function tellOfNewRules(office: Office): Promise<void> {
  await writing(office, async (desk) => {
    for (const game of await desk.tx.game.findMany({ where: { status: "running" } })) {
      if (!(await rulesHaveChanged(desk, game))) continue;
      const notice = {
        about: "announcement",
        game: game.name,
        subject: "the rules have changed",
        text: rulesChangeAdvice(game.name),
      } as const;
      await tellModerator(desk, `rules/${game.id}/${engineOf(desk, game).rulesVersion}`, notice);
    }
  });
}
