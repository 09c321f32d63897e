import { oneLine, shorten } from "../../../base/text.ts";
import { seatLabel } from "../../games/positions.ts";
import { approveNotice } from "../../gazette/articles.ts";
import type { Desk } from "../../home/office.ts";
import { justClose, WRITE_TO_PLAYER } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";

const approve = async (desk: Desk, { aboutId }: Item<unknown>, text: string): Promise<string> => {
  await approveNotice(desk, aboutId, text);
  return "It will be in the next gazette.";
};

const UNPRINTED = { restore: (desk: Desk, { aboutId }: Item<unknown>) => approveNotice(desk, aboutId, null) };

export const NOTICE: QueueKind<"notice"> = {
  summary: (item) => `${seatLabel(seatOf(item))}, for the gazette: ${shorten(oneLine(item.data.text), 60)}`,
  details: (_desk, { data }) => [{ title: "The notice", lines: data.text.split("\n") }],
  actions: {
    approve: {
      key: "a",
      help: "Print it in the next gazette",
      undo: UNPRINTED,
      run: (desk, item) => approve(desk, item, item.data.text),
    },
    correct: {
      key: "c",
      help: "Print your own version of it",
      needs: "words",
      undo: UNPRINTED,
      run: (desk, item, { text }) => approve(desk, item, text),
    },
    reject: justClose("x", "Do not print it", "It will not be printed."),
    reply: WRITE_TO_PLAYER,
  },
};
