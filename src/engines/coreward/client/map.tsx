import { useMemo, useState } from "preact/hooks";
import { OrderText } from "../../../kit/client/order-text.ts";
import { Viewport } from "../../../kit/client/viewport.tsx";
import type { Point } from "../../../kit/index.ts";
import { fuelSource, hexesInReach, systemIn } from "../rules/empire/navigation.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import type { ShipView, View } from "../rules/view.ts";
import { ShipCard, StarCard, sendTo } from "./cards.tsx";
import { type PageProps, useGlance } from "./props.ts";
import { berthOf, centreOf, SIDE, Starfield } from "./starfield.tsx";

const ZOOMS = { least: 0.03, most: 2.4 };
/** In pixels. */
const FINGER = 24;
/** Those beyond a gateway would shrink the rest to a dot. */
const NEAR_HOME = 25;

/** Where she can refuel first, that is as far as she can jump. */
const reachOf = (view: View, ship: ShipView): Hex[] =>
  fuelSource(ship, systemIn(view, ship.hex)) ? hexesInReach(view, ship.hex, ship.jump) : ship.reachable;

function around(hexes: readonly Hex[]) {
  const [xs, ys] = [hexes.map((hex) => centreOf(hex).x), hexes.map((hex) => centreOf(hex).y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 8 * SIDE,
    height: bottom - top + 8 * SIDE,
  };
}

const wholeOf = ({ home, ships, colonies }: View) =>
  around([home, ...[...ships, ...colonies].map(({ hex }) => hex).filter((hex) => distance(hex, home) <= NEAR_HOME)]);

/** As the checker has understood the orders, or else as a standing route goes. */
function useCourses({ desk: { data, check }, view }: PageProps): Hex[][] {
  return useMemo(() => {
    const orders = new OrderText(data).ordersIn(check?.orders.join("\n") ?? "");
    return view.ships.flatMap(({ number, fleet, hex, route }) => {
      const lines = [`SHIP ${number}`, `FLEET ${fleet}`, "ALL SHIPS"].flatMap((heading) => orders.get(heading) ?? []);
      const stops =
        lines
          .find((line) => /^(MOVE|ROUTE|TRADE|HOLD|CANCEL$)/.test(line))
          ?.match(/\d{6}|$/g)
          ?.filter(Boolean) ??
        route?.stops ??
        [];
      return stops.length > 0 ? [[hex, ...stops]] : [];
    });
  }, [check]);
}

export function MapPage(props: PageProps) {
  const { desk, view } = props;
  const turns = [...desk.data.past, view.turn];
  const [turn, setTurn] = useState(view.turn);
  const [chosen, choose] = useState<{ ship: number | null; star: Hex | null }>({ ship: null, star: null });
  const [focus, setFocus] = useState<Point & { width?: number; height?: number }>(() => wholeOf(view));
  const [unfound, setUnfound] = useState("");
  const { glance, fault } = useGlance(props, turn);
  const courses = useCourses(props);
  const isNow = glance.turn === view.turn && !view.over;
  const ship = view.ships.find(({ number }) => isNow && number === chosen.ship);
  const reach = ship ? reachOf(view, ship) : [];

  function pickShip(number: number | null): void {
    const picked = view.ships.find((one) => one.number === number);
    choose({ ship: number, star: null });
    setTurn(view.turn);
    if (picked)
      setFocus(
        around([picked.hex, ...reachOf(view, picked).filter((hex) => distance(hex, picked.hex) <= picked.jump)]),
      );
  }
  function tap(at: Point, zoom: number): void {
    const targets = [
      ...glance.stars.map((hex) => ({ hex, isShip: false, place: centreOf(hex) })),
      ...(isNow ? glance.ships : []).map(({ hex }) => ({ hex, isShip: true, place: berthOf(hex) })),
    ].map((target) => ({ ...target, away: Math.hypot(target.place.x - at.x, target.place.y - at.y) }));
    const [nearest] = targets
      .filter(({ away }) => away <= Math.max(SIDE, FINGER / zoom))
      .sort((a, b) => a.away - b.away);
    if (!nearest) choose({ ship: null, star: null });
    else if (nearest.isShip) {
      // Each tap takes the next of those that lie together.
      const here = view.ships.filter(({ hex }) => hex === nearest.hex);
      choose({
        ship: here[(here.findIndex(({ number }) => number === chosen.ship) + 1) % here.length]?.number ?? null,
        star: null,
      });
    } else {
      if (ship && reach.includes(nearest.hex)) sendTo(desk, ship, nearest.hex);
      choose({ ship: ship?.number ?? null, star: nearest.hex });
    }
  }
  function search(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("sought")).trim();
    const places = [...view.colonies, ...view.systems.all()];
    const named = <Thing extends { name: string; hex: Hex }>(things: Thing[], fits: (name: string) => boolean) =>
      things.find(({ name }) => fits(name.toLowerCase()));
    const [wanted, isIt] = [typed.toLowerCase(), (name: string) => name === typed.toLowerCase()];
    const own = named(view.ships, isIt);
    const place =
      places.find(({ hex }) => hex === typed) ??
      named(places, isIt) ??
      (typed ? named(places, (name) => name.startsWith(wanted)) : undefined);
    setUnfound(own || place ? "" : `Your chart has nothing called "${typed}".`);
    if (own) pickShip(own.number);
    else if (place) {
      choose({ ship: chosen.ship, star: place.hex });
      setFocus(around([place.hex]));
    }
  }

  return (
    <div class="chart">
      <div class="tools">
        <form onSubmit={search}>
          <input
            name="sought"
            type="search"
            list="places"
            aria-label="Find a star, world or ship"
            placeholder="Find…"
            autocomplete="off"
          />
          <datalist id="places">
            {[
              ...new Set([...view.ships, ...view.colonies].map(({ name }) => name).concat(desk.suggestions("star"))),
            ].map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </form>
        {!view.over && (
          <select
            aria-label="Ship"
            value={ship?.number ?? ""}
            onChange={({ currentTarget: { value } }) => pickShip(value ? Number(value) : null)}
          >
            <option value="">Ships…</option>
            {view.ships.map(({ number, name }) => (
              <option
                key={number}
                value={number}
              >{`${number} ${name}${desk.ordersOf(`SHIP ${number}`).length > 0 ? " ✓" : ""}`}</option>
            ))}
          </select>
        )}
        <button type="button" onClick={() => setFocus(wholeOf(view))}>
          All
        </button>
      </div>
      <Viewport label="The map of all that you know" focus={focus} zooms={ZOOMS} onTap={tap}>
        {(sight) => (
          <Starfield
            view={view}
            glance={glance}
            sight={sight}
            reach={reach}
            star={chosen.star}
            ship={ship?.number ?? null}
            courses={isNow ? courses : []}
          />
        )}
      </Viewport>
      {turns.length > 1 && (
        <label class="slider">
          <span>{glance.turn === view.turn ? `Now, after turn ${view.turn}` : `After turn ${glance.turn}`}</span>
          <input
            type="range"
            aria-valuetext={`After turn ${turn}`}
            min={0}
            max={turns.length - 1}
            value={turns.indexOf(turn)}
            onInput={({ currentTarget: { value } }) => setTurn(turns[Number(value)] ?? view.turn)}
          />
        </label>
      )}
      <div class="cards">
        {(fault || unfound) && (
          <p class="fault" role="alert">
            {fault ?? unfound}
          </p>
        )}
        {chosen.star && (
          <StarCard {...props} glance={glance} hex={chosen.star} ship={ship} onShip={isNow ? pickShip : undefined} />
        )}
        {ship && <ShipCard {...props} ship={ship} />}
        {!ship && !chosen.star && (
          <p class="aside">
            {isNow && "Tap a ship, ▲, to see where she can go, and then a shaded star to send her. "}A full dot is
            surveyed, a grey one visited. A square is a world of yours, or in red another's, and ▽ their ships. A speck
            is a gas giant.
          </p>
        )}
      </div>
    </div>
  );
}
