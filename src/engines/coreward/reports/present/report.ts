import { editionOf, presentCover } from "../../../../kit/cover.ts";
import { SURVEYED } from "../../rules/empire/star-chart.ts";
import { isSetUp, type WholeReport } from "../document.ts";
import { presentBattles } from "./battles.ts";
import { presentContacts } from "./contacts.ts";
import { presentDecisions } from "./decisions.ts";
import { presentDiaries } from "./diaries.ts";
import { presentDilemmas } from "./dilemmas.ts";
import { blockadedIncomeOf, incomeOf, presentColonies, presentEmpire, presentRanking } from "./empire.ts";
import { presentChronicle } from "./glory.ts";
import { presentInvasions } from "./invasions.ts";
import { presentNews } from "./lead.ts";
import { presentOutcomes } from "./outcomes.ts";
import { presentReference } from "./reference.ts";
import { presentOtherShips, presentShips } from "./units.ts";
import { eventsOf, isReview, playerName } from "./words.ts";
import { presentKnownWorlds, presentSurveys } from "./worlds.ts";

/** All that the templates of a report may show, already in words. */
export function presentReport(report: WholeReport) {
  const { title, game, player, name, turn, draft, office, rulings, notes, over, disclosure } = report;
  const { headline, place, news } = presentNews(report);
  const { knownWorlds, knownWorldsNote } = presentKnownWorlds(report);
  return {
    cover: presentCover(report),
    title,
    game,
    player,
    name,
    turn,
    draft,
    office,
    rulings,
    notes,
    over,
    disclosure,
    empire: presentEmpire(report),
    ranking: presentRanking(report),
    edition: editionOf(report, isSetUp(report)),
    setUp: isSetUp(report),
    nextTurn: report.turn + 1,
    headline,
    place,
    news,
    standing: [
      { label: "Credits", value: report.credits },
      ...(report.colonies.length > 0
        ? [{ label: "Income", value: incomeOf(report) - blockadedIncomeOf(report) - report.upkeep }]
        : []),
      { label: "Ships", value: report.ships.length },
      { label: "Colonies", value: report.colonies.length },
      { label: "Surveys", value: report.glory?.surveys ?? report.systems.count(SURVEYED) },
      ...(report.glory && turn > 0 ? [{ label: "Glory", value: report.glory.total }] : []),
    ],
    decisions: presentDecisions(report),
    messages: eventsOf(report, "message").map(({ from, text }) => ({ from: playerName(report, from), text })),
    ships: presentShips(report),
    otherShips: presentOtherShips(report),
    colonies: presentColonies(report),
    contacts: presentContacts(report),
    surveys: presentSurveys(report),
    knownWorlds,
    knownWorldsNote,
    battles: presentBattles(report),
    invasions: presentInvasions(report),
    diaries: presentDiaries(report),
    chronicle: presentChronicle(report),
    dilemmas: presentDilemmas(report),
    outcomes: presentOutcomes(report),
    // The set-up report explains each order, and later ones only remind.
    reference: presentReference({ design: report.mayDesign }),
    explains: isSetUp(report),
    reminds: !over && (isReview(report) || isSetUp(report)),
    template: report.template.join("\n"),
    longTemplate: report.template.length > 40,
  };
}
