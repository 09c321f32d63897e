// The only door to the rules.

export const GAME_TITLE = "Coreward";

export { computerOrders, temperamentFor } from "./bots/computer-player.ts";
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
  Verdict,
  Weapon,
} from "./combat/events.ts";
export { keepsTruce } from "./combat/quarrels.ts";
export type { Casualty } from "./combat/ship/casualties.ts";
export { barToJump, builtPower, COMPUTER_DEAD_AT } from "./combat/ship/condition.ts";
export { fitted, hitsOn, working, works } from "./combat/ship/hull.ts";
export type { Program } from "./combat/ship/programs.ts";
export {
  type Damage,
  type DamageState,
  EXTENTS,
  type Extent,
  SYSTEM_NAMES,
  type System,
} from "./combat/ship/systems.ts";
export type { Section } from "./combat/ship/tables.ts";
export type { Rulings } from "./combat/space/field.ts";
export { SHORT_RANGE } from "./combat/space/targeting.ts";
export { TRIAL_SIDES, type Trial, type TrialSide, trialBattle, trialFleet } from "./combat/trial.ts";
export { healthOf, type Person, rolesIn } from "./crew/people.ts";
export { RANSOM_A_HEAD } from "./crew/prisoners.ts";
export { seedFrom } from "./dice.ts";
export type { KnownSystem } from "./empire/chart.ts";
export { CLASS_NAMES, SHIP_CLASSES, type ShipClass } from "./empire/classes.ts";
export { barToColony, outputOf, USUAL_SETTLERS } from "./empire/colonies.ts";
export { type Entrant, placePlayers } from "./empire/founding.ts";
export { hasYard, sellsFuel } from "./empire/ports.ts";
export { fullRefitPrice, repairPrice } from "./empire/refit.ts";
export { DAYS_IN_TURN } from "./empire/ships.ts";
export type { EventOf, Failure, GameEvent, ObservedEvent } from "./events.ts";
export { ADVANCES, type Boon } from "./expedition/boons.ts";
export type { Conveyance, Fight, Happening, Money, Upshot } from "./expedition/events.ts";
export type { Folk } from "./expedition/plans.ts";
export type { Feature, Side, WayKind } from "./expedition/ruins/layout.ts";
export { hasUntriedWays, knowsWayOut, type RuinMap, riddlesOn } from "./expedition/ruins/map.ts";
export { type Claim, RICH_ORES } from "./expedition/rumours.ts";
export { type WrittenSecret, writeSecret } from "./expedition/secrets.ts";
export type { Ground, Job, Party } from "./expedition/state.ts";
export { CELLS, type Cell, placeOfCell } from "./expedition/world/cells.ts";
export { hasSurface, type Lore } from "./expedition/world/land.ts";
export type { Trait } from "./expedition/world/peoples.ts";
export { COIN_VALUES, COINS_FOR_A_CREDIT } from "./expedition/world/storied.ts";
export type { Region, Terrain } from "./expedition/world/tables.ts";
export { RECORD_FORMAT, RULES_VERSION, upgradeRecord } from "./formats.ts";
export { CENTRE, columnOf, distance, type Hex, hexAt, rowOf } from "./galaxy/hex.ts";
export { type Profile, profileCode, type Site, type Surface } from "./galaxy/planets.ts";
export { highlightsOf, type OpenRuling, openRulings } from "./highlights.ts";
export { PASSWORD_MASK } from "./orders/arguments.ts";
export { planLines } from "./orders/kinds/plans.ts";
export { parseLine } from "./orders/line.ts";
export { type Problem, withFixes } from "./orders/problems.ts";
export { ordersAfter } from "./orders/reader.ts";
export { gistOf, turnNamed } from "./orders/sections.ts";
export { likeliest } from "./orders/spelling.ts";
export { countOrders, extentOfOrders, isUnitLine, looksLikeOrder } from "./orders/statements.ts";
export {
  checkOrders,
  compareOrders,
  type OrderCheck,
  type OrderHelp,
  orderReference,
  type UnitSummary,
  unitLabel,
} from "./orders/summary.ts";
export { tacticLines } from "./orders/tactics.ts";
export { orderTemplate, shipCould } from "./orders/template.ts";
export { fold, plainLine, splitLines } from "./orders/typography.ts";
export type { GameRecord } from "./records.ts";
export type { Occasion } from "./run.ts";
export { type Actor, runTurn } from "./turn.ts";
export {
  jumpLength,
  type Outcome,
  placeName,
  type ShipView,
  type Sighting,
  starsWithin,
  systemIn,
  type View,
} from "./view.ts";
export { MemoryWorld, type World } from "./world.ts";
