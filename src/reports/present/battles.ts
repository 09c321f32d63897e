import {
  type BattleOutcome,
  type Combatant,
  type EventOf,
  type ObservedEvent,
  placeName,
  type Section,
  systemIn,
  type View,
} from "../../game/index.ts";
import { damageName } from "./units.ts";
import { capital, className, eventsOf, inWords, listOf, playerName, several, systemName, vary } from "./words.ts";

const OUTCOMES: Record<BattleOutcome, string> = { held: "Stood her ground", escaped: "Broke away", beaten: "Beaten" };
const SECTIONS: Record<Section, string> = {
  engineering: "the engines",
  control: "the control spaces",
  main: "the main hull",
  fuel: "the fuel tanks",
  weaponry: "the gun deck",
};

type Ending = EventOf<"battle-ended">;

function verdictOf({ outcomes }: Ending, player: number): { headline: string; text: string } {
  const ours = outcomes.filter(({ ship }) => ship.owner === player).map(({ outcome }) => outcome);
  const theirs = outcomes.filter(({ ship }) => ship.owner !== player).map(({ outcome }) => outcome);
  if (!ours.includes("held")) {
    return ours.includes("beaten")
      ? { headline: "Defeat", text: "You were beaten" }
      : { headline: "Escape", text: "You got away" };
  }
  if (theirs.includes("held")) return { headline: "Battle", text: "Neither side gave way" };
  return { headline: "Victory", text: theirs.includes("beaten") ? "You beat them" : "They fled" };
}

export function battleNews(ending: Ending, view: View): { weight: number; headline: string; text: string } {
  const { hex, outcomes } = ending;
  const { headline, text } = verdictOf(ending, view.player);
  const ours = outcomes.filter(({ ship }) => ship.owner === view.player).map(({ ship }) => ship.name);
  const foes = [...new Set(outcomes.map(({ ship }) => ship.owner))].filter((owner) => owner !== view.player);
  const hits = (type: "hit" | "hit-seen"): number =>
    eventsOf(view, type).filter((hit) => hit.hex === hex && (type === "hit" || hit.from.owner === view.player)).length;
  const score = `You scored ${several(hits("hit-seen"), "hit")} and took ${hits("hit") > 0 ? inWords(hits("hit")) : "none"}`;
  return {
    weight: 9,
    headline: `${headline} at ${systemIn(view, hex).name}`,
    text: `${listOf(ours)} met ${listOf(foes.map((foe) => playerName(view, foe)))} in battle at ${placeName(view, hex)}. ${score}. ${text}.`,
  };
}

function harmDone({ target, struck, damage, fuelLost, sleepersLost }: EventOf<"hit">): string {
  if (struck === "fuel") return fuelLost > 0 ? `${fuelLost} tons of fuel lost` : "an empty tank holed";
  if (!damage) return struck === "no-effect" ? "no harm done" : "no further harm";
  const deaths = sleepersLost > 0 ? `, killing ${several(sleepersLost, "sleeper")}` : "";
  return `our ${damageName(target, damage)} ${damage.state}${deaths}`;
}

/** One ship's shots at another, and what was seen of them. */
interface Salvo {
  first: EventOf<"shot">;
  results: string[];
}

function salvoText({ first, results }: Salvo, nameOf: (ship: Combatant) => string, player: number): string {
  const { from, target, returnFire, segment } = first;
  const opening = vary(segment, "fired on", "turned her lasers on", "fired at");
  const firing = `${nameOf(from)} ${returnFire ? vary(segment, "returned fire", "answered", "fired back") : `${opening} ${nameOf(target)}`}`;
  if (results.length === 0) return `${firing}${vary(segment, " and missed", ", without a hit")}.`;
  const times = ["once", "twice"][results.length - 1] ?? `${inWords(results.length)} times`;
  const unique = [...new Set(results)];
  return `${firing} and hit ${times}${target.owner === player ? `: ${unique.join(", ")}` : `, in ${listOf(unique)}`}.`;
}

function narrate(events: ObservedEvent[], nameOf: (ship: Combatant) => string, player: number): string {
  const told: (string | Salvo)[] = [];
  for (const event of events) {
    const last = told.at(-1);
    const salvo = typeof last === "object" ? last : null;
    if (event.type === "shot") {
      const continues = salvo?.first.from.tag === event.from.tag && salvo.first.target.tag === event.target.tag;
      if (!continues) told.push({ first: event, results: [] });
    } else if (event.type === "hit") salvo?.results.push(harmDone(event));
    else if (event.type === "hit-seen") salvo?.results.push(SECTIONS[event.section]);
    else if (event.type === "break-off")
      told.push(`${nameOf(event.ship)} ${event.escaped ? "broke away" : "ran, but could not open the range"}.`);
    else if (event.type === "damage-control" && event.repaired)
      told.push(`Damage control on ${nameOf(event.ship)} restored the ${systemName(event.system)}.`);
  }
  return told.map((item) => capital(typeof item === "string" ? item : salvoText(item, nameOf, player))).join(" ");
}

export function presentBattles(view: View) {
  return view.events.flatMap((began, start) => {
    if (began.type !== "battle-began") return [];
    const later = view.events.slice(start);
    const [ending] = eventsOf({ events: later }, "battle-ended");
    if (!ending) return [];
    const events = later.slice(0, later.indexOf(ending));
    const ships = ending.outcomes.map(({ ship }) => ship);
    const isOurs = (ship: Combatant): boolean => ship.owner === view.player;
    const nameOf = (ship: Combatant): string =>
      ships.some((other) => other.tag !== ship.tag && other.name === ship.name)
        ? `${isOurs(ship) ? "our" : "their"} ${ship.name}`
        : ship.name;
    const sideName = (player: number): string => (player === view.player ? "you" : playerName(view, player));
    const shots = eventsOf({ events }, "shot");

    return {
      title: `${verdictOf(ending, view.player).headline} at ${placeName(view, began.hex)}`,
      opening:
        `${capital(listOf(began.sides.filter(({ aggressor }) => aggressor).map(({ player }) => sideName(player))))} gave the order to fire. ` +
        `As the intruder, ${sideName(began.sides[0]?.player ?? view.player)} acted first.`,
      ships: ending.outcomes.map(({ ship, outcome }) => ({
        name: ship.name,
        class: className(ship.class),
        owner: capital(sideName(ship.owner)),
        shots: shots.filter(({ from }) => from.tag === ship.tag).length,
        scored: shots.filter(({ from, hit }) => hit && from.tag === ship.tag).length,
        taken: shots.filter(({ target, hit }) => hit && target.tag === ship.tag).length,
        outcome: OUTCOMES[outcome],
      })),
      segments: Array.from({ length: ending.segments }, (_, index) => ({
        time: `0:${index}0`,
        text: narrate(
          events.filter((event) => "segment" in event && event.segment === index + 1),
          nameOf,
          view.player,
        ),
      })).filter(({ text }) => text !== ""),
      closing: `${verdictOf(ending, view.player).text}.`,
    };
  });
}
