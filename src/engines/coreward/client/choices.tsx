import { Choices } from "../../../kit/client/forms.tsx";
import { isSame } from "../../../kit/client/order-text.ts";
import { keywordOf } from "../../../kit/client/syntax.ts";
import { presentDilemmas } from "../reports/present/dilemmas.ts";
import { exchangeDecisions } from "../reports/present/exchange.ts";
import { laurelsText } from "../reports/present/laurels.ts";
import { dilemmaChoices } from "../sheets/general.ts";
import type { PageProps } from "./props.ts";

const isBid = (line: string): boolean => keywordOf(line) === "BID";

export function ChoicesPage({ desk, view }: PageProps) {
  const [[lot], laurels] = [exchangeDecisions(view), laurelsText(view)];
  const dilemmas = presentDilemmas(view);
  const onCards = dilemmaChoices(view).map(({ title }) => title);
  const others = desk.data.choices.filter(
    ({ heading, title, options }) =>
      heading === "" && !onCards.includes(title) && !options.some(({ order }) => isBid(order)),
  );
  return (
    <div class="sheet">
      {dilemmas.map(({ title, text, choices }) => {
        const isAnswer = (line: string): boolean => choices.some(({ order }) => isSame(order, line));
        return (
          <article key={title} class="card dilemma">
            <h2>{title}</h2>
            <p>{text}</p>
            {choices.map(({ order, text, terms }) => (
              <button
                type="button"
                key={order}
                class="choice"
                aria-pressed={desk.has("", order)}
                onClick={() => (desk.has("", order) ? desk.withdraw("", isAnswer) : desk.give("", order, isAnswer))}
              >
                {text} <small>{terms}</small>
              </button>
            ))}
          </article>
        );
      })}
      {lot && (
        <article class="card">
          <h2>The Exchange</h2>
          <p>{lot.text}</p>
          <label>
            Your sealed bid, of {view.credits} credits
            <input
              type="number"
              min={view.lot?.reserve}
              value={desk.ordersOf("").find(isBid)?.replace(/\D/g, "") ?? ""}
              onInput={({ currentTarget: { valueAsNumber: bid } }) =>
                bid >= 1 ? desk.give("", `BID ${Math.floor(bid)}`, isBid) : desk.withdraw("", isBid)
              }
            />
          </label>
        </article>
      )}
      {laurels && (
        <article class="card">
          <h2>Laurels</h2>
          <p class="lines">{laurels}</p>
        </article>
      )}
      {others.map(({ title, options }) => (
        <article key={title} class="card">
          <h2>{title}</h2>
          <Choices desk={desk} heading="" options={options} />
        </article>
      ))}
      {dilemmas.length + others.length === 0 && !lot && <p>Your last report put no question to you.</p>}
    </div>
  );
}
