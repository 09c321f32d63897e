// The only door to the rules.

export const GAME_TITLE = "Coreward";

export { computerOrders, type Manners } from "./bots/computer-player.ts";
export { STRATEGY_NAMES, type StrategyName, strategyFor } from "./bots/strategies.ts";
export type { Shelter } from "./combat/after/events.ts";
export type {
  AfterAction,
  Change,
  Combatant,
  Fate,
  FlightReason,
  Place,
  SideSeen,
  Tag,
  Weapon,
} from "./combat/events.ts";
export type { Casualty } from "./combat/ship/casualties.ts";
export { COMPUTER_DEAD_AT } from "./combat/ship/condition.ts";
export { fitted, hitsOn, working, works } from "./combat/ship/hull.ts";
export type { Program } from "./combat/ship/programs.ts";
export { type Damage, type DamageState, EXTENTS, SYSTEM_NAMES, type System } from "./combat/ship/systems.ts";
export type { Section } from "./combat/ship/tables.ts";
export type { Rulings } from "./combat/space/field.ts";
export { SHORT_RANGE } from "./combat/space/targeting.ts";
export { TRIAL_SIDES, type Trial, type TrialSide, trialBattle, trialFleet } from "./combat/trial.ts";
export type { Army, ConquestEvent } from "./conquest/events.ts";
export { DUG_IN, defenceOf, MILITIA, prowessOf, strengthAt } from "./conquest/ground.ts";
export { TURNS_OF_OCCUPATION } from "./conquest/invasion.ts";
export { healthOf, type Person, rolesIn } from "./crew/people.ts";
export { RANSOM_A_HEAD } from "./crew/prisoners.ts";
export { seedFrom } from "./dice.ts";
export { ADVANCES } from "./empire/advances.ts";
export type { KnownSystem } from "./empire/chart.ts";
export { isAllied, SIGHT } from "./empire/chart.ts";
export { CLASS_NAMES, SHIP_CLASSES, type ShipClass } from "./empire/classes.ts";
export { barToColony, FEWEST_SETTLERS, firstOutput, outputOf } from "./empire/colonies.ts";
export { CommonKnowledge } from "./empire/common-knowledge.ts";
export type { EmpireEvent } from "./empire/events.ts";
export { type Entrant, placePlayers } from "./empire/founding.ts";
export type { Load } from "./empire/load.ts";
export { findSystem, jumpLength, placeName, starsWithin, systemIn } from "./empire/navigation.ts";
export { hasYard, isFreeHaven, sellsFuel } from "./empire/ports.ts";
export { priceOf } from "./empire/prices.ts";
export { DEEPEST_DEBT } from "./empire/production.ts";
export { repairPrice } from "./empire/repairs.ts";
export type { Field } from "./empire/technology.ts";
export { FIELDS, figuresOf, gainsAt, HIGHEST_LEVEL, pointsFor } from "./empire/technology.ts";
export { isMarket } from "./empire/trade.ts";
export type { Ending, EndingEvent } from "./ending/events.ts";
export { OPEN_TERMS, type Start, type Terms } from "./ending/terms.ts";
export type { EventOf, Failure, GameEvent, ObservedEvent } from "./events.ts";
export type { Boon } from "./expedition/boons.ts";
export type { Conveyance, Fight, Happening, Money, Upshot } from "./expedition/events.ts";
export type { Folk } from "./expedition/plans.ts";
export type { Feature, Side, WayKind } from "./expedition/ruins/layout.ts";
export { hasUntriedWays, type RuinMap, riddlesOn } from "./expedition/ruins/map.ts";
export { type Claim, RICH_ORES } from "./expedition/rumours.ts";
export { canAnalyse } from "./expedition/secrets.ts";
export type { Ground, Job, Party } from "./expedition/state.ts";
export { CELLS, type Cell, placeOfCell } from "./expedition/world/cells.ts";
export { hasSurface, type Lore } from "./expedition/world/land.ts";
export type { Trait } from "./expedition/world/peoples.ts";
export { type Renaming, renamingFor } from "./expedition/world/renaming.ts";
export { COIN_VALUES, COINS_FOR_A_CREDIT } from "./expedition/world/storied.ts";
export type { Region, Terrain } from "./expedition/world/tables.ts";
export { RECORD_FORMAT, RULES_VERSION, upgradeRecord } from "./formats.ts";
export type { Gateway } from "./galaxy/gateways.ts";
export { CENTRE, columnOf, distance, type Hex, hexAt, rowOf } from "./galaxy/hex.ts";
export { type Profile, profileCode, type Site, type Surface } from "./galaxy/planets.ts";
export { LAWS, realmOf } from "./galaxy/realms.ts";
export type { HazardEvent } from "./hazard/events.ts";
export { WARD } from "./hazard/ward.ts";
export { highlightsOf, isGrave, type OpenRuling, openRulings } from "./highlights.ts";
export type { Alert, PublicNews } from "./moderation/digest.ts";
export { alertsIn, billableUnits, publicNewsIn, sameResults } from "./moderation/digest.ts";
export { EFFECT_HELP } from "./moderation/effects.ts";
export type { Succession } from "./moderation/entries.ts";
export { closeGame, editWorld, moderatorsRoll, restoreRecords, succeed } from "./moderation/entries.ts";
export type { AtlasStar, Facts } from "./moderation/inspection.ts";
export { atlasOf, leadersOf, lookUp, sceneOf } from "./moderation/inspection.ts";
export type { Alteration } from "./moderation/subjects.ts";
export { Impossible } from "./moderation/subjects.ts";
export { battlesAmong, eventsAbout } from "./moderation/tracing.ts";
export type { NativesEvent } from "./natives/events.ts";
export type { NativeKind } from "./natives/peoples.ts";
export { ELDER_TECHNOLOGY, FAITH_TO_JOIN, nativesOn, worldOfNatives } from "./natives/peoples.ts";
export { PASSWORD_MASK } from "./orders/arguments.ts";
export type { Topic } from "./orders/catalogue.ts";
export type { Option, UnitChoices } from "./orders/choices.ts";
export { completions, designChoices, likelyOrders } from "./orders/choices.ts";
export { gistOf, isMarkedFinal, turnNamed } from "./orders/gist.ts";
export { designWords } from "./orders/kinds/designing.ts";
export { planLines } from "./orders/kinds/plans.ts";
export { parseLine } from "./orders/line.ts";
export { type Problem, withFixes } from "./orders/problems.ts";
export { designIn, ordersAfter } from "./orders/reader.ts";
export { orderReference } from "./orders/reference.ts";
export { standingLines } from "./orders/repeating.ts";
export { withoutFreeText } from "./orders/sections.ts";
export { likeliest } from "./orders/spelling.ts";
export { countOrders, extentOfOrders, isUnitLine, looksLikeOrder } from "./orders/statements.ts";
export { checkOrders, compareOrders, type OrderCheck, type UnitSummary, unitLabel } from "./orders/summary.ts";
export { tacticLines } from "./orders/tactics.ts";
export { orderTemplate, shipCould } from "./orders/template.ts";
export { fold, plainLine, splitLines } from "./orders/typography.ts";
export type { GameRecord } from "./records.ts";
export { WARDENS } from "./records.ts";
export type { Budget } from "./rehearsal/budget.ts";
export { ruleTables } from "./rule-tables.ts";
export type { Consequence, Occasion } from "./run.ts";
export type { Design } from "./species/design.ts";
export { habitabilityOf } from "./species/habitat.ts";
export { type Acting, playTurn, readSubmissions, runTurn } from "./turn.ts";
export type { ColonyView, ContactView } from "./view.ts";
export {
  gathered,
  type Outcome,
  type ShipView,
  type Sighting,
  type StreamedOutcome,
  type View,
  viewBeforeStart,
} from "./view.ts";
export { MemoryWorld, type World } from "./world.ts";
