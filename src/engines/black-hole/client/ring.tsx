import { useMemo, useState } from "preact/hooks";
import { type OrderReader, type Point, SHAPES } from "turnsheet/kit";
import { AnyOrder, Given, UnitOrders } from "../../../kit/client/forms.tsx";
import type { Desk } from "../../../kit/client/state.ts";
import { keywordOf } from "../../../kit/client/syntax.ts";
import { Viewport } from "../../../kit/client/viewport.tsx";
import { hexAfterMoving } from "../orders/arguments.ts";
import { comingMap } from "../report/coming-map.ts";
import { centreOf, lineThrough, SIDE } from "../report/map.ts";
import { canJump, routesFrom } from "../rules/movement.ts";
import { HEXES, type Hex, isInside, walk } from "../rules/ring.ts";
import type { Orders } from "../rules/turn.ts";
import { FIGURES, KINDS, type Vehicle, WEAPONS } from "../rules/vehicles.ts";
import type { View } from "../rules/view.ts";

const ZOOMS = { least: 0.4, most: 4 };
const PURCHASES = WEAPONS.flatMap((weapon) =>
  KINDS.map((kind) => ({ words: weapon === "laser" ? `LASER ${kind}` : kind, price: FIGURES[kind].price[weapon] })),
);
type Mode = "MOVE" | "JUMP" | "FIRE";

const isTravel = (line: string): boolean => ["MOVE", "JUMP", "HOLD"].includes(keywordOf(line));

function hexesFor(mode: Mode, vehicle: Vehicle, { terrain, enemies }: View): Hex[] {
  if (mode === "FIRE") return enemies.map(({ hex }) => hex);
  if (mode === "MOVE") return [...routesFrom(vehicle, terrain, []).keys()];
  return HEXES.filter((hex) => canJump(vehicle.hex, hex) && !terrain.mountains.includes(hex));
}

export function RingPage({ desk, view, reader }: { desk: Desk; view: View; reader: OrderReader<View, Orders> }) {
  const drawing = useMemo(() => comingMap(view).svg, [view]);
  const whole = useMemo(() => {
    const [, width = 0, height = 0] = (/viewBox="0 0 (\S+) (\S+)"/.exec(drawing) ?? []).map(Number);
    return { x: width / 2, y: height / 2, width, height };
  }, [drawing]);
  const [chosen, choose] = useState("");
  const [mode, setMode] = useState<Mode>("MOVE");
  const vehicle = view.vehicles.find(({ id }) => id === chosen);
  const purchase = PURCHASES.find(({ words }) => words === chosen);
  const heading = vehicle ? `VEHICLE ${vehicle.number}` : "";
  const { orders } = useMemo(() => reader.read(view, [desk.check?.orders ?? []]), [desk.check]);
  const modes: Mode[] = vehicle?.kind === "PSV" && isInside(vehicle.hex) ? ["MOVE", "JUMP", "FIRE"] : ["MOVE", "FIRE"];
  const shaded = vehicle
    ? hexesFor(mode, vehicle, view)
    : purchase
      ? HEXES.filter((hex) => !isInside(hex) && !view.terrain.mountains.includes(hex))
      : [];

  function pick(id: string): void {
    choose(id);
    setMode("MOVE");
  }
  function tap(at: Point): void {
    const hex = HEXES.find((one) => Math.hypot(centreOf(one).x - at.x, centreOf(one).y - at.y) <= 0.93 * SIDE);
    if (!hex || view.over) return;
    const here = view.vehicles.filter((one) => one.hex === hex);
    const target = [...view.enemies, ...view.salvos].find((one) => one.hex === hex);
    if (here.length > 0 && !purchase)
      pick(here[(here.findIndex(({ id }) => id === chosen) + 1) % here.length]?.id ?? "");
    else if (mode !== "FIRE" && !shaded.includes(hex)) return;
    else if (purchase) desk.give("", `LAND ${purchase.words} ${hex}`);
    else if (vehicle && mode === "FIRE")
      desk.give(
        heading,
        `FIRE ${vehicle.weapon === "laser" ? (target?.id ?? hex) : hex}`,
        (line) => keywordOf(line) === "FIRE",
      );
    else if (vehicle) desk.give(heading, `${mode} ${hex}`, isTravel);
  }

  const plans = orders.flatMap(({ keyword, unit, details }) => {
    const own = view.vehicles.find(({ number }) => number === unit);
    if (keyword === "LAND") return { kind: "landing", path: SHAPES.stamp([centreOf(details.hex)], SHAPES.circle(11)) };
    if (!own) return [];
    if (keyword === "MOVE") return { kind: "course", path: lineThrough([own.hex, ...details.route]) };
    if (keyword === "JUMP") return { kind: "landing", path: SHAPES.stamp([centreOf(details.to)], SHAPES.circle(11)) };
    const from = hexAfterMoving(own, orders);
    return "course" in details ? { kind: "shot", path: lineThrough([from, ...walk(from, details.course)]) } : [];
  });
  return (
    <div class="chart">
      {!view.over && (
        <div class="tools">
          <select aria-label="Vehicle" value={chosen} onChange={({ currentTarget: { value } }) => pick(value)}>
            <option value="">Vehicles…</option>
            {view.vehicles.map(({ id, weapon, kind, hex }) => (
              <option key={id} value={id}>{`${id}, ${weapon} ${kind} at ${hex}`}</option>
            ))}
            {PURCHASES.filter(({ price }) => price <= view.points).map(({ words, price }) => (
              <option key={words} value={words}>{`Land a new ${words}, for ${price}`}</option>
            ))}
          </select>
          {vehicle &&
            modes.map((one) => (
              <button type="button" key={one} aria-pressed={one === mode} onClick={() => setMode(one)}>
                {one}
              </button>
            ))}
        </div>
      )}
      <Viewport label="The map of the ring" focus={whole} zooms={ZOOMS} onTap={tap}>
        {() => (
          <g class="ring">
            {/* The report's own drawing, whose strings are escaped. */}
            <svg
              width={whole.width}
              height={whole.height}
              aria-hidden="true"
              dangerouslySetInnerHTML={{ __html: drawing }}
            />
            <path class="reach" d={SHAPES.stamp(shaded.map(centreOf), SHAPES.hexagon(SIDE))} />
            {vehicle && <path class="chosen" d={SHAPES.stamp([centreOf(vehicle.hex)], SHAPES.hexagon(SIDE))} />}
            {plans.map(({ kind, path }) => (
              <path key={kind + path} class={kind} d={path} />
            ))}
          </g>
        )}
      </Viewport>
      {!view.over && (
        <div class="cards">
          <p class="aside">
            {vehicle
              ? `Tap a hex to ${{ MOVE: "go to", JUMP: "jump to", FIRE: "fire at" }[mode]}.`
              : purchase
                ? "Tap a shaded hex to land it there."
                : `Tap a vehicle, or choose one to land. You have ${view.points} points.`}
          </p>
          {vehicle ? (
            <UnitOrders key={heading} desk={desk} heading={heading} />
          ) : (
            <>
              <Given desk={desk} heading="" />
              <AnyOrder desk={desk} heading="" />
            </>
          )}
        </div>
      )}
    </div>
  );
}
