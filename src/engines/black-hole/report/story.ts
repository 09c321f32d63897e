import { capital, inWords, listOf, literal, several } from "turnsheet/kit";
import { basesHeld } from "../rules/bases.ts";
import type { Blow, Burst, Event } from "../rules/events.ts";
import { rivalOf, type Side } from "../rules/vehicles.ts";
import type { View } from "../rules/view.ts";

// A turn's events in words, as Markdown.

export const blowsIn = (events: readonly Event[]): Blow[] =>
  events.flatMap((event) => (event.type === "burst" ? event.blows : event.type === "shot" ? event.blow : []));

const whose = ({ side }: { side: Side }, view: View): string => (side === view.side ? "your" : "their");

/** Two blows may destroy one vehicle at once. */
export function lossesOf(side: Side, { events }: View): number {
  const struck = blowsIn(events).filter((blow) => blow.side === side && blow.kind && blow.isDestroyed);
  const swallowed = events.filter((event) => event.type === "jumped" && event.side === side && !event.to);
  return new Set(struck.map(({ target }) => target)).size + swallowed.length;
}

function verdict({ leader, side, bases, rival }: View): string {
  if (!leader) return "The game is drawn";
  const [won, lost] = [basesHeld(bases, leader), basesHeld(bases, rivalOf(leader))];
  return `${leader === side ? "You win" : `${literal(rival)} wins`}, by ${several(won, "base")} to ${lost > 0 ? inWords(lost) : "none"}`;
}

function ownGoals(view: View): string[] {
  const struck = view.events.flatMap((event) =>
    event.type === "burst" && event.impulse
      ? event.blows.filter(({ side, kind, isDestroyed }) => side === event.side && kind && isDestroyed)
      : [],
  );
  return struck.slice(0, 1).map((blow) => `${whose(blow, view)} own salvo comes round on ${blow.target}`);
}

export function headline(view: View): string {
  const { events, side, turn, over } = view;
  if (over) return verdict(view);
  if (turn === 0) return "Choose your force, and where it lands";
  const taken = (by: Side) =>
    events.flatMap((event) => (event.type === "taken" && event.side === by ? event.base : []));
  const [won, ceded, kills, losses] = [
    taken(side),
    taken(rivalOf(side)),
    lossesOf(rivalOf(side), view),
    lossesOf(side, view),
  ];
  const bases = [won.length > 0 && `you take ${listOf(won)}`, ceded.length > 0 && `they take ${listOf(ceded)}`];
  const tolls =
    kills === losses
      ? [kills > 0 && `each side loses ${several(kills, "vehicle")}`]
      : [
          kills > 0 && `they lose ${several(kills, "vehicle")}`,
          losses > 0 && `you lose ${kills > 0 ? inWords(losses) : several(losses, "vehicle")}`,
        ];
  const [news] = [bases, ownGoals(view), tolls].map((parts) => parts.filter(Boolean).join(", and ")).filter(Boolean);
  if (news) return capital(news);
  if (events.some(({ type }) => type === "shot" || type === "launched")) return "Shots are fired, and nobody falls";
  return events.some(({ type }) => type === "landed") ? "Vehicles come down on the ring" : "The guns are silent";
}

/** Blows fall together, so one may come after another has done the work. */
function isWasted(blow: Blow, { events }: View): boolean {
  const all = blowsIn(events);
  return all.slice(0, all.indexOf(blow)).some(({ target, isDestroyed }) => target === blow.target && isDestroyed);
}

const BAULKS = {
  gone: "is gone by then",
  unseen: "is out of sight",
  weak: "is too far off, or too well sheltered, to be harmed",
};

function blowInWords(blow: Blow, view: View): string {
  const { kind, target, odds, roll, isDestroyed } = blow;
  const [name, dice] = [
    kind ? `${whose(blow, view)} ${kind} ${target}` : `salvo ${target}`,
    `(${odds} in 6 to destroy; rolled ${roll})`,
  ];
  if (!isDestroyed) return `${capital(name)} comes through ${dice}.`;
  return kind ? `**${capital(name)} is destroyed** ${dice}.` : `${capital(name)} is set off ${dice}.`;
}

function burstInWords({ hex, cause, blows }: Burst, view: View): string {
  const how = {
    vehicle: "strikes at",
    mountain: "bursts on the mountain at",
    laser: "goes up at",
    burst: "goes up at",
  }[cause];
  return [
    `${how} ${hex}.`,
    ...blows
      .filter((blow) => (blow.kind || blow.isDestroyed) && !isWasted(blow, view))
      .map((blow) => blowInWords(blow, view)),
  ].join(" ");
}

function eventInWords(event: Event, view: View): string | null {
  const owner = capital(whose(event, view));
  switch (event.type) {
    case "jumped":
      return event.to
        ? `${owner} PSV ${event.vehicle} jumps across the hole, from ${event.from} to ${event.to}.`
        : `**${owner} PSV ${event.vehicle} jumps from ${event.from}, and falls into the black hole.**`;
    case "baulked": {
      const fires = view.events.some((one) => one.type === "shot" && one.vehicle === event.vehicle);
      const instead = fires ? "takes the nearest enemy that it can harm" : "finds no other target";
      return `${event.target} ${BAULKS[event.why]}, so your ${event.vehicle} ${instead}.`;
    }
    case "shot":
      if (isWasted(event.blow, view)) return `${owner} ${event.vehicle} fires its laser at ${event.blow.target} too.`;
      return `${owner} ${event.vehicle} fires its laser ${event.range > 0 ? `at range ${event.range}` : "point-blank"}. ${blowInWords(event.blow, view)}`;
    case "burst": {
      const launch = view.events.find((one) => one.type === "launched" && one.salvo === event.salvo);
      const source =
        launch?.type === "launched"
          ? `from ${launch.vehicle}`
          : event.impulse
            ? `in impulse ${event.impulse} of its orbit`
            : "in orbit";
      return `${owner} salvo ${event.salvo}, ${source}, ${burstInWords(event, view)}`;
    }
    case "taken":
      return `**${event.side === view.side ? "You take" : "They take"} ${event.base}${event.isFromRival ? ` from ${event.side === view.side ? "them" : "you"}` : ""}.**`;
    default:
      return null;
  }
}

/** In the order of the turn, with the routine in a line for each sort. */
export function story(view: View): string[] {
  const { events, side, salvos } = view;
  const told = (isBase: boolean) =>
    events.filter(({ type }) => (type === "taken") === isBase).flatMap((event) => eventInWords(event, view) ?? []);
  const misses = events.flatMap((event) =>
    event.type === "launched" && salvos.some(({ id }) => id === event.salvo)
      ? `${event.salvo} from ${event.vehicle}`
      : [],
  );
  const landings = [side, rivalOf(side)].flatMap((one) => {
    const landed = events.flatMap((event) =>
      event.type === "landed" && event.side === one ? `${event.kind} ${event.vehicle} at ${event.hex}` : [],
    );
    return landed.length > 0 ? `${one === side ? "You" : "They"} land ${listOf(landed)}.` : [];
  });
  const moves = [side, rivalOf(side)].flatMap((one) => {
    const moved = events.flatMap((event) =>
      event.type === "moved" && event.side === one
        ? `${event.vehicle} from ${event.path[0]} to ${event.path.at(-1)}`
        : [],
    );
    return moved.length > 0 ? `${one === side ? "You" : "They"} move ${listOf(moved)}.` : [];
  });
  return [
    ...moves,
    ...told(false),
    ...(misses.length > 0
      ? [
          `${capital(several(misses.length, "salvo meets", "salvos meet"))} nothing, and ${misses.length > 1 ? "stay" : "stays"} in orbit: ${listOf(misses)}.`,
        ]
      : []),
    ...landings,
    ...told(true),
  ];
}
