import type { Route } from "../records.ts";
import type { Run } from "../run.ts";
import type { UnitId } from "../units.ts";
import type { Forecast } from "./forecast.ts";

export interface Keeper {
  standing: string[];
  route?: Route | null;
}

export const routeLine = ({ stops, trades }: Route): string => `${trades ? "TRADE" : "ROUTE"} ${stops.join(" ")}`;

/** All that a ship, colony or player will do unless told otherwise, as order text. */
export const standingLines = ({ standing, route }: Keeper): string[] =>
  route ? [routeLine(route), ...standing] : standing;

export const keeperIn = (forecast: Forecast, { scope, number }: UnitId): Keeper | undefined =>
  scope === "player" ? forecast : (scope === "ship" ? forecast.ships : forecast.colonies).get(number);

/** Changes the standing orders of a unit, if it is still there. */
export function amendStanding(
  run: Run,
  player: number,
  { scope, number }: UnitId,
  amend: (lines: string[]) => string[],
): void {
  const keeper =
    scope === "player"
      ? run.world.find("empire", player)
      : run.world.find(scope === "ship" ? "ship" : "colony", player, number);
  if (keeper) run.world.put({ ...keeper, standing: amend(keeper.standing) });
}
