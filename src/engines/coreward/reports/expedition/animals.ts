import { capital, several, withArticle } from "../../../../kit/index.ts";
import { type Of, upshotText } from "./meetings.ts";
import type { Voice } from "./voice.ts";

const SIZES: [belowKg: number, like: string][] = [
  [5, "a cat"],
  [30, "a dog"],
  [75, "a goat"],
  [150, "a man"],
  [500, "a horse"],
];

const KINDS: Record<string, string> = {
  intermittent: "wandering browser",
  hunter: "hunting beast",
  "amphibious hunter": "amphibious hunting beast",
  killer: "killer beast",
  filter: "filter feeder",
};

export function animalText(
  { animal: { animal, kg, weapons }, number, intent, surprised, upshot }: Of<"animal">,
  voice: Voice,
): string {
  const size = `the size of ${SIZES.find(([below]) => kg < below)?.[1] ?? "a rhinoceros"}`;
  const kind = KINDS[animal] ?? animal;
  const beasts =
    number === 1
      ? `${withArticle(kind)} ${size}`
      : `${number > 12 ? "some " : ""}${several(number, kind)}, each ${size},`;
  const arms = weapons.startsWith("as ")
    ? "barbs"
    : weapons.replace("/", " and ").replace("stinger", "stings").replace("hands", "grasping paws");
  const deed =
    intent !== "attack"
      ? voice.say(
          "grazing",
          "crossed our path",
          "stood between us and the next ridge",
          "came down to the same water as we did",
          "showed on the skyline",
        )
      : surprised === "us"
        ? `fell on us without warning, all ${arms}`
        : voice.say("hunting", `came for us with ${arms}`, "picked up our scent", "began to stalk us");
  return `${capital(`${animal.startsWith("night") ? "after dark, " : ""}${beasts} ${deed}`)}. ${upshotText(upshot, voice, true)}`;
}
