import type { Order, Turn } from "turnsheet/kit";
import { settleBases } from "./bases.ts";
import { isSeenBy } from "./events.ts";
import { fireLasers } from "./lasers.ts";
import { type Launch, launchSalvos } from "./launches.ts";
import { moveAll } from "./movement.ts";
import type { Hex } from "./ring.ts";
import { FIGURES, type Side, type Vehicle } from "./vehicles.ts";
import { type Run, sideOf, type World } from "./world.ts";

type Landing = Pick<Vehicle, "number" | "kind" | "weapon" | "hex">;

/** What each order's check hands on to the turn. */
export interface Orders {
  LAND: Landing;
  MOVE: { route: Hex[] };
  JUMP: { to: Hex };
  FIRE: Launch | { target: string };
}

type Given = Order<Orders> & { player: number };

export function runTurn(world: World, orders: Given[], { dice, log, players }: Turn): void {
  world.events = [];
  const run: Run = {
    world,
    dice,
    tell(event) {
      world.events.push(event);
      const seenBy = players.map(({ player }) => player).filter((player) => isSeenBy(sideOf(world, player), event));
      log(event.type, { ...event, seenBy });
    },
  };
  const { routes, jumps, targets, launches, landings } = sorted(world, orders);
  moveAll(run, routes, jumps);
  // All fire at once, so a vehicle that a laser destroys has launched already.
  const launched = launches.filter(({ vehicle }) => world.vehicles.includes(vehicle));
  fireLasers(run, targets);
  launchSalvos(run, launched);
  for (const landing of landings) land(run, landing);
  settleBases(run);
  world.vehicles.sort((a, b) => a.side.localeCompare(b.side) || a.number - b.number);
}

function sorted(world: World, orders: readonly Given[]) {
  const [routes, jumps, targets] = [new Map<Vehicle, Hex[]>(), new Map<Vehicle, Hex>(), new Map<Vehicle, string>()];
  const launches: (Launch & { vehicle: Vehicle })[] = [];
  const landings: (Landing & { side: Side })[] = [];
  for (const { keyword, details, player, unit } of orders) {
    const side = sideOf(world, player);
    const vehicle = world.vehicles.find((one) => one.side === side && one.number === unit);
    if (keyword === "LAND") landings.push({ ...details, side });
    else if (!vehicle) throw new Error(`Player ${player} has no vehicle ${unit}`);
    else if (keyword === "MOVE") routes.set(vehicle, details.route);
    else if (keyword === "JUMP") jumps.set(vehicle, details.to);
    else if ("target" in details) targets.set(vehicle, details.target);
    else launches.push({ ...details, vehicle });
  }
  return { routes, jumps, targets, launches, landings };
}

function land({ world, tell }: Run, landing: Landing & { side: Side }): void {
  const { side, number, kind, weapon, hex } = landing;
  const id = `${side}${number}`;
  world.cartels[side].points -= FIGURES[kind].price[weapon];
  world.cartels[side].landed++;
  world.vehicles.push({ id, ...landing, hasFired: false });
  tell({ type: "landed", vehicle: id, side, kind, hex });
}
