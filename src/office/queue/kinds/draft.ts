import { count } from "../../../base/text.ts";
import type { Game } from "../../../store/database.ts";
import { discardDraft, findDraft, staleness } from "../../turns/drafts.ts";
import { releaseDraft } from "../../turns/releasing.ts";
import { type Item, queueKind } from "../kind.ts";

function gameOf({ id, game }: Item<unknown>): Game {
  if (!game) throw new Error(`The draft in item ${id} has no game`);
  return game;
}

export const DRAFT = queueKind("draft", {
  summary: (item) => {
    const { turn, players, missing } = item.data;
    return `${gameOf(item).name} turn ${turn}: ${count(players, "report")} to release${missing.length > 0 ? `, ${missing.length} without orders` : ""}`;
  },
  async details(desk, item) {
    const game = gameOf(item);
    const draft = await findDraft(desk, game);
    const stale = draft && staleness(draft, game);
    const { turn, missing, highlights } = item.data;
    return [
      { title: "Stale", lines: stale ? [`It cannot be released: ${stale}.`, `turnsheet turn run ${game.name}`] : [] },
      {
        title: "No orders from",
        lines: missing.length > 0 ? [missing.map((player) => `player ${player}`).join(", ")] : [],
      },
      { title: "Worth a look", lines: highlights },
      {
        title: "To preview",
        lines: [`turnsheet report ${game.name} PLAYER --draft`, `turnsheet turn log ${game.name} --turn ${turn}`],
      },
    ];
  },
  actions: {
    release: {
      help: "Make it final and post the reports",
      run: async (desk, item, { reason }) =>
        `Turn ${(await releaseDraft(desk, gameOf(item), { reason })).turn} is released; its reports are in the outbox.`,
    },
    discard: {
      help: "Drop the draft; the orders stay on file",
      run: async (desk, item, { reason }) =>
        `The draft of turn ${await discardDraft(desk, gameOf(item), reason)} is discarded.`,
    },
  },
});
