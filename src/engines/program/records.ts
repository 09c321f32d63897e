import { hash } from "node:crypto";
import type { CarriedFile, State, TurnDocument } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import type { Values } from "./placeholders.ts";

export interface Player {
  kind: "player";
  key: string;
  player: number;
  name: string;
  /** The program's number for them; null until it has entered them, in the first run after turn `joined`. */
  id: string | null;
  joined: number;
  design: Record<string, string>;
  over: boolean;
  /** Nobody holds the position. */
  vacant: boolean;
  /** What the program is to be told at its next run. */
  due: ("drop" | "rename")[];
}

export type KeptFile = CarriedFile & { kind: "file"; key: string };

export type Stored = Player | KeptFile | { kind: "gone"; key: string };

export interface ProgramReport extends TurnDocument {
  files: CarriedFile[];
  /** The names of those that are the report's text and its order template. */
  shown: { text?: string; template?: string };
  /** The office's words, where the program has none. */
  note?: string;
}

export const playerKey = (player: number): string => `player:${player}`;
export const asRecord = (file: CarriedFile): KeptFile => ({ kind: "file", key: `file:${file.name}`, ...file });

export const placeOf = ({ kind }: Stored): { place?: string } => (kind === "gone" ? {} : { place: kind });

export const filesIn = (state: State<Stored>): KeptFile[] =>
  [...state.at("file")].filter((record) => record.kind === "file").sort((a, b) => (a.name < b.name ? -1 : 1));

export const playersIn = (state: State<Stored>): Player[] =>
  [...state.at("player")].filter((record) => record.kind === "player").sort((a, b) => a.player - b.player);

/** The program knows a player by this one, which nobody is ever told. */
export const privatePassword = (seed: string, player: number): string =>
  `p${hash("sha256", `${seed} password ${player}`).slice(0, 19)}`;

/** Only letters, digits and a few marks, so that it can be no command of the program's. */
function plainName({ name, player }: Player, { least, most, ascii }: Description["names"], isTaken: boolean): string {
  const letters = ascii ? name.normalize("NFKD").replace(/[^ -~]/g, "") : name;
  const plain = letters.replace(/[^\p{L}\p{M}\p{N}.'-]+/gu, " ").replace(/^[ .'-]+| $/g, "");
  const suffix = plain.length < least ? ` Player ${player}` : isTaken ? ` ${player}` : "";
  return `${[...plain]
    .slice(0, most - suffix.length)
    .join("")
    .trimEnd()}${suffix}`.trim();
}

export function valuesFor(own: Player, all: readonly Player[], seed: string, { names }: Description): Values {
  const { player, id, design } = own;
  const values = { ...design, player, id: id ?? player, password: privatePassword(seed, player) };
  if (id !== null && !own.due.includes("rename")) return values;
  const plainly = (one: Player): string => plainName(one, names, false).toLowerCase();
  const isTaken = all.some((other) => other.player < player && plainly(other) === plainly(own));
  return { ...values, name: plainName(own, names, isTaken) };
}
