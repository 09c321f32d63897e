import { shorten } from "../../../../kit/index.ts";
import type { presentReport } from "./report.ts";

type Page = ReturnType<typeof presentReport>;

const LINES_OF_TEMPLATE_FOR_A_UNIT = 3;

/** The same page with at most `most` of each thing, and without the tables that are only for looking things up. */
export function abridge(page: Page, most: number): Page {
  const first = <Item>(items: Item[]): Item[] => items.slice(0, most);
  const brief = (text: string): string => shorten(text, 100 * most);
  const template = page.template.split("\n");
  const kept = 2 + LINES_OF_TEMPLATE_FOR_A_UNIT * 10 * most;
  return {
    ...page,
    news: page.news.slice(0, 5 * most).map(brief),
    decisions: page.decisions.slice(0, 5 * most),
    rulings: first(page.rulings).map((ruling) => ({
      ...ruling,
      request: brief(ruling.request),
      answer: ruling.answer && brief(ruling.answer),
    })),
    notes: first(page.notes).map((note) => ({ ...note, text: brief(note.text) })),
    messages: first(page.messages).map((message) => ({ ...message, text: brief(message.text) })),
    ships: first(page.ships).map((ship) => ({
      ...ship,
      damage: first(ship.damage).map((row) => ({ ...row, systems: brief(row.systems) })),
      roster: [],
      destinations: first(ship.destinations).slice(0, 4),
      alsoInReach: "",
    })),
    otherShips: page.otherShips.slice(0, 4 * most),
    colonies: page.colonies.slice(0, 4 * most),
    empire: page.empire.slice(0, 6 + most),
    invasions: first(page.invasions),
    contacts: first(page.contacts).map((contact) => ({ ...contact, seen: brief(contact.seen) })),
    surveys: first(page.surveys),
    knownWorlds: [],
    disclosure: page.disclosure && {
      ...page.disclosure,
      interventions: page.disclosure.interventions.slice(0, 5 * most).map(brief),
    },
    battles: first(page.battles).map((battle) => ({
      ...battle,
      opening: brief(battle.opening),
      ships: first(battle.ships),
      moves: battle.moves.slice(-2 * most).map((move) => ({ ...move, text: brief(move.text) })),
      why: brief(battle.why),
    })),
    diaries: first(page.diaries).map((diary) => ({ ...diary, peoples: first(diary.peoples) })),
    outcomes: first(page.outcomes.filter(({ failed }) => failed)),
    template:
      template.length > kept + 2
        ? [...template.slice(0, kept), "", "; and so on for your other units", "END"].join("\n")
        : page.template,
  };
}
