import { capital, listOf } from "../../../../kit/index.ts";
import { fitted } from "../../rules/combat/ship/condition.ts";
import { TURNS_FOR_A_CONTRACT } from "../../rules/economy/contracts.ts";
import type { EconomyEvent } from "../../rules/economy/events.ts";
import type { Contract, Good } from "../../rules/economy/goods.ts";
import { exportOf, GOODS, glutAt, priceAt, wantOf } from "../../rules/economy/goods.ts";
import type { WorkName } from "../../rules/economy/institutions.ts";
import { openDoctrines, openWorks, WORKS } from "../../rules/economy/institutions.ts";
import { SETTLERS_TO_SPECIALISE, SPECIALTIES, SPECIALTY_PRICE } from "../../rules/economy/specialties.ts";
import { className, HOLDS_FOR_TRADE } from "../../rules/empire/classes.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { INSTALMENT } from "../../rules/empire/production.ts";
import { FUEL_PORT } from "../../rules/empire/star-chart.ts";
import { hexesWithin } from "../../rules/galaxy/hex.ts";
import { DEEDS_OF_GLORY } from "../../rules/glory/reckoning.ts";
import { benefitOf, canFinish, outputAs } from "../../rules/orders/kinds/institutions.ts";
import type { ColonyView, ShipView, View } from "../../rules/view.ts";
import { counted, given } from "../../rules/words.ts";
import type { Wordings } from "./words.ts";
import {
  coloniesIn,
  eventsOf,
  explainedIn,
  inTurn,
  isReview,
  orTogether,
  playerName,
  starName,
  toldIn,
} from "./words.ts";

export const ECONOMY_WORDINGS: Wordings<EconomyEvent["type"]> = {
  specialised: orTogether(
    ({ colony, specialty }) => ({
      weight: 4.5,
      text: `${colony.name} is given over to ${specialty}: ${SPECIALTIES[specialty]}.`,
    }),
    (all) => ({ weight: 4.5, text: `${coloniesIn(all)} took up their specialties.` }),
  ),
  "doctrine-adopted": ({ doctrine }) => ({
    weight: 6,
    text: `Your scientists took the road of ${doctrine}: ${benefitOf(doctrine)}.`,
  }),
  "work-finished": ({ work, road, glory }) => ({
    weight: 8.05,
    headline: `The ${work} is finished`,
    text: `The scaffolding came off your ${work}, and everybody had the day off. It brings ${listOf(given([`${glory} glory in ${road}`, benefitOf(work)]))}.`,
  }),
  "contract-met": ({ good, hex, credits }, view) => ({
    weight: 6.2,
    headline: `${capital(good)} for ${starName(view, hex)}`,
    text: `The ${good} reached ${placeName(view, hex)} in time, which earned ${counted(credits, "credit")} and ${DEEDS_OF_GLORY.contract} glory in trade.`,
  }),
  "contract-lapsed": ({ good, hex }, view) => ({
    weight: 7.02,
    text: `${starName(view, hex)} has found its ${good} elsewhere, and the contract has lapsed.`,
  }),
  outlawed: ({ victim, fine, shame }, view) => ({
    weight: 7.8,
    text: `${capital(playerName(view, victim))} was not at war with you, so the free ports have posted you as a pirate. It costs ${shame} glory${fine > 0 ? `, and a fine of ${counted(fine, "credit")}, by instalments` : ""}.`,
  }),
  ...toldIn("treasury", "work-funded", "instalment-paid"),
};

const MOST_MARKETS = 6;

const canTrade = (ship: ShipView): boolean => fitted(ship, "cargo-hold") >= HOLDS_FOR_TRADE;

/** The player's own stops first, then their worlds and the ports near them. */
function marketsText(view: View): string {
  const traders = view.ships.filter(canTrade);
  if (traders.length === 0 && !view.contracts?.length) return "";
  const stops = traders.flatMap(({ route }) => (route?.trades ? route.stops : []));
  const near = hexesWithin(traders[0]?.hex ?? view.home, 3).filter((hex) => view.systems.is(FUEL_PORT, hex));
  const hexes = [...new Set([...stops, ...view.colonies.map(({ hex }) => hex), ...near])];
  const lines = hexes.slice(0, MOST_MARKETS).flatMap((hex) => {
    const profile = view.systems.worldAt(hex)?.profile;
    if (!profile) return [];
    const glut = view.gluts?.find((one) => one.hex === hex);
    const price = (good: Good): number => priceAt(hex, profile, good, glutAt(glut, good, view.turn + 1));
    const dear = GOODS.filter((good) => good === wantOf(hex, profile) || glut?.tons[good]);
    return `${starName(view, hex)} ships ${exportOf(profile)}, pays ${dear.map((good) => `${price(good)}% for ${good}`).join(", ")}`;
  });
  return lines.join(";\n");
}

const contractText = ({ tons, good, hex, source, lastTurn, reward }: Contract, view: View): string =>
  `${placeName(view, hex)} will pay ${counted(reward, "credit")} extra for ${counted(tons, "ton")} of ${good} by turn ${lastTurn}, as from ${placeName(view, source)}`;

/** Those that the player could begin to pay for, and finish in time. */
export function worksInReach(view: View): WorkName[] {
  const { colonies, credits, institutions = [], funded = {} } = view;
  const isInReach = (work: WorkName): boolean =>
    canFinish(view, work) && (work in funded || credits >= WORKS[work].price / 2);
  return colonies.length === 0 ? [] : openWorks(institutions).filter(isInReach);
}

function worksText(view: View): string {
  const works = worksInReach(view);
  const lines = works.map((work) => {
    const { price, glory, road } = WORKS[work];
    const paid = view.funded?.[work];
    const first = !view.glory?.raised?.includes(work) && "half as much again if first";
    const prize = given([`${glory} glory${road ? ` in ${road}` : ""}`, first, benefitOf(work)]).join(", ");
    return `${work.toUpperCase()} ${paid ? `${paid} of ` : ""}${price}: ${prize}`;
  });
  return lines.join(";\n");
}

export function economyRows(view: View): [label: string, text: string][] {
  const { glory, over, institutions = [], classes = [], owed, contracts = [] } = view;
  if (!glory || over) return [];
  return [
    ["Learning", explainedIn(view, institutions, benefitOf)],
    [
      "To adopt",
      openDoctrines(institutions, view.technology)
        .map((name) => `${name.toUpperCase()}: ${benefitOf(name)}`)
        .join(";\n"),
    ],
    ["Classes", classes.map((one) => (isReview(view) ? one : className(one))).join(";\n")],
    ["Works", worksText(view)],
    ["Markets", marketsText(view)],
    ["Contracts", contracts.map((contract) => contractText(contract, view)).join(";\n")],
    ["Debts", owed ? `${counted(owed, "credit")}, at ${INSTALMENT * (1 + view.colonies.length)} a turn` : ""],
  ];
}

export const canSpecialise = ({ specialty, subjects, settlers }: ColonyView): boolean =>
  !specialty && !subjects && settlers >= SETTLERS_TO_SPECIALISE;

export function economyDecisions(view: View) {
  const { glory, institutions = [], technology, credits, contracts = [], turn, funded = {} } = view;
  if (!glory || turn < 2) return [];
  const [one, other] = openDoctrines(institutions, technology);
  const world = turn % 4 === 2 && credits >= 2 * SPECIALTY_PRICE && view.colonies.find(canSpecialise);
  const [work] =
    turn % 4 === 0 && Object.keys(funded).length === 0 && credits >= WORKS.observatory.price ? worksInReach(view) : [];
  const fresh = contracts.find(({ lastTurn }) => lastTurn === turn + TURNS_FOR_A_CONTRACT);
  const decisions = given([
    one &&
      other &&
      (isReview(view) || eventsOf(view, "level-reached").length > 0) && [
        `Research has forked: will it be ${one} (${benefitOf(one)}) or ${other} (${benefitOf(other)})?`,
        `ADOPT ${one.toUpperCase()}, ADOPT ${other.toUpperCase()}`,
      ],
    fresh && [
      `${inTurn(view, "A contract is offered", "There is a new contract", "A buyer has come forward", "An order has been posted")}: ${contractText(fresh, view)}.`,
      `${view.ships.some(canTrade) ? "" : "BUILD MERCHANTMAN, then "}TRADE ${fresh.source} ${fresh.hex}`,
    ],
    world && [`${world.name} could specialise, for ${SPECIALTY_PRICE} credits. ${gainsOn(view, world)}`, `SPECIALISE`],
    work && ["You could begin a great work: see Your empire.", `REPEAT FUND ${work.toUpperCase()}`],
  ]);
  return decisions.map(([text = "", order = ""]) => ({ text, order, urgent: false }));
}

function gainsOn(view: View, world: ColonyView): string {
  const gains = (["farms", "mines", "foundries"] as const).map(
    (specialty) => `${specialty.toUpperCase()} ${outputAs(view, world, specialty) - outputAs(view, world, undefined)}`,
  );
  return `In credits a turn it would gain: ${gains.join(", ")}. Or it can be YARDS, an ACADEMY, a MARKET or a BASTION.`;
}
