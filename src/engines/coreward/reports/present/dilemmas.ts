import { capital, inWords } from "../../../../kit/index.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import type { ChoiceView } from "../../rules/dilemmas/dilemma-view.ts";
import { wordOf } from "../../rules/dilemmas/dilemma-view.ts";
import type { DilemmaEvent } from "../../rules/dilemmas/events.ts";
import type { Amounts, Stake } from "../../rules/dilemmas/stakes.ts";
import type { EventOf } from "../../rules/events.ts";
import { THE_VAULT } from "../../rules/glory/song.ts";
import type { View } from "../../rules/view.ts";
import { counted, given, sentences, signed } from "../../rules/words.ts";
import type { Wordings } from "./words.ts";

const NAMES: Record<Stake, string> = {
  credits: "credits",
  research: "research",
  discovery: "glory in discovery",
  trade: "glory in trade",
  building: "glory in building",
  war: "glory in war",
  lore: "lore",
  crew: "the crew's health or spirits",
  ship: "some of the ship's equipment",
  people: "settlers",
  factories: "factories",
  warriors: "warriors",
};

const SINGLY: Partial<Record<Stake, string>> = {
  factories: "factory",
  warriors: "company of warriors",
};

function gainWords({ stake, size, glory }: ChoiceView["gains"][number]): string {
  if (glory) return `${glory} ${NAMES[stake]}`;
  if (stake === "lore") return size === "much" ? "a verse of the Song" : "word of a star";
  if (stake === "crew" || stake === "ship") return stake === "crew" ? "a better crew" : "repairs";
  const amounts = NAMES[stake].endsWith("s")
    ? { little: "a few", some: "some", much: "many" }
    : { little: "a little", some: "some", much: "much" };
  return `${amounts[size]} ${NAMES[stake]}`;
}

function termsOf({ cost, chance, helps, gains, losses, risks, figures }: ChoiceView): string[] {
  const lossWords = (stakes: Stake[], amounts: Amounts = {}): string[] =>
    stakes.map((stake) => {
      const amount = amounts[stake];
      if (!amount) return NAMES[stake];
      if (stake === "people") return `${amount}% of the settlers`;
      // The world may have fewer.
      const most = amount > 1 && stake in SINGLY ? "up to " : "";
      return `${most}${amount} ${(amount === 1 && SINGLY[stake]) || NAMES[stake]}`;
    });
  const prices = given([cost > 0 && `${counted(cost, "credit")}`, ...lossWords(losses, figures?.losses)]);
  const prizes = gains.map(gainWords).join(", ");
  const odds = `${chance}%${helps.length > 0 ? ` (${helps.join(", ")})` : ""}`;
  return given([
    prices.length > 0 && `Cost: ${prices.join(", ")}`,
    chance !== null && `Chance: ${odds}`,
    prizes && `Gain: ${prizes}`,
    risks.length > 0 && `Risk: ${lossWords(risks, figures?.risks).join(", ")}`,
  ]);
}

export const presentDilemmas = ({ dilemmas = [] }: View) =>
  dilemmas.map((dilemma) => ({
    title: dilemma.title,
    text: dilemma.text,
    choices: dilemma.choices.map((choice) => ({
      order: choice.order,
      text: choice.text,
      terms: given([...termsOf(choice), choice.order === dilemma.default && "Taken if you send no choice"]).join(" | "),
    })),
  }));

export const dilemmaDecisions = ({ dilemmas = [] }: View) =>
  dilemmas.map(({ id, title, choices }) => ({
    text: `${title}, at the end of this report`,
    order: `CHOOSE ${id} ${either(choices.map(wordOf))}`,
    urgent: false,
  }));

export function upshotText({ credits, upshot }: Pick<EventOf<"dilemma-settled">, "credits" | "upshot">): string {
  const { research = {}, glory = {}, wounds, morale, skill, damage, mended, settlers, factories, warriors } = upshot;
  const changes = { credits, morale, settlers, factories, warriors };
  const parts = given([
    ...Object.entries(changes).map(
      ([what, change]) => change !== undefined && change !== 0 && `${what} ${signed(change)}`,
    ),
    ...Object.entries(research).map(([field, points]) => `research in ${field} ${signed(points)}`),
    ...Object.entries(glory).map(([road, points]) => `glory in ${road} ${signed(points)}`),
    wounds !== undefined && `${inWords(wounds)} hurt`,
    skill && `${skill.who} is better at ${skill.skill}`,
    damage && `${SYSTEM_NAMES[damage]} crippled`,
    mended && "ship and crew made sound",
  ]);
  return parts.length > 0 ? capital(parts.join(", ")) : "";
}

export const DILEMMA_WORDINGS: Wordings<DilemmaEvent["type"]> = {
  "dilemma-settled"(event) {
    const { kind, title, word, byDefault, text } = event;
    const upshot = upshotText(event);
    const lead = `${title}: ${byDefault ? `with no word from you, it was ${word}` : `you chose ${word}`}.`;
    // It is never dropped for want of room, and so would otherwise make every headline.
    return {
      weight: 7.1,
      headline: kind === THE_VAULT ? title : undefined,
      text: sentences(lead, text, upshot && `(${upshot})`),
    };
  },
  "dilemma-echoed": ({ text, credits }) => ({
    weight: 7.05,
    text: sentences(text, credits !== 0 && `(Credits ${signed(credits)})`),
  }),
};
