import { expect, test } from "vitest";
import { ruinInWords } from "../../../../../src/engines/coreward/reports/expedition/ruin-map.ts";
import { amendChart } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { systemIn } from "../../../../../src/engines/coreward/rules/empire/navigation.ts";
import { knowsWayOut } from "../../../../../src/engines/coreward/rules/expedition/ruins/map.ts";
import { hasSurface, holdings } from "../../../../../src/engines/coreward/rules/expedition/world/land.ts";
import { hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { applyEffect } from "../../../../../src/engines/coreward/rules/moderation/effects.ts";
import { Run } from "../../../../../src/engines/coreward/rules/run.ts";
import { viewOf } from "../../../../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../../../../src/engines/coreward/rules/world.ts";
import { aBattlefield, aGame, broken, ofType } from "../../../../support/game.ts";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Each week of a party's stay in a ruin: the view, and the map and party as they are stored. */
function weeksInARuin(seed) {
  const game = aGame({ seed, players: 1 });
  const run = new Run(game.world, game.next());
  const hex = hexesWithin(game.view(1).home, 12).find((near) => {
    const system = game.galaxy.at(near);
    return system && hasSurface(system) && !system.surface.life && !holdings(run, system).ruin;
  });
  game.withShip(1, { hex }).arrange((run) => {
    for (const effect of [`place ruin at ${hex}`, `reveal ${hex} to player 1`]) applyEffect(run, effect, null);
  });
  return ["SHIP 1 / LAND / AIM RUINS / ABORT NEVER / STAY 4", "", ""].map((orders) => {
    game.play({ 1: orders });
    const records = game.world.all();
    const map = records.find(({ kind }) => kind === "chart").systems.at(hex).ground.ruin;
    const ship = records.find(({ kind }) => kind === "ship");
    return { hex, records, occasion: game.next(), map, ship, view: game.view(1) };
  });
}

const weeks = upTo(60).flatMap((seed) => weeksInARuin(`ruin ${seed}`));
const mapIn = ({ view, hex }) => systemIn(view, hex).ground.ruin;

test("a report is the same however the ruin's builders numbered and ordered what the party has seen", () => {
  for (const { hex, records, occasion, map, ship, view } of weeks) {
    const other = (id) => (id === null ? null : 500 - 7 * id);
    const ruin = {
      ...map,
      sections: map.sections.map((section) => ({ ...section, id: other(section.id) })),
      ways: map.ways.map((way, at) => ({ ...way, id: 90 - at, from: other(way.from), to: other(way.to) })).reverse(),
    };
    const run = new Run(new MemoryWorld(records), occasion);
    amendChart(run, 1, hex, { ground: { ...systemIn(view, hex).ground, ruin } });
    if (ship.party) run.world.put({ ...ship, party: { ...ship.party, section: other(ship.party.section) } });
    expect(JSON.stringify(viewOf(run, 1, view.events))).toBe(JSON.stringify(view));
  }
  const count = (has) => weeks.filter(({ map }) => has(map)).length;
  expect(count(({ ways }) => ways.some(({ riddle }) => riddle))).toBeGreaterThan(20);
  expect(count(({ ways }) => ways.some(({ kind }) => kind === "untried"))).toBeGreaterThan(80);
  expect(count(({ sections }) => sections.some(({ id }) => id >= sections.length))).toBeGreaterThan(50);
});

test("rooms and ways are numbered without gaps, and the map still says what the party saw and where it is", () => {
  const listed = (map) => ruinInWords(map).map((line) => line.split(/: |, /).sort());
  for (const week of weeks) {
    const [seen, { map, ship, view }] = [mapIn(week), week];
    expect(seen.sections.map(({ id }) => id)).toEqual(upTo(map.sections.length));
    expect(seen.ways.map(({ id }) => id)).toEqual(upTo(map.ways.length));
    expect(listed(seen)).toEqual(listed(map));
    const [section, stored] = [view.ships[0].party?.section ?? null, ship.party?.section ?? null];
    const placeOf = ({ sections }, at) => ({ ...sections.find(({ id }) => id === at), id: at === null });
    expect(placeOf(seen, section)).toEqual(placeOf(map, stored));
    expect(knowsWayOut(seen, section)).toBe(knowsWayOut(map, stored));
  }
  expect(weeks.filter(({ ship }) => ship.party?.section > 0).length).toBeGreaterThan(80);
});

test("the numbers of missiles, fighters and sand do not count those that a blind fleet missed", () => {
  const idsIn = (seen) => [...new Set(ofType(seen, "tracks").flatMap(({ ordnance }) => ordnance.map(({ id }) => id)))];
  let withGaps = 0;
  for (const seed of upTo(25)) {
    const game = aBattlefield([["battleship"], ["destroyer", "destroyer", "frigate"]], { seed: `blind ${seed}` });
    game.withShip(1, { damage: [broken("sensors", "disabled")] }, 2);
    const { events } = game.play({ 2: "SHIP 2 / STANCE ATTACK" });
    for (const player of game.numbers) {
      const launched = idsIn({ events: events.filter(({ seenBy }) => seenBy.includes(player)) });
      expect(idsIn(game.view(player))).toEqual(upTo(launched.length));
      if (player === 1 && Math.max(...launched) > launched.length) withGaps++;
    }
  }
  expect(withGaps).toBeGreaterThan(3);
});

test("sightings do not tell in which order another player's ships were built", () => {
  const sighted = (fleet) =>
    aBattlefield([["scout"], fleet])
      .view(1)
      .sightings.map(({ hex, what }) => `${what} at ${hex}`);
  const fleet = ["scout", "cruiser", "frigate"];
  expect(sighted(fleet)).toHaveLength(3);
  expect(sighted(fleet)).toEqual(sighted(fleet.toReversed()));
});
