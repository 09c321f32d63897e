import { expect, test } from "vitest";
import { composeReport } from "../../../../scripts/coreward.ts";
import { presentDecisions } from "../../../../src/engines/coreward/reports/present/decisions.ts";
import { withDoneTogether } from "../../../../src/engines/coreward/reports/present/outcomes.ts";
import { presentReport } from "../../../../src/engines/coreward/reports/present/report.ts";
import { aGame } from "../../../support/game.ts";

const adviceIn = (view) =>
  presentDecisions(view)
    .map(({ text }) => text)
    .join("\n");

test("a damaged ship that has only to refuel is not told that she cannot jump", () => {
  const game = aGame({ players: 1 });
  const damage = [{ system: "j-drive", unit: 1, state: "damaged", hits: 1 }];
  const { hex } = game
    .view(1)
    .systems.all()
    .find(({ hex, gasGiant }) => gasGiant && hex !== game.view(1).home);
  game.arrange((run) => run.world.put({ ...run.world.get("ship", 1, 1), hex, fuel: 0, damage }));
  expect(game.view(1).ships[0]).toMatchObject({ jump: 1, reachable: [] });
  expect(adviceIn(game.view(1))).toContain("out of fuel, and can fill up here");
  expect(adviceIn(game.view(1))).not.toContain("cannot jump");
});

test("a world under blockade is not told to make the peace that has just been made", () => {
  const view = aGame({ players: 2, terms: { start: "homeworld" } }).view(1);
  const blockaded = {
    ...view,
    colonies: view.colonies.map((colony) => ({ ...colony, blockaded: true })),
    events: [{ type: "blockaded", hex: view.home, by: 2, owner: 1 }],
  };
  const pacts = { offers: [], memories: [], oathbreakers: [], truces: [{ player: 2, lastTurn: 9 }] };
  expect(adviceIn(blockaded)).toContain("make peace");
  expect(adviceIn({ ...blockaded, pacts })).not.toContain("make peace");
});

test("a unit's orders that were simply done share a row of the table", () => {
  const game = aGame({ players: 1 });
  game.play({ 1: 'SHIP 1 / NAME "Tern" / STANCE EVADE / SURVEY' });
  const [row, ...others] = withDoneTogether(presentReport(composeReport(game.view(1))).outcomes);
  expect([row.order.split("; ").sort(), row.result, others]).toEqual([
    ['NAME "Tern"', "STANCE EVADE", "SURVEY"],
    "Done",
    [],
  ]);
});

test("a ship is sent to a yard beyond her jump by a route, which is taken", () => {
  const game = aGame({ players: 1 });
  const damage = [{ system: "j-drive", unit: 1, state: "damaged", hits: 1 }];
  const adviceAt = ({ hex }) => {
    game.arrange((run) => run.world.put({ ...run.world.get("ship", 1, 1), hex, damage }));
    return presentDecisions(game.view(1)).find(({ text }) => text.includes("needs a yard"));
  };
  const advised = game
    .view(1)
    .systems.all()
    .flatMap((system) => {
      const { text, order } = adviceAt(system) ?? {};
      const keyword = order?.split(",")[0];
      const codes =
        text && game.check(1, `SHIP 1 / ${keyword} ${/\((\d+)\)/.exec(text)[1]}`).problems.map(({ code }) => code);
      return text ? [{ keyword, codes }] : [];
    });
  expect(advised.map(({ keyword }) => keyword)).toContain("ROUTE");
  expect(advised.flatMap(({ codes }) => codes)).not.toContain("out-of-range");
});

test("a ship that is under way is told to stop for work where she lies", () => {
  const view = aGame({ players: 1 }).view(1);
  const [ship] = view.ships;
  const damaged = { ...ship, standing: ["ROAM"], damage: [{ system: "j-drive", unit: 1, state: "damaged", hits: 1 }] };
  expect(presentDecisions({ ...view, ships: [damaged] }).map(({ order }) => order)).toContain("CANCEL ROAM, REPAIR");
});
