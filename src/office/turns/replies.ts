import { tryAll } from "../../base/batches.ts";
import { messageOf, TurnsheetError, UsageError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { formatTime } from "../../base/time.ts";
import type { Game, QueueItem, ReplyCode } from "../../store/database.ts";
import { isStorageFailure } from "../../store/database.ts";
import { lockGame } from "../games/lock.ts";
import { logDecision } from "../home/decisions.ts";
import type { Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import type { Reply } from "../outbox/letters/moderator.ts";
import { tellOneModerator } from "../outbox/notifications.ts";
import { isRestored } from "../outbox/pauses.ts";
import { closeItems, countItems, raise } from "../queue/items.ts";
import { cleanOrdersIn } from "./attendance.ts";
import { requireAllNamed } from "./passed-over.ts";
import { releaseTurn } from "./release.ts";
import type { AskedByReply } from "./reply-codes.ts";
import { markCarriedOut, offerReplies, postDraftLetters, repliesTo } from "./reply-codes.ts";
import { runDraft } from "./run.ts";
import { extendDeadline } from "./timetable.ts";
import { dropDrafts, isDue } from "./turn.ts";

const REASON = "By a reply to the letter about it";

interface Target {
  office: Office;
  item: QueueItem;
  game: Game;
  player: number | undefined;
  token: string;
}

/** The command line's advice is of no use to one who is away from it. */
async function staleByReply({ office, game, item }: Target): Promise<TurnsheetError> {
  const next = (await reading(office, (desk) => isDue(desk, game)))
    ? "The service drafts it again by itself, and writes to you about the new draft."
    : "Reply RUN to draft it again.";
  return new TurnsheetError(
    "stale-draft",
    `The draft of turn ${item.turn} is stale, since the game or its orders have changed. ${next}`,
  );
}

async function release(target: Target, force: boolean): Promise<string> {
  const { office, game, item, player, token } = target;
  await reading(office, (desk) => requireAllNamed(desk, item, token));
  const { turn, final, reports } = await releaseTurn(office, game.name, {
    player,
    force,
    reason: REASON,
    entryId: item.aboutId ?? 0,
  }).catch(async (error: unknown) => {
    throw error instanceof TurnsheetError && error.code === "stale-draft" ? await staleByReply(target) : error;
  });
  const others = [
    reports.post > 0 && `${reports.post} to print`,
    reports.held > 0 && `${reports.held} held for payment`,
  ];
  return `Turn ${turn} is released${final ? ", and the game has ended" : ""}: ${[`${count(reports.email, "report")} by e-mail`, ...others].filter(Boolean).join(", ")}.`;
}

const DEEDS: Record<Reply, (target: Target, argument: string) => Promise<string>> = {
  RELEASE: (target) => release(target, false),
  FORCE: (target) => release(target, true),

  ACCEPT: ({ office, game }) =>
    writing(office, async (desk) => {
      const clean = await cleanOrdersIn(desk, game.id);
      for (const id of clean) await closeItems(desk, { id }, "accept");
      const accepted = count(clean.length, "clean submission");
      await logDecision(desk, {
        gameId: game.id,
        action: "accept",
        subject: `${game.name}: ${accepted}`,
        reason: REASON,
      });
      return `Accepted ${accepted}.`;
    }),

  async RUN({ office, game, player }) {
    const { turn } = await runDraft(office, game.name, player);
    await postDraftLetters(office, [game.name]);
    return `Turn ${turn} is drafted, and a letter about it follows.`;
  },

  // The draft goes, so that the new deadline brings a new one, with its own letter.
  EXTEND: ({ office, game, item }, by) =>
    lockGame(office, game.name, (locked) =>
      writing(office, async (desk) => {
        if ((await countItems(desk, { id: item.id, resolvedAt: null })) === 0) throw overtaken();
        const { deadline, zone } = await extendDeadline(desk, locked, { by: by || undefined });
        await dropDrafts(desk, locked, null, "deadline extended");
        await closeItems(desk, { id: item.id }, "deadline extended");
        return `The deadline is now ${formatTime(deadline ?? desk.now(), zone)}, and the players are told.`;
      }),
    ),
};

const overtaken = (): TurnsheetError =>
  new TurnsheetError("already-resolved", "What that letter was about has been dealt with or run again since.");

async function targetOf(office: Office, { itemId, token }: ReplyCode): Promise<Target | null> {
  const item = await reading(office, ({ tx }) =>
    tx.queueItem.findFirst({ where: { id: itemId, resolvedAt: null }, include: { game: true, position: true } }),
  );
  return item?.game ? { office, item, game: item.game, player: item.position?.number, token } : null;
}

/** Adds to `results` as it goes, so that they outlast a fault. */
async function carryOut(office: Office, code: ReplyCode, results: string[]): Promise<void> {
  const { commands, messageId }: AskedByReply = JSON.parse(code.asked ?? "");
  const game = (await targetOf(office, code))?.game.name ?? office.settings.name;
  for (const { reply, argument } of commands) {
    try {
      const target = await targetOf(office, code);
      if (!target) throw overtaken();
      if (!(await reading(office, (desk) => repliesTo(desk, target.item, target.game))).includes(reply))
        throw new UsageError("It is not among what that letter offered.");
      results.push(await DEEDS[reply](target, argument));
    } catch (error) {
      if (!(error instanceof TurnsheetError) || isStorageFailure(error)) throw error;
      results.push(`${reply} was not done. ${error.message}`);
      break;
    }
  }
  const left = await targetOf(office, code);
  await writing(office, async (desk) => {
    await markCarriedOut(desk, code.token);
    const offer = left ? await offerReplies(desk, left.item, left.game, code.email) : undefined;
    await tellOneModerator(
      desk,
      `${code.token}/result`,
      code.email,
      { about: "reply-result", game, results, offer },
      messageId,
    );
  });
}

/** A fault of ours would come again on every try, and stop the mail and the clock each time. */
const giveUp = (office: Office, { token, email }: ReplyCode, results: string[], error: unknown): Promise<void> =>
  writing(office, async (desk) => {
    const fault = `could not be carried out in full, and will not be tried again. See "turnsheet status" for how the turn stands. The fault: ${messageOf(error)}`;
    await markCarriedOut(desk, token);
    await raise(desk, {
      kind: "fault",
      cause: `fault/reply/${token}`,
      data: { text: `A reply from ${email} ${fault}` },
    });
    await tellOneModerator(desk, `${token}/result`, email, {
      about: "reply-result",
      game: desk.settings.name,
      results: [...results, `Your reply ${fault}`],
    });
  });

/** A reply that was cut short is tried again, and finds that its item has gone if it had done its work. */
export async function carryOutReplies(office: Office): Promise<void> {
  const waiting = await reading(office, async (desk) => {
    const codes = await desk.tx.rows<ReplyCode>`SELECT * FROM ReplyCode WHERE asked IS NOT NULL AND NOT done`;
    return codes.length > 0 && (await isRestored(desk)) ? [] : codes;
  });
  await tryAll(waiting, async (code) => {
    const results: string[] = [];
    try {
      await carryOut({ ...office, actor: code.email }, code, results);
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      await giveUp(office, code, results, error);
    }
  });
}
