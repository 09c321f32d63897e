import { count, type Unit } from "turnsheet/kit";
import { threatTo } from "../rules/orbits.ts";
import { FIGURES, KINDS, MOST_VEHICLES } from "../rules/vehicles.ts";
import { isLastToCome, type View } from "../rules/view.ts";

// What the order template and the sheet say of a position.

export const vehicleUnits = ({ vehicles, salvos }: View): Unit[] =>
  vehicles.map(({ id, number, weapon, kind, hex }) => {
    const threat = threatTo(salvos, hex, []);
    return {
      number,
      alias: id,
      name: `${weapon} ${kind}`,
      about: `at ${hex}${threat ? `, in the way of salvo ${threat.salvo.id}` : ""}`,
    };
  });

const canBuy = ({ points, vehicles }: View): boolean =>
  vehicles.length < MOST_VEHICLES && KINDS.some((kind) => FIGURES[kind].price.missile <= points);

export const hints = (view: View): string[] =>
  canBuy(view) && !isLastToCome(view) ? [`You have ${count(view.points, "point")} to spend on LAND orders.`] : [];
