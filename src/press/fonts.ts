import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { memoised } from "../base/lazy.ts";

const require = createRequire(import.meta.url);

/** Shipped with the program, so that a page looks the same on every machine. */
const FAMILIES = [
  { name: "Source Serif", id: "source-serif-4", faces: ["400-normal", "400-italic", "700-normal"] },
  { name: "Source Sans", id: "source-sans-3", faces: ["400-normal", "700-normal"] },
  { name: "Source Code", id: "source-code-pro", faces: ["500-normal"] },
];

const packaged = memoised((name) => readFileSync(require.resolve(name)));

export const fontFile = (id: string, subset: string, face: string): Buffer =>
  packaged(`@fontsource/${id}/files/${id}-${subset}-${face}.woff2`);

function covers(ranges: string, codes: readonly number[]): boolean {
  return ranges.split(",").some((range) => {
    const [from = 0, to = from] = range
      .slice(2)
      .split("-")
      .map((hex) => Number.parseInt(hex, 16));
    return codes.some((code) => code >= from && code <= to);
  });
}

function fontFace(name: string, face: string, ranges: string, address: string): string {
  const [weight, style] = face.split("-");
  return `@font-face{font-family:"${name}";font-weight:${weight};font-style:${style};unicode-range:${ranges};src:url(${address})}`;
}

/** CSS that embeds the alphabets which a text uses, since the browser may fetch nothing. */
export function fontFacesFor(text: string): string {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0) ?? 0);
  return FAMILIES.flatMap(({ name, id, faces }) => {
    const subsets: Record<string, string> = require(`@fontsource/${id}/unicode.json`);
    return Object.entries(subsets)
      .filter(([, ranges]) => covers(ranges, codes))
      .flatMap(([subset, ranges]) =>
        faces.map((face) =>
          fontFace(name, face, ranges, `data:font/woff2;base64,${fontFile(id, subset, face).toString("base64")}`),
        ),
      );
  }).join("\n");
}

const WEB_SUBSETS = ["latin", "latin-ext"];

/** For a site, whose browsers fetch only the files that a page needs. */
export const webFonts = (): { file: string; css: string; content(): Buffer }[] =>
  FAMILIES.flatMap(({ name, id, faces }) => {
    const ranges: Record<string, string> = require(`@fontsource/${id}/unicode.json`);
    return WEB_SUBSETS.flatMap((subset) =>
      faces.map((face) => {
        const file = `${id}-${subset}-${face}.woff2`;
        return {
          file,
          css: fontFace(name, face, ranges[subset] ?? "", file),
          content: () => fontFile(id, subset, face),
        };
      }),
    );
  });
