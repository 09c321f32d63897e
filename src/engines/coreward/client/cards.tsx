import { UnitOrders } from "../../../kit/client/forms.tsx";
import type { Desk } from "../../../kit/client/state.ts";
import { keywordOf } from "../../../kit/client/syntax.ts";
import { capital } from "../../../kit/index.ts";
import type { Glance } from "../glance.ts";
import { playerName } from "../reports/present/words.ts";
import { worldNotes } from "../reports/present/worlds.ts";
import { className } from "../rules/empire/classes.ts";
import { placeName } from "../rules/empire/navigation.ts";
import type { Hex } from "../rules/galaxy/hex.ts";
import { profileCode } from "../rules/galaxy/planets.ts";
import { standingLines } from "../rules/orders/forecast.ts";
import type { ShipView } from "../rules/view.ts";
import { counted, given } from "../rules/words.ts";
import type { PageProps } from "./props.ts";

const isTravel = (line: string): boolean => ["MOVE", "ROUTE", "TRADE", "ROAM", "HOLD"].includes(keywordOf(line));

/** A ROUTE refuels first, and finds the way to what is beyond one jump. */
export const sendTo = (desk: Desk, { number, reachable }: ShipView, hex: Hex): void =>
  desk.give(`SHIP ${number}`, `${reachable.includes(hex) ? "MOVE" : "ROUTE"} ${hex}`, isTravel);

export function ShipCard({ desk, view, ship }: PageProps & { ship: ShipView }) {
  const { number, name, hex, jump, fuel, fuelPerHex, sleepers, warriors, damage, party, fleet } = ship;
  const facts = given([
    `${capital(className(ship.class))}, at ${placeName(view, hex)}`,
    jump > 0 ? `jump ${jump}, with fuel for ${counted(Math.floor(fuel / fuelPerHex), "hex", "hexes")}` : "cannot jump",
    sleepers > 0 && counted(sleepers, "sleeper"),
    warriors > 0 && counted(warriors, "company", "companies"),
    damage.length > 0 && "damaged",
    party !== null && "a party is down",
    fleet !== null && `in fleet ${fleet}`,
  ]);
  const standing = standingLines(ship);
  return (
    <article class="card">
      <h2>
        Ship {number}, {name}
      </h2>
      <p class="aside">
        {facts.join("; ")}.{standing.length > 0 && ` Standing: ${standing.join("; ")}.`}
      </p>
      <UnitOrders key={number} desk={desk} heading={`SHIP ${number}`} />
    </article>
  );
}

interface StarProps extends PageProps {
  glance: Glance;
  hex: Hex;
  ship?: ShipView;
  onShip?(number: number): void;
}

export function StarCard({ desk, view, glance, hex, ship, onShip }: StarProps) {
  const [profile, ruler, isNow] = [view.systems.worldAt(hex)?.profile, glance.rulers[hex], glance.turn === view.turn];
  const notes = isNow
    ? given([profile && profileCode(profile), ...worldNotes(view, hex)])
    : given([
        `after turn ${glance.turn}`,
        ruler !== undefined && (ruler === view.player ? "your colony" : `colony of ${playerName(view, ruler)}`),
      ]);
  const own = glance.ships.filter((one) => one.hex === hex);
  const strangers = glance.sightings
    .filter((one) => one.hex === hex)
    .map(({ owner, what }) => `${className(what)} of ${playerName(view, owner)}`);
  const isBound = ship && desk.ordersOf(`SHIP ${ship.number}`).some((line) => isTravel(line) && line.endsWith(hex));
  return (
    <article class="card">
      <h2>{placeName(view, hex)}</h2>
      <p class="aside">
        {capital([...notes, ...strangers, ...(onShip ? [] : own.map(({ name }) => name))].join(", "))}.
      </p>
      <div class="chips">
        {ship && ship.jump > 0 && ship.hex !== hex && (
          <button
            type="button"
            aria-pressed={isBound}
            onClick={() => (isBound ? desk.withdraw(`SHIP ${ship.number}`, isTravel) : sendTo(desk, ship, hex))}
          >
            {isBound ? `${ship.name} is bound here` : `Send ${ship.name} here`}
          </button>
        )}
        {onShip &&
          own.map(({ number, name }) => (
            <button type="button" key={number} onClick={() => onShip(number)}>
              ▲ {name}
            </button>
          ))}
      </div>
    </article>
  );
}
