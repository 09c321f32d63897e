import { defineGame } from "turnsheet/kit";
import { computerOrders } from "./computer.ts";
import { BLACK_HOLE_OPTIONS } from "./options.ts";
import { FIRE } from "./orders/fire.ts";
import { LAND } from "./orders/land.ts";
import { JUMP, MOVE, standingDangers } from "./orders/move.ts";
import { report } from "./report/report.ts";
import { RULEBOOK } from "./report/rulebook.ts";
import { hints, vehicleUnits } from "./report/template.ts";
import { basesHeld } from "./rules/bases.ts";
import { type Orders, runTurn } from "./rules/turn.ts";
import { type Knowledge, viewOf } from "./rules/view.ts";
import { newWorld, sideOf, type World } from "./rules/world.ts";

export const BLACK_HOLE = defineGame<World, Knowledge, Orders>({
  id: "black-hole",
  title: "Black Hole",
  rulesVersion: 1,
  options: BLACK_HOLE_OPTIONS,
  players: { least: 2, most: 2 },
  turns: 10,

  // FIRE comes after the moves, so that its check knows where each vehicle will stand.
  orders: { LAND, MOVE, JUMP, FIRE },
  units: { VEHICLE: vehicleUnits },
  hints,
  warnings: standingDangers,

  start: newWorld,
  run: runTurn,
  view: viewOf,
  score: (world, player) => basesHeld(world.bases, sideOf(world, player)),

  report,
  rules: RULEBOOK,
  bots: {
    veteran: (view, dice) => computerOrders(view, dice, view.salvos),
    daredevil: (view, dice) => computerOrders(view, dice, []),
  },
  engine: { words: { position: "Cartel", withoutOrders: "your vehicles stand still, and only your lasers fire" } },
});
