import { hash } from "node:crypto";
import { tryAll } from "../../base/batches.ts";
import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { shorten } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import { titleOf } from "../games/engines.ts";
import { settingsOf } from "../games/settings.ts";
import { isPublic } from "../games/vacancies.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { isRestored } from "../outbox/pauses.ts";
import { raise } from "../queue/items.ts";
import { gazetteOf } from "./gazettes.ts";

const PATIENCE_MS = 10_000;
/** Discord takes 2,000 characters. */
const LONGEST_POST = 1900;

/** So that no word of a player's calls everybody, or becomes a link or a heading. */
function bodyFor(webhook: string, text: string): object {
  const { pathname } = new URL(webhook);
  if (pathname.includes("/api/webhooks/") && !pathname.endsWith("/slack"))
    return {
      content: shorten(text.replace(/[\\*_~`|<>[\]#@]/g, "\\$&"), LONGEST_POST),
      allowed_mentions: { parse: [] },
    };
  const escaped = shorten(text, LONGEST_POST).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return { text: escaped, mrkdwn: false };
}

/** What its webhook has not been told: the latest turn and issue only, however long it has been. */
async function newsOf(desk: Desk, game: Game) {
  const told = await desk.tx.bulletin.findUnique({ where: { gameId: game.id } });
  const latest =
    (await desk.tx.gazette.aggregate({ where: { gameId: game.id }, _max: { number: true } }))._max.number ?? 0;
  const hasTurn = game.pace === "deadline" && game.turn > (told?.turn ?? -1);
  const issue = latest > (told?.gazette ?? 0) ? await gazetteOf(desk, game, "anybody") : null;
  if (!(hasTurn || issue) || !(await isPublic(desk, game))) return null;
  const { url } = desk.settings.web;
  const lines = [
    `${titleOf(desk, game)}, game ${game.name}`,
    hasTurn &&
      (game.status === "ended"
        ? `The game has ended, after turn ${game.turn}.`
        : game.turn === 0
          ? "The game has started."
          : `Turn ${game.turn} is out.`),
    hasTurn && game.deadline && `Orders are due by ${formatTime(game.deadline, settingsOf(game).zone)}.`,
    url && `${url}/games/${game.name}/`,
    issue && `The gazette, number ${issue.number}:`,
    ...(issue?.news ?? []),
    issue &&
      issue.leaders.length > 0 &&
      `The leaders: ${issue.leaders.map(({ rank, name }) => `${rank}. ${name}`).join(", ")}`,
    ...(issue?.columns ?? []),
  ];
  return { text: lines.filter(Boolean).join("\n"), cursor: { turn: game.turn, gazette: latest } };
}

async function announce(office: Office, game: Game, webhook: string, signal?: AbortSignal): Promise<void> {
  const news = await reading(office, (desk) => newsOf(desk, game));
  if (!news) return;
  const failure = (why: string) =>
    new TurnsheetError("webhook", `The webhook of ${game.name} failed: ${why}. It will be tried again.`);
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(webhook, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(bodyFor(webhook, news.text)),
    redirect: "manual",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch((error: unknown) => Promise.reject(failure(messageOf(error))));
  await response.body?.cancel();
  const { ok, status } = response;
  if (status === 429 || status >= 500) throw failure(`it answered ${status}`);
  await writing(office, async (desk) => {
    const { id: gameId, name } = game;
    await desk.tx.bulletin.upsert({ where: { gameId }, create: { gameId, ...news.cursor }, update: news.cursor });
    const text = `The webhook of ${name} refused its news, with status ${status}. Give another, or none, by "turnsheet game set ${name} --webhook ADDRESS".`;
    if (!ok)
      await raise(desk, {
        kind: "fault",
        cause: `fault/webhook/${gameId}/${hash("sha256", webhook)}`,
        gameId,
        data: { text },
      });
  });
}

/** One that is down holds up no other. */
export async function postBulletins(office: Office, signal?: AbortSignal): Promise<void> {
  const where = { status: { not: "recruiting" }, rerunOf: null, settings: { contains: '"webhook":"' } } as const;
  const games = await reading(office, async (desk) =>
    (await isRestored(desk)) ? [] : desk.tx.game.findMany({ where }),
  );
  await tryAll(games, (game) => announce(office, game, settingsOf(game).webhook ?? "", signal));
}
