import {
  cssString,
  dataAddress,
  drawnOrNone,
  fontFacesFor,
  type Paper,
  type Picture,
  type Style,
  styleInliner,
  svgToPng,
} from "../../../kit/built-in.ts";
import type { Drawing } from "../../../kit/index.ts";
import type { Hex } from "../rules/galaxy/hex.ts";
import { given } from "../rules/words.ts";
import type { WholeReport } from "./document.ts";
import { drawMaps } from "./map/drawing.ts";
import type { FrameSize } from "./map/frames.ts";
import { abridge } from "./present/abridgement.ts";
import { type BattleDrawings, drawBattles } from "./present/battles.ts";
import { drawGrounds } from "./present/diaries.ts";
import { drawInvasions } from "./present/invasions.ts";
import { withDoneTogether } from "./present/outcomes.ts";
import { presentReport } from "./present/report.ts";

/** A drawing as a mail shows it. */
interface Shown {
  svg: null;
  source: string;
  description: string;
}

/** Gmail clips a mail at about 102 kB, as encoded, and would hide the order template. */
export const MOST_HTML_BYTES = 85_000;
const MOST_MAILED_BATTLES = 3;
const MOST_MAILED_LANDINGS = 4;
/** Outlook ignores a longer one. */
const LONGEST_LINK = 2000;
const FEW_UNITS = 3;

const drawingsFor = (report: WholeReport, size: FrameSize, headline: Hex | null, { house, omit }: Style) => ({
  maps: drawnOrNone("A star map", () => drawMaps(report, size, headline, house), omit),
  drawings: drawnOrNone("A picture of a battle", () => drawBattles(report, house), omit),
  invaded: drawnOrNone("A picture of an invasion", () => drawInvasions(report, house), omit),
  grounds: drawnOrNone("A map of a landing", () => drawGrounds(report, house), omit),
});

/** Its units go in columns. The lines above them are too long for one, and would be taken for two if they were broken. */
function printedTemplate(template: string) {
  const [opening = "", ...units] = template.split(/^(?=(?:SHIP|FLEET|COLONY|ALL) |END$)/m);
  return { opening, units, inColumns: units.length > FEW_UNITS };
}

export function reportPrintHtml(report: WholeReport, paper: Paper, byPost: boolean, style: Style): string {
  const { house } = style;
  const page = presentReport(report);
  return house.html("report/print", {
    ...page,
    outcomes: withDoneTogether(page.outcomes),
    printed: printedTemplate(page.template),
    paper,
    logo: house.logoAddress,
    // A packet has an order sheet in place of the template, and a rulebook to explain the orders.
    asks: !report.over && !byPost,
    explains: page.explains && !byPost,
    ...drawingsFor(report, { fewestColumns: 13, mostColumns: 15, mostRows: 12 }, page.place, style),
    fonts: fontFacesFor(JSON.stringify(page)),
    style: house.source("styles/print.css"),
    footer: cssString(
      `${page.title} · Game ${page.game} · Player ${page.player}, ${page.name} · Turn ${page.turn}${page.draft ? " · DRAFT" : ""}`,
    ),
  });
}

export async function screenHtml(
  report: WholeReport,
  style: Style,
  inMail: boolean,
): Promise<{ html: string; pictures: Picture[]; abridged: boolean }> {
  const [{ house, omit }, inline] = [style, await styleInliner()];
  const sourceOf = (picture: Picture): string => (inMail ? `cid:${picture.cid}` : dataAddress(picture));
  const mostBytes = inMail ? MOST_HTML_BYTES : Number.POSITIVE_INFINITY;
  const pictures: Picture[] = [];
  const attach = async ({ svg, description }: Drawing, name: string): Promise<Shown | null> => {
    try {
      const content = await svgToPng(svg);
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
  let isCut = false;
  const limited = <Drawn>(all: Drawn[], most: number): Drawn[] => {
    isCut ||= inMail && all.length > most;
    return inMail ? all.slice(0, most) : all;
  };

  const logo = house.files.logo;
  const badge = logo && { ...logo, cid: `logo.${report.game}@turnsheet` };
  if (badge) pictures.push(badge);
  const page = presentReport(report);
  const drawn = drawingsFor(report, { fewestColumns: 7, mostColumns: 10, mostRows: 12 }, page.place, style);
  const maps = given(await attachEach(drawn.maps, "map"));
  const drawings: BattleDrawings<Shown>[] = [];
  for (const { diagram, charts } of limited(drawn.drawings, MOST_MAILED_BATTLES)) {
    const name = `battle-${drawings.length + 1}`;
    drawings.push({
      diagram: diagram && (await attach(diagram, name)),
      charts: given(await attachEach(charts, `${name}-damage`)),
    });
  }
  // Each keeps its place, since the template looks it up by that.
  const invaded = await attachEach(limited(drawn.invaded, MOST_MAILED_BATTLES), "invasion");
  const grounds: Shown[][] = [];
  for (const landing of limited(drawn.grounds, MOST_MAILED_LANDINGS))
    grounds.push(given(await attachEach(landing, `ground-${grounds.length + 1}`)));
  const subject = `${report.game} orders for turn ${report.turn + 1}`;
  const mailto = `mailto:${report.office.address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(report.template.join("\r\n"))}`;
  const render = (shown: typeof page, abridged: boolean) => {
    const links = { logo: badge && sourceOf(badge), mailto: mailto.length <= LONGEST_LINK ? mailto : null };
    const html = house.html("report/mail", {
      ...shown,
      ...links,
      maps,
      drawings,
      invaded,
      grounds,
      abridged,
      narrow: true,
    });
    return {
      html: inline(html, house.source("styles/mail.css")),
      pictures: pictures.filter(({ cid }) => html.includes(`cid:${cid}`)),
      abridged,
    };
  };

  let mail = render(page, isCut);
  for (let most = 16; most >= 1 && Buffer.byteLength(mail.html) > mostBytes; most /= 2)
    mail = render(abridge(page, most), true);
  return mail;
}
