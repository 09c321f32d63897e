// All that a game's designer may use. It is published as "turnsheet/kit".

export { groupBy, sumOf } from "../base/batches.ts";
export { TurnsheetError } from "../base/errors.ts";
export { count, shorten } from "../base/text.ts";
export type { Option, SheetBox, UnitChoices } from "../paper/layout.ts";
export {
  type Drawing,
  HEXAGON_RISE,
  hexCentre,
  honeycomb,
  type Point,
  pathThrough,
  SHAPE_HELPERS as SHAPES,
} from "../press/drawing.ts";
export { capital, firstOf, inWords, listOf, ordinal, several, times, withArticle, wrap } from "../press/words.ts";
export type { Cover, Renderer, Report } from "./cover.ts";
export { defineEngine, type EngineDefinition } from "./define-engine.ts";
export { Dice, keyedDice, type Roll } from "./dice.ts";
export type { Checked, Designer, Engine, EngineOption, Placing, Rulebook } from "./engine.ts";
export { defineGame } from "./game/define-game.ts";
export type { GameDefinition, Occasion, Player, Turn } from "./game/definition.ts";
export { type Axial, axialOf, COMPASS, type Direction, HEX_STEPS, hexRing, lengthOf, offsetOf } from "./hexes.ts";
export type { Knowledge, Packer } from "./knowledge.ts";
export type { OrderCheck } from "./orders/check.ts";
export type { Grammar } from "./orders/grammar.ts";
export type { Problem, Refusal } from "./orders/problems.ts";
export { literal, type Markup, markdownTable, svg, svgPicture } from "./pages/markup.ts";
export type { Figure, Page } from "./pages/page.ts";
export { rulebookOfPages } from "./pages/rulebook.ts";
export { type Playtest, playtest } from "./playtest.ts";
export {
  type Choice,
  type Order,
  type OrderContext,
  type OrderDeclaration,
  type OrderDeclarations,
  refuse,
  type Unit,
} from "./reader/declaration.ts";
export { type OrderHelp, type OrderReader, type OrdersRead, orderReader } from "./reader/reader.ts";
export type { Words } from "./reader/words.ts";
export {
  type CarriedFile,
  type GameTerms,
  Impossible,
  type LogEvent,
  type Manuscript,
  type Moment,
  type Newcomer,
  type Participant,
  type Played,
  PlayFailed,
  type State,
  type StateRecord,
  type Step,
  type Succession,
  type TurnDocument,
  type World,
} from "./steps.ts";
export { clamp, type Table as DiceTable, table as diceTable } from "./table.ts";
