import { count, refuse, sumOf } from "turnsheet/kit";
import { cellOf, type Hex, hexAt, INSIDE, isInside } from "../rules/ring.ts";
import { BASES, type Terrain } from "../rules/terrain.ts";
import { FIGURES, KINDS, MOST_VEHICLES, WEAPONS } from "../rules/vehicles.ts";
import { isLastToCome } from "../rules/view.ts";
import { A_HEX, type Declaration, hexCalled } from "./arguments.ts";

/** The nearest that one can land to each base, from either side. */
export const landingSites = ({ mountains }: Terrain) =>
  BASES.flatMap(({ name, hex: base }) =>
    [
      { edge: "N", row: INSIDE.firstRow - 1 },
      { edge: "S", row: INSIDE.lastRow + 1 },
    ].flatMap(({ edge, row }) => {
      const hex: Hex | undefined = [0, 1]
        .map((aside) => hexAt(cellOf(base).column + aside, row))
        .find((one) => !mountains.includes(one));
      return hex ? { base: name, edge, hex } : [];
    }),
  );

export const LAND: Declaration<"LAND"> = {
  syntax: "LAND [LASER] PSV|MPV|HEV hex",
  help: "Buys a vehicle, and sets it down on the outside at the end of the turn. It needs no heading.",
  example: "LAND LASER MPV 1504",
  aliases: ["BUY"],
  most: MOST_VEHICLES,
  check(words, { view, earlier }) {
    words.skip("A", "AN", "MISSILE");
    const isNamedFirst = words.has("LASER");
    const kind = words.oneOf("a kind of vehicle", KINDS);
    const weapon = isNamedFirst || words.has("LASER") ? "laser" : "missile";
    words.skip("AT", "ON", "IN");
    const hex = words.take(A_HEX, hexCalled);
    if (isInside(hex))
      return refuse(
        `${hex} is on the inside. Land in rows 01 to 0${INSIDE.firstRow - 1} or ${INSIDE.lastRow + 1} to 15.`,
      );
    if (view.terrain.mountains.includes(hex)) return refuse(`${hex} is a mountain.`);

    const bought = earlier.flatMap(({ keyword, details }) => (keyword === "LAND" ? details : []));
    if (view.vehicles.length + bought.length >= MOST_VEHICLES)
      return refuse(`You can have only ${MOST_VEHICLES} vehicles at once.`);
    const [price, left] = [
      FIGURES[kind].price[weapon],
      view.points - sumOf(bought, (one) => FIGURES[one.kind].price[one.weapon]),
    ];
    if (price > left) return refuse(`A ${weapon} ${kind} costs ${price} points, and you have ${left} left.`);
    const number = view.landed + bought.length + 1;
    const caveat = isLastToCome(view) ? " The game ends before it can act." : "";
    return {
      meaning: `Land a ${weapon} ${kind} at ${hex}, as vehicle ${number}. It costs ${count(price, "point")}, which leaves ${left - price}.${caveat}`,
      details: { number, kind, weapon, hex },
    };
  },
  choices: (view) =>
    (isLastToCome(view) ? [] : landingSites(view.terrain)).flatMap(({ base, edge, hex }) =>
      WEAPONS.flatMap((weapon) =>
        KINDS.map((kind) => {
          const name = weapon === "laser" ? `LASER ${kind}` : kind;
          return {
            argument: `${name} ${hex}`,
            label: `${name} (${FIGURES[kind].price[weapon]})`,
            note: `${hex}, ${edge} of ${base}`,
          };
        }),
      ),
    ),
};
