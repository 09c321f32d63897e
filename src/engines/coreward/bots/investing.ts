import type { DoctrineName, WorkName } from "../rules/economy/institutions.ts";
import { openDoctrines, openWorks, TURNS_FOR_A_WORK, WORKS } from "../rules/economy/institutions.ts";
import { SETTLERS_TO_SPECIALISE, SPECIALTY_NAMES, SPECIALTY_PRICE } from "../rules/economy/specialties.ts";
import type { Road } from "../rules/glory/roads.ts";
import { canFinish, outputAs } from "../rules/orders/kinds/institutions.ts";
import type { Council } from "./council.ts";

const DOCTRINES_FOR: Record<Road, DoctrineName[]> = {
  discovery: ["pathfinders", "slipways", "thrift", "domes"],
  trade: ["carriers", "slipways", "thrift", "orbitals"],
  building: ["prefabs", "arks", "orbitals", "ramparts"],
  war: ["gunnery", "slipways", "conscription", "thrift"],
};

/** A specialty must pay for itself in so many turns. */
const PAYBACK = 10;

function specialise(council: Council): void {
  const { view, sheet } = council;
  for (const world of view.colonies) {
    if (
      world.specialty ||
      world.subjects ||
      world.settlers < SETTLERS_TO_SPECIALISE ||
      council.credits < SPECIALTY_PRICE
    )
      continue;
    const [best = "farms"] = [...SPECIALTY_NAMES].sort((a, b) => outputAs(view, world, b) - outputAs(view, world, a));
    const isPort =
      council.strategy.road === "trade" &&
      view.ships.some(({ route }) => route?.trades && route.stops.includes(world.hex));
    if (!isPort && PAYBACK * (outputAs(view, world, best) - world.output) < SPECIALTY_PRICE) continue;
    council.credits -= SPECIALTY_PRICE;
    sheet.write(`COLONY ${world.number}`, `SPECIALISE ${isPort ? "MARKET" : best.toUpperCase()}`);
  }
}

/** Those that are begun first, and then those of its own road. */
function fundWorks(council: Council): void {
  const { view, strategy, sheet } = council;
  const turnsLeft = (view.terms.lastTurn ?? Number.POSITIVE_INFINITY) - view.turn;
  const paid = (work: WorkName): number => view.funded?.[work] ?? 0;
  const pace = (work: WorkName): number => WORKS[work].price / TURNS_FOR_A_WORK;
  const rank = (work: WorkName): number =>
    (paid(work) > 0 ? 0 : 4) +
    ((WORKS[work].road ?? strategy.road) === strategy.road ? 0 : 1) +
    WORKS[work].price / 1000;
  const works = openWorks(view.institutions ?? []).filter((work) => canFinish(view, work));
  const reserve = turnsLeft <= TURNS_FOR_A_WORK ? 0 : council.income / 2;
  for (const work of works.sort((a, b) => rank(a) - rank(b))) {
    const spare = Math.floor(council.credits - reserve);
    if (spare < (paid(work) > 0 ? 1 : pace(work))) continue;
    const credits = Math.min(spare, pace(work), WORKS[work].price - paid(work));
    council.credits -= credits;
    sheet.write("", `FUND ${work.toUpperCase()} ${credits}`);
  }
}

/** Spends what is left when its worlds and ships have had theirs. */
export function invest(council: Council): void {
  const { view, strategy, sheet } = council;
  const open = openDoctrines(view.institutions ?? [], view.technology);
  const doctrine = DOCTRINES_FOR[strategy.road].find((name) => open.includes(name));
  if (doctrine) sheet.write("", `ADOPT ${doctrine.toUpperCase()}`);
  if (view.colonies.length === 0) return;
  specialise(council);
  fundWorks(council);
}
