import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import type { Due, Posed, Saga } from "./state.ts";

const UNBEGUN: Saga = { count: 0, open: [], due: [], met: {}, deeds: [] };

export const sagaOf = (run: Run, player: number): Saga => run.world.find("saga", player)?.saga ?? UNBEGUN;

export function amendSaga(run: Run, player: number, change: Partial<Saga>): void {
  run.world.put({ kind: "saga", key: keyOf("saga", player), saga: { ...sagaOf(run, player), ...change } });
}

export function foretell(run: Run, player: number, due: Due): void {
  amendSaga(run, player, { due: [...sagaOf(run, player).due, due] });
}

export const inCredits = (purses: number | undefined, { purse }: Posed): number => Math.round((purses ?? 0) * purse);

/** A blank with no name is left, for whoever reads it later. */
export const filled = (text: string, names: Record<string, string>): string =>
  text.replace(/\{(\w+)\}/g, (blank, word: string) => names[word] ?? blank);

/** Players' names are filled in last, since they can change or be erased. */
export const namesIn = (run: Run, player: number, { names, subject }: Posed): Record<string, string> => ({
  name: run.empire(player).name,
  people: run.empire(player).species.name,
  rival: subject.about === "rival" ? run.empire(subject.number).name : "",
  ...names,
});
