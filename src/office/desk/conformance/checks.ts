import { isDeepStrictEqual } from "node:util";
import { TurnsheetError } from "../../../base/errors.ts";
import type { Engine } from "../../../kit/engine.ts";
import { fileLine } from "../../../kit/orders/prose.ts";
import { fittingPlayerCount, wrongPlayerCount } from "../../../kit/player-count.ts";
import { strictStyle } from "../../../press/omissions.ts";
import { fileOf } from "../../games/files.ts";
import { tryEffects } from "../../games/state.ts";
import { writing } from "../../home/office.ts";
import { takeOrderText } from "../../orders/keyboard.ts";
import { listOutbox, showOutboxItem } from "../../outbox/list.ts";
import { reportInWords } from "../../outbox/report-forms.ts";
import { makeRulebook } from "../../outbox/rulebooks.ts";
import { addPlayers, dropPlayer } from "../../players/players.ts";
import { orderSheet } from "../../post/sheets.ts";
import { findReport } from "../../turns/draft-reports.ts";
import { endGame } from "../../turns/game-end.ts";
import { storeManuscripts } from "../../turns/manuscripts.ts";
import { verifyGame } from "../../turns/replay.ts";
import { rerunTurn } from "../../turns/rerun.ts";
import { runDraft } from "../../turns/run.ts";
import { discardTurn } from "../../turns/turn.ts";
import { createGame, type NewGame } from "../games.ts";

import { plain, TrialGame } from "./trial-game.ts";

// What every engine must do, tried through a real office.

const BAD_ORDERS = [
  "",
  "END",
  "\0\u202e\ud800",
  '"',
  "TURN",
  "TURN 99999999999",
  "{{x}} <b> $(x) __proto__",
  "9".repeat(400),
  "x\n".repeat(6000),
  "é ".repeat(5000),
];

function expect(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

export interface Check {
  name: string;
  /** Without it, every engine must pass. */
  claimed?(engine: Engine): unknown;
  run(game: TrialGame): Promise<void>;
  settings?: NewGame;
  comparesRuns?: boolean;
}

export const CHECKS: Check[] = [
  {
    name: "the same inputs give the same results",
    comparesRuns: true,
    async run(game) {
      const twin = await new TrialGame(game.office, game.engine, game.given).start();
      for (const one of [game, twin]) await one.play(3);
      expect(
        isDeepStrictEqual(await game.state(), await twin.state()),
        "Two games with one seed came to different states.",
      );
      expect(
        isDeepStrictEqual(await game.documents(), await twin.documents()),
        "Two games with one seed gave different reports.",
      );
    },
  },
  {
    name: "a run gives each player a report of that turn",
    async run(game) {
      await game.play();
      expect(
        (await game.documents()).every(({ turn }) => turn === 1),
        "A player had no document for turn 1.",
      );
    },
  },
  {
    name: "a discarded draft leaves nothing",
    comparesRuns: true,
    async run(game) {
      await game.order();
      const drafted = async () =>
        (await runDraft(game.office, game.name)) &&
        plain((await findReport(game.office, game.name, 1, { draft: true })).report.document);
      const [before, first] = [await game.state(), await drafted()];
      await discardTurn(game.office, game.name);
      expect(isDeepStrictEqual(await game.state(), before), "The state was changed.");
      expect(isDeepStrictEqual(await drafted(), first), "The next draft came out otherwise.");
    },
  },
  {
    name: "a rerun restores the state",
    comparesRuns: true,
    async run(game) {
      await game.play();
      const before = await game.state();
      await game.play();
      const { differ } = await rerunTurn(game.office, game.name, "A trial");
      expect(isDeepStrictEqual(await game.state(), before), "Taking a turn back did not restore the state before it.");
      expect(differ?.length === 0, "The turn came out otherwise the second time.");
    },
  },
  {
    name: "bad orders never throw",
    async run(game) {
      for (const text of BAD_ORDERS) await takeOrderText(game.office, game.name, 1, text, true);
      await runDraft(game.office, game.name);
    },
  },
  {
    name: "the template, sent back as it is, orders nothing",
    // A game's own template may come with routine orders in it.
    claimed: ({ grammar }) => !grammar.ownForm,
    async run(game) {
      const { document, cover } = await game.report();
      expect(!(await game.engine.check(cover.template.slice(1), document, [])).usable, "It was taken for orders.");
    },
  },
  {
    name: "reports, the welcome letter and the sheet can be made",
    async run(game) {
      await game.play();
      const [report, style, seat] = [await game.report(), strictStyle(), await game.seat()];
      const { subject, text, html, print } = await game.engine.renderer();
      const forms = [
        subject(report),
        text(report, style),
        (await html(report, style, true)).html,
        print(report, style, "a4", true),
      ];
      expect(
        forms.every((form) => form.trim() !== ""),
        "A form of the report is empty.",
      );
      await orderSheet(game.office, seat, "a4", style.house);
      await addPlayers(game.office, (await createGame(game.office, `${game.name}-2`, game.given)).name, [
        { name: "A", email: "a@example.org" },
      ]);
      for (const { id } of await listOutbox(game.office)) await showOutboxItem(game.office, id);
    },
  },
  {
    name: "a position can change hands",
    async run(game) {
      await dropPlayer(game.office, game.name, 1, "A trial", { name: "Successor" });
      await game.play();
      expect((await game.report()).document.turn === 1, "The successor had no report.");
    },
  },
  {
    name: "a game can be ended",
    async run(game) {
      await endGame(game.office, game.name);
      expect(
        (await game.documents()).every(({ over }) => over),
        "A player had no final report.",
      );
      expect((await game.seat()).game.status === "ended", "The game goes on.");
    },
  },
  {
    name: "a game ends with its last turn",
    settings: { lastTurn: 2 },
    async run(game) {
      await game.play(2);
      expect((await game.seat()).game.status === "ended", "The game goes on.");
    },
  },
  {
    name: "replay",
    claimed: ({ can }) => can.replay,
    async run(game) {
      await game.play(2);
      await rerunTurn(game.office, game.name, "A trial");
      await game.release();
      const { result, detail } = await verifyGame(game.office, game.name);
      expect(result === "match", detail);
    },
  },
  {
    name: "late joiners",
    claimed: (engine) => engine.can.lateJoin && !wrongPlayerCount(engine, fittingPlayerCount(engine, 3) + 1),
    async run(game) {
      await game.play();
      await addPlayers(game.office, game.name, [{ name: "Newcomer" }]);
      await game.play();
      expect((await game.report(game.players.length + 1)).document.turn === 2, "The newcomer had no report of turn 2.");
    },
  },
  {
    name: "rolling turns",
    claimed: ({ can }) => can.rolling,
    settings: { pace: "rolling" },
    async run(game) {
      const mover = Math.min(2, game.players.length);
      await game.order([mover]);
      await runDraft(game.office, game.name, mover);
      await game.release();
      expect(
        (await game.documents()).every(({ player, turn }) => turn === Number(player === mover)),
        "One player's turn was not theirs alone.",
      );
    },
  },
  {
    name: "computer players",
    claimed: ({ bot }) => bot,
    async run({ engine, report, secret }) {
      const { document } = await report();
      for (const strategy of engine.bot?.strategies ?? []) {
        const orders = engine.bot?.orders(document, strategy, await secret()) ?? [];
        const [problem] = (await engine.check(orders, document, [])).problems;
        expect(!problem, `The ${strategy} wrote a bad order. ${problem?.message}`);
      }
    },
  },
  {
    name: "units",
    claimed: ({ units }) => units,
    async run({ engine, report }) {
      const units = engine.units?.of((await report()).document) ?? -1;
      expect(Number.isInteger(units) && units >= 0, "They are not a whole number.");
    },
  },
  {
    name: "effects",
    claimed: ({ effects }) => effects,
    async run({ office, seat }) {
      const refusal = await tryEffects(office, (await seat()).game, ["no such effect"]).catch(
        (error: unknown) => error,
      );
      expect(refusal instanceof TurnsheetError, "An unknown effect was not refused by name.");
    },
  },
  {
    name: "the rulebook",
    claimed: ({ rulebook }) => rulebook,
    async run({ office, name, engine }) {
      expect(
        (await makeRulebook(office, name, null)).length > 0 && (await engine.rulebook?.text(null)),
        "It is empty.",
      );
    },
  },
  {
    name: "files in orders",
    claimed: ({ can }) => can.files,
    async run({ office, name }) {
      const line = fileLine(fileOf("turn.bin", Buffer.of(0)));
      expect((await takeOrderText(office, name, 1, line, true)).orders.includes(line), "A file was not kept.");
    },
  },
  {
    name: "written reports",
    claimed: ({ can }) => can.written,
    async run(game) {
      const [seat, text] = [await game.seat(), "The moderator's own words."];
      await writing(game.office, (desk) =>
        storeManuscripts(desk, seat, 1, { manuscript: { pages: [{ isMarkdown: false, text }], files: [] } }),
      );
      await game.play();
      const told = async (player: number) =>
        (await reportInWords(await game.report(player), strictStyle())).text.includes(text);
      expect(
        (await told(1)) && !(game.players.length > 1 && (await told(2))),
        "What was written did not go to its player alone.",
      );
    },
  },
];
