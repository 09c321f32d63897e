import type { Hex } from "../galaxy/hex.ts";
import type { RecordOf, Route } from "../records.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { type Glut, GOODS, type Good, glutAt, priceAt } from "./goods.ts";
import { MARKET_PRICE } from "./specialties.ts";

export const marketRecord = (glut: Glut, player?: number): RecordOf<"market"> => ({
  kind: "market",
  key: keyOf("market", Number(glut.hex), player),
  glut,
});

/** Where each player has their own turns, each has their own gluts, which pass by those turns. */
const keeperOf = (run: Run, player: number): number | undefined => (run.rolling ? player : undefined);

/** The price that a cargo gets, in per cent. The next gets less. */
export function sellAt(run: Run, player: number, hex: Hex, good: Good, sold: number): number {
  const glut = run.world.find("market", Number(hex), keeperOf(run, player))?.glut;
  const left = GOODS.map((one) => [one, glutAt(glut, one, run.turn) + (one === good ? sold : 0)] as const);
  run.world.put(
    marketRecord(
      { hex, turn: run.turn, tons: Object.fromEntries(left.filter(([, tons]) => tons > 0)) },
      keeperOf(run, player),
    ),
  );
  const price = priceAt(hex, run.galaxy.system(hex).profile, good, glutAt(glut, good, run.turn));
  return Math.round(price * (run.colonyAt(hex)?.specialty === "market" ? MARKET_PRICE : 1));
}

export function glutsKnownTo(run: Run, player: number, ships: readonly { route: Route | null }[]): Glut[] {
  const stops = new Set(ships.flatMap(({ route }) => (route?.trades ? route.stops : [])));
  return [...stops].flatMap((hex) => run.world.find("market", Number(hex), keeperOf(run, player))?.glut ?? []);
}
