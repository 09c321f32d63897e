import { BLACK_HOLE } from "../../../src/engines/black-hole/engine.ts";
import { FIRE } from "../../../src/engines/black-hole/orders/fire.ts";
import { LAND } from "../../../src/engines/black-hole/orders/land.ts";
import { JUMP, MOVE } from "../../../src/engines/black-hole/orders/move.ts";
import { vehicleUnits } from "../../../src/engines/black-hole/report/template.ts";
import { runTurn } from "../../../src/engines/black-hole/rules/turn.ts";
import { viewOf } from "../../../src/engines/black-hole/rules/view.ts";
import { newWorld } from "../../../src/engines/black-hole/rules/world.ts";
import { orderReader } from "../../../src/kit/index.ts";
import { setDice } from "../../support/dice.ts";

const reader = orderReader({ orders: { LAND, MOVE, JUMP, FIRE }, units: { VEHICLE: vehicleUnits } });
const players = [
  { player: 1, name: "Ann" },
  { player: 2, name: "Bob" },
];

/** Bare ground but for these: "A1 PSV 0508", "B2 HEV 0510 laser", or the salvo "S1 0101 SE 2" of two missiles. */
export function aRing(counters = [], terrain = {}) {
  const occasion = { turn: 1, lastTurn: 10, players, terms: {}, log() {} };
  const world = newWorld({ ...occasion, dice: () => setDice([], 1) });
  world.terrain = { mountains: [], craters: [], ...terrain };
  world.salvosLaunched = 10;
  for (const [id, ...rest] of counters.map((counter) => counter.split(" "))) {
    const [[hex, heading, missiles], [kind, at, weapon = "missile"]] = [rest, rest];
    if (id[0] === "S") world.salvos.push({ id, side: "A", hex, heading, missiles: Number(missiles) });
    else world.vehicles.push({ id, side: id[0], number: Number(id[1]), kind, hex: at, weapon, hasFired: false });
  }
  for (const { side, number } of world.vehicles) world.cartels[side].landed = number;
  const view = (player = 1) => ({ ...viewOf(world, player, occasion), ...players[player - 1], turn: 1, over: false });
  return {
    world,
    view,
    places: () => Object.fromEntries([...world.vehicles, ...world.salvos].map(({ id, hex }) => [id, hex])),
    check: (text) => BLACK_HOLE.check(text.split(" / "), view(), []),
    /** Every die shows `face`. */
    turn(a = "", b = "", face = 1) {
      const orders = [a, b].flatMap((text, seat) =>
        reader.read(view(seat + 1), [text.split(" / ")]).orders.map((order) => ({ ...order, player: seat + 1 })),
      );
      runTurn(world, orders, { ...occasion, dice: () => setDice([], face) });
      return this.places();
    },
  };
}
