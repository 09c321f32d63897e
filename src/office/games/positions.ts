import { TurnsheetError } from "../../base/errors.ts";
import { likeliest } from "../../base/spelling.ts";
import { PASSWORD_PLACEHOLDER } from "../../kit/cover.ts";
import type { Grammar } from "../../kit/orders/grammar.ts";
import type { Game, Person, Position, Where } from "../../store/database.ts";
import { type Desk, type Office, reading, type SqlDesk, writing } from "../home/office.ts";
import { personAt } from "../people/addresses.ts";
import { engineOf } from "./engines.ts";

/** A position with its game and the person who holds it. */
export type Seat = Position & { game: Game; person: Person };

export const WITH_SEAT = { game: true, person: true } as const;

export async function findGame(desk: Desk, name: string): Promise<Game> {
  const game = await desk.tx.game.findUnique({ where: { name: name.toLowerCase() } });
  if (game) return game;
  const guess = likeliest(name, [...(await grammarsIn(desk)).keys()]);
  const advice = guess ? `Did you mean ${guess}?` : 'See "turnsheet game list".';
  throw new TurnsheetError("unknown-game", `There is no game "${name}". ${advice}`);
}

type GameWork<Result> = (desk: Desk, game: Game) => Promise<Result>;

export const readingGame = <Result>(office: Office, name: string, work: GameWork<Result>): Promise<Result> =>
  reading(office, async (desk) => work(desk, await findGame(desk, name)));

export const writingGame = <Result>(office: Office, name: string, work: GameWork<Result>): Promise<Result> =>
  writing(office, async (desk) => work(desk, await findGame(desk, name)));

/** By their games' names. */
export type Grammars = ReadonlyMap<string, Grammar>;

export const grammarsIn = async (desk: Desk): Promise<Grammars> =>
  new Map((await desk.tx.game.findMany()).map((game) => [game.name, engineOf(desk, game).grammar]));

export async function findSeat(desk: Desk, gameName: string, number: number): Promise<Seat> {
  const game = await findGame(desk, gameName);
  const [seat] = await seatsWhere(desk, { gameId: game.id, number });
  if (seat) return seat;
  throw new TurnsheetError(
    "unknown-player",
    `Game ${game.name} has no player ${number}. See "turnsheet player list ${game.name}".`,
  );
}

async function seatOf({ tx }: SqlDesk, position: Position, holder?: Person | null): Promise<Seat> {
  const [game] = await tx.rows<Game>`SELECT * FROM Game WHERE id = ${position.gameId}`;
  const [person] = holder ? [holder] : await tx.rows<Person>`SELECT * FROM Person WHERE id = ${position.personId}`;
  if (!game || !person) throw new Error(`Position ${position.id} has no game, or no holder`);
  return Object.assign(position, { game, person });
}

export async function seatNumbered(desk: SqlDesk, game: string, player: number | null): Promise<Seat | null> {
  const [position] = await desk.tx.rows<Position>`
    SELECT * FROM Position WHERE gameId = (SELECT id FROM Game WHERE name = ${game}) AND number = ${player}`;
  return position ? seatOf(desk, position) : null;
}

export async function seatById(desk: SqlDesk, id: number): Promise<Seat> {
  const [position] = await desk.tx.rows<Position>`SELECT * FROM Position WHERE id = ${id}`;
  if (!position) throw new Error(`There is no position ${id}`);
  return seatOf(desk, position);
}

/** In the order of their making, which within a game is that of their numbers. */
export const seatsWhere = ({ tx }: Desk, where: Where<"Position">): Promise<Seat[]> =>
  tx.position.findMany({ where, orderBy: { id: "asc" }, include: WITH_SEAT });

/** Whom a letter about a position is to. */
export const addressee = ({ game, number, person }: Seat) => ({ game: game.name, player: number, name: person.name });

export const seatLabel = ({ game, number, name }: Seat): string => `${game.name} player ${number} (${name})`;

export const notStarted = ({ name }: Game): TurnsheetError =>
  new TurnsheetError("not-started", `Game ${name} has not started. Start it with "turnsheet game start ${name}".`);

export function requireUnfinished({ name, status }: Game): void {
  if (status === "ended")
    throw new TurnsheetError("game-ended", `Game ${name} has ended. Its reports and log can still be read.`);
}

/** The turn that a position's orders are now for. Before a game starts only a design can be sent, which is for turn 0. */
export function turnOpenTo({ turn, game }: Seat): number | null {
  if (turn !== null) return turn + 1;
  return game.takesDesigns && game.status !== "ended" ? 0 : null;
}

export function comingTurn(seat: Seat): number {
  const turn = turnOpenTo(seat);
  if (turn === null) throw notStarted(seat.game);
  return turn;
}

/** The positions of whoever has this address. */
export async function seatsAt(desk: SqlDesk, email: string | null): Promise<Seat[]> {
  const person = await personAt(desk, email);
  const positions = await desk.tx.rows<Position>`SELECT * FROM Position WHERE personId = ${person?.id} ORDER BY id`;
  return Promise.all(positions.map((position) => seatOf(desk, position, person)));
}

/** The turn that a position's next report will be for: its coming one, or the one that has been taken back. */
export async function turnBeingRun({ tx }: Desk, seat: Seat): Promise<number> {
  const { rerunOf: entryId } = seat.game;
  const rerun =
    entryId &&
    (await tx.report.findUnique({
      where: { entryId_positionId: { entryId, positionId: seat.id } },
      select: { turn: true },
    }));
  return rerun ? rerun.turn : comingTurn(seat);
}

/** The rows of one position, or else of all in a game. Through the relation, SQLite would search them all for the one. */
export const ofPositions = (gameId: number, positionId?: number | null) =>
  positionId ? { positionId } : { position: { gameId } };

export const grammarOf = (desk: Pick<Desk, "engines">, { game }: Seat): Grammar => engineOf(desk, game).grammar;

/** The first line of the position's orders, where that is the game's own. */
export const ownHeadingOf = (desk: Pick<Desk, "engines">, seat: Seat): string | undefined =>
  seat.ownId === null ? undefined : grammarOf(desk, seat).ownForm?.heading?.write(seat.ownId, PASSWORD_PLACEHOLDER);

export async function startedGame(desk: Desk, name: string): Promise<Game> {
  const game = await findGame(desk, name);
  if (game.status === "recruiting") throw notStarted(game);
  return game;
}

/** Those who hold a position that is still in the game. */
export const activeSeats = (desk: Desk, gameId: number): Promise<Seat[]> => seatsWhere(desk, { gameId, over: false });

type NewPosition = Pick<Position, "name" | "personId" | "passwordHash" | "secondHash" | "computer"> & {
  units?: number;
  ownId?: string;
  billedTurns?: number;
};

/** They take the game's next numbers. */
export async function addPositions(desk: Desk, gameId: number, added: readonly NewPosition[]): Promise<Seat[]> {
  const last = (await desk.tx.position.aggregate({ where: { gameId }, _max: { number: true } }))._max.number ?? 0;
  await desk.tx.position.createMany({
    data: added.map((row, index) => ({ ...row, gameId, number: last + index + 1 })),
  });
  return seatsWhere(desk, { gameId, number: { gt: last } });
}

/** What the moderator may say of a position. */
export const editPosition = (
  { tx }: Desk,
  id: number,
  data: Partial<Pick<Position, "name" | "score" | "units" | "computer" | "personId" | "passwordHash" | "secondHash">>,
): Promise<Seat> => tx.position.update({ where: { id }, data, include: WITH_SEAT });

/** Of the report for that turn, which waits for a debt to be paid. */
export const isHeld = ({ heldSince }: Seat, turn: number): boolean => heldSince !== null && turn >= heldSince;
