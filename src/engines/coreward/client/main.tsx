import { openDesk } from "../../../kit/client/desk.tsx";
import type { Desk } from "../../../kit/client/state.ts";
import { budgetLines } from "../reports/budget.ts";
import { DOCTRINE_NAMES, WORK_NAMES } from "../rules/economy/institutions.ts";
import { CLASS_NAMES, className } from "../rules/empire/classes.ts";
import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { StarChart } from "../rules/empire/star-chart.ts";
import { ENCOUNTER_KINDS } from "../rules/expedition/plans.ts";
import { checkOrders } from "../rules/orders/summary.ts";
import type { View } from "../rules/view.ts";
import { BattlesPage } from "./battles.tsx";
import { ChoicesPage } from "./choices.tsx";
import { ColoniesPage } from "./colonies.tsx";
import { DesignerPage } from "./designer.tsx";
import { MapPage } from "./map.tsx";

const PAGES = { Map: MapPage, Worlds: ColoniesPage, Choices: ChoicesPage, Design: DesignerPage, Battles: BattlesPage };
/** These give orders, which a final report takes none of. */
const OF_PLAY = ["Worlds", "Choices", "Design"];

openDesk((data) => {
  const published = data.document as View<KnownSystem[]>;
  const view: View = { ...published, systems: StarChart.of(published.systems) };
  const nouns: Record<string, string[]> = {
    star: [...new Set(published.systems.map(({ name }) => name))].sort(),
    class: [...CLASS_NAMES, ...(view.classes ?? [])].map((one) => className(one).toUpperCase()),
    player: view.contacts.flatMap(({ player, out }) => (player > 0 && !out ? `${player}` : [])),
    ship: view.ships.map(({ number }) => `${number}`),
    work: WORK_NAMES.map((name) => name.toUpperCase()),
    doctrine: DOCTRINE_NAMES.map((name) => name.toUpperCase()),
    kind: ENCOUNTER_KINDS.map((name) => name.toUpperCase()),
  };
  return {
    pages: Object.entries(PAGES)
      .filter(([title]) => !(view.over && OF_PLAY.includes(title)))
      .map(([title, Page]) => ({ title, Page: ({ desk }: { desk: Desk }) => <Page desk={desk} view={view} /> })),
    check(text, onFile) {
      const check = checkOrders(text, view, onFile);
      return { ...check, forecast: check.budget ? budgetLines(check.budget) : [] };
    },
    suggestions: (noun) => nouns[noun] ?? [],
  };
});
