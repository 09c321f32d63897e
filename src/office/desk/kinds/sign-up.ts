import { noticeTo } from "../../outbox/notifications.ts";
import { atAddress, postTo } from "../../outbox/outbox.ts";
import { addPlayer, addStandBy, type NewPlayer } from "../../players/players.ts";
import { claimForm } from "../../post/scanned-sheets.ts";
import type { ItemData } from "../../queue/items.ts";
import { gameOf, type Item, type QueueKind } from "../kind.ts";

type Application = Item<ItemData["sign-up"]>;

const detailsOf = ({ data: { email, standBy: _standBy, scan: _scan, ...rest } }: Application): NewPlayer => ({
  ...rest,
  email: email ?? undefined,
});

export const SIGN_UP: QueueKind<"sign-up"> = {
  summary: (item) => `${item.data.name} asks to ${item.data.standBy ? "stand by for" : "join"} ${gameOf(item).name}`,
  details: (_desk, { data }) => [
    {
      title: "Who",
      lines: [
        data.name,
        data.email && `${data.email}${data.scan ? "" : " (confirmed)"}`,
        data.postal,
        data.alias && `To be known as ${data.alias}`,
        data.zone,
      ].flatMap((line) => (line ? line.split("\n") : [])),
    },
    { title: "Design", lines: data.design ?? [] },
  ],
  actions: {
    approve: {
      key: "a",
      grave: true,
      help: "Give them a position, charge any entry fee, and welcome them",
      when: ({ data }) => !data.standBy,
      async runAlone(office, item) {
        const { seat } = await addPlayer(office, gameOf(item).name, detailsOf(item));
        await claimForm(office, item.data, seat.personId);
        return `${item.data.name} is player ${seat.number}.`;
      },
    },
    "stand-by": {
      key: "s",
      help: "Put them on the stand-by list",
      async runAlone(office, item) {
        const { id, name } = await addStandBy(office, gameOf(item).name, detailsOf(item));
        await claimForm(office, item.data, id);
        return `${name} is on the stand-by list.`;
      },
    },
    reject: {
      key: "x",
      help: "Tell them that there is no place",
      undo: {},
      async run(desk, item, { reason }) {
        const { email, name } = item.data;
        const notice = {
          about: "sign-up",
          game: gameOf(item).name,
          outcome: "declined",
          detail: reason ?? null,
        } as const;
        if (email) await postTo(desk, `declined/${item.id}`, atAddress(email), noticeTo(name, notice));
        return "Declined.";
      },
    },
  },
};
