// What the engines that ship with Turnsheet use besides index.ts. It is not published, and so is free to change.

export { decodeText } from "../base/decoding.ts";
export { errorField, messageOf, UsageError } from "../base/errors.ts";
export { filesUnder, readTextFile } from "../base/files.ts";
export { memoised } from "../base/lazy.ts";
export { type Line, table } from "../base/lines.ts";
export { shippedText } from "../base/package.ts";
export type { Paper } from "../base/settings.ts";
export { figures, printable } from "../base/text.ts";
export { apart, tenth } from "../press/drawing.ts";
export { fontFacesFor, webFonts } from "../press/fonts.ts";
export { House } from "../press/house.ts";
export { dataAddress } from "../press/house-files.ts";
export { markdownAsText } from "../press/markdown.ts";
export { drawnOrNone, type Style } from "../press/omissions.ts";
export { cssString, type Picture, styleInliner } from "../press/pages.ts";
export { svgToPng } from "../press/picture.ts";
export { PASSWORD_PLACEHOLDER } from "./cover.ts";
export { fingerprintOf } from "./fingerprint.ts";
export { MOST_LINES } from "./orders/grammar.ts";
export { parseLine } from "./orders/line.ts";
export { PROSE } from "./orders/prose.ts";
export { splitLines, typedText } from "./orders/typography.ts";
export { bytesOf } from "./steps.ts";
