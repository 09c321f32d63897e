import type { Paper } from "../base/settings.ts";
import { drawInvasions } from "./battle/invasion.ts";
import type { Report } from "./document.ts";
import type { Drawing } from "./drawing.ts";
import { fontFacesFor } from "./fonts.ts";
import { dataAddress, houseLogo, logoAddress } from "./house.ts";
import { drawMaps } from "./map/drawing.ts";
import { abridge } from "./present/abridging.ts";
import { type BattleDrawings, drawBattles } from "./present/battles.ts";
import { drawGrounds } from "./present/diaries.ts";
import { presentReport } from "./present/report.ts";
import { renderHtml, templateFile } from "./templates.ts";

export interface Picture {
  cid: string;
  filename: string;
  contentType: string;
  content: Uint8Array;
}

/** A drawing as a mail shows it. */
interface Shown {
  svg: null;
  source: string;
  description: string;
}

/** Gmail clips a mail at about 102 kB, as encoded, and would hide the order template. */
export const MOST_HTML_BYTES = 85_000;
const MOST_MAILED_MAPS = 4;
const MOST_MAILED_BATTLES = 3;
const MOST_MAILED_LANDINGS = 4;
/** Outlook ignores a longer one. */
const LONGEST_LINK = 2000;

/** Every character but a letter, digit or space is escaped, so a name can end neither the string nor the style element. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16).padStart(6, "0")} `)}"`;

export function reportPrintHtml(report: Report, paper: Paper, byPost = false): string {
  const page = presentReport(report);
  return renderHtml("report/print", {
    ...page,
    paper,
    logo: logoAddress(),
    // A packet has an order sheet in place of the template, and a rulebook to explain the orders.
    asks: !report.over && !byPost,
    explains: page.explains && !byPost,
    maps: drawMaps(report, { fewestColumns: 13, mostColumns: 15, mostRows: 12 }),
    drawings: drawBattles(report),
    invaded: drawInvasions(report),
    grounds: drawGrounds(report),
    fonts: fontFacesFor(JSON.stringify(page)),
    style: templateFile("styles/print.css"),
    footer: cssString(
      `${page.title} · Game ${page.game} · Player ${page.player}, ${page.name} · Turn ${page.turn}${page.draft ? " · DRAFT" : ""}`,
    ),
  });
}

async function screenHtml(
  report: Report,
  sourceOf: (picture: Picture) => string,
  mostBytes: number,
): Promise<{ html: string; pictures: Picture[]; abridged: boolean }> {
  const [{ default: juice }, { svgToPng }] = await Promise.all([import("juice"), import("./map/picture.ts")]);
  // It would take a player's "{{" for a template's, and leave the markup after it alone.
  for (const kind of Object.keys(juice.codeBlocks)) delete juice.codeBlocks[kind];
  const pictures: Picture[] = [];
  const attach = async ({ svg, description }: Drawing, name: string): Promise<Shown> => {
    const picture = {
      cid: `${name}.${report.game}.${report.turn}@turnsheet`,
      filename: `${name}.png`,
      contentType: "image/png",
      content: await svgToPng(svg),
    };
    pictures.push(picture);
    return { svg: null, source: sourceOf(picture), description };
  };
  const limit = (most: number): number | undefined => (Number.isFinite(mostBytes) ? most : undefined);

  const logo = houseLogo();
  const badge = logo && { ...logo, cid: `logo.${report.game}@turnsheet` };
  if (badge) pictures.push(badge);
  const maps: Shown[] = [];
  const drawn = drawMaps(report, { fewestColumns: 7, mostColumns: 10, mostRows: 12 });
  for (const map of drawn.slice(0, limit(MOST_MAILED_MAPS))) maps.push(await attach(map, `map-${maps.length + 1}`));
  const drawings: BattleDrawings<Shown>[] = [];
  const battles = drawBattles(report);
  for (const { diagram, charts } of battles.slice(0, limit(MOST_MAILED_BATTLES))) {
    const name = `battle-${drawings.length + 1}`;
    const shown: BattleDrawings<Shown> = { diagram: diagram && (await attach(diagram, name)), charts: [] };
    for (const chart of charts) shown.charts.push(await attach(chart, `${name}-damage-${shown.charts.length + 1}`));
    drawings.push(shown);
  }
  const invaded: Shown[] = [];
  for (const drawing of drawInvasions(report).slice(0, limit(MOST_MAILED_BATTLES)))
    invaded.push(await attach(drawing, `invasion-${invaded.length + 1}`));
  const grounds: Shown[][] = [];
  const landings = drawGrounds(report);
  for (const maps of landings.slice(0, limit(MOST_MAILED_LANDINGS))) {
    const shown: Shown[] = [];
    for (const map of maps) shown.push(await attach(map, `ground-${grounds.length + 1}-${shown.length + 1}`));
    grounds.push(shown);
  }
  const subject = `${report.game} orders for turn ${report.turn + 1}`;
  const mailto = `mailto:${report.office.address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(report.template.join("\r\n"))}`;
  const page = presentReport(report);
  const render = (shown: typeof page, abridged: boolean) => {
    const html = renderHtml("report/mail", {
      ...shown,
      logo: badge && sourceOf(badge),
      maps,
      drawings,
      invaded,
      grounds,
      abridged,
      mailto: mailto.length <= LONGEST_LINK ? mailto : null,
    });
    // Many mail programs drop a style element.
    return { html: juice.inlineContent(html, templateFile("styles/mail.css")), pictures, abridged };
  };

  let mail = render(
    page,
    maps.length < drawn.length ||
      drawings.length < battles.length ||
      invaded.length < page.invasions.length ||
      grounds.length < landings.length,
  );
  for (let most = 16; most >= 1 && Buffer.byteLength(mail.html) > mostBytes; most /= 2)
    mail = render(abridge(page, most), true);
  return mail;
}

export const reportMail = (report: Report) => screenHtml(report, ({ cid }) => `cid:${cid}`, MOST_HTML_BYTES);

/** The mail's HTML as one file, with its pictures inside. */
export async function reportPage(report: Report): Promise<string> {
  return (await screenHtml(report, dataAddress, Number.POSITIVE_INFINITY)).html;
}

/** Without its pictures, to try the templates. */
export const reportMailMarkup = (report: Report): string =>
  renderHtml("report/mail", {
    ...presentReport(report),
    logo: null,
    maps: [],
    drawings: [],
    invaded: [],
    grounds: [],
    abridged: false,
    mailto: null,
  });
