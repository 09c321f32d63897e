import { defineEngine } from "../../kit/index.ts";
import { computerOrders } from "./bots/computer-player.ts";
import { STRATEGY_NAMES, type StrategyName, strategyFor } from "./bots/strategies.ts";
import { INSPECTION } from "./inspection.ts";
import { runOn, termsOf } from "./occasion.ts";
import { OPTIONS } from "./options.ts";
import { play } from "./play.ts";
import { budgetLines } from "./reports/budget.ts";
import { gazetteNews } from "./reports/gazette.ts";
import { presentReference } from "./reports/present/reference.ts";
import { EXTENTS } from "./rules/combat/ship/systems.ts";
import { billableUnits, openRulings, sameResults } from "./rules/highlights.ts";
import { EFFECT_HELP } from "./rules/moderation/effects.ts";
import { leadersOf } from "./rules/moderation/inspection.ts";
import { orderReference } from "./rules/orders/catalogue.ts";
import { designIn, ordersAfter } from "./rules/orders/reader.ts";
import { withoutFreeText } from "./rules/orders/sections.ts";
import {
  countOrders,
  extentOfOrders,
  gistOf,
  isMarkedFinal,
  looksLikeOrder,
  turnNamed,
  unitWords,
} from "./rules/orders/statements.ts";
import { checkOrders, compareOrders } from "./rules/orders/summary.ts";
import { orderTemplate } from "./rules/orders/template.ts";
import { type GameRecord, RECORD_UPGRADES, RULES_VERSION } from "./rules/records.ts";
import { type View, viewBeforeStart } from "./rules/view.ts";
import { completions, designChoices, likelyOrders, ORDER_BOXES } from "./sheets/choices.ts";

const book = () => import("./reports/rulebook/book.ts");
const REFERENCE = orderReference();

export const COREWARD = defineEngine<View, GameRecord>({
  id: "coreward",
  title: "Coreward",
  rulesVersion: RULES_VERSION,
  options: OPTIONS,
  play,
  records: {
    upgrades: RECORD_UPGRADES,
    index: (record) => ({
      ...("owner" in record && { owner: record.owner }),
      ...("hex" in record && { place: record.hex }),
    }),
  },

  grammar: {
    words: `SHIP COLONY TURN ${REFERENCE.map(({ syntax }) => syntax)}`.match(/[A-Z]+/g) ?? [],
    unitWords,
    isProse: false,
    looksLikeOrder,
    extent: extentOfOrders,
    count: countOrders,
    gist: gistOf,
    turnNamed,
    isFinal: isMarkedFinal,
    withoutFreeText,
  },
  merge: ordersAfter,
  check: (text, view, onFile, earlier) =>
    earlier ? compareOrders(onFile, view, earlier) : checkOrders(text, view, onFile),
  template: orderTemplate,
  forecast: budgetLines,
  complete: completions,
  design: {
    isOpen: ({ start }) => start === "homeworld",
    blank: (player, name, terms) => viewBeforeStart(player, name, termsOf(terms)),
    read: designIn,
    keywords: REFERENCE.flatMap(({ topic, syntax }) => (topic === "design" ? (syntax.split(" ")[0] ?? []) : [])),
    choices: designChoices,
  },

  renderer: async () => (await import("./reports/renderer.ts")).RENDERER,
  sheet: { boxes: ORDER_BOXES, choices: likelyOrders, remark: ({ credits }) => `Credits: ${credits}.` },
  rulebook: {
    html: async ({ office, game }, paper, house) => (await book()).rulebookHtml(office, game, paper, house),
    text: async (at) => (await book()).rulesAsText(at),
    isOwn: ({ terms }) => terms.names === "generated",
  },
  words: { position: "Empire", withoutOrders: "your ships and worlds keep to their standing orders" },
  letters: {
    welcome: "letters/welcome",
    fields: (terms, isDesigned) => ({
      start: terms?.start,
      homeworld: terms?.start === "homeworld",
      reference: presentReference({ design: terms?.start !== "starship" && !isDesigned }),
      explains: true,
    }),
  },
  gazette: { news: gazetteNews, leaders: (state, at, most) => leadersOf(runOn(state, at), most) },

  units: { name: "ship or colony", of: billableUnits },
  bot: {
    strategies: STRATEGY_NAMES,
    strategyFor,
    orders: (view, strategy: StrategyName) => computerOrders(view, strategy),
  },
  redact: (view) => ({ ...view, events: view.events.filter(({ type }) => type !== "message") }),
  sameResults,

  effects: EFFECT_HELP,
  rulings: { results: EXTENTS, among: openRulings },
  inspect: INSPECTION,
});
