import { OpenPdf } from "../../base/pdf.ts";
import { LIMITS } from "../limits.ts";

const MOST_MS = 5000;
const MOST_MEGABYTES = 150;
const MOST_LETTERS = 1_000_000;

/** Empty if it has none that can be read, or too much: half of a set of orders is worse than none. */
export async function textOfPdf(bytes: Uint8Array): Promise<string> {
  const pdf = new OpenPdf(bytes);
  try {
    const [count, until, pages]: [number, number, string[]] = [await pdf.countPages(), Date.now() + MOST_MS, []];
    if (count > LIMITS.pdfPages) return "";
    for (let index = 0; index < count; index++)
      pages.push(await pdf.textOf(index, { ms: until - Date.now(), megabytes: MOST_MEGABYTES }));
    const text = pages.join("\n");
    return text.length > MOST_LETTERS ? "" : text;
  } catch {
    return "";
  } finally {
    await pdf.close();
  }
}
