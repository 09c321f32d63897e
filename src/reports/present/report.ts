import { ADVANCES, placeName } from "../../game/index.ts";
import { isSetUp, PASSWORD_PLACEHOLDER, type Report } from "../document.ts";
import { presentBattles } from "./battles.ts";
import { presentDecisions } from "./decisions.ts";
import { presentDiaries } from "./diaries.ts";
import { presentNews } from "./news.ts";
import { presentOutcomes } from "./outcomes.ts";
import { presentReference } from "./reference.ts";
import { presentColonies, presentContacts, presentShips } from "./units.ts";
import { capital, eventsOf, playerName } from "./words.ts";
import { presentKnownWorlds, presentSurveys } from "./worlds.ts";

export const editionOf = (report: Report): string =>
  `${isSetUp(report) ? `set-up report, turn ${report.turn}` : `turn ${report.turn} report`}${report.draft ? " (draft)" : ""}`;

/** All that the templates of a report may show, already in words. */
export function presentReport(report: Report) {
  const { title, game, player, name, turn, draft, office, rulings, notes } = report;
  const knownWorlds = presentKnownWorlds(report);
  return {
    title,
    game,
    player,
    name,
    turn,
    draft,
    office,
    rulings,
    notes,
    advances: report.advances.map((advance) => `${capital(advance.replace("-", " "))}: ${ADVANCES[advance]}.`),
    gateways: report.gateways.map(
      (ends) => `A gateway joins ${ends.map((hex) => placeName(report, hex)).join(" and ")}.`,
    ),
    edition: editionOf(report),
    setUp: isSetUp(report),
    nextTurn: turn + 1,
    ...presentNews(report),
    standing: [
      { label: "Credits", value: report.credits },
      { label: "Ships", value: report.ships.length },
      { label: "Colonies", value: report.colonies.length },
      { label: "Surveys", value: report.systems.filter(({ surface }) => surface).length },
    ],
    decisions: presentDecisions(report),
    messages: eventsOf(report, "message").map(({ from, text }) => ({ from: playerName(report, from), text })),
    ships: presentShips(report),
    colonies: presentColonies(report),
    contacts: presentContacts(report),
    surveys: presentSurveys(report),
    knownWorlds: knownWorlds.length > 1 ? knownWorlds : [],
    battles: presentBattles(report),
    diaries: presentDiaries(report),
    outcomes: presentOutcomes(report),
    reference: presentReference(),
    placeholder: PASSWORD_PLACEHOLDER,
    template: report.template.join("\n"),
  };
}
