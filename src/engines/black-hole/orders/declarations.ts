import type { OrderDeclarations } from "turnsheet/kit";
import { hints, vehicleUnits } from "../report/template.ts";
import type { Orders } from "../rules/turn.ts";
import type { View } from "../rules/view.ts";
import { FIRE } from "./fire.ts";
import { LAND } from "./land.ts";
import { JUMP, MOVE, standingDangers } from "./move.ts";

export const DECLARATIONS: OrderDeclarations<View, Orders> = {
  // FIRE comes after the moves, so that its check knows where each vehicle will stand.
  orders: { LAND, MOVE, JUMP, FIRE },
  units: { VEHICLE: vehicleUnits },
  hints,
  warnings: standingDangers,
};
