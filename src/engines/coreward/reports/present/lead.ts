import { groupBy } from "../../../../kit/index.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import type { View } from "../../rules/view.ts";
import { given } from "../../rules/words.ts";
import type { WholeReport } from "../document.ts";
import { WORDINGS } from "./news.ts";
import { presentTreasury } from "./treasury.ts";
import { inTurn, type News } from "./words.ts";

function word<Type extends ObservedEvent["type"]>(type: Type, event: EventOf<Type>, view: View): News | null {
  const news = WORDINGS[type](event, view);
  if (news?.headline && !news.hex) news.hex = placeOf(event, view);
  return news;
}

function placeOf(event: ObservedEvent, { ships, colonies }: View): Hex | undefined {
  if ("hex" in event && event.hex) return event.hex;
  if ("gateway" in event) return event.gateway.from;
  if ("to" in event && typeof event.to === "string") return event.to;
  const numberOf = (unit: unknown): unknown => unit instanceof Object && "number" in unit && unit.number;
  const [units, number] =
    "colony" in event ? [colonies, numberOf(event.colony)] : [ships, "ship" in event && numberOf(event.ship)];
  return units.find((unit) => unit.number === number)?.hex;
}

/** Past so many, only grave news is told. The sections that follow still show what came of the rest. */
const MOST_TOLD = 10;
const GRAVE = 7;
const MOST_IN_A_LINE = 5;

function routineLines(items: readonly News[]): string[] {
  return [...groupBy(items, ({ under }) => under)].map(([label, alike]) => {
    const parts = alike.slice(0, MOST_IN_A_LINE + 1).map(({ text }) => text);
    if (alike.length > parts.length) parts[MOST_IN_A_LINE] = `${alike.length - MOST_IN_A_LINE} more`;
    return `${label}: ${parts.join("; ")}`;
  });
}

/** The headline's story, the rest of what changed the player's position by weight, and then a line for each kind of routine work. */
export function presentNews(view: WholeReport): { headline: string; place: Hex | null; news: string[] } {
  const items = given(view.events.map((event) => word(event.type, event, view))).sort((a, b) => b.weight - a.weight);
  const lead = items.find(({ headline }) => headline);
  const isLead = (item: News): boolean => item === lead || (item.under !== undefined && item.under === lead?.under);
  const [leading, rest] = [items.filter(isLead), items.filter((item) => !isLead(item))];
  const told = rest
    .filter(({ under }) => !under)
    .filter(({ weight }, index) => index < MOST_TOLD - 1 || weight > GRAVE);
  const quiet = inTurn(
    view,
    "Your ships held their positions, and nothing disturbed them.",
    "It was a week of watches kept and logs written up.",
    "The sensors showed nothing that they had not shown before.",
    "Nothing came, and nothing went.",
  );
  return {
    headline: lead?.headline ?? "All quiet",
    place: lead?.hex ?? null,
    news: given([
      ...(lead?.under ? routineLines(leading) : [lead?.text]),
      ...told.map(({ text }) => text),
      items.length === 0 && quiet,
      view.rulings.some(({ answer }) => answer) && "The moderator has answered your special action.",
      ...routineLines(rest.filter(({ under }) => under)),
      presentTreasury(view),
    ]),
  };
}
