import { capital, groupBy, listOf, several, sumOf } from "../../../../kit/index.ts";
import { groundDefence, prowessOf } from "../../rules/conquest/ground.ts";
import { CLASS_NAMES, classOf } from "../../rules/empire/classes.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { priceOf } from "../../rules/empire/prices.ts";
import { ADVANCES, FIELDS, type Field, gainsAt, HIGHEST_LEVEL, pointsFor } from "../../rules/empire/technology.ts";
import type { Standing } from "../../rules/events.ts";
import { LAWS, realmOf } from "../../rules/galaxy/realms.ts";
import { designWords } from "../../rules/orders/kinds/design.ts";
import type { ColonyView, View } from "../../rules/view.ts";
import { companies, given, sentences } from "../../rules/words.ts";
import { economyRows } from "./economy.ts";
import { gloryRows, vaultTerms, winnerWords } from "./glory.ts";
import { explainedIn, isReview } from "./words.ts";

function termsText({ terms, over, turn }: View): string | null {
  const { lastTurn, winningWorlds } = terms;
  const worlds = sentences(
    vaultTerms(terms),
    winningWorlds !== null && `The first to hold ${winningWorlds} worlds wins.`,
  );
  const last =
    lastTurn !== null && `${worlds ? "Failing that, the" : "The"} ${winnerWords(terms)} after turn ${lastTurn} wins.`;
  return over ? null : sentences(worlds, last) || (turn === 0 ? "The game is open-ended." : null);
}

function fieldText({ technology, research }: View, field: Field): string {
  const next = technology[field] + 1;
  if (next > HIGHEST_LEVEL) return `Level ${HIGHEST_LEVEL}, the highest`;
  return `Level ${technology[field]} | ${pointsFor(next) - research[field]} more for ${listOf(gainsAt(field, next))}`;
}

function pricesText({ knacks, technology, classes: own = [] }: View): string {
  const classes = [...CLASS_NAMES, ...own].filter((name) => classOf(name).needs <= technology.hulls);
  return `${(["industry", "warriors", ...classes] as const).map((item) => `${item.split(" ")[0]?.toUpperCase()} ${priceOf(item, knacks)}`).join(", ")}`;
}

/** A row for each place that gateways lead to. */
const gatewayRows = (view: View): [string, string][] =>
  [...groupBy(view.gateways, ({ to }) => realmOf(to))].map(([{ name, law }, gateways]) => [
    "Gateways",
    `To ${name}${law && isReview(view) ? ` (${LAWS[law]})` : ""}: ${gateways.map(({ from, to, oneWay }) => `${placeName(view, from)} to ${to}${oneWay ? ", one way" : ""}`).join("; ")}`,
  ]);

export const incomeOf = ({ colonies }: View): number => sumOf(colonies, ({ output }) => output);

export const blockadedIncomeOf = ({ colonies }: View): number =>
  sumOf(colonies, ({ blockaded, output }) => (blockaded ? output : 0));

function earningsText(view: View): string {
  const cutOff = blockadedIncomeOf(view);
  const meanwhile = cutOff > 0 ? ` (${incomeOf(view) - cutOff} while the blockade lasts)` : "";
  return `Earnings ${incomeOf(view)}${meanwhile} | Upkeep ${view.upkeep}`;
}

/** What holds for the whole empire. A lone ship's captain has none of it to read. */
export function presentEmpire(view: View): { label: string; value: string }[] {
  const { species, terms, colonies, over } = view;
  const rules = colonies.length > 0 && !over;
  const rows: [string, string | false | null][] = [
    [
      "People",
      terms.start === "homeworld" &&
        isReview(view) &&
        `${species.name}${view.mayDesign ? ", unless you design your own this turn" : ""}. ${designWords(species)}`,
    ],
    ["Each turn", rules && earningsText(view)],
    ["Prices", rules && pricesText(view)],
    ...FIELDS.map((field): [string, string | false] => [
      capital(field),
      (rules || view.research[field] > 0) && fieldText(view, field),
    ]),
    ["Advances", explainedIn(view, view.advances, (advance) => ADVANCES[advance])],
    ...gatewayRows(view),
    ["Ashore", view.ashore > 0 && `${view.ashore} crew without a ship`],
    ["Standing", view.standing.length > 0 && !over && view.standing.join(", ")],
    ...economyRows(view),
    ...gloryRows(view),
    ["Victory", isReview(view) ? termsText(view) : !over && terms.lastTurn !== null && `After turn ${terms.lastTurn}`],
  ];
  return given(rows.map(([label, value]) => value && { label, value }));
}

function colonyNotes(view: View, colony: ColonyView): string[] {
  const { subjects, garrisonNeeded, warriors } = colony;
  return given([
    colony.blockaded && "blockaded",
    colony.homeworld ? "homeworld" : `${colony.land} land`,
    colony.specialty,
    subjects &&
      `subject for ${several(subjects.turnsLeft, "turn")}${warriors < garrisonNeeded ? ", restless" : ""}, needs ${companies(garrisonNeeded)}`,
    `defence ${Math.round(groundDefence(colony, prowessOf(view)))}`,
    ...colony.standing,
  ]);
}

export const presentColonies = (view: View) =>
  view.colonies.map((colony) => ({
    number: colony.number,
    name: colony.name,
    hex: colony.hex,
    warriors: colony.warriors,
    output: colony.output,
    settlers: `${colony.settlers}/${Math.max(colony.settlers, colony.room)}`,
    industry: `${colony.industry}/${Math.max(colony.industry, colony.mostIndustry)}`,
    notes: capital(colonyNotes(view, colony).join("; ")),
  }));

const isLevel = (row: Standing, index: number, table: readonly Standing[]): boolean =>
  !row.out && row.wealth === table[index + 1]?.wealth && row.glory === table[index + 1]?.glory;

/** Only when it is news: at a census, and at the end. */
export function presentRanking({ ranking, turn, player, over, terms }: View) {
  if (ranking?.turn !== turn) return null;
  return {
    title: over ? "Final standings" : "Census",
    hasTie: over && ranking.table.some(isLevel),
    byGlory: terms.victory === "glory",
    rows: ranking.table.map((row) => ({
      rank: row.rank,
      own: row.player === player,
      name: `${row.name} (${row.player === player ? "you" : `player ${row.player}`})${row.out ? ", out" : ""}`,
      worlds: row.worlds,
      wealth: row.wealth,
      glory: row.glory,
    })),
  };
}
