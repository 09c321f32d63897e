import type { About } from "./dilemma.ts";

/** A ship's or colony's number, or a rival's; 0 for the empire. */
export interface Concern {
  about: About;
  number: number;
}

/** A dilemma that is to come. */
export interface Due {
  kind: string;
  turn: number;
  subject: Concern | null;
  /** Its people's names, from the dilemma before. */
  names?: Record<string, string>;
}

export interface Offer {
  word: string;
  /** What two dice must show, with all that helps counted. */
  need: number | null;
  helps: string[];
}

/** A dilemma that waits for its answer. What the report showed is fixed here, so that the odds and prices hold. */
export interface Posed {
  id: number;
  kind: string;
  subject: Concern;
  names: Record<string, string>;
  purse: number;
  offers: Offer[];
  chosen: string | null;
}

/** One player's dilemmas. */
export interface Saga {
  count: number;
  open: Posed[];
  due: Due[];
  /** The turn in which each kind last came. */
  met: Record<string, number>;
  deeds: string[];
}
