import { extractText, getDocumentProxy } from "unpdf";

/** The text of each page with its white space folded, and the size of a page in points. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = (await extractText(pdf)).text.map((page) => page.replace(/\s+/g, " "));
  const [, , width, height] = (await pdf.getPage(1)).view;
  return { pages, text: pages.join(" "), size: [Math.round(width), Math.round(height)] };
}
