import { several } from "../../../../kit/index.ts";
import { ADVANCES, type Boon } from "../../rules/empire/technology.ts";
import type { Feature, WayKind } from "../../rules/expedition/ruins/layout.ts";
import type { RuinMap } from "../../rules/expedition/ruins/map.ts";
import { sentences } from "../../rules/words.ts";
import { casualtyText, type Of } from "./meetings.ts";
import type { Voice } from "./voice.ts";

export function wayText({ way, levels }: Of<"way">, voice: Voice): string {
  const heading = levels > 0 ? "down" : "up";
  const wordings: Record<WayKind, string[]> = {
    passage: ["", "A long gallery led on.", "", "We followed a passage with a floor like glass.", ""],
    steps: [`Steps too tall for us led ${heading}.`, `We took a flight of steps ${heading}.`],
    slope: [`The floor sloped ${heading} to another level.`, `A ramp curved ${heading}.`],
    stair: [`We took the stair ${several(Math.abs(levels), "level")} ${heading}.`],
    trapdoor: ["The way ended at a trapdoor, which gave."],
    "secret-door": [`${voice.someone()} leaned on a wall, and it turned.`, "A draught betrayed a secret door."],
    "one-way-door": ["A hidden door let us through, and shut behind us for good."],
    "riddle-door": ["We went through the riddle door."],
    "blank-wall": ["One passage stopped at a blank wall.", "A promising corridor ended in smooth stone."],
    "dead-end": ["One way was a dead end.", "We lost an hour in a blind alley.", "A roof fall closed one passage."],
    "trapped-end": [
      "One way was a dead end, and meant to be.",
      "A blind passage had been built to kill.",
      "We followed a lure of lights into a closed room.",
    ],
  };
  return voice.say(way, ...wordings[way]);
}

const ROOMS: Record<Feature, string[]> = {
  entrance: ["We came out at the entrance hall."],
  carvings: [
    "The walls here show a sky with the stars in other places.",
    "We crossed a hall of seats made for no body we know.",
    "A frieze counts something, in twelves, for a hundred metres.",
    "Our lamps woke colours in the ceiling, which followed us.",
    "A dry fountain still made the sound of water.",
    "Every surface of this room is a mirror, and one of them runs late.",
  ],
  cache: [
    "We found a storeroom, its seals unbroken.",
    "Niches lined this chamber, and not all were bare.",
    "Somebody had packed here for a journey never made.",
  ],
  trap: [""],
  guardian: [""],
  machine: [
    "A machine the size of a house hummed as we came near.",
    "We found a ring of pillars, warm to the touch, and a lever.",
  ],
  transmitter: [
    "A disc in the floor shimmered: a matter transmitter.",
    "An arch stood in mid-room with another room inside it.",
  ],
  "spiral-stair": ["A spiral stair wound through this room.", "We came to a well with a stair round it."],
  "straight-stair": ["A great straight stair ran off into the dark."],
  chute: ["The floor here tips into a chute.", "One flagstone hid a chute."],
  river: ["An underground river ran past a quay, and a boat lay there."],
  "empty-quay": [
    "We reached the quay of an underground river, but there was no boat.",
    "Black water slid past an empty quay.",
  ],
  vault: ["Beyond lay the vault, and it had not been touched."],
  shrine: ["Beyond lay a shrine, heaped with offerings."],
};

const RESULTS: Partial<Record<`${Feature} ${Of<"section">["result"]}`, string>> = {
  "machine seen": "We could make nothing of it.",
  "machine helped": "It bathed us in green light, and every scratch was gone.",
  "machine harmed": "It lashed out.",
  "transmitter avoided": "We kept well clear.",
  "transmitter carried": "One step too many, and we were all somewhere else.",
  "chute avoided": "We saw it in time.",
  "chute carried": "Down we went, roped together.",
  "river carried": "We rode it to another quay, and there it sank.",
  "river harmed": "We rode it, and went over a waterfall.",
};

export function sectionText({ feature, result, casualties }: Of<"section">, voice: Voice): string {
  if (result === "empty") return "Somebody had been in the next room before us, and left nothing.";
  return sentences(voice.say(feature, ...ROOMS[feature]), RESULTS[`${feature} ${result}`], casualtyText(casualties));
}

export const trapText = ({ casualties }: Of<"trap">, voice: Voice): string =>
  `${voice.say("trap", "Blades were set in the walls", "A block hung over the way on a hair", "The floor was wired")}${casualties.length > 0 ? `. ${casualtyText(casualties)}` : `, but ${voice.someone()} spotted the trap in time.`}`;

export function boonText(boon: Boon, placeName: (hex: string) => string): string {
  if (boon.kind === "treasure") return `treasure worth ${boon.credits} credits`;
  if (boon.kind === "gateway")
    return `the chart of a gateway to ${placeName(boon.to)}, which for your ships is now a jump of one hex from there, either way`;
  const artifact = boon.advance.includes("-");
  return `${artifact ? "the" : "a new science of"} ${boon.advance.replace("-", " ")}: from now on, ${ADVANCES[boon.advance]}`;
}

export const ruinName = ({ curators }: Pick<RuinMap, "curators">): string =>
  curators ? `underground museum of the ${curators}` : "Elder ruin";
