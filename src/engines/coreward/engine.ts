import { defineEngine } from "../../kit/index.ts";
import type { Moment, Played, State, Step } from "../../kit/steps.ts";
import { computerOrders } from "./bots/computer-player.ts";
import { rulerName } from "./bots/rivals/persona.ts";
import { STRATEGY_NAMES, type StrategyName, strategyFor } from "./bots/strategies.ts";
import { glanceOf } from "./glance.ts";
import { INSPECTION } from "./inspection.ts";
import { occasionOf, runOn, termsOf, wholeWorldOf, worldOf } from "./occasion.ts";
import { OPTIONS, SCENARIO_OPTION } from "./options.ts";
import { PACKING } from "./packing.ts";
import { budgetLines } from "./reports/budget.ts";
import { gazetteNews } from "./reports/gazette.ts";
import { presentReference } from "./reports/present/reference.ts";
import type { Rulings } from "./rules/combat/events.ts";
import { EXTENTS } from "./rules/combat/ship/systems.ts";
import { type Entrant, placePlayers } from "./rules/empire/set-up.ts";
import { standingsOf } from "./rules/ending/rankings.ts";
import {
  alertsIn,
  billableUnits,
  highlightsOf,
  isGrave,
  openRulings,
  publicNewsIn,
  sameResults,
} from "./rules/highlights.ts";
import { EFFECT_HELP } from "./rules/moderation/effects.ts";
import { closeGame, editWorld, restoreRecords, succeed } from "./rules/moderation/entries.ts";
import { type Acting, type OrdersRead, readSubmissions } from "./rules/orders/acting.ts";
import { orderForms, orderReference } from "./rules/orders/catalogue.ts";
import { GRAMMAR } from "./rules/orders/grammar.ts";
import { designIn, ordersAfter } from "./rules/orders/reader.ts";
import { checkOrders, compareOrders } from "./rules/orders/summary.ts";
import { orderTemplate } from "./rules/orders/template.ts";
import { type GameRecord, RECORD_UPGRADES, RULES_VERSION } from "./rules/records.ts";
import { playTurn } from "./rules/turn.ts";
import { type StreamedOutcome, type View, viewBeforeStart } from "./rules/view.ts";
import { given } from "./rules/words.ts";
import { scenarioIn } from "./scenarios/house-rules.ts";
import { copyOfScenario } from "./scenarios/reading.ts";
import { completions, designChoices, likelyOrders, ORDER_BOXES } from "./sheets/choices.ts";

const book = () => import("./reports/rulebook/book.ts");
const REFERENCE = orderReference();

export const COREWARD = defineEngine<View, GameRecord>({
  id: "coreward",
  title: "Coreward",
  titleFor: (_game, terms) => given(["Coreward", scenarioIn(terms)?.title]).join(": "),
  rulesVersion: RULES_VERSION,
  options: {
    ...OPTIONS,
    scenario: {
      ...SCENARIO_OPTION,
      copy: {
        of: copyOfScenario,
        title: (scenario) => scenarioIn({ scenario })?.title ?? "",
      },
    },
  },
  defaultsFor(terms) {
    const scenario = scenarioIn(terms);
    return { lastTurn: scenario?.victory?.last_turn, fill: scenario?.players };
  },
  play,
  records: {
    upgrades: RECORD_UPGRADES,
    index: (record) =>
      "hex" in record ? { owner: record.owner, place: record.hex } : "owner" in record ? { owner: record.owner } : {},
  },
  packing: PACKING,

  grammar: GRAMMAR,
  merge: ordersAfter,
  check: (text, view, onFile, earlier) =>
    earlier ? compareOrders(onFile, view, earlier) : checkOrders(text, view, onFile),
  prepare: readSubmissions,
  template: orderTemplate,
  forecast: budgetLines,
  complete: completions,
  forms: orderForms(),
  client: { script: "coreward", glance: glanceOf },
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
    isOwn: ({ terms }) => terms.names === "generated" || Boolean(terms.scenario),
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
  gazette: { news: gazetteNews },
  standings: (state, at) => standingsOf(runOn(state, at)),

  units: { name: "ship or colony", of: billableUnits },
  bot: {
    strategies: STRATEGY_NAMES,
    strategyFor,
    nameFor: rulerName,
    orders: (view, strategy: StrategyName, secret) => computerOrders(view, strategy, { secret }),
  },
  redact: (view) => ({ ...view, events: view.events.filter(({ type }) => type !== "message") }),
  sameResults,

  effects: EFFECT_HELP,
  rulings: { results: EXTENTS, among: openRulings },
  inspect: INSPECTION,
});

type Turn = Extract<Step<View, GameRecord>, { kind: "run" }>;

const inOutcome = ({ changes, events, views }: StreamedOutcome): Played<View, GameRecord> => ({
  changes,
  events,
  documents: views,
  final: events.some(({ type }) => type === "game-ended"),
  grave: events.some(isGrave),
  news: publicNewsIn(events),
});

async function run({ players, consequences, ...turn }: Turn, at: Moment, state: State<GameRecord>) {
  const [acting, orders]: [Acting[], { player: number; orders: string[] }[]] = [[], []];
  for await (const one of players) {
    const read = (one.prepared as OrdersRead | undefined) ?? readSubmissions(one.last, one.submissions);
    acting.push(read.acting);
    orders.push({ player: read.acting.player, orders: read.orders });
  }
  const rulings = turn.rulings as Rulings;
  const whole = at.rolling ? null : wholeWorldOf(state);
  const outcome = playTurn(whole ?? worldOf(state), { ...occasionOf(at), rulings, consequences }, acting.splice(0));
  // What the turn replaced would otherwise be held in memory while the reports are made.
  for (const record of outcome.changes) whole?.put(record);
  const played = inOutcome(outcome);
  return {
    ...played,
    orders,
    highlights: highlightsOf(outcome.events, at.rolling ? {} : rulings),
    alerts: at.rolling && !played.final ? alertsIn(outcome.events, new Set(orders.map(({ player }) => player))) : [],
  };
}

async function play(
  step: Step<View, GameRecord>,
  at: Moment,
  state: State<GameRecord>,
): Promise<Played<View, GameRecord>> {
  const [world, occasion] = [worldOf(state), occasionOf(at)];
  switch (step.kind) {
    case "start":
      return inOutcome(placePlayers(world, { ...occasion, distinctStars: true }, step.entrants as Entrant[]));
    case "join":
      return inOutcome(placePlayers(world, occasion, step.entrants as Entrant[]));
    case "run":
      return run(step, at, state);
    case "edit": {
      const edited = editWorld(world, occasion, step.effects, { player: step.player, lastViews: step.told });
      return { ...inOutcome(edited), alterations: edited.alterations };
    }
    case "handover":
      return inOutcome(succeed(world, occasion, step.succession));
    case "takeback":
      return inOutcome(restoreRecords(world, occasion, step.records, step.successions));
    case "end":
      return inOutcome(closeGame(world, occasion));
  }
}
