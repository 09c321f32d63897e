// A view, and what any player can work out from it and the rules. It is all that a computer player may use.
export { builtFirepower } from "./combat/space/vessel.ts";
export { defenceOf, prowessOf, strengthAt } from "./conquest/ground.ts";
export { isAllied, type KnownSystem } from "./empire/chart.ts";
export { SHIP_CLASSES, type ShipClass } from "./empire/classes.ts";
export { barToColony, FEWEST_SETTLERS, firstOutput, spareSettlers } from "./empire/colonies.ts";
export { type Course, coursesFrom, starsWithin, systemIn, travellerOf } from "./empire/navigation.ts";
export { fuelFor, fuelSource, hasWorkshops, hasYard, isFreeHaven } from "./empire/ports.ts";
export { type Buildable, GATEWAY_PRICE, levyOf, priceOf, slipsOf } from "./empire/prices.ts";
export { type Field, figuresOf, GATEWAY_DRIVES, HIGHEST_LEVEL, refitPrice } from "./empire/technology.ts";
export { freightOn, freightPay, isMarket, PORT_FREIGHT } from "./empire/trade.ts";
export { hasUntriedWays, riddlesOn } from "./expedition/ruins/map.ts";
export { realmOf } from "./galaxy/realms.ts";
export { WARD } from "./hazard/ward.ts";
export { nativesOn } from "./natives/peoples.ts";
export { WARDENS } from "./records.ts";
export { READY_MADE_NAMES } from "./species/design.ts";
export { habitabilityOf } from "./species/habitat.ts";
export type { ColonyView, ContactView, ShipView, View } from "./view.ts";
