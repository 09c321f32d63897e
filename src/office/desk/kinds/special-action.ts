import { TurnsheetError } from "../../../base/errors.ts";
import { oneLine, shorten } from "../../../base/text.ts";
import { engineOf, momentOf } from "../../games/engines.ts";
import { comingTurn, seatLabel } from "../../games/positions.ts";
import { tryEffects, withState } from "../../games/state.ts";
import type { Desk } from "../../home/office.ts";
import { OrderFile } from "../../orders/order-file.ts";
import { answerSpecialAction } from "../../orders/special-actions.ts";
import type { ItemData } from "../../queue/items.ts";
import { WRITE_TO_PLAYER } from "../actions.ts";
import { rollFor } from "../dice.ts";
import { gameOf, type Item, type Memo, type QueueKind, seatOf } from "../kind.ts";
import { playerSections } from "../sections.ts";

type Request = Item<ItemData["special-action"]>;

const storedEffects = async ({ tx }: Desk, { aboutId: id }: Request): Promise<string> =>
  (await tx.specialAction.findUniqueOrThrow({ where: { id } })).effects;

const effectsOf = async (desk: Desk, item: Request): Promise<string[]> =>
  (await storedEffects(desk, item)).split("\n").filter(Boolean);

/** As they would be today. They are carried out at the end of the turn. */
async function tryOut(desk: Desk, item: Request, effects: string[]): Promise<string[]> {
  const { game, number: player } = seatOf(item);
  const { alterations = [] } = await tryEffects(desk, game, effects, player);
  return alterations.map(({ what, before, after }) => `${what}: ${before} -> ${after}`);
}

const store = (desk: Desk, item: Request, data: Parameters<typeof answerSpecialAction>[3]): Promise<void> =>
  answerSpecialAction(desk, seatOf(item), item.aboutId, data);

const AS_IT_WAS = {
  remember: storedEffects,
  restore: (desk: Desk, item: Request, memo: Memo) => store(desk, item, { answer: null, effects: String(memo) }),
};

async function effectLines(desk: Desk, item: Request, effects: string[]): Promise<string[]> {
  try {
    return effects.length > 0 ? await tryOut(desk, item, effects) : [];
  } catch (error) {
    if (!(error instanceof TurnsheetError)) throw error;
    return [error.message];
  }
}

export const SPECIAL_ACTION: QueueKind<"special-action"> = {
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${shorten(oneLine(item.data.request), 60)}`,

  async details(desk, item) {
    const seat = seatOf(item);
    const rolls = await desk.tx.decision.findMany({
      where: { itemId: item.id, action: "roll" },
      orderBy: { id: "asc" },
    });
    const { inspect } = engineOf(desk, seat.game);
    const scene = await withState(
      desk,
      seat.game,
      (state) => inspect?.scene(state, momentOf(seat.game), seat.number, item.data.request) ?? [],
    );
    const onFile = seat.turn === null ? [] : (await OrderFile.open(desk, seat, comingTurn(seat))).orders;
    const special = onFile.findIndex((line) => /^(SPECIAL|MESSAGE|NOTICE)\b/.test(line));
    return [
      { title: "The request", lines: item.data.request.split("\n") },
      { title: "Your rolls", lines: rolls.map(({ subject }) => subject) },
      { title: "Effects that go with your answer", lines: await effectLines(desk, item, await effectsOf(desk, item)) },
      ...scene,
      {
        title: "Their other orders",
        lines: [onFile.slice(0, special < 0 ? undefined : special).join(" / ")].filter(Boolean),
      },
      ...(await playerSections(desk, seat, false)),
    ];
  },

  actions: {
    answer: {
      key: "a",
      help: "Say what comes of it, in the report",
      needs: "words",
      undo: AS_IT_WAS,
      async run(desk, item, { text, effects: added }) {
        const effects = [...(await effectsOf(desk, item)), ...added.map(oneLine)];
        const changes = effects.length > 0 ? await tryOut(desk, item, effects) : [];
        await store(desk, item, { answer: text, effects: effects.join("\n") });
        return `The answer will be in the player's next report.${changes.length > 0 ? ` At the end of that turn: ${changes.join("; ")}.` : ""}`;
      },
    },
    effect: {
      key: "e",
      help: "Attach an effect to your answer, such as: give 50 credits",
      needs: "effect",
      keepsOpen: true,
      undo: AS_IT_WAS,
      async run(desk, item, { text }) {
        const effects = [...(await effectsOf(desk, item)), ...text.split("\n").map(oneLine).filter(Boolean)];
        const changes = await tryOut(desk, item, effects);
        await store(desk, item, { effects: effects.join("\n") });
        return `Attached: ${changes.at(-1)}.`;
      },
    },
    roll: {
      key: "d",
      help: "Roll dice, which are logged",
      needs: "dice",
      keepsOpen: true,
      async run(desk, item, { text }) {
        const { dice, total } = await rollFor(
          desk,
          gameOf(item),
          text,
          `a special action of player ${seatOf(item).number}`,
          item.id,
        );
        return `You rolled ${dice.join(" ")}, for ${total}.`;
      },
    },
    reject: {
      key: "x",
      help: "Say in the report that nothing comes of it",
      undo: AS_IT_WAS,
      async run(desk, item, { reason }) {
        await store(desk, item, { answer: `Nothing came of this. ${reason ?? ""}`.trim(), effects: "" });
        return "The report will say that nothing came of it.";
      },
    },
    reply: WRITE_TO_PLAYER,
  },
};
