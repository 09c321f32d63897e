import { GAME_TITLE, orderTemplate, type View } from "../game/index.ts";

export const PASSWORD_PLACEHOLDER = "your-password";

/** Step n turns a stored report of format n into one of format n + 1. */
export const REPORT_UPGRADES: readonly ((stored: unknown) => unknown)[] = [];

export interface Sender {
  name: string;
  address: string;
}

/** A special action. One with no answer yet is carried over to the next report. */
export interface Ruling {
  turn: number;
  request: string;
  answer: string | null;
}

/** The stored document from which every form of a report is made: a view, and what the office adds. */
export interface Report extends View {
  format: number;
  title: string;
  game: string;
  office: Sender;
  draft: boolean;
  rulings: Ruling[];
  /** What the moderator has added to a remarkable event. */
  notes: { about: string; text: string }[];
  /** Next turn's orders, ready to fill in. */
  template: string[];
}

export function composeReport(view: View, game: string, { name, address }: Sender): Report {
  return {
    format: REPORT_UPGRADES.length + 1,
    title: GAME_TITLE,
    game,
    office: { name, address },
    draft: false,
    ...view,
    rulings: [],
    notes: [],
    template: view.over ? [] : [`ORDERS ${game} ${view.player} ${PASSWORD_PLACEHOLDER}`, ...orderTemplate(view), "END"],
  };
}

export const isSetUp = ({ events }: Report): boolean => events.some(({ type }) => type === "set-out");

export const reportFileName = ({ game, player, turn, draft }: Report): string =>
  `${game}-player-${player}-turn-${turn}${draft ? "-draft" : ""}`;
