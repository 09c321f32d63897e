import { sumOf } from "../../../../kit/table.ts";
import { ADVANCE_NAMES } from "../empire/technology.ts";
import { ROADS } from "../glory/roads.ts";
import { VERSES } from "../house.ts";
import type { Run } from "../run.ts";
import type { Lot, LotKind, Prize, Template } from "./lots.ts";
import { FIRST_SALE, LOTS, prizesOf, worthOf } from "./lots.ts";

const RESERVE = 0.3;

const gloryIn = (turn: number): number => Math.min(15, 4 + Math.floor(turn / 3));

function prizeFor(run: Run, kind: LotKind, turn: number): Prize {
  const template: Template = LOTS[kind];
  const dice = run.lastingDice("lot", `${turn}`);
  if (template.kind === "glory") return { ...template, glory: gloryIn(turn) };
  if (template.kind === "research") return { ...template, points: Math.min(400, 100 + 10 * turn) };
  if (template.kind === "advance") return { kind: "advance", advance: dice.pick("advance", ADVANCE_NAMES) };
  return template.kind === "verse" ? { kind: "verse", verse: dice.total("verse", 1, VERSES) } : template;
}

/** Glory and goods take turns, and none comes again until all of its sort have. Goods are no use in the last turns. */
function kindFor(run: Run, turn: number): LotKind {
  const { victory, lastTurn } = run.terms;
  const isGlory = victory === "glory" && (turn % 2 === 1 || turn >= (lastTurn ?? Number.POSITIVE_INFINITY) - 1);
  const kinds = (Object.keys(LOTS) as LotKind[]).filter((kind) => (LOTS[kind].kind === "glory") === isGlory);
  const order = run.lastingDice("lots", `${isGlory}`).shuffle("lot", kinds);
  // A verse is worth little until the Vault is in sight.
  order.sort((a, b) => Number(LOTS[a].kind === "verse") - Number(LOTS[b].kind === "verse"));
  const place = victory !== "glory" ? turn : isGlory && turn % 2 === 0 ? 0 : Math.floor(turn / 2);
  return order[place % order.length] ?? "courier";
}

/** What is sold in that turn. Bids are sealed, so there is no sale where each player has turns of their own. */
export function lotIn(run: Run, turn: number): Lot | undefined {
  if (run.rolling || turn < FIRST_SALE || (run.world.find("rim")?.players.length ?? 0) < 2) return undefined;
  if (!run.lots.has(turn)) {
    const kind = kindFor(run, turn);
    const prize = prizeFor(run, kind, turn);
    const road = run.lastingDice("honour", `${turn}`).pick("road", ROADS);
    const hasHonour = run.terms.victory === "glory" && prize.kind !== "glory";
    const lot = {
      kind,
      prize,
      ...(hasHonour && { honour: { kind: "glory", road, glory: gloryIn(turn) - 2 } as const }),
    };
    run.lots.set(turn, { ...lot, reserve: 10 * Math.round((RESERVE * sumOf(prizesOf(lot), worthOf)) / 10) });
  }
  return run.lots.get(turn);
}
