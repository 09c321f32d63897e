import type { Paper } from "../base/settings.ts";
import type { Report } from "./document.ts";
import { fontFacesFor } from "./fonts.ts";
import { drawMaps } from "./map/drawing.ts";
import { presentReport } from "./present/report.ts";
import { renderHtml, templateFile } from "./templates.ts";

export interface Picture {
  cid: string;
  filename: string;
  contentType: string;
  content: Uint8Array;
}

/** Every character but a letter, digit or space is escaped, so a name can end neither the string nor the style element. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16).padStart(6, "0")} `)}"`;

export function reportPrintHtml(report: Report, paper: Paper): string {
  const page = presentReport(report);
  return renderHtml("report/print", {
    ...page,
    paper,
    maps: drawMaps(report, { fewestColumns: 13, mostColumns: 15, mostRows: 12 }),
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
): Promise<{ html: string; pictures: Picture[] }> {
  const [{ default: juice }, { svgToPng }] = await Promise.all([import("juice"), import("./map/picture.ts")]);
  const pictures: Picture[] = [];
  const maps: { source: string; description: string }[] = [];
  for (const [index, { svg, description }] of drawMaps(report, {
    fewestColumns: 7,
    mostColumns: 10,
    mostRows: 12,
  }).entries()) {
    const name = `map-${index + 1}`;
    const picture = {
      cid: `${name}.${report.game}.${report.turn}@turnsheet`,
      filename: `${name}.png`,
      contentType: "image/png",
      content: await svgToPng(svg),
    };
    pictures.push(picture);
    maps.push({ source: sourceOf(picture), description });
  }
  const subject = `${report.game} orders for turn ${report.turn + 1}`;
  const mailto = `mailto:${report.office.address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(report.template.join("\r\n"))}`;
  const html = renderHtml("report/mail", { ...presentReport(report), maps, mailto });
  // Many mail programs drop a style element.
  return { html: juice.inlineContent(html, templateFile("styles/mail.css")), pictures };
}

export const reportMail = (report: Report) => screenHtml(report, ({ cid }) => `cid:${cid}`);

/** The mail's HTML as one file, with its pictures inside. */
export async function reportPage(report: Report): Promise<string> {
  return (await screenHtml(report, ({ content }) => `data:image/png;base64,${Buffer.from(content).toString("base64")}`))
    .html;
}
