import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { either } from "../../../../../kit/orders/spelling.ts";
import { adoptSpecies } from "../../empire/empires.ts";
import type { Empire } from "../../records.ts";
import type { Run } from "../../run.ts";
import {
  ASPECT_NAMES,
  type Aspect,
  choicesIn,
  choicesOf,
  DESIGN_POINTS,
  type Design,
  HUMAN,
  pointsOf,
  READY_MADE,
  READY_MADE_NAMES,
} from "../../species/design.ts";
import { addKnacks, knackWords } from "../../species/knacks.ts";
import type { View } from "../../view.ts";
import { given, sentences, signed } from "../../words.ts";
import { aName, oneOf } from "../arguments.ts";
import { isRefusal, type Order, playerOrder, refuse } from "../declaration.ts";

/** Against the plain human's choice, which a design has unless it says otherwise. */
export const extraPoints = (aspect: Aspect, choice: string): number =>
  (choicesOf(aspect)[choice]?.points ?? 0) - (choicesOf(aspect)[HUMAN[aspect]]?.points ?? 0);

const HABITATS: Partial<Record<Aspect, string>> = {
  climate: "the warmth that your people need",
  air: "the air that your people need",
  mass: "the weight that your people are used to",
};

function choiceWords(aspect: Aspect, choice: string): string {
  const extra = extraPoints(aspect, choice);
  const effects = knackWords(choicesOf(aspect)[choice]?.knacks ?? {});
  return given([extra !== 0 && `${signed(extra)} points`, ...effects]).join(", ");
}

export function designWords(design: Design): string {
  const effects = knackWords(addKnacks(choicesIn(design).map(({ knacks }) => knacks)));
  return `Its homeworld is ${design.climate}, of ${design.mass} mass, with ${design.air} air. In all: ${effects.join(", ") || "the plain rules"}.`;
}

export const designLines = (design: Design): string[] =>
  ASPECT_NAMES.filter((aspect) => design[aspect] !== HUMAN[aspect]).map((aspect) =>
    `${aspect} ${design[aspect]}`.toUpperCase(),
  );

export function overPoints(design: Design): Refusal {
  const priced = (aspect: Aspect, choice: string): string =>
    `${aspect} ${choice} (${signed(extraPoints(aspect, choice))})`.toUpperCase();
  const costly = ASPECT_NAMES.filter((aspect) => extraPoints(aspect, design[aspect]) > 0).map((aspect) =>
    priced(aspect, design[aspect]),
  );
  const savings = ASPECT_NAMES.filter((aspect) => design[aspect] === HUMAN[aspect]).flatMap((aspect) =>
    Object.keys(choicesOf(aspect))
      .filter((choice) => extraPoints(aspect, choice) < 0)
      .map((choice) => priced(aspect, choice)),
  );
  const over = pointsOf(design) - DESIGN_POINTS;
  return refuse(
    "over-points",
    `The design costs ${pointsOf(design)} points, ${over} more than the ${DESIGN_POINTS} that you have, so none of it was taken. ` +
      `Give up ${either(costly)}${savings.length > 0 ? `; or save with ${either(savings)}` : ""}.`,
  );
}

function tooLate({ mayDesign, terms }: View): Refusal | null {
  if (mayDesign) return null;
  const why =
    terms.start === "homeworld"
      ? "Your species is settled, and cannot be changed."
      : "In this game everybody is human.";
  return refuse("no-design", why);
}

/** Every line of a design holds the same object, which by the run is the whole of it. */
function effect(run: Run, { owner }: Empire, design: Design): null {
  if (!run.isFirst("design", owner)) return null;
  adoptSpecies(run, owner, { ...design }, false);
  run.emit(owner, { type: "species-designed", name: design.name });
  return null;
}

const notASpecies = (argument: string): Refusal | null =>
  /\b(class|\w*ship|tons)\b/i.test(argument)
    ? refuse(
        "no-design",
        "To design a ship, write CLASS, its name and its parts, as in CLASS Lancer 200 tons, jump 2, 2 beam.",
      )
    : null;

const DESIGN = playerOrder({
  syntax: `DESIGN ${READY_MADE_NAMES.join("|").toUpperCase()}`,
  help: [
    `Takes a ready-made design, which the lines below can alter. Without it they alter HUMAN, which costs all ${DESIGN_POINTS} points.`,
    ...READY_MADE_NAMES.slice(1).map(
      (name) =>
        `${name.toUpperCase()} (${pointsOf(READY_MADE[name])} points) is ${designLines(READY_MADE[name]).join(", ")}.`,
    ),
  ].join(" "),
  example: "DESIGN SAURIAN",
  phase: "ready-made",
  check({ argument }, view, { design }) {
    const read = notASpecies(argument) ?? tooLate(view) ?? oneOf("DESIGN", argument, READY_MADE_NAMES);
    if (isRefusal(read)) return read;
    Object.assign(design, READY_MADE[read.choice]);
    return {
      argument: read.choice.toUpperCase(),
      meaning: `Begin from the ready-made ${design.name}.`,
      details: design,
    };
  },
  effect,
});

const SPECIES = playerOrder({
  syntax: 'SPECIES "name"',
  help: "Names your people.",
  example: 'SPECIES "Keth"',
  phase: "design",
  check({ argument }, view, { design }) {
    const read = tooLate(view) ?? aName("SPECIES", argument);
    if (isRefusal(read)) return read;
    design.name = read.name;
    return { argument: read.quoted, meaning: `Call your people ${read.name}.`, details: design };
  },
  effect,
});

function aspectOrder(aspect: Aspect): Order {
  const keyword = aspect.toUpperCase();
  const choices = Object.keys(choicesOf(aspect));
  const described = choices.map(
    (choice) => choiceWords(aspect, choice) && `${choice.toUpperCase()}: ${choiceWords(aspect, choice)}.`,
  );
  return playerOrder({
    syntax: `${keyword} ${choices.join("|").toUpperCase()}`,
    help: sentences(HABITATS[aspect] && `Your homeworld's, and ${HABITATS[aspect]}.`, ...described),
    example: `${keyword} ${choices[1]?.toUpperCase()}`,
    phase: "design",
    check({ argument }, view, { design }) {
      const read = tooLate(view) ?? oneOf(keyword, argument, choices);
      if (isRefusal(read)) return read;
      Object.assign(design, { [aspect]: read.choice });
      const words = given([choiceWords(aspect, read.choice), HABITATS[aspect] && `it sets ${HABITATS[aspect]}`]).join(
        "; ",
      );
      return {
        argument: read.choice.toUpperCase(),
        meaning: `Choose ${read.choice} for ${aspect}: ${words || "as humans are"}.`,
        details: design,
      };
    },
    effect,
  });
}

export const DESIGN_ORDERS: readonly Order[] = [DESIGN, SPECIES, ...ASPECT_NAMES.map(aspectOrder)];
