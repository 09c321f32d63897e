import { TurnsheetError } from "../../base/errors.ts";
import type { Facts } from "../../game/index.ts";
import { atlasOf, battlesAmong, eventsAbout, lookUp } from "../../game/index.ts";
import { trueAccount } from "../../reports/battle/trial.ts";
import { drawAtlas } from "../../reports/map/atlas.ts";
import type { Game } from "../../store/database.ts";
import { findGame, findSeat, notStarted } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import { eventsOf, inputsOf, occasionFor } from "./journal.ts";
import type { LoggedEvent } from "./log.ts";
import { turnLog } from "./log.ts";
import { inWorld, wholeWorld } from "./world.ts";

async function startedGame(office: Office, name: string): Promise<Game> {
  const game = await reading(office, (desk) => findGame(desk, name));
  if (game.status === "recruiting") throw notStarted(game);
  return game;
}

/** The true state of a player, ship, colony or world; or the story of a battle. */
export async function inspect(office: Office, gameName: string, what: string, turn?: number): Promise<Facts[]> {
  const game = await startedGame(office, gameName);
  const battle = /^battles?(?: (?:at )?(\d{6}))?$/i.exec(what);
  if (!battle) return inWorld(office, game, (world) => lookUp(world, occasionFor(game, game.turn), what));
  const all = battlesAmong(await turnLog(office, gameName, { turn }));
  const [, hex] = battle;
  if (!hex) {
    const lines = all.map(
      ({ hex, events: [began] }) =>
        `Turn ${began?.turn}${began?.draft ? " (draft)" : ""}, at ${hex}, between players ${began?.seenBy.join(" and ")}`,
    );
    return [{ title: "Battles", lines: lines.length > 0 ? lines : ["There has been none."] }];
  }
  const events = all.findLast((fought) => fought.hex === hex)?.events;
  if (!events)
    throw new TurnsheetError(
      "no-battle",
      `There was no battle at ${hex}${turn === undefined ? "" : ` in turn ${turn}`}. "turnsheet show ${game.name} battles" lists them.`,
    );
  return [{ title: `The battle at ${hex}, turn ${events[0]?.turn}`, lines: trueAccount(events).split("\n") }];
}

export interface Explanation {
  turn: number;
  orders: string[];
  events: LoggedEvent[];
}

/** The orders that a player's turn was run with, and the events and dice that bear on a topic. */
export async function explain(
  office: Office,
  gameName: string,
  player: number,
  topic: string,
  asked?: number,
): Promise<Explanation> {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, gameName, player);
    const entry = await desk.tx.entry.findFirst({
      where: {
        gameId: seat.gameId,
        kind: "run",
        complete: true,
        takenBack: false,
        turn: asked,
        reports: { some: { positionId: seat.id } },
      },
      orderBy: { id: "desc" },
      omit: { inputs: true },
    });
    if (!entry)
      throw new TurnsheetError(
        "unknown-turn",
        `${asked === undefined ? "No turn" : `No turn ${asked}`} has been run for player ${player}.`,
      );
    const inputs = await inputsOf(desk, entry.id);
    const orders = (inputs.kind === "run" && inputs.actors.find((actor) => actor.player === player)?.orders) || [];
    const events = eventsAbout(await eventsOf(desk, entry.id), player, topic);
    return {
      turn: entry.turn,
      orders,
      events: events.map((event) => ({ turn: entry.turn, draft: entry.revision === null, ...event })),
    };
  });
}

const MOST_PIXELS = 6000;

export async function drawGalaxy(
  office: Office,
  gameName: string,
  format: "svg" | "png",
): Promise<string | Uint8Array> {
  const game = await startedGame(office, gameName);
  const svg = drawAtlas(
    `${game.name}, after turn ${game.turn}`,
    atlasOf(wholeWorld(office, game), occasionFor(game, game.turn)),
  );
  if (format === "svg") return svg;
  const [width = 0, height = 0] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg)?.slice(1).map(Number) ?? [];
  return (await import("../../reports/map/picture.ts")).svgToPng(
    svg,
    Math.round(width * Math.min(2, MOST_PIXELS / Math.max(width, height))),
  );
}
