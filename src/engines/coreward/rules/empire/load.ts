/** What a ship carries. An event that ends or hands over a ship says so, and nothing goes unaccounted for. */
export interface Load {
  sleepers: number;
  /** Companies. */
  warriors: number;
  /** Tons. */
  cargo: number;
}

export const loadOf = ({ sleepers, warriors, cargo }: Load): Load => ({ sleepers, warriors, cargo });
