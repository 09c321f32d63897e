import { useEffect, useMemo, useState } from "preact/hooks";
import { wordsOf } from "../../../kit/client/office.ts";
import type { Desk } from "../../../kit/client/state.ts";
import { type Glance, glanceOf } from "../glance.ts";
import type { View } from "../rules/view.ts";

export interface PageProps {
  desk: Desk;
  view: View;
}

/** The one that was last to hand stays until the turn that is asked for has come. */
export function useGlance({ desk, view }: PageProps, turn: number): { glance: Glance; fault: string | null } {
  const known = useMemo(() => new Map([[view.turn, glanceOf(view)]]), [view]);
  const [shown, setShown] = useState({ glance: known.get(view.turn) as Glance, fault: null as string | null });
  useEffect(() => {
    let isWanted = true;
    const fetched = async (): Promise<Glance> => known.get(turn) ?? ((await desk.glance(turn)) as Glance);
    fetched().then(
      (glance) => {
        known.set(turn, glance);
        if (isWanted) setShown({ glance, fault: null });
      },
      (error: unknown) =>
        isWanted && setShown((old) => ({ ...old, fault: `Turn ${turn} cannot be shown. ${wordsOf(error)}` })),
    );
    return () => {
      isWanted = false;
    };
  }, [turn]);
  return shown;
}
