import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either, excerpt } from "../../../../../kit/orders/spelling.ts";
import { fold } from "../../../../../kit/orders/typography.ts";
import { builtFirepower } from "../../combat/space/vessel.ts";
import { rolesIn } from "../../crew/people.ts";
import type { OwnClass } from "../../empire/classes.ts";
import { CLASS_NAMES, className, classOf, fuelPerHex } from "../../empire/classes.ts";
import { BUILDABLE, priceOf } from "../../empire/prices.ts";
import type { Blueprint } from "../../shipwright/blueprint.ts";
import {
  BARE_BLUEPRINT,
  blueprintOf,
  blueprintText,
  hardpointsUsed,
  PART_NAMES,
  PARTS,
  RATING_NAMES,
  RATINGS,
  tonsUsed,
} from "../../shipwright/blueprint.ts";
import { companies, counted, given, sentences } from "../../words.ts";
import { countAndWord, oneOf } from "../arguments.ts";
import { isRefusal, playerOrder, refuse } from "../declaration.ts";
import type { Forecast } from "../forecast.ts";
import { knacksAhead } from "../forecast.ts";
import { itemWord } from "./production.ts";

export const MOST_CLASSES = 8;

const WORDS = [...RATING_NAMES, ...PART_NAMES];

/** As the order spells it, from a plural or a longer name. */
const partWord = (word: string): string =>
  word
    .toLowerCase()
    .replace(/ ?(turrets?|lasers?|casters?|drives?|model|guns?)\b/g, "")
    .replace(/^(cargo|cold|a|an) /, "")
    .replace(/(?<!barrack|ton)s$/, "")
    .replace(/^(ton|t)$/, "tons")
    .replace(/^laborator(y|ie)$/, "lab")
    .replace(/^armory$/, "armoury")
    .replace(/^meson$/, "meson-bay")
    .trim();

function amended(plan: Blueprint, item: string, before: string): Blueprint | Refusal {
  const { count, word } = countAndWord(item.replace(/^no /i, "0 ").replace(/(?<=\d)-|-(?=\d)/, " "));
  const read = oneOf(before, partWord(word), WORDS);
  if (isRefusal(read)) return refuse(read.code, read.message);
  const name = read.choice;
  const { least = 0, most }: { least?: number; most: number } = { ...PARTS, ...RATINGS }[name];
  const number = count ?? (name in RATINGS ? -1 : 1);
  if (number < least || number > most || (name === "tons" && number % 100 !== 0))
    return refuse(
      "bad-design",
      `${name.toUpperCase()} takes ${name === "tons" ? "whole hundreds" : "a number"} from ${least} to ${most}.`,
    );
  return { ...plan, [name]: number };
}

export function flawIn(plan: Blueprint, name: string): Refusal | null {
  const [tons, hardpoints] = [Math.ceil(tonsUsed(plan)), hardpointsUsed(plan)];
  if (hardpoints > plan.tons / 100)
    return refuse(
      "bad-design",
      `The ${name}'s weapons need ${hardpoints} hardpoints, and ${plan.tons} tons give ${plan.tons / 100}.`,
    );
  if (tons <= plan.tons) return null;
  return refuse(
    "bad-design",
    `The ${name}'s drives and parts take ${tons} tons of its ${plan.tons}. Take some out, or enlarge it.`,
  );
}

function planIn(name: string, written: string): Blueprint | Refusal {
  const items = written.split(/ ?(?:,|\band\b|\bwith\b) ?/i).filter(Boolean);
  if (items.length === 0 || items.length > 2 * WORDS.length)
    return refuse(
      "missing-argument",
      `CLASS ${name} needs its parts, with commas between, as in: frigate, thrust 5, 2 beam.`,
    );
  const first = fold(items[0] ?? "").replace(/^(like )?(an? )?/, "");
  const model = CLASS_NAMES.find((stock) => stock !== "fortress" && className(stock) === first.replace("-", " "));
  let plan: Blueprint | Refusal = model ? blueprintOf(classOf(model)) : BARE_BLUEPRINT;
  for (const item of items.slice(model ? 1 : 0)) if (!isRefusal(plan)) plan = amended(plan, item, `CLASS ${name}`);
  return isRefusal(plan) ? plan : (flawIn(plan, name) ?? plan);
}

function figuresText(shipClass: OwnClass, plan: Blueprint, forecast: Forecast): string {
  const { hull, tank, crew, needs, jump, troops } = classOf(shipClass);
  const price = priceOf(shipClass, knacksAhead(forecast));
  const figures = given([
    `hull ${hull}`,
    `firepower ${builtFirepower({ class: shipClass })}`,
    `a crew of ${rolesIn(crew).length}`,
    jump > 0 && `fuel for ${tank / fuelPerHex(shipClass)} hexes`,
    troops > 0 && `room for ${companies(troops)}`,
    `${counted(Math.floor(plan.tons - tonsUsed(plan)), "ton")} to spare`,
  ]);
  const level = needs > forecast.view.technology.hulls && `It needs level ${needs} in hulls.`;
  return sentences(`Each costs ${counted(price, "credit")}, and has ${either(figures, "and")}.`, level);
}

const withClass = (classes: readonly OwnClass[], added: OwnClass): OwnClass[] => [
  ...classes.filter((one) => className(one) !== className(added)),
  added,
];

export const CLASS = playerOrder({
  syntax: "CLASS name part, part ...",
  help: "Designs a class that you can BUILD by its name, from this turn on. Begin with a standard class to alter that. The receipt gives its price and figures.",
  example: "CLASS Lancer frigate, thrust 5, 2 beam, 2 missile",
  phase: "standing-orders",
  repeats: "freely",
  check({ argument }, _view, forecast) {
    const [, word = "", parts = ""] = /^"?([^\s":,]*)"?[:,]? ?(.*)$/s.exec(argument) ?? [];
    const name = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()}`;
    if (!/^\p{L}{3,16}$/u.test(name))
      return refuse(
        "bad-argument",
        `CLASS needs a name of one word, of 3 to 16 letters, and then its parts.${word && ` "${excerpt(word)}" will not do.`}`,
      );
    if (!isRefusal(oneOf("", itemWord(name), BUILDABLE)))
      return refuse("bad-argument", `BUILD knows ${name} already. Give the new class a name of its own first.`);
    const plan = planIn(name, parts);
    if (isRefusal(plan)) return plan;
    const shipClass: OwnClass = `${name} (${blueprintText(plan)})`;
    const classes = withClass(forecast.classes, shipClass);
    if (classes.length > MOST_CLASSES)
      return refuse("too-many-classes", `You can have ${MOST_CLASSES} classes. Use one of their names to replace it.`);
    forecast.classes = classes;
    const meaning = `Design the ${name} class. ${figuresText(shipClass, plan, forecast)}`;
    return { argument: `${name} ${blueprintText(plan).toUpperCase()}`, meaning, details: shipClass };
  },
  effect(run, { owner, classes = [] }, shipClass) {
    run.amendEmpire(owner, { classes: withClass(classes, shipClass) });
  },
});
