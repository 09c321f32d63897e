/** One of the player's own ships or colonies, by the name that it had at the time. */
export interface Named {
  number: number;
  name: string;
}

export const named = ({ number, name }: Named): Named => ({ number, name });

export type Scope = "ship" | "colony" | "player";

/** Whom orders are for. Those that belong to no one ship, fleet or colony have the number 0. */
export interface UnitId {
  scope: Scope | "fleet" | "all ships" | "all colonies";
  number: number;
}

/** What a ship carries. An event that ends or hands over a ship says so, and nothing goes unaccounted for. */
export interface Load {
  sleepers: number;
  /** Companies. */
  warriors: number;
  /** Tons. */
  cargo: number;
}

export const loadOf = ({ sleepers, warriors, cargo }: Load): Load => ({ sleepers, warriors, cargo });
