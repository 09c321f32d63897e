import type { Conduct, EventOf, Folk, Happening } from "../../game/index.ts";
import { capital, inWords, several, vary, withArticle } from "./words.ts";

type Of<Kind extends Happening["kind"]> = Extract<Happening, { kind: Kind }>;

/** `choice` picks among wordings. */
export interface Setting {
  choice: number;
  life: boolean;
  atSea: boolean;
}

const FOLK: Record<Folk, (people: string, number: string) => string> = {
  fliers: (people, number) => `An air-raft came over with ${number} of the ${people} aboard.`,
  overlords: (people, number) =>
    `The street emptied before ${number} of the ${people}, the alien masters of this place.`,
  servants: (people, number) => `We ran into ${number} of the liveried humans who serve the ${people}.`,
  hunters: (people, number) => `We found ${number} ${people} hunters on our trail, and ourselves the game.`,
  horde: (people, number) => `A horde of the ${people}, ${number} riders, rose over the skyline.`,
  nomads: (people, number) => `We came on a camp of ${number} ${people} nomads.`,
  "marsh-folk": (people, number) => `The reeds parted on ${number} ${people} with spears and clubs.`,
  pirates: (people, number) => `A ${people} galley with ${number} at the oars bore down on us.`,
  police: (people, number) => `We were stopped and questioned by ${number} of the ${people} watch.`,
  prospectors: (people, number) => `We met ${people} prospectors, ${number} in all, sifting a dry stream bed.`,
  patron: (people) => `A well-dressed ${people} merchant sought us out.`,
  townsfolk: (people, number) => `We reached a ${people} town of about ${number}.`,
  slavers: (people, number) => `We were followed through the market by ${people} slavers, ${number} in all.`,
  thieves: (people, number) => `A gang of ${people} thieves, ${number} strong, jostled us in a crowd.`,
  swimmer: (people) => `One of the amphibious ${people} surfaced beside the boat.`,
};

const CONDUCT: Record<Conduct, string[]> = {
  attack: [
    "There was no parley; they attacked.",
    "They came at us without a word.",
    "They wanted what we carried, and tried to take it.",
  ],
  detain: ["We were held for trespass until nightfall.", "They locked us up, and let us go at dusk with a warning."],
  rob: ["Only later did we find our packs slit.", "They were gone before we felt the loss."],
  caught: ["We caught a hand in a pack, and they ran.", "We saw it coming, and kept our packs."],
  ignore: ["We might as well have been stones.", "No notice was taken of us."],
  threaten: ["Weapons were shown, and we withdrew.", "We were left in no doubt that we should move on."],
  shun: ["Our greetings got short answers.", "They kept their distance, and we kept ours."],
  talk: [
    "They were full of questions about the stars.",
    "We swapped news by signs and drawings.",
    "They studied our gear with great interest.",
  ],
  trade: [
    "We were made welcome, and did well out of a little trade.",
    "They took to us, and paid well for our spare tools.",
  ],
  hire: ["We were paid for a day's work as an escort.", "A day spent mending an heirloom engine was well rewarded."],
};

const OBSTACLES: Record<Of<"obstacle">["obstacle"], string[]> = {
  chasms: [
    "A chasm barred the way, and going round it took all day.",
    "We spent the day looking for a way across a rift.",
    "The ground ended at a sheer drop. We camped about where we began.",
  ],
  gullies: [
    "Gully after gully halved our pace.",
    "Broken ground; we climbed as much as we walked.",
    "Slow going across old watercourses.",
  ],
  snow: ["Snow to the waist, and half a day's distance.", "We took turns breaking trail through the drifts."],
  swamp: ["Swamp. We waded, and made half our distance.", "The ground turned to mire under us."],
};

const BEAST_SIZES: [belowKg: number, like: string][] = [
  [5, "a cat"],
  [30, "a dog"],
  [150, "a man"],
  [500, "a horse"],
];

function animalText({ animal: { animal, number, kg, weapons }, conduct }: Of<"animal">, { choice }: Setting): string {
  const size = `the size of ${BEAST_SIZES.find(([below]) => kg < below)?.[1] ?? "a rhinoceros"}`;
  const kind =
    animal === "nighthound"
      ? animal
      : animal === "intermittent"
        ? "browsing beast"
        : animal === "filter"
          ? "filter feeder"
          : animal;
  const beasts =
    number === 1
      ? `${withArticle(kind)} ${size}`
      : `${number > 12 ? "some " : ""}${several(number, kind)}, each ${size},`;
  const when = animal === "nighthound" ? "After dark, " : "";
  const arms = weapons.startsWith("as ")
    ? "barbs"
    : weapons.replace("/", " and ").replace("stinger", "stings").replace("hands", "grasping paws");
  const deeds = {
    attack: vary(choice, `came at us with ${arms}`, `set on us with ${arms}`),
    flee: vary(choice, "bolted at the sight of us", "made off before we could get close"),
    watch: vary(choice, "watched us go by", "kept pace with us for an hour"),
  };
  return capital(`${when}${beasts} ${deeds[conduct]}.`);
}

function ruinsText({ builders, underground }: Of<"ruins">, { choice }: Setting): string {
  const found = underground
    ? vary(choice, "A shaft led down to a buried city", "The ground gave way into the halls of a sunken town")
    : vary(
        choice,
        "We found a ruined city",
        "Broken towers stood along the skyline",
        "We walked the streets of a dead town",
        "Half-buried walls ran for a mile beside our track",
      );
  return `${found}, ${builders ? vary(choice, `built by the ${builders}`, `the work of the ${builders}`) : "whose builders left no name"}.`;
}

function happeningText(happening: Happening, setting: Setting): string {
  const { choice, life, atSea } = setting;
  switch (happening.kind) {
    case "quiet":
      if (atSea)
        return vary(choice, "A fair wind and an empty sea.", "We took soundings all day.", "Nothing but swell.");
      return life
        ? vary(choice, "A quiet day's march.", "Good going, and nobody about.", "We collected plants as we went.")
        : vary(
            choice,
            "Rock, dust and silence.",
            "We took cores, and marched on.",
            "Nothing moved but our shadows.",
            "An easy day over bare stone.",
            "We set marker beacons along a ridge.",
          );
    case "obstacle":
      return vary(choice, ...OBSTACLES[happening.obstacle]);
    case "river":
      return happening.forded
        ? `A river; finding a ford took ${several(happening.hours, "hour")}.`
        : "We followed a river all day without finding a ford.";
    case "storm":
      return vary(
        choice,
        `A storm blew for ${happening.hours} hours.`,
        `The sky closed in, and the storm lasted ${happening.hours} hours.`,
      );
    case "heat":
      return vary(choice, "The heat was like a wall.", "No breath of air under the leaves.");
    case "animal":
      return animalText(happening, setting);
    case "ruins":
      return ruinsText(happening, setting);
    case "people":
      return `${FOLK[happening.folk](happening.people, inWords(happening.number))} ${vary(choice, ...CONDUCT[happening.conduct])}`;
  }
}

export function dayText({ happening, hurt, credits }: EventOf<"expedition-day">, setting: Setting): string {
  const fought = "conduct" in happening && happening.conduct === "attack";
  const casualties = `${capital(inWords(hurt))} of us ${happening.kind === "heat" ? "collapsed" : hurt === 1 ? "was hurt" : "were hurt"}.`;
  const toll =
    hurt > 0
      ? casualties
      : fought
        ? vary(setting.choice, "Our guns ended it, with nobody hurt.", "A volley settled the matter.")
        : "";
  const gain =
    happening.kind === "ruins" ? `We carried off relics worth ${credits} credits.` : `We made ${credits} credits.`;
  const money = credits > 0 ? gain : credits < 0 ? `It cost us ${-credits} credits.` : "";
  return [happeningText(happening, setting), toll, money].filter(Boolean).join(" ");
}
