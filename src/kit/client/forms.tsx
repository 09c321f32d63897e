import { useId, useState } from "preact/hooks";
import type { Option } from "../../paper/layout.ts";
import type { OrderForm } from "../client-data.ts";
import { isSame } from "./order-text.ts";
import type { Desk } from "./state.ts";
import { type Field, keywordOf, linesFrom, shapeOf } from "./syntax.ts";

interface ForUnit {
  desk: Desk;
  /** Empty for the player's own orders. */
  heading: string;
}

/** These are many, and can be tapped on a map, so they come last. */
const isDestination = ({ group }: Option): boolean => group?.toUpperCase() === "MOVE";

/** Each is given by a press, and taken back by another. Of a group, only one stands. */
export function Choices({ desk, heading, options }: ForUnit & { options: readonly Option[] }) {
  const isAmong = (some: readonly Option[]) => (line: string) =>
    some.some(({ order }) => order.split("\n").some((one) => isSame(one, line)));
  function toggle(option: Option): void {
    const rivals = options.filter(({ group }) => group !== null && group === option.group);
    const isMove = (line: string): boolean =>
      heading !== "" && isDestination(option) && rivals.some(({ order }) => keywordOf(order) === keywordOf(line));
    if (desk.has(heading, option.order)) desk.withdraw(heading, isAmong([option]));
    else desk.give(heading, option.order, (line) => isAmong(rivals)(line) || isMove(line));
  }
  return (
    <div class="chips">
      {options
        .toSorted((a, b) => Number(isDestination(a)) - Number(isDestination(b)))
        .map((option) => (
          <button
            type="button"
            key={option.order}
            aria-pressed={desk.has(heading, option.order)}
            onClick={() => toggle(option)}
          >
            {option.label} {option.note && <small>{option.note}</small>}
          </button>
        ))}
    </div>
  );
}

export function Given({ desk, heading }: ForUnit) {
  const lines = desk.ordersOf(heading);
  if (lines.length === 0) return null;
  return (
    <ul class="given">
      {lines.map((line) => (
        <li key={line}>
          <code>{line}</code>
          <button
            type="button"
            class="link"
            aria-label={`Remove ${line}`}
            onClick={() => desk.withdraw(heading, (one) => one === line)}
          >
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
}

function Input({ desk, field, name }: { desk: Desk; field: Field; name: string }) {
  const [{ label, words, nouns, isOptional, lead }, list] = [field, useId()];
  const offered = [...words, ...nouns.flatMap(desk.suggestions)];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it has one or the other.
    <label>
      {`${lead} ${label}${isOptional ? " (optional)" : ""}`}
      {nouns.length === 0 ? (
        <select name={name}>
          {[...(isOptional ? [""] : []), ...words].map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
      ) : (
        <input name={name} required={!isOptional} list={offered.length > 0 ? list : undefined} autocomplete="off" />
      )}
      {nouns.length > 0 && (
        <datalist id={list}>
          {offered.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </label>
  );
}

function Fields({ desk, heading, form }: ForUnit & { form: OrderForm }) {
  const shape = shapeOf(form);
  function add(event: SubmitEvent): void {
    event.preventDefault();
    const element = event.currentTarget as HTMLFormElement;
    const typedIn = (name: string): string => String(new FormData(element).get(name) ?? "");
    const order = linesFrom(
      shape,
      shape.parts.map((_, index) => typedIn(`${index}`)),
      typedIn("text"),
    ).join("\n");
    desk.give(heading, order, (line) => isSame(line, order));
    element.reset();
  }
  return (
    <form class="fields" onSubmit={add}>
      <p class="aside">
        {form.help} For example: <code>{form.example.replaceAll("\n", " / ")}</code>
      </p>
      {shape.parts.map(
        (part, index) =>
          typeof part !== "string" && (
            <Input key={`${index} ${part.label}`} desk={desk} field={part} name={`${index}`} />
          ),
      )}
      {shape.isText && (
        <label>
          Your words <textarea name="text" rows={4} required />
        </label>
      )}
      <button type="submit">Add {shape.keyword} to my orders</button>
    </form>
  );
}

/** Every order that the heading can take, each with the form that its declaration gives. */
export function AnyOrder({ desk, heading }: ForUnit) {
  const [syntax, setSyntax] = useState("");
  const forms = desk.data.forms.filter(({ under }) =>
    heading === "" ? under.length === 0 : under.some((word) => heading.startsWith(word)),
  );
  const form = forms.find((one) => one.syntax === syntax);
  if (forms.length === 0) return null;
  return (
    <div class="any-order">
      <label>
        Any other order
        <select value={form?.syntax ?? ""} onChange={(event) => setSyntax(event.currentTarget.value)}>
          <option value="">Choose…</option>
          {forms.map((one) => (
            <option key={one.syntax} value={one.syntax}>
              {keywordOf(one.syntax)}
            </option>
          ))}
        </select>
      </label>
      {form && <Fields key={form.syntax} desk={desk} heading={heading} form={form} />}
    </div>
  );
}

export function UnitOrders({ desk, heading }: ForUnit) {
  const groups = desk.data.choices.filter((one) => one.heading === heading);
  return (
    <>
      <Given desk={desk} heading={heading} />
      {groups.map(({ title, options }) => (
        <div key={title}>
          {heading === "" && <h2 class="lesser">{title}</h2>}
          <Choices desk={desk} heading={heading} options={options} />
        </div>
      ))}
      <AnyOrder desk={desk} heading={heading} />
    </>
  );
}

export function FormsPage({ desk }: { desk: Desk }) {
  const { headings, choices } = desk.data;
  const [heading, setHeading] = useState("");
  const titleOf = (one: string): string =>
    [one, choices.find((unit) => unit.heading === one)?.title].filter(Boolean).join(": ");
  return (
    <div class="sheet">
      {headings.length > 0 && (
        <label>
          Orders for
          <select value={heading} onChange={(event) => setHeading(event.currentTarget.value)}>
            <option value="">No unit: your general orders</option>
            {headings.map((one) => (
              <option key={one} value={one}>
                {titleOf(one)}
              </option>
            ))}
          </select>
        </label>
      )}
      <UnitOrders key={heading} desk={desk} heading={heading} />
    </div>
  );
}
