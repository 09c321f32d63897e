import type { Paper } from "../base/settings.ts";
import { drawInvasions } from "./battle/invasion.ts";
import type { Report } from "./document.ts";
import type { Drawing } from "./drawing.ts";
import { fontFacesFor } from "./fonts.ts";
import { dataAddress, houseLogo, logoAddress } from "./house.ts";
import { drawMaps } from "./map/drawing.ts";
import type { FrameSize } from "./map/frames.ts";
import { drawnOrNone, type OnOmission, omitNothing } from "./omissions.ts";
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

const drawingsFor = (report: Report, size: FrameSize, omit: OnOmission) => ({
  maps: drawnOrNone("A star map", () => drawMaps(report, size), omit),
  drawings: drawnOrNone("A picture of a battle", () => drawBattles(report), omit),
  invaded: drawnOrNone("A picture of an invasion", () => drawInvasions(report), omit),
  grounds: drawnOrNone("A map of a landing", () => drawGrounds(report), omit),
});

export function reportPrintHtml(report: Report, paper: Paper, byPost = false, omit = omitNothing): string {
  const page = presentReport(report);
  return renderHtml("report/print", {
    ...page,
    paper,
    logo: logoAddress(),
    // A packet has an order sheet in place of the template, and a rulebook to explain the orders.
    asks: !report.over && !byPost,
    explains: page.explains && !byPost,
    ...drawingsFor(report, { fewestColumns: 13, mostColumns: 15, mostRows: 12 }, omit),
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
  omit: OnOmission,
): Promise<{ html: string; pictures: Picture[]; abridged: boolean }> {
  const { default: juice } = await import("juice");
  // It would take a player's "{{" for a template's, and leave the markup after it alone.
  for (const kind of Object.keys(juice.codeBlocks)) delete juice.codeBlocks[kind];
  const pictures: Picture[] = [];
  const attach = async ({ svg, description }: Drawing, name: string): Promise<Shown | null> => {
    try {
      const content = await (await import("./map/picture.ts")).svgToPng(svg);
      const cid = `${name}.${report.game}.${report.turn}@turnsheet`;
      const picture = { cid, filename: `${name}.png`, contentType: "image/png", content };
      pictures.push(picture);
      return { svg: null, source: sourceOf(picture), description };
    } catch (error) {
      omit("A picture", error);
      return null;
    }
  };
  const attachEach = async (all: readonly Drawing[], name: string): Promise<(Shown | null)[]> => {
    const shown: (Shown | null)[] = [];
    for (const drawing of all) shown.push(await attach(drawing, `${name}-${shown.length + 1}`));
    return shown;
  };
  const present = (shown: (Shown | null)[]): Shown[] => shown.filter((one) => one !== null);
  const limit = (most: number): number | undefined => (Number.isFinite(mostBytes) ? most : undefined);

  const logo = houseLogo();
  const badge = logo && { ...logo, cid: `logo.${report.game}@turnsheet` };
  if (badge) pictures.push(badge);
  const drawn = drawingsFor(report, { fewestColumns: 7, mostColumns: 10, mostRows: 12 }, omit);
  const maps = present(await attachEach(drawn.maps.slice(0, limit(MOST_MAILED_MAPS)), "map"));
  const drawings: BattleDrawings<Shown>[] = [];
  for (const { diagram, charts } of drawn.drawings.slice(0, limit(MOST_MAILED_BATTLES))) {
    const name = `battle-${drawings.length + 1}`;
    drawings.push({
      diagram: diagram && (await attach(diagram, name)),
      charts: present(await attachEach(charts, `${name}-damage`)),
    });
  }
  // Each keeps its place, since the template looks it up by that.
  const invaded = await attachEach(drawn.invaded.slice(0, limit(MOST_MAILED_BATTLES)), "invasion");
  const grounds: Shown[][] = [];
  for (const landing of drawn.grounds.slice(0, limit(MOST_MAILED_LANDINGS)))
    grounds.push(present(await attachEach(landing, `ground-${grounds.length + 1}`)));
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
    drawn.maps.length > (limit(MOST_MAILED_MAPS) ?? drawn.maps.length) ||
      drawings.length < drawn.drawings.length ||
      invaded.length < drawn.invaded.length ||
      grounds.length < drawn.grounds.length,
  );
  for (let most = 16; most >= 1 && Buffer.byteLength(mail.html) > mostBytes; most /= 2)
    mail = render(abridge(page, most), true);
  return mail;
}

export const reportMail = (report: Report, omit = omitNothing) =>
  screenHtml(report, ({ cid }) => `cid:${cid}`, MOST_HTML_BYTES, omit);

/** The mail's HTML as one file, with its pictures inside. */
export async function reportPage(report: Report, omit = omitNothing): Promise<string> {
  return (await screenHtml(report, dataAddress, Number.POSITIVE_INFINITY, omit)).html;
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
