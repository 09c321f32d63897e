import { capital, defineEngine } from "../../kit/index.ts";
import { addProse } from "../../kit/orders/prose.ts";
import { type Gone, type PlayerRecord as Player, playerKey, renamed } from "../../kit/player-records.ts";
import type { Manuscript, NamedFile, TurnDocument, Written } from "../../kit/steps.ts";
import { Impossible } from "../../kit/steps.ts";
import { BY_HAND_OPTIONS } from "./options.ts";

/** All that the game itself is, the moderator has. This is only who plays, and how far each has got. */
type Stored = Player | Gone;

interface Letter extends TurnDocument, Manuscript {
  files: NamedFile[];
  units: number;
  /** So that it says nothing of the seed. */
  hasNoDice: true;
}

const SET_UP = "The game is under way, and you can send your first orders.";

/** What is for everybody follows the player's own. At the start it may be all that there is. */
function letterTo({ player, name, turn, over }: Player, written: Written | undefined, otherwise: string): Letter {
  const shared = written?.shared ?? { pages: [], files: [] };
  const standIn = otherwise === SET_UP && shared.pages.length > 0 ? [] : [{ isMarkdown: true, text: otherwise }];
  const own = written?.manuscript ?? { pages: standIn, files: [] };
  const [pages, files] = [
    [...own.pages, ...shared.pages],
    [...own.files, ...shared.files],
  ];
  return { player, name, turn, over, pages, files, units: written?.units ?? 0, hasNoDice: true };
}

export const BY_HAND = defineEngine<Letter, Stored>({
  id: "by-hand",
  title: "Moderated by hand",
  titleFor: (game, { title }) => String(title ?? capital(game)),
  options: BY_HAND_OPTIONS,
  rulesVersion: 1,
  can: { files: true, written: true },
  pages: ({ pages }) => pages,
  letters: { welcome: "written/welcome", fields: () => ({ files: true, hasNoDice: true }) },
  units: { name: "unit that the moderator counts", of: ({ units }) => units },

  async play(step, { turn, terms }, state) {
    const playing = (): Player[] =>
      [...state.all()].flatMap((record) => (record.kind === "player" && !record.over ? record : []));
    const [changes, documents]: [Player[], Letter[]] = [[], []];
    const write = (record: Omit<Player, "kind" | "key">, written: Written | undefined, otherwise: string): void => {
      const changed = { kind: "player", key: playerKey(record.player), ...record } as const;
      changes.push(changed);
      documents.push(letterTo(changed, written, otherwise));
    };
    switch (step.kind) {
      case "start":
      case "join":
        for (const { player, name, written } of step.entrants)
          write({ player, name, turn, over: false }, written, SET_UP);
        return { changes, documents };
      case "run": {
        const [orders, over] = [[], turn >= (terms.lastTurn ?? Number.POSITIVE_INFINITY)] as [
          { player: number; orders: string[] }[],
          boolean,
        ];
        for await (const { last, submissions, written } of step.players) {
          const { player } = last;
          orders.push({ player, orders: submissions.reduce<string[]>((onFile, text) => addProse(text, onFile), []) });
          write(
            { player, name: written?.name ?? last.name, turn, over },
            written,
            "The moderator has no report for you this turn.",
          );
        }
        const final = over && playing().every(({ player }) => changes.some((changed) => changed.player === player));
        return { changes, documents, orders, final, grave: final };
      }
      case "handover":
        return { changes: renamed([state.get(playerKey(step.succession.player))], [step.succession]), documents };
      case "takeback":
        return { changes: renamed(step.records, step.successions), documents };
      case "end":
        for (const { player, name, turn } of playing())
          write({ player, name, turn, over: true }, undefined, "The game has ended.");
        return { changes, documents, final: true };
      case "edit":
        throw new Impossible("A game that is moderated by hand has no state to edit.");
    }
  },
});
