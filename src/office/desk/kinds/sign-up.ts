import type { Game } from "../../../store/database.ts";
import type { Seat } from "../../games/positions.ts";
import { lackOfRoom, openSuccessorOf } from "../../games/vacancies.ts";
import type { Desk, Office } from "../../home/office.ts";
import { reading, writing } from "../../home/office.ts";
import { noticeTo, notify } from "../../outbox/notifications.ts";
import { atAddress, postTo } from "../../outbox/outbox.ts";
import { contactWith, knownPerson, register } from "../../people/people.ts";
import { admissionLines, afterAdding } from "../../players/admission.ts";
import { lookAlikesOf } from "../../players/look-alikes.ts";
import { addPlayer, addStandBy, type NewPlayer } from "../../players/players.ts";
import { claimForm } from "../../post/scanned-sheets.ts";
import type { ItemData } from "../../queue/items.ts";
import { writeBack } from "../actions.ts";
import { gameOf, type Item, type QueueKind } from "../kind.ts";

type Application = Item<ItemData["sign-up"]>;

const detailsOf = ({ data: { email, standBy: _standBy, scan: _scan, ...rest } }: Application): NewPlayer => ({
  ...rest,
  email: email ?? undefined,
});

const tellOfMove = (office: Office, item: Application, { person, game }: Seat): Promise<void> =>
  writing(office, (desk) =>
    notify(desk, `moved-on/${item.id}`, person, {
      about: "sign-up",
      // By post, it then goes in the packet that has their welcome letter.
      game: game.name,
      outcome: "moved",
      detail: `You asked for ${gameOf(item).name}, and have a place in ${game.name}, which follows it. Your welcome letter has its terms. If you would rather not play, tell the moderator.`,
    }),
  );

/** Where approving puts them, since their game may have filled while they waited. Null if there is no room. */
const placeFor = async (desk: Desk, item: Application): Promise<Game | null> =>
  (await lackOfRoom(desk, gameOf(item), 1)) ? openSuccessorOf(desk, gameOf(item)) : gameOf(item);

export const SIGN_UP: QueueKind<"sign-up"> = {
  summary: (item) => `${item.data.name} asks to ${item.data.standBy ? "stand by for" : "join"} ${gameOf(item).name}`,
  async sequel(desk, item) {
    const place = item.data.standBy ? gameOf(item) : await placeFor(desk, item);
    if (place?.id === gameOf(item).id) return "";
    return place ? `, which is full: approving puts them in ${place.name}` : ", which has no room";
  },
  details: async (desk, { data, game }) => [
    { title: "Take care", lines: game ? await lookAlikesOf(desk, game, data) : [] },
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
        const { name } = (await reading(office, (desk) => placeFor(desk, item))) ?? gameOf(item);
        const { seat } = await addPlayer(office, name, detailsOf(item));
        await claimForm(office, item.data, seat.personId);
        if (name !== gameOf(item).name) await tellOfMove(office, item, seat);
        const where = name === gameOf(item).name ? "" : ` of ${name}, since ${gameOf(item).name} is full`;
        return [
          `${item.data.name} is player ${seat.number}${where}.`,
          ...admissionLines(name, await afterAdding(office, name, [seat.number])),
        ].join(" ");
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
    // A letter by post needs an account, which is theirs if they are approved.
    reply: writeBack(
      async (desk, { name, email, postal }) =>
        email ?? register(desk, await knownPerson(desk, contactWith(null, { name, postal })), { name, postal }),
    ),
  },
};
