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

export interface Deadline {
  at: string;
  /** The reader's. */
  zone: string;
  /** For one who plays by post. */
  postBy: string | null;
}

/** In cents. A positive balance is credit. */
export interface AccountState {
  currency: string;
  balance: number;
  charged: number;
  nextTurn: number;
}

export interface Disclosure {
  seed: string;
  salt: string;
  interventions: string[];
}

/** What the office adds to a view when it is released. */
export interface Cover {
  rulings: Ruling[];
  /** The moderator's own words, and what they are about. */
  notes: { about: string; text: string }[];
  deadline: Deadline | null;
  /** Where turns are run on receipt: the soonest that the next can be. */
  notBefore: Omit<Deadline, "postBy"> | null;
  account: AccountState | null;
  /** Why it takes the place of an earlier report of the same turn. */
  correction: string | null;
  disclosure: Disclosure | null;
}

const BLANK_COVER: Cover = {
  rulings: [],
  notes: [],
  deadline: null,
  notBefore: null,
  account: null,
  correction: null,
  disclosure: null,
};

/** The document from which every form of a report is made. */
export interface Report extends View, Cover {
  format: number;
  title: string;
  game: string;
  office: Sender;
  draft: boolean;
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
    ...BLANK_COVER,
    template: view.over ? [] : [`ORDERS ${game} ${view.player} ${PASSWORD_PLACEHOLDER}`, ...orderTemplate(view), "END"],
  };
}

export const isSetUp = ({ events }: Report): boolean => events.some(({ type }) => type === "set-out");

export const reportFileName = ({ game, player, turn, draft }: Report): string =>
  `${game}-player-${player}-turn-${turn}${draft ? "-draft" : ""}`;

export const reportLabel = ({ game, player, turn }: Report): string =>
  `the report of ${game} player ${player} for turn ${turn}`;

/** What a position is called once the person whose name it bore has been erased. */
export const anonymousName = (player: number): string => `Empire ${player}`;

/** With another name for its player, wherever the old one stands alone. */
export const renamed = <Seen extends View>(seen: Seen, name: string): Seen =>
  JSON.parse(JSON.stringify(seen), (field, value) => (field === "name" && value === seen.name ? name : value));

/** Without what was private to the one who held the position then. */
export const asInherited = (report: Report): Report => ({
  ...report,
  ...BLANK_COVER,
  deadline: report.deadline,
  events: report.events.filter(({ type }) => type !== "message"),
});
