import { computersSecret } from "../../../kit/dice.ts";
import type { Engine } from "../../../kit/engine.ts";
import { fittingPlayerCount } from "../../../kit/player-count.ts";
import type { TurnDocument } from "../../../kit/steps.ts";
import { findSeat, type Seat } from "../../games/positions.ts";
import type { GameReport } from "../../games/reports.ts";
import { withState } from "../../games/state.ts";
import { type Office, reading } from "../../home/office.ts";
import { takeOrderText } from "../../orders/keyboard.ts";
import { addPlayers } from "../../players/players.ts";
import { findReport } from "../../turns/draft-reports.ts";
import { releaseTurn } from "../../turns/release.ts";
import { runDraft } from "../../turns/run.ts";
import { createGame, type NewGame, startGame } from "../games.ts";

export const plain = (document: TurnDocument): TurnDocument => JSON.parse(JSON.stringify(document));

/** A started game, of three if the engine allows, with the moves that the checks share. */
export class TrialGame {
  readonly office: Office;
  readonly engine: Engine;
  /** What every trial game is made with. */
  readonly given: NewGame;
  readonly players: number[];
  readonly name = crypto.randomUUID().slice(0, 8);

  constructor(office: Office, engine: Engine, given: NewGame) {
    this.office = office;
    this.given = given;
    this.engine = engine;
    this.players = Array.from({ length: fittingPlayerCount(engine, 3) }, (_, index) => index + 1);
  }

  async start(settings: NewGame = {}): Promise<this> {
    await createGame(this.office, this.name, { ...this.given, seed: "conformance", ...settings });
    await addPlayers(
      this.office,
      this.name,
      this.players.map((player) => ({ name: `Player ${player}` })),
    );
    await startGame(this.office, this.name);
    return this;
  }

  seat = (player = 1): Promise<Seat> => reading(this.office, (desk) => findSeat(desk, this.name, player));
  report = async (player = 1): Promise<GameReport> => (await findReport(this.office, this.name, player, {})).report;
  documents = (): Promise<TurnDocument[]> =>
    Promise.all(this.players.map(async (player) => plain((await this.report(player)).document)));
  state = async (): Promise<string[]> =>
    withState(this.office, (await this.seat()).game, (state) =>
      [...state.all()].flatMap((record) => (record.kind === "gone" ? [] : JSON.stringify(record))).sort(),
    );

  secret = async (): Promise<string> => computersSecret((await this.seat()).game.seed);

  /** The computer's, where the engine has one. */
  async order(players = this.players): Promise<void> {
    const [{ bot }, secret] = [this.engine, await this.secret()];
    for (const player of players) {
      const lines = bot?.orders((await this.report(player)).document, bot.strategyFor(player), secret) ?? ["We wait."];
      await takeOrderText(this.office, this.name, player, lines.join("\n"), true);
    }
  }

  async play(turns = 1): Promise<void> {
    for (let turn = 0; turn < turns; turn++) {
      await this.order();
      await runDraft(this.office, this.name);
      await this.release();
    }
  }

  release = () => releaseTurn(this.office, this.name, { force: true });
}
