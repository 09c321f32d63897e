import { defineGame } from "turnsheet/kit";
import { computerOrders } from "./computer.ts";
import { BLACK_HOLE_OPTIONS } from "./options.ts";
import { DECLARATIONS } from "./orders/declarations.ts";
import { report } from "./report/report.ts";
import { RULEBOOK } from "./report/rulebook.ts";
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

  ...DECLARATIONS,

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
  engine: {
    client: { script: "black-hole" },
    words: { position: "Cartel", withoutOrders: "your vehicles stand still, and only your lasers fire" },
  },
});
