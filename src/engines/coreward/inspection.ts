import type { House } from "../../kit/built-in.ts";
import { published } from "../../kit/cover.ts";
import type { Engine } from "../../kit/engine.ts";
import type { LoggedEvent } from "../../kit/event-log.ts";
import { TurnsheetError } from "../../kit/index.ts";
import type { Facts } from "../../kit/steps.ts";
import { runOn } from "./occasion.ts";
import { eventsOf } from "./reports/present/words.ts";
import { worldNotes } from "./reports/present/worlds.ts";
import { className } from "./rules/empire/classes.ts";
import { placeName } from "./rules/empire/navigation.ts";
import type { GameEvent } from "./rules/events.ts";
import { battlesAmong, eventsAbout } from "./rules/moderation/event-search.ts";
import { lookUp, sceneOf } from "./rules/moderation/inspection.ts";
import type { GameRecord } from "./rules/records.ts";
import type { View } from "./rules/view.ts";

/** A first contact or a great find, for the moderator to embellish. */
function remarkableIn(view: View): string[] {
  const inDiaries = eventsOf(view, "expedition-day").flatMap(({ hex, happenings }) =>
    happenings.flatMap((happening) => {
      const world = placeName(view, hex);
      if (happening.kind === "secret-found") return `The secret of ${world}`;
      return happening.kind === "people" && happening.firstWords
        ? `First contact with the ${happening.people} of ${world}`
        : [];
    }),
  );
  const finds = eventsOf(view, "boon").map(
    ({ hex, source }) => `${source === "ruin" ? "The vault of" : "The laboratory's report on"} ${placeName(view, hex)}`,
  );
  return [...inDiaries, ...finds];
}

/** A few lines for a moderator who must rule on something. */
function positionSummary(report: View): string[] {
  const at = (hex: string): string => [placeName(report, hex), ...worldNotes(report, hex)].join(", ");
  return [
    `${report.credits} credits after turn ${report.turn}`,
    ...report.ships.map(
      (ship) =>
        `Ship ${ship.number}, ${ship.name} (${className(ship.class)}${ship.damage.length > 0 ? ", damaged" : ""}): ${at(ship.hex)}`,
    ),
    ...report.colonies.map(
      (colony) =>
        `Colony ${colony.number}, ${colony.name} (${colony.settlers} settlers): ${placeName(report, colony.hex)}`,
    ),
  ];
}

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
  const { trueAccount } = await import("./reports/present/battles.ts");
  return { title: `The battle at ${hex}, turn ${fought[0]?.turn}`, lines: trueAccount(fought, house).split("\n") };
}

export const INSPECTION: Engine<View, GameRecord>["inspect"] = {
  async show(state, at, what, log, house) {
    const battle = /^battles?(?: (?:at )?(\d{6}))?$/i.exec(what);
    if (!battle) return lookUp(runOn(state, at), what);
    return [await battles((await log()) as Logged[], battle[1], house)];
  },
  why: (events: readonly GameEvent[], player, topic) => eventsAbout(events, player, topic),
  tell: async (events: readonly GameEvent[]) => (await import("./reports/log/sentences.ts")).sentencesFor(events),
  scene: (state, at, player, request) => sceneOf(runOn(state, at), player, request),
  summary: positionSummary,
  remarkable: remarkableIn,
  story: async (report) => (await import("./reports/renderer.ts")).storyOf(published(report)),
};
