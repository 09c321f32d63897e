import { sumOf } from "../../base/batches.ts";
import type { Report } from "../../kit/cover.ts";
import type { Attachment } from "../../mail/sending.ts";
import { reportFileName } from "../games/reports.ts";
import { coverAlone } from "./report-forms.ts";

/** Many mailboxes take no more than 10 MB, and encoding adds a third. */
const MOST_BYTES = 7 * 2 ** 20;
/** A longer text goes in the zip file too. */
const LONGEST_BESIDE_ZIP = 2 ** 19;

interface Parts {
  text: string;
  files: Attachment[];
}

export const isTooLarge = ({ text, files }: Parts): boolean =>
  Buffer.byteLength(text) + sumOf(files, ({ content }) => content.length) > MOST_BYTES;

export async function zipped(report: Report, { text, files }: Parts): Promise<Parts> {
  const [name, isLong] = [reportFileName(report), text.length > LONGEST_BESIDE_ZIP];
  const inside = [...files, ...(isLong ? [{ filename: `${name}.txt`, content: Buffer.from(text) }] : [])];
  if (inside.length === 0) return { text, files };
  const { zipSync } = await import("fflate");
  const content = zipSync(Object.fromEntries(inside.map((file) => [file.filename, file.content])));
  const why = "Your report is too long for the text of a mail. It is in the attached zip file.";
  return {
    text: isLong ? coverAlone({ ...report, cover: { ...report.cover, template: [] } }, why).text : text,
    files: [{ filename: `${name}.zip`, contentType: "application/zip", content }],
  };
}
