import { expect, test } from "vitest";
import { enterDealing } from "../../src/office/accounts/accounts.ts";
import { siteFor } from "../../src/web/app.ts";
import { Limits } from "../../src/web/limits.ts";
import { aCorewardOffice, anOffice, NO_BROWSER, PASSWORDS } from "../support/office.ts";
import { aSite } from "../support/site.ts";

/** Asks every route that the site has, with each value for its blanks. Those that sign out go last. */
async function* everyAnswer({ office }, visitor, values) {
  const routes = siteFor({ office, limits: new Limits() }).routes.filter(({ method }) => method !== "ALL");
  const all = { number: [1], file: ["index.html", "gazette-1.html", "deadlines.ics"], ...values };
  const filled = (path) => {
    const [blank, name] = /:(\w+)(?:\{[^/]*\})?/.exec(path) ?? [];
    return blank ? (all[name] ?? ["x"]).flatMap((value) => filled(path.replace(blank, value))) : [path];
  };
  const asked = new Set(routes.flatMap(({ method, path }) => filled(path).map((one) => `${method} ${one}`)));
  for (const route of [...asked].sort((a, b) => a.includes("sign-out") - b.includes("sign-out"))) {
    const [method, path] = route.split(" ");
    const queries = path.endsWith("/report") ? values.turn.map((turn) => `?turn=${turn}`) : [];
    for (const query of ["", ...queries]) {
      const body = method === "POST" ? JSON.stringify({ text: "", turn: 9 }) : undefined;
      yield { route: route + query, ...(await visitor.ask(method, path + query, body)) };
    }
  }
}

async function routesTelling(secret, ...asking) {
  const routes = [];
  for await (const { route, text } of everyAnswer(...asking)) if (secret.test(text)) routes.push(route);
  return routes;
}

const BOTH = { game: ["alpha"], player: [1, 2], turn: [0, 1, 2, 3] };

test("no route gives another player's report, orders, address, name or money", async () => {
  const desk = await anOffice({ env: NO_BROWSER, game: { fees: "per-turn" } });
  await enterDealing(desk.office, "2", "payment", "76.54");
  await desk.send(2, "918273");
  await desk.play();
  await desk.send(2, "645342");
  const site = await aSite(desk);
  const theirs = /918273|645342|76\.54|player2@|Captain 2/;
  for (const visitor of [site.visitor(), await site.player(1), site.program(1), site.program(2, PASSWORDS[1])])
    expect(await routesTelling(theirs, desk, visitor, BOTH)).toEqual([]);
  expect(await routesTelling(theirs, desk, await site.player(2), BOTH)).toEqual(
    expect.arrayContaining(["GET /account", "GET /play/alpha/2/on-file", "GET /play/alpha/2/reports/1/report.json"]),
  );
  expect(site.faults).toEqual([]);
});

test("no route gives a draft until it is released", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  await desk.send(1, "400000 / 55123");
  await desk.run();
  const site = await aSite(desk);
  const telling = async () => [
    ...(await routesTelling(/455,?123/, desk, await site.player(1), BOTH)),
    ...(await routesTelling(/455,?123/, desk, site.program(1), BOTH)),
  ];
  expect(await telling()).toEqual([]);
  expect((await site.program(1).get("/api/games/alpha/report?turn=1")).status).toBe(404);
  await desk.release();
  expect(await telling()).toContain("GET /api/games/alpha/report");
});

test("no route gives a held report, nor does the checker, until it is paid for", async () => {
  const desk = await aCorewardOffice({ env: NO_BROWSER, game: { fees: "per-turn", creditLimit: "10" } });
  for (let turn = 1; turn <= 4; turn++) {
    await desk.send(1, `TURN ${turn} / SHIP 1 / NAME Ship${turn}of4`);
    await desk.play();
  }
  const site = await aSite(desk);
  const telling = async () => {
    const values = { ...BOTH, player: [1], turn: [4] };
    return [
      ...(await routesTelling(/Ship4of4/, desk, await site.player(1), values)),
      ...(await routesTelling(/Ship4of4/, desk, site.program(1), values)),
    ];
  };
  expect(await telling()).toEqual([]);
  expect((await site.program(1).get("/api/games/alpha/report")).status).toBe(402);
  await enterDealing(desk.office, "1", "payment", "30");
  expect(await telling()).toEqual(
    expect.arrayContaining(["POST /play/alpha/1/check", "GET /play/alpha/1", "GET /play/alpha/1/glances/4"]),
  );
});

test("every route answers alike of a private game and of none, and of a player and of nobody", async () => {
  const desk = await anOffice({ env: NO_BROWSER, game: { public: false } });
  const site = await aSite(desk);
  const answers = async (visitor, game, player) => {
    const all = [];
    for await (const { status, text } of everyAnswer(desk, visitor, { game: [game], player: [player], turn: [0] }))
      all.push(`${status} ${text.replace(`value="${game}"`, "").replace(`value="${player}"`, "")}`);
    return all;
  };
  expect(await answers(site.visitor(), "alpha", 2)).toEqual(await answers(site.visitor(), "omega", 7));
  expect(await answers(site.program(2, "wrong"), "alpha", 2)).toEqual(
    await answers(site.program(7, "wrong"), "alpha", 7),
  );
  // The walk through the routes saves the settings form, which must not pass for a difference.
  await (await site.player(1)).post("/settings");
  expect(await answers(await site.player(1), "alpha", 2)).toEqual(await answers(await site.player(1), "alpha", 7));
});

test("no form says who has an account", async () => {
  const site = await aSite(await anOffice({ started: false }));
  for (const [path, form] of [
    ["/link", {}],
    ["/sign-up", { game: "alpha", name: "Somebody" }],
  ]) {
    const answerTo = async (email) => {
      const { status, text } = await site.visitor().post(path, { ...form, email });
      return [status, text.replace(email, "")];
    };
    const fiveTo = (email) => Promise.all([1, 2, 3, 4, 5].map(() => answerTo(email)));
    expect(await fiveTo("player1@example.org")).toEqual(await fiveTo("nobody@example.org"));
  }
});

test("one who takes a position over reads none of its former holder's messages or money", async () => {
  const desk = await aCorewardOffice({ env: NO_BROWSER, game: { fees: "per-turn" } });
  await enterDealing(desk.office, "1", "payment", "86.54");
  await desk.send(1, "SPECIAL / Dig for the zinc spoon. / END SPECIAL");
  await desk.resolve("special-action", "answer", { text: "You find the zinc spoon." });
  await desk.play();
  const site = await aSite(desk);
  const [former, values] = [/zinc spoon|76\.54|":7654|player1@/, { ...BOTH, player: [1], turn: [1] }];
  expect(await routesTelling(former, desk, await site.player(1), values)).not.toEqual([]);
  await desk.command(
    ..."player replace alpha 1 --name Heir --email heir@example.org --password amber-stoat".split(" "),
  );
  expect(await routesTelling(former, desk, await site.player(1, "amber-stoat"), values)).toEqual([]);
});
