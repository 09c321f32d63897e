import { useState } from "preact/hooks";
import { UnitOrders } from "../../../kit/client/forms.tsx";
import type { Desk } from "../../../kit/client/state.ts";
import { priceOf } from "../rules/empire/prices.ts";
import type { ColonyView } from "../rules/view.ts";
import type { PageProps } from "./props.ts";

function Build({ desk, colony, item, words }: { desk: Desk; colony: ColonyView; item: string; words: string }) {
  const [heading, pattern] = [`COLONY ${colony.number}`, new RegExp(`^BUILD (?:(\\d+|MAX) )?${item}$`, "i")];
  const isIt = (line: string): boolean => pattern.test(line);
  const line = desk.ordersOf(heading).find(isIt);
  const count = line === undefined ? "" : (pattern.exec(line)?.[1] ?? "1");
  return (
    <input
      type="number"
      min={0}
      aria-label={`${words} to build on ${colony.name}`}
      placeholder={/max/i.test(count) ? "max" : "+"}
      value={/max/i.test(count) ? "" : count}
      onInput={({ currentTarget: { valueAsNumber: wanted } }) =>
        wanted >= 1 ? desk.give(heading, `BUILD ${Math.floor(wanted)} ${item}`, isIt) : desk.withdraw(heading, isIt)
      }
    />
  );
}

const SORTS = {
  World: (colony: ColonyView) => colony.number,
  Earns: (colony: ColonyView) => -colony.output,
  Factories: (colony: ColonyView) => colony.industry - colony.mostIndustry,
  Warriors: (colony: ColonyView) => colony.warriors - colony.garrisonNeeded,
};
type Sort = keyof typeof SORTS;

export function ColoniesPage({ desk, view }: PageProps) {
  const [opened, open] = useState<number | null>(null);
  const [sort, sortBy] = useState<Sort>("World");
  if (view.colonies.length === 0)
    return <p class="sheet">You have no world yet. Survey one with good land, and in a later turn COLONISE it.</p>;
  return (
    <div class="sheet">
      <p class="aside">
        A factory costs {priceOf("industry", view.knacks)} credits, and a company of warriors{" "}
        {priceOf("warriors", view.knacks)}. Press a world for its other orders.
      </p>
      <table class="colonies">
        <thead>
          <tr>
            {(Object.keys(SORTS) as Sort[]).map((title) => (
              <th key={title} scope="col" aria-sort={title === sort ? "other" : undefined}>
                <button type="button" class="link" onClick={() => sortBy(title)}>
                  {title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        {view.colonies
          .toSorted((a, b) => SORTS[sort](a) - SORTS[sort](b))
          .map((colony) => {
            const {
              number,
              name,
              hex,
              settlers,
              room,
              output,
              industry,
              mostIndustry,
              warriors,
              garrisonNeeded,
              blockaded,
              standing,
            } = colony;
            return (
              <tbody key={number}>
                <tr>
                  <th scope="row">
                    <button
                      type="button"
                      class="link"
                      aria-expanded={opened === number}
                      onClick={() => open(opened === number ? null : number)}
                    >
                      {number} {name}
                    </button>
                    <small>
                      {hex}, {settlers} of {room}
                      {blockaded && ", blockaded"}
                      {standing.length > 0 && `; ${standing.join("; ")}`}
                    </small>
                  </th>
                  <td>{output}</td>
                  <td>
                    <span>
                      {industry}/{mostIndustry}
                    </span>{" "}
                    <Build desk={desk} colony={colony} item="INDUSTRY" words="Factories" />
                  </td>
                  <td>
                    <span class={warriors < garrisonNeeded ? "bad" : undefined}>
                      {warriors}
                      {garrisonNeeded > 0 && `/${garrisonNeeded}`}
                    </span>{" "}
                    <Build desk={desk} colony={colony} item="WARRIORS" words="Warriors" />
                  </td>
                </tr>
                {opened === number && (
                  <tr>
                    <td colSpan={4}>
                      <UnitOrders desk={desk} heading={`COLONY ${number}`} />
                    </td>
                  </tr>
                )}
              </tbody>
            );
          })}
      </table>
    </div>
  );
}
