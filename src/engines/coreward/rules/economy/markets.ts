import type { Hex } from "../galaxy/hex.ts";
import type { RecordOf, Route } from "../records.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { type Glut, GOODS, type Good, glutAt, priceAt } from "./goods.ts";
import { MARKET_PRICE } from "./specialties.ts";

export const marketRecord = (glut: Glut): RecordOf<"market"> => ({
  kind: "market",
  key: keyOf("market", Number(glut.hex)),
  glut,
});

/** The price that a cargo gets, in per cent. The next gets less. */
export function sellAt(run: Run, hex: Hex, good: Good, sold: number): number {
  const glut = run.world.find("market", Number(hex))?.glut;
  const left = GOODS.map((one) => [one, glutAt(glut, one, run.turn) + (one === good ? sold : 0)] as const);
  run.world.put(marketRecord({ hex, turn: run.turn, tons: Object.fromEntries(left.filter(([, tons]) => tons > 0)) }));
  const price = priceAt(hex, run.galaxy.system(hex).profile, good, glutAt(glut, good, run.turn));
  return Math.round(price * (run.colonyAt(hex)?.specialty === "market" ? MARKET_PRICE : 1));
}

export function glutsKnownTo(run: Run, ships: readonly { route: Route | null }[]): Glut[] {
  const stops = new Set(ships.flatMap(({ route }) => (route?.trades ? route.stops : [])));
  return [...stops].flatMap((hex) => run.world.find("market", Number(hex))?.glut ?? []);
}
