import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../../kit/orders/spelling.ts";
import { fold } from "../../../../../kit/orders/typography.ts";
import type { KnownSystem } from "../../empire/knowledge.ts";
import { findSystem } from "../../empire/navigation.ts";
import type { View } from "../../view.ts";
import { refuse } from "../declaration.ts";

/** A charted star, by its hex or name. Of namesakes, one that `isNear` is meant. */
export function findStar(
  keyword: string,
  written: string,
  view: View,
  advice: () => string,
  isNear: (system: KnownSystem) => boolean = () => true,
): KnownSystem | Refusal {
  // Reports write a place as "Kelmar (503498)", and players copy that.
  const hex = /(?<!\d)(\d{3})[ ,.\p{Pd}]?(\d{3})(?!\d)/u.exec(written);
  const number = hex && `${hex[1]}${hex[2]}`;
  const label = number === written ? "" : fold(hex ? written.replace(hex[0], "").replace(/[()]/g, "") : written);
  const numbered = number ? [findSystem(view, number) ?? []].flat() : view.systems;
  const matches = numbered.filter((system) => (label === "" ? hex : system.name.toLowerCase() === label));
  const near = matches.filter(isNear);
  if (near.length > 1) {
    const hexes = either(near.map((system) => system.hex));
    return refuse("ambiguous-star", `More than one star is called ${written}. Give its hex: ${hexes}.`);
  }
  const star = near[0] ?? matches[0];
  if (star) return star;

  const guess = hex
    ? null
    : likeliest(
        written,
        view.systems.map(({ name }) => name),
      );
  return refuse(
    "unknown-star",
    `Your chart has no star "${excerpt(written)}". ${guess ? `Did you mean ${guess}?` : advice()}`.trim(),
    guess ? `${keyword} ${guess}` : undefined,
  );
}
