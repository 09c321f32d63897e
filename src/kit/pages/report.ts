import { fontFacesFor } from "../../press/fonts.ts";
import type { House } from "../../press/house.ts";
import { dataAddress } from "../../press/house-files.ts";
import { cssString, type Picture, styleInliner } from "../../press/pages.ts";
import { svgToPng, withPalette } from "../../press/picture.ts";
import { editionOf, presentCover, published, type Renderer, type Report } from "../cover.ts";
import type { TurnDocument } from "../steps.ts";
import type { Page } from "./page.ts";
import { drawPages, pageAsHtml, pageAsText } from "./setting.ts";

/** Reports that are pages of Markdown, plain text and pictures, set in the house style. */
export function rendererOfPages<Own extends TurnDocument>(
  pagesOf: (document: Own) => readonly Page[],
  isOwnForm = false,
): Renderer<Own> {
  const edition = (report: Report<Own>): string =>
    editionOf(published(report), report.document.turn === 0 && !report.document.over);
  const fieldsOf = (report: Report<Own>) => {
    const whole = published(report);
    return {
      ...whole,
      edition: edition(report),
      cover: presentCover(whole),
      isOwnForm,
      nextTurn: whole.turn + 1,
      files: (whole.files ?? []).map(({ name }) => name).join(", "),
      template: whole.template.join("\n"),
    };
  };
  const page = (report: Report<Own>, house: House, more: object): string =>
    house.html("written/report", { ...fieldsOf(report), paper: null, ...more });
  return {
    edition,
    subject: (report) => `${report.cover.game} ${edition(report)}`,
    text: (report, { house, omit }) =>
      house.text("written/report", {
        ...fieldsOf(report),
        pages: drawPages(pagesOf(report.document), omit).map(pageAsText),
      }),
    async html(report, { house, omit }, inMail) {
      const [{ logo }, { game }, pages] = [house.files, report.cover, [] as string[]];
      const badge = logo && inMail ? { ...logo, cid: `logo.${game}@turnsheet` } : null;
      const pictures: Picture[] = badge ? [badge] : [];
      for (const drawn of drawPages(pagesOf(report.document), omit)) {
        if (!("svg" in drawn)) {
          pages.push(pageAsHtml(drawn));
          continue;
        }
        const content = await svgToPng(drawn.svg)
          .then(withPalette)
          .catch((error: unknown) => omit("A picture", error));
        if (!content) continue;
        const name = `picture-${pictures.length + 1}`;
        const picture = {
          cid: `${name}.${game}.${report.document.turn}@turnsheet`,
          filename: `${name}.png`,
          contentType: "image/png",
          content,
        };
        pictures.push(picture);
        pages.push(pageAsHtml(drawn, inMail ? `cid:${picture.cid}` : dataAddress(picture)));
      }
      const fields = {
        pages,
        logo: badge ? `cid:${badge.cid}` : house.logoAddress,
        asks: report.cover.template.length > 0,
      };
      const html = (await styleInliner())(page(report, house, fields), house.source("styles/written.css"));
      return { html, pictures, abridged: false };
    },
    print(report, { house, omit }, paper, byPost) {
      const pages = drawPages(pagesOf(report.document), omit).map((drawn) => pageAsHtml(drawn));
      return page(report, house, {
        pages,
        paper,
        byPost,
        logo: house.logoAddress,
        asks: report.cover.template.length > 0 && (isOwnForm || !byPost),
        fonts: fontFacesFor(JSON.stringify([report, pages])),
        style: house.source("styles/written.css"),
        footer: cssString(
          `Game ${report.cover.game} · Player ${report.document.player}, ${report.document.name} · ${edition(report)}`,
        ),
      });
    },
  };
}
