import { inWords, several } from "../../../../kit/index.ts";
import type { Folk } from "../../rules/expedition/plans.ts";
import { sentences } from "../../rules/words.ts";
import { type Of, upshotText } from "./meetings.ts";
import type { Voice } from "./voice.ts";

const FOLK: Record<Folk, (people: string, number: string) => string[]> = {
  curators: (people, number) => [
    `Between the glass cases of a gallery stood ${number} of the ${people}, quite still`,
    `A hall of exhibits, some of them alive, was in the care of ${number} of the ${people}`,
  ],
  fliers: (people, number) => [
    `An air-raft came over with ${number} of the ${people} aboard`,
    `A shadow crossed us: a raft of the ${people}, with ${number} in it`,
    `We heard a raft of the ${people} before we saw it, with ${number} at the rail`,
  ],
  aliens: (people, number) => [
    `The street emptied before ${number} of the ${people}`,
    `We turned a corner into ${number} of the ${people}`,
  ],
  servants: (people, number) => [
    `We ran into ${number} of the ${people}, in their masters' livery`,
    `A patrol of the ${people}, ${number} strong, came down the street`,
  ],
  hunters: (people, number) => [
    `We found ${number} hunters of the ${people} on our trail, and ourselves the game`,
    `A scream went up behind us: the ${people} were hunting, ${number} of them`,
  ],
  hordes: (people, number) => [
    `A horde of the ${people}, ${number} riders, rose over the skyline`,
    `Banners moved on the plain: ${number} of the ${people}, on the march`,
  ],
  hermits: (people) => [
    `One of the solitary ${people} stood among the stones, dancing by itself`,
    `What we had taken for a statue turned its head: one of the ${people}`,
  ],
  nomads: (people, number) => [
    `We came on a camp of the ${people}, some ${number} of them, with their herds`,
    `Smoke led us to the tents of ${number} of the ${people}`,
    `The wagons of the ${people} crossed our path, with ${number} in the train`,
  ],
  marshmen: (people, number) => [
    `The reeds hid ${number} of the ${people}, with spears and clubs`,
    `A bird call was answered on all sides by the ${people}, ${number} or so`,
  ],
  pirates: (people, number) => [
    `A galley of the ${people} with ${number} at the oars came over the horizon`,
    `We sighted a black sail: ${number} pirates of the ${people}`,
  ],
  police: (people, number) => [
    `The watch, ${number} of the ${people} with catapults and swords, wanted a word`,
    `We were stopped for our papers by ${number} of the ${people}`,
  ],
  prospectors: (people, number) => [
    `We met prospectors of the ${people}, ${number} in all, sifting a dry stream bed`,
    `A hidden fire belonged to ${number} of the ${people}, out prospecting`,
  ],
  towns: (people, number) => [
    `We reached a town of the ${people}, about ${number} souls`,
    `Fields, then walls: ${number} of the ${people} live here`,
    `A track brought us to a market town of ${number} of the ${people}`,
    `Children of the ${people} led us in to their town of ${number}`,
  ],
  slavers: (people, number) => [
    `Slavers of the ${people}, ${number} in all, looked us over in the market`,
    `We were followed by ${number} of the ${people}, carrying chains`,
  ],
  thieves: (people, number) => [
    `Thieves of the ${people}, ${number} of them, fell in with us in a crowd`,
    `We made the acquaintance of ${number} very helpful ${people}`,
  ],
  swimmers: (people) => [
    `One of the ${people} surfaced beside the boat`,
    `A dark shape under the keel proved to be one of the ${people}`,
  ],
};

const INTENTS: Partial<Record<Of<"people">["intent"], string[]>> = {
  attack: ["They were out for blood.", "They were armed, and looking for prey."],
  detain: ["They called us trespassers.", "We had no business there, it seemed."],
  inspect: ["They had come to look at the ship.", "They circled the ship, and came down."],
};

export function peopleText(
  { folk, people, number, servants, intent, surprised, upshot }: Of<"people">,
  voice: Voice,
): string {
  const retinue = servants > 0 && folk !== "towns" ? `, and ${several(servants, "human servant")}` : "";
  return sentences(
    `${voice.say(folk, ...FOLK[folk](people, inWords(number)))}${retinue}.`,
    voice.say(intent, ...(INTENTS[intent] ?? [""])),
    upshot.end === "fought" &&
      upshot.fight.started === "them" &&
      intent !== "attack" &&
      voice.say(
        "turned",
        "They took against us, and reached for their weapons.",
        "Something that we said brought them at us.",
      ),
    surprised === "us" && upshot.end === "fought" && "We were taken by surprise.",
    upshotText(upshot, voice, false),
  );
}
