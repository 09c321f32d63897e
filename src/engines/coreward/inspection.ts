import { published } from "../../kit/cover.ts";
import type { Engine } from "../../kit/engine.ts";
import type { LoggedEvent } from "../../kit/event-log.ts";
import { type House, TurnsheetError } from "../../kit/index.ts";
import type { Facts } from "../../kit/steps.ts";
import { occasionOf, worldOf } from "./occasion.ts";
import { positionSummary } from "./reports/position.ts";
import { remarkableIn } from "./reports/present/remarkable.ts";
import type { GameEvent } from "./rules/events.ts";
import { lookUp, sceneOf } from "./rules/moderation/inspection.ts";
import { battlesAmong, eventsAbout } from "./rules/moderation/tracing.ts";
import type { GameRecord } from "./rules/records.ts";
import type { View } from "./rules/view.ts";

type Logged = GameEvent & Pick<LoggedEvent, "turn" | "draft">;

async function battles(events: readonly Logged[], hex: string | undefined, house: House): Promise<Facts> {
  const all = battlesAmong(events);
  if (!hex) {
    const lines = all.map(
      ({ hex, events: [began] }) =>
        `Turn ${began?.turn}${began?.draft ? " (draft)" : ""}, at ${hex}, between players ${began?.seenBy.join(" and ")}`,
    );
    return { title: "Battles", lines: lines.length > 0 ? lines : ["There has been none."] };
  }
  const fought = all.findLast((battle) => battle.hex === hex)?.events;
  if (!fought) throw new TurnsheetError("no-battle", `There was no such battle at ${hex}. Show "battles" for a list.`);
  const { trueAccount } = await import("./reports/battle/trial.ts");
  return { title: `The battle at ${hex}, turn ${fought[0]?.turn}`, lines: trueAccount(fought, house).split("\n") };
}

export const INSPECTION: Engine<View, GameRecord>["inspect"] = {
  async show(state, at, what, log, house) {
    const battle = /^battles?(?: (?:at )?(\d{6}))?$/i.exec(what);
    if (!battle) return lookUp(worldOf(state), occasionOf(at), what);
    return [await battles((await log()) as Logged[], battle[1], house)];
  },
  why: (events: readonly GameEvent[], player, topic) => eventsAbout(events, player, topic),
  scene: (state, at, player, request) => sceneOf(worldOf(state), occasionOf(at), player, request),
  summary: positionSummary,
  remarkable: remarkableIn,
  story: async (report) => (await import("./reports/renderer.ts")).storyOf(published(report)),
};
