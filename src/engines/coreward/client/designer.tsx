import { useState } from "preact/hooks";
import { capital } from "../../../kit/index.ts";
import { CLASS_NAMES, className, classOf, isStock, type ShipClass } from "../rules/empire/classes.ts";
import { checkOrders } from "../rules/orders/summary.ts";
import {
  type Blueprint,
  blueprintIn,
  blueprintOf,
  blueprintText,
  hardpointsUsed,
  PART_NAMES,
  PARTS,
  RATING_NAMES,
  RATINGS,
  tonsUsed,
} from "../rules/shipwright/blueprint.ts";
import type { PageProps } from "./props.ts";

const planOf = (model: ShipClass): Blueprint => (isStock(model) ? blueprintOf(classOf(model)) : blueprintIn(model));

function Gauge({ label, used, most }: { label: string; used: number; most: number }) {
  return (
    <label class={used > most ? "bad" : undefined}>
      {label}: {used} of {most}
      <meter min={0} max={most} value={used} />
    </label>
  );
}

/** The price and the figures are the checker's own answer to the CLASS order that it would write. */
export function DesignerPage({ desk, view }: PageProps) {
  const models = [...CLASS_NAMES.filter((one) => one !== "fortress"), ...(view.classes ?? [])];
  const [name, setName] = useState("Lancer");
  const [plan, setPlan] = useState(() => planOf("frigate"));
  const order = `CLASS ${name.trim()} ${blueprintText(plan).toUpperCase()}`;
  const { problems, units } = checkOrders([order], view);
  const isGiven = desk.has("", order);
  const field = (part: keyof Blueprint, least: number, most: number, help?: string) => (
    <label key={part}>
      <span>
        {capital(part)} {help && <small>{help}</small>}
      </span>
      <input
        type="number"
        min={least}
        max={most}
        step={part === "tons" ? 100 : 1}
        value={plan[part]}
        onChange={({ currentTarget: { valueAsNumber: count } }) =>
          setPlan({ ...plan, [part]: Math.max(0, Math.floor(count) || 0) })
        }
      />
    </label>
  );
  return (
    <div class="sheet designer">
      <div class="pair">
        <label>
          Begin with
          <select
            onChange={({ currentTarget: { selectedIndex } }) => setPlan(planOf(models[selectedIndex] ?? "frigate"))}
          >
            {models.map((model) => (
              <option key={model} selected={model === "frigate" || undefined}>
                {capital(className(model))}
              </option>
            ))}
          </select>
        </label>
        <label>
          Name of the class{" "}
          <input value={name} maxLength={16} onInput={({ currentTarget: { value } }) => setName(value)} />
        </label>
      </div>
      <div class="verdict">
        <div class="pair">
          <Gauge label="Tons" used={Math.ceil(tonsUsed(plan))} most={plan.tons} />
          <Gauge label="Hardpoints" used={hardpointsUsed(plan)} most={Math.floor(plan.tons / 100)} />
        </div>
        <p role="status" class={problems[0] ? "bad" : undefined}>
          {problems[0]?.message ?? units[0]?.orders[0]?.meaning}
        </p>
        <button
          type="button"
          class="primary"
          disabled={problems.length > 0}
          onClick={() =>
            desk.give("", order, (line) => line.toUpperCase().startsWith(`CLASS ${name.trim().toUpperCase()} `))
          }
        >
          {isGiven ? "In your orders" : "Add to my orders"}
        </button>
        {isGiven && <span class="aside"> A world can now BUILD {name.toUpperCase()}.</span>}
      </div>
      <div class="parts">
        {RATING_NAMES.map((rating) => field(rating, RATINGS[rating].least, RATINGS[rating].most))}
        {PART_NAMES.map((part) =>
          field(part, 0, PARTS[part].most, `${PARTS[part].help}: ${PARTS[part].price} cr, ${PARTS[part].tons} t`),
        )}
      </div>
    </div>
  );
}
