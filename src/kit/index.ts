// What an engine's reports and commands may use of the parts below the kit. Its rules need none of it.

export { groupBy, sumOf } from "../base/batches.ts";
export { TurnsheetError, UsageError } from "../base/errors.ts";
export { type Line, table } from "../base/lines.ts";
export { shippedText } from "../base/package.ts";
export type { Paper } from "../base/settings.ts";
export { count, oneLine, printable, shorten } from "../base/text.ts";
export type { Option, SheetBox, UnitChoices } from "../paper/layout.ts";
export { apart, type Drawing, HEXAGON_RISE, honeycomb, type Point, pathThrough, tenth } from "../press/drawing.ts";
export { fontFacesFor } from "../press/fonts.ts";
export { House } from "../press/house.ts";
export { dataAddress } from "../press/house-files.ts";
export { markdownAsText } from "../press/markdown.ts";
export { drawnOrNone, type Style } from "../press/omissions.ts";
export { cssString, type Picture, styleInliner } from "../press/pages.ts";
export { svgToPng } from "../press/picture.ts";
export { capital, firstOf, inWords, listOf, ordinal, several, times, withArticle, wrap } from "../press/words.ts";
