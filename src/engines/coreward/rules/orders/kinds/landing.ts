import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../../kit/orders/spelling.ts";
import { fold } from "../../../../../kit/orders/typography.ts";
import { barToLanding } from "../../combat/ship/condition.ts";
import { placeName, systemIn } from "../../empire/navigation.ts";
import type { Failure } from "../../events.ts";
import { REDEMPTION, redeem } from "../../expedition/captives.ts";
import { groundOf } from "../../expedition/grounds.ts";
import { canPickUp, gearCost, newParty, PARTY_SIZE, partyFrom, setDown, takeAboard } from "../../expedition/landing.ts";
import { runTheGauntlet } from "../../expedition/orbit.ts";
import { knowsWayOut, riddlesOn } from "../../expedition/ruins/map.ts";
import type { Ground, Party } from "../../expedition/state.ts";
import { CELLS, type Cell } from "../../expedition/world/cells.ts";
import { hasSurface } from "../../expedition/world/land.ts";
import { PRICES } from "../../expedition/world/storied.ts";
import { TERRAINS } from "../../expedition/world/tables.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import type { ShipView, View } from "../../view.ts";
import { sentences } from "../../words.ts";
import { noArgument, spend } from "../arguments.ts";
import { isRefusal, priceOnly, refuse, shipOrder } from "../declaration.ts";
import { failureToLand, refusalToLand } from "./fitness.ts";
import { MISSILE_WARNING } from "./survey.ts";

function cellNamed(written: string): Cell | undefined {
  const name = written.replace(/^(to|at|on|hex) |[ -]/gi, "").toUpperCase();
  return CELLS.find((cell) => cell === name);
}

/** A hex of the player's map, by its letter and number, its terrain or its name. The least explored comes first. */
function knownCell(keyword: string, written: string, ground: Ground | null, place: string): { cell: Cell } | Refusal {
  const cells = Object.entries(ground?.cells ?? {}).sort(
    ([a, one], [b, other]) => one.days - other.days || a.localeCompare(b),
  );
  if (cells.length === 0)
    return refuse(
      "not-surveyed",
      `You have no map of ${place} yet, so you cannot choose a place. LAND alone lets the party choose.`,
      keyword === "LAND" ? "LAND" : undefined,
    );
  const cell = cellNamed(written);
  const word = fold(written.replace(/^((to|at|on|in|the) )+/i, ""));
  const found = cells.find(([id, { name, terrain }]) => (cell ? id === cell : fold(name) === word || terrain === word));
  if (found) return { cell: found[0] };
  if (cell)
    return refuse("unknown-place", `${cell} is not on your map of ${place}. Land in a hex that is, and MARCH there.`);
  const terrain = TERRAINS.find((one) => one === word);
  if (!terrain) {
    const guess = likeliest(word, [...TERRAINS, ...cells.map(([, { name }]) => name)])?.toUpperCase();
    const advice = guess
      ? `did you mean ${guess}?`
      : `give a hex such as ${cells[0]?.[0]}, a terrain or a region of your map.`;
    return refuse("bad-argument", `${keyword} ${excerpt(written)}: ${advice}`, guess && `${keyword} ${guess}`);
  }
  const terrains = [...new Set(cells.map(([, known]) => known.terrain))];
  return refuse("no-such-terrain", `${place} has no ${terrain} on your map, only ${either(terrains, "and")}.`);
}

function refusalOfLanding(ship: ShipView, view: View): Refusal | null {
  const { profile, surface } = systemIn(view, ship.hex);
  if (ship.party) {
    const advice =
      ship.party.hex === ship.hex ? "It goes on by its standing orders; RECALL brings it up." : "Go back for it first.";
    return refuse("party-down", `The ship has a party down on ${placeName(view, ship.party.hex)} already. ${advice}`);
  }
  if (profile && !hasSurface({ profile, surface })) {
    const why =
      profile.size === 0 ? "is a belt of rocks, with no surface to land on" : "has a surface that no suit could stand";
    return refuse("no-surface", `${placeName(view, ship.hex)} ${why}.`);
  }
  if (partyFrom(ship).length < PARTY_SIZE.least)
    return refuse("too-few-crew", "Too many of the crew are wounded or gone to spare a landing party.");
  return refusalToLand(ship, view);
}

export const LAND = shipOrder<Cell | null>({
  syntax: "LAND [place]",
  help: "Sends a party down, for a week unless you order STAY. Name a hex, terrain or region of your map, or let the party choose.",
  example: "LAND MOUNTAINS",
  phase: "landings",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    const { ground } = systemIn(view, ship.hex);
    const site =
      refusalOfLanding(ship, view) ?? (argument === "" ? { cell: null } : knownCell("LAND", argument, ground, place));
    if (isRefusal(site)) return site;
    const party = newParty(ship, site.cell ?? "");
    const refusal = spend(forecast, "Heavy gear", gearCost(party));
    if (refusal) return refusal;
    ship.party = party;
    ship.crew = ship.crew.filter((person) => !party.people.includes(person));

    const where = site.cell ? `, at ${site.cell} (${ground?.cells[site.cell]?.terrain})` : "";
    const absent = ship.plan.party.filter((name) => !party.people.some((person) => person.name === name));
    const meaning = sentences(
      `Land a party of ${party.people.length} on ${place}${where}, under ${party.people[0]?.name}.`,
      absent.length > 0 && `${either(absent, "and")} cannot go.`,
      ship.plan.aim === "ruins" && !ground?.ruin && "You know of no ruin there yet, so it will explore.",
      ship.plan.aim === "rescue" && !ground?.captives.length && "You know of nobody there to rescue.",
      ground?.lore && MISSILE_WARNING,
    );
    return { argument: cellNamed(argument) ?? argument.toUpperCase(), meaning, details: site.cell };
  },
  effect(run, ship, cell) {
    if (!hasSurface(run.galaxy.system(ship.hex))) return { reason: "no-surface" };
    const failure =
      failureToLand(run, ship) ??
      (ship.party || partyFrom(ship).length < PARTY_SIZE.least ? { reason: "no-crew" as const } : null);
    if (!failure) setDown(run, ship, cell);
    return failure;
  },
});

const LONGEST_ANSWER = 60;
const NO_PARTY = refuse("no-party", "The ship has no party down. Add LAND.");

function sendOn(run: Run, ship: Ship, change: Partial<Party>): Failure | null {
  if (!ship.party) return { reason: "no-party" };
  run.world.put({ ...ship, party: { ...ship.party, ...change, done: false } });
  return null;
}

export const MARCH = shipOrder({
  syntax: "MARCH place",
  help: "Sends the party to another hex of the surface map, such as C3, known or not.",
  example: "MARCH C3",
  phase: "expeditions",
  check({ argument }, { party }, { view }) {
    if (!party) return NO_PARTY;
    const cell = cellNamed(argument);
    if (!cell && /^\w?\W?\d*$/.test(argument))
      return refuse("bad-argument", "MARCH needs a hex from A1 to G5, or a terrain or region of your map.");
    const goal = cell
      ? { cell }
      : knownCell("MARCH", argument, systemIn(view, party.hex).ground, placeName(view, party.hex));
    return isRefusal(goal)
      ? goal
      : { argument: goal.cell, meaning: `Send the party to ${goal.cell}.`, details: goal.cell };
  },
  effect: (run, ship, goal) => sendOn(run, ship, { goal }),
});

export const PRESS_ON = shipOrder({
  syntax: "PRESS ON",
  help: "The party goes on through this week whatever its losses, in spite of ABORT and STAY, and then stays down for one more. It still comes up when it has what it came for.",
  phase: "expeditions",
  check({ argument }, { party }) {
    if (!party) return NO_PARTY;
    const meaning = "Have the party go on all week, whatever its losses, and stay down.";
    return noArgument("PRESS ON", argument.replace(/^on$/i, "")) ?? { argument: "ON", meaning, details: null };
  },
  effect: (run, ship) => sendOn(run, ship, { pressesOn: true }),
});

export const ANSWER = shipOrder({
  syntax: "ANSWER words",
  help: "What the party says to a riddle door that it has read. One answer a turn.",
  example: "ANSWER 42",
  phase: "expeditions",
  check(written, { party, plan }, { view }) {
    const argument = written.argument.replace(/^is /, "");
    if (!party) return NO_PARTY;
    if (riddlesOn(systemIn(view, party.hex).ground?.ruin ?? null).length === 0)
      return refuse("no-riddle", `You know of no riddle door on ${placeName(view, party.hex)}.`);
    if (plan.aim !== "ruins") return refuse("no-riddle", "The party must be in the ruin to answer. Add AIM RUINS.");
    if (argument === "" || argument.length > LONGEST_ANSWER)
      return refuse("bad-argument", `ANSWER needs the answer, in up to ${LONGEST_ANSWER} characters.`);
    return {
      argument,
      meaning: `Say "${excerpt(argument)}" to the door. The report will tell whether it opened.`,
      details: argument,
    };
  },
  effect: (run, ship, answer) => sendOn(run, ship, { answer, goal: null }),
});

export const RECALL = shipOrder({
  syntax: "RECALL",
  help: "Brings the party up before the ship moves. If the ship is elsewhere, the party stops and waits for it.",
  phase: "transfers",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const { party } = ship;
    if (!party) return refuse("no-party", "The ship has no party down.");
    const refusal = noArgument("RECALL", argument);
    if (refusal) return refusal;
    const { ground, profile } = systemIn(view, party.hex);
    const place = placeName(view, party.hex);
    if (!knowsWayOut(ground?.ruin ?? null, party.section))
      return {
        meaning: "The party knows no way out of the ruin. It will look for one, and then come up if the ship is there.",
        details: null,
      };
    if (party.hex !== ship.hex || barToLanding(ship, (profile?.atmosphere ?? 0) > 0))
      return { meaning: `The party will wait on ${place} until the ship is there and able to land.`, details: null };
    forecast.coins += party.coins;
    Object.assign(ship, { party: null, crew: [...ship.crew, ...party.people] });
    return { meaning: `Bring the party up from ${place}.`, details: null };
  },
  foreseen: priceOnly,
  effect(run, ship) {
    const { party } = ship;
    if (!party) return { reason: "no-party" };
    const isOut = knowsWayOut(groundOf(run, ship.owner, party.hex).ruin, party.section);
    if (isOut && canPickUp(run, ship, party)) takeAboard(run, ship, party);
    else run.world.put({ ...ship, party: { ...party, done: true } });
    return null;
  },
});

export const REDEEM = shipOrder({
  syntax: "REDEEM",
  help: `Buys back from this world's natives the captives that you know of, yours first, at ${REDEMPTION} credits a head, and picks up castaways.`,
  phase: "surveys",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    const { captives = [], lore = null } = systemIn(view, ship.hex).ground ?? {};
    if (captives.length === 0 || forecast.redeemed.has(ship.hex))
      return refuse("no-captives", `You know of nobody held or cast away on ${place}.`);
    const count = (some: typeof captives): number => some.reduce((sum, held) => sum + held.count, 0);
    const held = count(captives.filter(({ heldBy }) => heldBy));
    const [purse, each, money] = lore
      ? [forecast.coins, PRICES.captive, lore.money]
      : [forecast.credits, REDEMPTION, "credits"];
    const bought = Math.max(0, Math.min(held, Math.floor(purse / each)));
    const fetched = count(captives) - held + bought;
    if (fetched === 0) {
      const only = lore ? `Only ${money} buy anything on ${place}. ` : "";
      return refuse(
        "cannot-afford",
        `${only}A captive costs ${each} ${money}, and you have ${purse} aboard. ${ship.party?.coins ? "RECALL brings up what the party has." : "You could LAND with AIM RESCUE instead."}`,
      );
    }
    const refusal = noArgument("REDEEM", argument) ?? refusalToLand(ship, view);
    if (refusal) return refusal;
    if (!lore) forecast.credits -= bought * each;
    forecast.redeemed.add(ship.hex);
    const price = bought === 0 ? "" : `, for ${bought * each} ${money}`;
    return { meaning: `Fetch ${fetched} of the ${count(captives)} on ${place}${price}.`, details: bought };
  },
  effect(run, ship, most) {
    const failure =
      failureToLand(run, ship) ??
      (redeem(run, ship.owner, ship.hex, most) ? null : { reason: "no-prisoners" as const });
    if (!failure) runTheGauntlet(run, ship, 1, "redeem");
    return failure;
  },
});
