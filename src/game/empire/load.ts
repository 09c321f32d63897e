import type { Ship } from "../records.ts";

/** What a ship carries. An event that ends or hands over a ship says so, and nothing goes unaccounted for. */
export type Load = Pick<Ship, "sleepers" | "warriors" | "cargo">;

export const loadOf = ({ sleepers, warriors, cargo }: Load): Load => ({ sleepers, warriors, cargo });
