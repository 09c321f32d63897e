import { type Hull, works } from "../../combat/ship/condition.ts";
import { amendChart, chartStars, knownSystem, sightOf } from "../../empire/chart.ts";
import { placeName, systemIn } from "../../empire/navigation.ts";
import { surveyGround } from "../../expedition/grounds.ts";
import { runTheGauntlet } from "../../expedition/orbit.ts";
import { chartGateway, gatewaysAt } from "../../galaxy/gateways.ts";
import type { Surface } from "../../galaxy/planets.ts";
import { noArgument } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";
import { hindrance, needs } from "./fitness.ts";

export const MISSILE_WARNING = "Ships in orbit there are fired on.";

const surveyFee = ({ minerals, life }: Surface, ship: Hull): number =>
  10 + minerals + (life && works(ship, "lab") ? 5 : 0);

export const SURVEY = shipOrder({
  syntax: "SURVEY",
  help: `Maps the world's climate, ores and terrain, shows any anomaly or gateway, and charts stars a hex beyond your sight. It is paid if your chart lacked it.`,
  phase: "surveys",
  stands: true,
  check({ argument, repeats }, ship, { view }) {
    const { surface, ground, rumour } = systemIn(view, ship.hex);
    if (repeats && ground && argument === "")
      return refuse("surveyed", `${placeName(view, ship.hex)} is surveyed already.`);
    const warning = ground?.lore
      ? ` ${MISSILE_WARNING}`
      : rumour === "storied"
        ? " Rumour says that ships in orbit there are fired on."
        : "";
    const meaning = `Survey ${placeName(view, ship.hex)}${surface ? " again, which earns no fee" : ""}.${warning}`;
    return noArgument("SURVEY", argument) ?? needs(ship, "sensors", "survey") ?? { meaning, details: null };
  },
  effect(run, ship) {
    const failure = hindrance(run, ship, "sensors");
    if (failure) return failure;
    const { owner, hex } = ship;
    const { surface } = run.galaxy.system(hex);
    const fee = knownSystem(run, owner, hex).surface ? 0 : surveyFee(surface, ship);
    amendChart(run, owner, hex, { surface });
    surveyGround(run, owner, hex);
    run.credit(owner, fee);
    const starsFound = chartStars(run, owner, hex, sightOf(run, owner) + 1);
    run.emitFor(ship, { type: "surveyed", hex, fee, starsFound });
    for (const gateway of gatewaysAt(run, hex))
      if (chartGateway(run, owner, gateway)) run.emit(owner, { type: "gateway-found", gateway });
    runTheGauntlet(run, ship, 1, "survey");
    return null;
  },
});
