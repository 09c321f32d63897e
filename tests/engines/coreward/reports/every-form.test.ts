import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { composeReport, mailedReport, printedReport, textOfReport } from "../../../../scripts/coreward.ts";
import { computerOrders } from "../../../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../../../src/engines/coreward/bots/strategies.ts";
import { launchShip } from "../../../../src/engines/coreward/rules/empire/ships.ts";
import { chartGateway } from "../../../../src/engines/coreward/rules/galaxy/gateways.ts";
import { distance, hexesWithin } from "../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { realmOf } from "../../../../src/engines/coreward/rules/galaxy/realms.ts";
import { applyEffect } from "../../../../src/engines/coreward/rules/moderation/effects.ts";
import * as picture from "../../../../src/press/picture.ts";
import { Printer } from "../../../../src/press/printer.ts";
import { aGame, broken, ofType } from "../../../support/game.ts";
import { readPdf } from "../../../support/pdf.ts";

const TURNS = 24;
/** In hexes: more than any map spans. */
const FAR = 20;
const UNFILLED = /undefined|NaN|Infinity|\[object/;
const fitsSchema = new Ajv({ strict: false }).compile(JSON.parse(readFileSync("docs/report.schema.json", "utf8")));
const printer = new Printer({ browser: process.env.TURNSHEET_BROWSER, tagged_pdf: false });
afterAll(() => printer.close());

/** Pixels take most of the time, and whether a drawing can be rendered does not depend on their number. */
function renderingSmall() {
  const { svgToPng } = picture;
  const spy = vi.spyOn(picture, "svgToPng").mockImplementation((svg) => {
    expect(svg).not.toMatch(UNFILLED);
    return svgToPng(svg, 80);
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Ends of gateways and places to be stranded: across the galaxy, at its edge, in another, and in a dimension. */
const FAR_OFF = ["485493", "000500", "050050", "900050", "500998", "950950"];
const backwaterNear = ({ galaxy }, place) =>
  hexesWithin(place, 3).find((hex) => ["C", "D", "E", "X"].includes(galaxy.at(hex)?.profile.starport));

/** Gives a player new ships, which the computer leaves to the test, and their numbers. */
function lend(game, player, ...ships) {
  const numbers = [];
  game.arrange((run) => {
    for (const [shipClass, hex, fields] of ships)
      numbers.push(run.world.put({ ...launchShip(run, player, shipClass, hex), ...fields }).number);
  });
  game.lent.push(...numbers.map((number) => `${player}/${number}`));
  return numbers;
}

/** Each sets something up, and gives the player's orders for it in this turn and the next. */
const VENTURES = [
  function throughAGateway(game, player, far) {
    const { home } = game.view(player);
    game.arrange((run) => chartGateway(run, player, { from: home, to: far, oneWay: false }));
    const [scout] = lend(game, player, ["scout", home]);
    return [far, home].map((to) => `SHIP ${scout} / MOVE ${to}`);
  },
  function towedFromAfar(game, player, far) {
    const [wreck] = lend(game, player, ["scout", far, { damage: [broken("j-drive")] }]);
    return ["HOLD", "MAYDAY"].map((order) => `SHIP ${wreck} / ${order}`);
  },
  function inTowThroughAGateway(game, player, far) {
    const { home } = game.view(player);
    game.arrange((run) => chartGateway(run, player, { from: far, to: home, oneWay: true }));
    const [tug, towed] = lend(game, player, ["explorer", far], ["scout", far]);
    return [`SHIP ${tug} / SURVEY`, `SHIP ${tug} / MOVE ${home} / TOW ${towed}`];
  },
];

function raid(game, player) {
  const [{ hex }] = game.view(3 - player).colonies.slice(-1);
  lend(game, 3 - player, ["frigate", hex]);
  const ships = lend(game, player, ["battleship", hex], ["cruiser", hex], ["transport", hex, { warriors: 1 }]);
  return [`SHIP ${ships[0]} / STANCE ATTACK / SHIP ${ships[2]} / INVADE`];
}

function delve(game, player) {
  const hex = game.garden(player);
  game.arrange((run) => {
    for (const effect of [`place ruin at ${hex}`, `reveal ${hex} to player ${player}`]) applyEffect(run, effect, null);
  });
  const [explorer] = lend(game, player, ["explorer", hex]);
  return [`SHIP ${explorer} / LAND / AIM RUINS / ABORT NEVER / STAY 3`];
}

/** Ships that have served their turn go, so that later ones are not crowded off the maps. */
function recallLent(game) {
  game.arrange((run) => {
    for (const id of game.lent.splice(0)) {
      const ship = run.world.find("ship", ...id.split("/").map(Number));
      if (ship && !ship.party) run.world.remove(ship);
    }
  });
}

/** Two computer players, to whom something far-flung happens every third turn. */
function* viewsOfAGame(seed, start) {
  const game = Object.assign(aGame({ seed, terms: { start, lastTurn: TURNS } }), { lent: [] });
  const plans = { 1: [], 2: [] };
  yield* game.numbers.map(game.view);
  for (let turn = 1; turn <= TURNS; turn++) {
    const round = (turn - 1) / 3;
    if (Number.isInteger(round)) {
      recallLent(game);
      for (const player of game.numbers) {
        const far = backwaterNear(game, FAR_OFF[(round + 3 * player) % FAR_OFF.length]);
        plans[player] = VENTURES[(Math.floor(round / 2) + player) % VENTURES.length](game, player, far);
      }
    }
    if (turn === 3) plans[2] = delve(game, 2);
    if (turn === 18) plans[1] = raid(game, 1);
    if (turn === 21) plans[2] = raid(game, 2);
    const ordersOf = (player) => {
      const view = game.view(player);
      const ships = view.ships.filter(({ number }) => !game.lent.includes(`${player}/${number}`));
      return [
        ...computerOrders({ ...view, ships }, strategyFor(player)),
        ...(plans[player].shift()?.split(" / ") ?? []),
      ];
    };
    yield* game.play({ 1: ordersOf(1), 2: ordersOf(2) }).views;
  }
}

function situationsIn(view, pictures) {
  const [jumps, tows] = [ofType(view, "jumped"), ofType(view, "towed")];
  const isLong = ({ from, to }) => distance(from, to) > FAR;
  const staysInRealm = ({ from, to }) => realmOf(from) === realmOf(to);
  const has = (name) => pictures.some(({ filename }) => name.test(filename));
  return {
    report: true,
    jumpFarFromAShip: jumps.some(({ from, to }) =>
      view.ships.some(({ hex }) => distance(from, hex) > FAR && distance(to, hex) > FAR),
    ),
    gatewayInGalaxy: jumps.filter(isLong).some(staysInRealm),
    gatewayBeyond: !jumps.every(staysInRealm),
    longTow: tows.some(isLong),
    inTow: ofType(view, "took-in-tow").length > 0,
    severalMaps: has(/^map-2/),
    battle: has(/^battle-\d\./),
    invasion: has(/^invasion/),
    surface: has(/^ground-\d-1/),
    ruin: has(/^ground-\d-2/),
    lastReport: view.over,
  };
}

const FLOORS = {
  report: 50,
  jumpFarFromAShip: 5,
  gatewayInGalaxy: 4,
  gatewayBeyond: 4,
  longTow: 3,
  inTow: 3,
  severalMaps: 20,
  battle: 3,
  invasion: 1,
  surface: 8,
  ruin: 3,
  lastReport: 2,
};

test.each(["starship", "homeworld"])("from a %s, every report of a far-flung game has every form", async (start) => {
  const rendering = renderingSmall();
  const counts = {};
  for (const view of viewsOfAGame(`far-flung ${start}`, start)) {
    const report = composeReport(view, "alpha", { name: "Office", address: "gm@example.org" });
    const which = `player ${view.player}, turn ${view.turn}`;
    expect(fitsSchema(JSON.parse(JSON.stringify(report))), which).toBe(true);
    expect(textOfReport(report), which).not.toMatch(UNFILLED);

    rendering.mockClear();
    const mail = await mailedReport(report);
    expect(mail.html, which).not.toMatch(UNFILLED);
    if (!mail.abridged) expect(mail.pictures.length, which).toBe(rendering.mock.calls.length);
    for (const { cid, content } of mail.pictures) {
      expect(mail.html, which).toContain(`cid:${cid}`);
      expect(Buffer.from(content).toString("latin1", 1, 4), which).toBe("PNG");
    }

    const html = printedReport(report, "a4");
    expect(html.replace(/base64,[^)"]*/g, ""), which).not.toMatch(UNFILLED);

    const situations = Object.entries(situationsIn(view, mail.pictures)).flatMap(([name, holds]) =>
      holds ? name : [],
    );
    // The first report with each situation is printed.
    if (situations.some((name) => !counts[name])) {
      const { pages } = await readPdf(await printer.print(html));
      expect(pages.at(-1), which).toContain(`Turn ${view.turn}`);
    }
    for (const name of situations) counts[name] = (counts[name] ?? 0) + 1;
  }
  for (const [name, floor] of Object.entries(FLOORS)) expect(counts[name] ?? 0, name).toBeGreaterThanOrEqual(floor);
});
