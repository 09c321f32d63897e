import { hash } from "node:crypto";
import { memoised } from "../../base/lazy.ts";
import { shippedText } from "../../base/package.ts";
import type { DeskData } from "../../kit/client-data.ts";
import type { Engine } from "../../kit/engine.ts";
import { headsUnit } from "../../kit/orders/grammar.ts";
import { parseLine } from "../../kit/orders/line.ts";
import { fontFacesFor } from "../../press/fonts.ts";
import type { Style } from "../../press/omissions.ts";
import type { Seat } from "../games/positions.ts";
import { type GameReport, releasedReport } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";

// The players' desk, as far as it follows from one report; and the whole of it as one file.

/** Of the desk that every engine has. */
export const PLAIN_SCRIPT = "plain";

export const deskScript = memoised((name) => shippedText(`dist/client/${name}.js`));

export const scriptOf = ({ client }: Engine): string => client?.script ?? PLAIN_SCRIPT;

/** For inside a script element, which nothing in it may end. */
export const asScriptData = (data: DeskData): string => JSON.stringify(data).replaceAll("<", "\\u003c");

export const blankOrders = (turn: number): string[] => [`TURN ${turn}`, "REPLACE ALL", ""];

export function deskFrom({ document, cover, engine }: GameReport): Omit<DeskData, "door" | "past"> {
  const { grammar } = engine;
  const { template, title, game, office, deadline } = cover;
  const { player, name, over, turn } = document;
  const [first, last] = [grammar.ownForm?.heading ? 0 : 1, template.length - (grammar.ownForm ? 0 : 1)];
  const choices = over ? [] : (engine.sheet.choices?.(document) ?? []);
  const headed = template
    .map(parseLine)
    .flatMap((line) => (line && headsUnit(grammar, line) ? `${line.keyword} ${line.argument}` : []));
  return {
    title,
    game,
    office,
    player,
    name,
    turn: turn + 1,
    over,
    deadline,
    document: engine.client ? document : null,
    blank: grammar.ownForm ? template.slice(first, last) : blankOrders(turn + 1),
    envelope: { before: template.slice(0, first), after: template.slice(last) },
    isOwnForm: grammar.ownForm !== undefined,
    headings: [
      ...new Set([...headed, ...choices.flatMap(({ heading }) => heading || []), ...(grammar.groupHeadings ?? [])]),
    ],
    unitWords: grammar.unitWords,
    forms: engine.forms ?? [],
    choices,
  };
}

/** Each is read afresh for every mail. */
const TURNS_IN_A_FILE = 12;

async function glancesBefore(office: Office, { engine, document }: GameReport, seat: Seat) {
  const [glance, glances] = [engine.client?.glance, {} as Record<number, object>];
  if (!glance) return glances;
  const where = { positionId: seat.id, turn: { lt: document.turn, gte: document.turn - TURNS_IN_A_FILE } };
  const turns = await reading(office, ({ tx }) =>
    tx.report.findMany({ where, distinct: "turn", select: { turn: true } }),
  );
  for (const { turn } of turns.filter((one) => one.turn <= (seat.turn ?? -1)))
    glances[turn] = glance((await reading(office, (desk) => releasedReport(desk, seat, turn))).document);
  return glances;
}

/** It asks nothing of any host, and can run no script but its own. */
export async function deskFile(office: Office, report: GameReport, seat: Seat, style: Style): Promise<string> {
  const { house } = style;
  const [glances, script] = [await glancesBefore(office, report, seat), deskScript(scriptOf(report.engine))];
  // The account is no part of a player's view, and the file may well be passed to an ally.
  const text = (await report.engine.renderer()).text({ ...report, cover: { ...report.cover, account: null } }, style);
  const key = hash("sha256", `${office.identity.token} ${seat.id} ${seat.takenIn}`, "base64url");
  const data: DeskData = {
    ...deskFrom(report),
    past: Object.keys(glances).map(Number),
    door: { kind: "file", key, report: text, glances },
  };
  return house.html("site/desk-file", {
    ...data,
    data: asScriptData(data),
    script,
    scriptHash: hash("sha256", script, "base64"),
    style: fontFacesFor("a") + house.source("styles/site.css"),
  });
}
