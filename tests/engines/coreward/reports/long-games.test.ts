import { describe, expect, test } from "vitest";
import { repeatsIn } from "../../../../scripts/balance/freshness.ts";
import { computerGame } from "../../../../scripts/computer-game.ts";
import { composeReport, textOfReport } from "../../../../scripts/coreward.ts";
import { presentNews } from "../../../../src/engines/coreward/reports/present/lead.ts";
import { presentReport } from "../../../../src/engines/coreward/reports/present/report.ts";
import { apartAt, distance, hexesWithin } from "../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { seedFrom } from "../../../../src/kit/dice.ts";
import { inWords } from "../../../../src/press/words.ts";
import { ofType } from "../../../support/game.ts";

const PLAYERS = [1, 2, 3, 4, 5, 6, 7, 8].map((player) => ({ player, name: `Ruler ${"ABCDEFGH"[player - 1]}` }));
const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
const flat = (text) => text.replace(/\s+/g, " ");

describe.each(["starship", "homeworld"])("over a long game from a %s", (start) => {
  const terms = { start, lastTurn: 24, winningWorlds: null, victory: "glory" };
  const reports = [...computerGame(seedFrom(`true and fresh ${start}`), PLAYERS, 24, terms)]
    .flatMap(({ views }) => views.map((view) => composeReport(view)))
    .map((report) => ({ report, page: presentReport(report), text: textOfReport(report) }));

  test("at most 30% of a report's sentences were in its player's last three", () => {
    const shares = PLAYERS.flatMap(({ player }) =>
      repeatsIn(reports.filter(({ report }) => report.player === player).map(({ text }) => text)).map(
        ({ all, repeated }) => repeated.length / all.length,
      ),
    );
    expect(shares.length).toBeGreaterThan(100);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.3);
  });

  test("a battle's news, table and account give one count of hits, and no victory is without a shot", () => {
    const battles = reports.flatMap(({ page }) =>
      page.battles.map((battle) => ({ battle, news: page.news.join(" ") })),
    );
    expect(battles.length).toBeGreaterThan(3);
    for (const { battle, news } of battles) {
      const own = battle.ships.filter(({ owner }) => owner === "You");
      const [scored, taken] = [total(own, "scored"), total(own, "taken")];
      if (scored + taken > 0)
        expect(news).toContain(
          `scored ${inWords(scored)} hit${scored === 1 ? "" : "s"} and took ${taken ? inWords(taken) : "none"}`,
        );
      expect(Number(/You: (\d+) hit/.exec(battle.why)?.[1] ?? 0)).toBe(scored);
      if (battle.title.startsWith("Victory"))
        expect(total(battle.ships, "shots") + total(battle.ships, "scored")).toBeGreaterThan(0);
    }
  });

  test("the news of a party counts each of its people once, as its diary tells of them", () => {
    const parties = reports.flatMap(({ report, page }) =>
      ofType(report, "party-reported").flatMap(({ ship, newLosses }, index, all) => {
        if (newLosses === 0 || all.some((other, at) => at !== index && other.ship.number === ship.number)) return [];
        const days = ofType(report, "expedition-day").filter((day) => day.ship.number === ship.number);
        return { days, news: page.news.find((line) => line.startsWith(`The party from ${ship.name} on`)) };
      }),
    );
    expect(parties.length).toBeGreaterThan(3);
    for (const { days, news } of parties) {
      const fates = new Map();
      JSON.stringify(days, (key, value) => {
        if (key === "casualties")
          for (const { name, health } of value) fates.set(name, health === "dead" ? "killed" : "hurt");
        if (key === "taken" || key === "who") for (const name of [value].flat()) fates.set(name, "taken captive");
        return value;
      });
      for (const fate of ["hurt", "killed", "taken captive"]) {
        const people = [...fates.values()].filter((one) => one === fate).length;
        expect(new RegExp(`(\\w+) ${fate}`).exec(news)?.[1], news).toBe(people > 0 ? inWords(people) : undefined);
      }
    }
  });

  test("the figures at the head are those of the tables, and of the last report", () => {
    for (const { report, page, text } of reports) {
      const head = Object.fromEntries(page.standing.map(({ label, value }) => [label, value]));
      const earning = page.colonies.filter(({ notes }) => !/^Blockaded/.test(notes));
      if (page.colonies.length > 0) expect(head.Income).toBe(total(earning, "output") - report.upkeep);
      const before = reports.find(
        (other) => other.report.player === report.player && other.report.turn === report.turn - 1,
      );
      if (!before) continue;
      expect(Number(/Credits, (-?\d+) to/.exec(text)?.[1] ?? head.Credits)).toBe(before.report.credits);
      const paid = ofType(report, "surveyed").filter(({ fee }) => fee > 0).length;
      expect(head.Surveys).toBe(before.report.glory.surveys + paid);
    }
  });

  test("one of a thing is not plural, good air is mild, and nothing is surveyed again", () => {
    for (const { text, page } of reports) {
      expect(
        flat(text).match(
          /.{20}(?<![\d,.]|player |ship |colony |turn |verse |level )\b(1|one) (hexes|credits|turns(?! up)|companies|factories|hits|points|shots|stars|tons|settlers)\b/i,
        )?.[0],
      ).toBeUndefined();
      expect(flat(text)).not.toMatch(/surveyed .{1,20} again/);
      for (const { facts } of page.surveys) {
        const fact = (name) => facts.find(({ label }) => label === name).value;
        if (fact("Air") === "good") expect(fact("Climate")).toMatch(/^(cold|mild|hot)/);
      }
    }
  });

  test("no advice is to settle a poor world, or to do what stands already", () => {
    for (const { report, page } of reports)
      for (const { text, order } of page.decisions) {
        expect(Number(/settle .*, for (\d+) credits/.exec(text)?.[1] ?? 10)).toBeGreaterThanOrEqual(10);
        const ship = report.ships.find(({ name }) => text.startsWith(`${name}:`));
        expect(ship?.standing ?? []).not.toContain(order);
        expect(report.ships.map(({ route }) => route && !route.trades && `ROUTE ${route.stops.at(-1)}`)).not.toContain(
          order,
        );
      }
  });

  test("the stars that a ship is said to reach are in her table", () => {
    const counts = reports.flatMap(({ page }) =>
      page.ships.flatMap(({ name, destinations, alsoInReach }) => {
        const advice = page.decisions.find(({ text }) => text.startsWith(`${name}: `) && text.includes("unsurveyed"));
        const unsurveyed = destinations.filter(({ notes }) => /unvisited|not surveyed/i.test(notes));
        return advice && !alsoInReach ? [[advice.text, `${name}: ${inWords(unsurveyed.length)} unsurveyed`]] : [];
      }),
    );
    expect(counts.length).toBeGreaterThan(10);
    for (const [advice, byTable] of counts) expect(advice).toContain(byTable);
  });

  test("no two surveys of one report tell the same feature", () => {
    for (const { page } of reports) {
      const told = page.surveys.flatMap(({ description }) => description.split(/(?<=\.) /));
      const features = told.filter((sentence) => sentence && !sentence.startsWith("The survey"));
      expect(new Set(features).size).toBe(features.length);
    }
  });

  test("no player has two ships or two worlds of one name", () => {
    for (const { report } of reports)
      for (const units of [report.ships, report.colonies])
        expect(new Set(units.map(({ name }) => name)).size).toBe(units.length);
  });

  test("a headline about a place says which, and its story comes first", () => {
    const placed = reports
      .map(({ report }) => ({ report, ...presentNews(report) }))
      .filter(({ headline }) => / (on|at|of) \p{Lu}\w+$/u.test(headline));
    const stars = placed.filter(({ report, headline }) =>
      report.systems.all().some(({ name }) => headline.endsWith(` ${name}`)),
    );
    expect(stars.length).toBeGreaterThan(20);
    for (const { report, headline, place, news } of stars)
      for (const words of [headline, news[0]]) expect(words).toContain(report.systems.worldAt(place).name);
  });
});

test.each([
  [7, 2],
  [19, 4],
  [37, 6],
  [61, 8],
])("of %i things, none is at two hexes within %i of each other", (length, within) => {
  const items = Array.from({ length }, (_, index) => index);
  for (const middle of ["500500", "123877"]) {
    const alike = hexesWithin(middle, within + 1).filter((hex) => apartAt(hex, items) === apartAt(middle, items));
    expect(new Set(alike.map((hex) => distance(hex, middle)))).toEqual(new Set([0, within + 1]));
  }
});
