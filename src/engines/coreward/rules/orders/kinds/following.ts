import { fold } from "../../../../../kit/orders/typography.ts";
import { jumpOf, works } from "../../combat/ship/condition.ts";
import { chartOf, sightOf } from "../../empire/chart.ts";
import { className, fuelPerHex } from "../../empire/classes.ts";
import { hexesInReach, isFreeHaven, systemIn } from "../../empire/navigation.ts";
import { withoutAssaults } from "../../empire/ships.ts";
import { figuresOf } from "../../empire/technology.ts";
import type { Hex } from "../../galaxy/hex.ts";
import { distance } from "../../galaxy/hex.ts";
import { lawAt } from "../../galaxy/realms.ts";
import { WARDENS } from "../../records.ts";
import { extended } from "../../words.ts";
import { aContact } from "../arguments.ts";
import { isRefusal, priceOnly, refuse, shipOrder } from "../declaration.ts";
import { follow, takeLeg } from "./routes.ts";
import { hasMoved, jump } from "./travel.ts";

// Orders to go where another ship goes. They come after all other jumps.

const OWN_WAY = refuse("already-moving", "The ship has a way of its own to go this turn.");

export const ESCORT = shipOrder({
  syntax: "ESCORT ship",
  help: "Goes where another of your ships goes, or makes for her by the shortest way, refuelling as a ROUTE does.",
  example: "REPEAT ESCORT 2",
  phase: "following",
  stands: true,
  check(written, ship, forecast) {
    const { view, ships } = forecast;
    const named = written.argument.replace(/^ship /i, "");
    const charge = [...ships.values()].find(({ number, name }) => `${number}` === named || fold(name) === fold(named));
    if (!charge || charge === ship) return refuse("no-such-ship", "ESCORT needs the number of another of your ships.");
    const argument = `${charge.number}`;
    if (hasMoved(ship, view)) return extended(OWN_WAY, { wellFormed: argument });
    if (charge.hex === ship.hex) return { argument, meaning: `Stay beside ${charge.name}.`, details: null };
    const leg = follow({ stops: [charge.hex], trades: false }, written, ship, forecast);
    if (isRefusal(leg)) return extended(leg, { wellFormed: argument });
    ship.route = null;
    const details = leg.details && { ...leg.details, after: null };
    return { argument, meaning: `Follow ${charge.name}. ${leg.meaning}`, details };
  },
  effect: (run, ship, leg) => leg && takeLeg(run, ship, leg),
});

export const INTERCEPT = shipOrder({
  syntax: "INTERCEPT player",
  help: "Once all have jumped, jumps to the nearest ship of that player's that it can see and reach, outside a free class A port. Whether it then fights is for STANCE and DECLARE to say. If it jumps, its other work is not done.",
  example: "REPEAT INTERCEPT 2",
  phase: "following",
  stands: true,
  check({ argument: written }, ship, { view }) {
    const quarry = /^(the )?wardens$|^0$/i.test(written)
      ? (view.contacts.find(({ player }) => player === WARDENS) ?? refuse("not-met", "You have not met the Wardens."))
      : aContact("INTERCEPT", written, view);
    if (isRefusal(quarry)) return quarry;
    const argument = `${quarry.player}`;
    if (figuresOf(ship).jump === 0) return refuse("unfit", `A ${className(ship.class)} has no jump drive.`);
    if (hasMoved(ship, view)) return extended(OWN_WAY, { wellFormed: argument });
    const fights = quarry.relation === "enemy" || ["attack", "raid"].includes(ship.stance);
    const meaning = `Jump to the nearest ship of ${quarry.name} that ends its move within reach.${fights ? "" : " As things stand it will not open fire."}`;
    return { argument, meaning, details: quarry.player };
  },
  foreseen: priceOnly,
  effect(run, ship, quarry) {
    const chart = { systems: chartOf(run, ship.owner), gateways: [] };
    const sight = works(ship, "sensors") && lawAt(ship.hex) !== "darkness" ? sightOf(run, ship.owner) : 0;
    const range = Math.min(sight, jumpOf(ship), Math.floor(ship.fuel / fuelPerHex(ship.class)));
    const hasQuarry = (hex: Hex): boolean =>
      run.world.inHex("ship", hex).some((other) => other.owner === quarry && other.class !== "fortress") &&
      !isFreeHaven(systemIn(chart, hex));
    const [to] = [ship.hex, ...hexesInReach(chart, ship.hex, range)]
      .filter(hasQuarry)
      .sort((a, b) => distance(ship.hex, a) - distance(ship.hex, b));
    if (!to) return { reason: "waiting", code: "no-quarry", why: "None of their ships came within reach." };
    const hexes = distance(ship.hex, to);
    if (hexes > 0)
      jump(
        run,
        { ...ship, standing: withoutAssaults(ship.standing) },
        { to, hexes, fuel: hexes * fuelPerHex(ship.class) },
      );
    return null;
  },
});
