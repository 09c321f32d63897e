import { ADVANCES, type Boon } from "../../rules/empire/technology.ts";
import type { Happening } from "../../rules/expedition/events.ts";
import type { Feature, WayKind } from "../../rules/expedition/ruins/layout.ts";
import type { RuinMap } from "../../rules/expedition/ruins/map.ts";
import { counted, sentences } from "../../rules/words.ts";
import { casualtyText, type Of } from "./meetings.ts";
import type { Voice } from "./voice.ts";

const WAYS: Record<WayKind, string> = {
  passage: "gallery",
  steps: "flight of steps",
  slope: "ramp",
  stair: "stair",
  trapdoor: "trapdoor",
  "secret-door": "secret door",
  "one-way-door": "door that shut behind us for good",
  "riddle-door": "riddle door, standing open",
  "blank-wall": "blank wall",
  "dead-end": "dead end",
  "trapped-end": "dead end",
};

const PASSED: Partial<Record<`${Feature} ${Of<"section">["result"]}` | Feature, string>> = {
  entrance: "entrance hall",
  "spiral-stair": "spiral stair",
  "straight-stair": "great stair",
  "empty-quay": "quay with no boat",
  "machine seen": "machine that we could not work",
  "transmitter avoided": "matter transmitter",
  "chute avoided": "chute",
};

/** What a party only passed on its way through a ruin, in a few words. */
export function passedIn(happening: Happening): string | undefined {
  if (happening.kind === "way") return WAYS[happening.way];
  if (happening.kind === "trap") return happening.casualties.length === 0 ? "trap, seen in time" : undefined;
  if (happening.kind !== "section" || happening.casualties.length > 0) return undefined;
  const { feature, result } = happening;
  return result === "empty" ? "room that had been emptied" : (PASSED[`${feature} ${result}`] ?? PASSED[feature]);
}

const ROOMS: Partial<Record<Feature, string[]>> = {
  carvings: [
    "The walls here show a sky with the stars in other places.",
    "We crossed a hall of seats made for no body we know.",
    "A frieze counts something, in twelves, for a hundred metres.",
    "Our lamps woke colours in the ceiling, which followed us.",
    "A dry fountain still made the sound of water.",
    "Every surface of this room is a mirror, and one of them runs late.",
    "One room was a map, and we were standing on the core.",
    "A thousand small doors lined a hall, none higher than a hand.",
    "Our footsteps went on ahead of us across a long floor.",
    "Statues stood with their faces to the wall.",
    "It was raining, gently, in one corner of a chamber.",
    "A table was laid for nine, with no two chairs alike.",
    "Somebody had scratched a tally by the door, and it ran to the ceiling.",
  ],
  cache: [
    "We found a storeroom, its seals unbroken.",
    "Niches lined this chamber, and not all were bare.",
    "Somebody had packed here for a journey never made.",
  ],
  machine: [
    "A machine the size of a house hummed as we came near.",
    "We found a ring of pillars, warm to the touch, and a lever.",
  ],
  transmitter: [
    "A disc in the floor shimmered: a matter transmitter.",
    "An arch stood in mid-room with another room inside it.",
  ],
  chute: ["The floor here tips into a chute.", "One flagstone hid a chute."],
  river: ["An underground river ran past a quay, and a boat lay there."],
  vault: ["Beyond lay the vault, and it had not been touched."],
  shrine: ["Beyond lay a shrine, heaped with offerings."],
};

const RESULTS: Partial<Record<`${Feature} ${Of<"section">["result"]}`, string>> = {
  "machine helped": "It bathed us in green light, and every scratch was gone.",
  "machine harmed": "It lashed out.",
  "transmitter carried": "One step too many, and we were all somewhere else.",
  "chute carried": "Down we went, roped together.",
  "river carried": "We rode it to another quay, and there it sank.",
  "river harmed": "We rode it, and went over a waterfall.",
};

export function sectionText({ feature, result, casualties }: Of<"section">, voice: Voice): string {
  return sentences(
    voice.say(feature, ...(ROOMS[feature] ?? [])),
    RESULTS[`${feature} ${result}`],
    casualtyText(casualties),
  );
}

export function trapText({ casualties }: Of<"trap">, voice: Voice): string {
  const trap = voice.say(
    "trap",
    "Blades were set in the walls",
    "A block hung over the way on a hair",
    "The floor was wired",
    "A doorway breathed fire",
    "The ceiling came down in darts",
    "A handrail was live",
    "One step was not there",
  );
  return `${trap}. ${casualtyText(casualties)}`;
}

export function boonText(boon: Boon, placeName: (hex: string) => string): string {
  if (boon.kind === "treasure") return `treasure worth ${counted(boon.credits, "credit")}`;
  if (boon.kind === "gateway")
    return `the chart of a gateway to ${placeName(boon.to)}, which for your ships is now a jump of one hex from there, either way`;
  const artifact = boon.advance.includes("-");
  return `${artifact ? "the" : "a new science of"} ${boon.advance.replace("-", " ")}: from now on, ${ADVANCES[boon.advance]}`;
}

export const ruinName = ({ curators }: Pick<RuinMap, "curators">): string =>
  curators ? `underground museum of the ${curators}` : "Elder ruin";
