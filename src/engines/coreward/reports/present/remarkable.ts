import { placeName } from "../../rules/empire/navigation.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf } from "./words.ts";

/** A first contact or a great find, for the moderator to embellish. */
export function remarkableIn(view: View): string[] {
  const inDiaries = eventsOf(view, "expedition-day").flatMap(({ hex, happenings }) =>
    happenings.flatMap((happening) => {
      const world = placeName(view, hex);
      if (happening.kind === "secret-found") return `The secret of ${world}`;
      return happening.kind === "people" && happening.firstWords
        ? `First contact with the ${happening.people} of ${world}`
        : [];
    }),
  );
  const finds = eventsOf(view, "boon").map(
    ({ hex, source }) => `${source === "ruin" ? "The vault of" : "The laboratory's report on"} ${placeName(view, hex)}`,
  );
  return [...inDiaries, ...finds];
}
