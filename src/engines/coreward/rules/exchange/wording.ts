import { className } from "../empire/classes.ts";
import { ADVANCES, HIGHEST_LEVEL } from "../empire/technology.ts";
import type { View } from "../view.ts";
import type { Lot, Prize } from "./lots.ts";
import { prizesOf } from "./lots.ts";

function prizeWords(prize: Prize): string {
  switch (prize.kind) {
    case "glory":
      return `${prize.glory} glory in ${prize.road}`;
    case "research":
      return `${prize.points} points of research in ${prize.field}`;
    case "advance":
      return `the advance of ${prize.advance.replace("-", " ")} (${ADVANCES[prize.advance]})`;
    case "verse":
      return `verse ${prize.verse} of the Song`;
    case "ship":
      return `${prize.class === "explorer" ? "an" : "a"} ${className(prize.class)} with her crew`;
  }
}

export const lotWords = (lot: Lot): string => prizesOf(lot).map(prizeWords).join(", and ");

export const isOfNoUse = (view: View, lot: Lot): boolean => prizesOf(lot).every((prize) => hasAlready(view, prize));

export function hasAlready({ advances, glory, technology }: View, prize: Prize): boolean {
  if (prize.kind === "advance") return advances.includes(prize.advance);
  if (prize.kind === "verse") return glory?.verses.includes(prize.verse) ?? false;
  return prize.kind === "research" && technology[prize.field] === HIGHEST_LEVEL;
}
