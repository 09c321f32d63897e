import { capital, groupBy, inWords, listOf, several } from "../../../../kit/index.ts";
import type { EventOf } from "../../rules/events.ts";
import type { Conveyance, Happening } from "../../rules/expedition/events.ts";
import type { Job } from "../../rules/expedition/state.ts";
import { COINS_FOR_A_CREDIT } from "../../rules/expedition/world/storied.ts";
import type { Terrain } from "../../rules/expedition/world/tables.ts";
import { counted, given, sentences } from "../../rules/words.ts";
import { peopleText } from "./folk.ts";
import { animalText, casualtyText, fightText, type Of, upshotText } from "./meetings.ts";
import { passedIn, ruinName, sectionText, trapText } from "./underground.ts";
import type { Voice } from "./voice.ts";

const OBSTACLES: Record<Of<"obstacle">["obstacle"], string[]> = {
  chasms: [
    "A chasm barred the way, and going round it took all day.",
    "We looked in vain for a way across a rift.",
    "The ground ended at a sheer drop. We camped about where we began.",
    "A crack too wide for our rope ran to both horizons.",
    "We dropped a stone into the gorge ahead, never heard it land, and turned aside.",
  ],
  gullies: [
    "Gully after gully halved our pace.",
    "Broken ground; we climbed as much as we walked.",
    "Slow going across old watercourses.",
    "Every ridge hid another ravine.",
    "Loose scree took back one step in two.",
  ],
  snow: [
    "Snow to the waist, and half a day's distance.",
    "We took turns breaking trail through the drifts.",
    "It snowed all night, and we dug out before we marched.",
  ],
  swamp: [
    "Swamp. We waded, and made half our distance.",
    "The ground turned to mire under us.",
    "We went from tussock to tussock, and often missed.",
  ],
};

const GOING: Record<Conveyance, string> = {
  foot: "on foot",
  ride: "in the saddle",
  caravan: "with the caravan",
  boat: "by boat",
  raft: "by air",
};

export const placeText = (terrain: Terrain, name: string): string =>
  `the ${terrain === "ocean" ? "sea" : terrain} of ${name}`;

export const taskText = ({ task, cell }: Job): string =>
  ({ courier: `carry a sealed box to ${cell}`, trophy: "bring down any wild animal", ore: "find a sample of ore" })[
    task
  ];

function stormText({ hours, vessel, casualties }: Of<"storm">, voice: Voice): string {
  const storm = voice.say(
    "storm",
    `A storm blew for ${counted(hours, "hour")}.`,
    `The sky closed in, and stayed so for ${counted(hours, "hour")}.`,
    `The wind rose until we could not stand, and held for ${counted(hours, "hour")}.`,
    `${voice.someone()} smelled weather coming. It lasted ${counted(hours, "hour")}.`,
  );
  const fates = {
    sound: "The boat rode it out.",
    damaged: "The boat was stove, and needs a day's work.",
    wrecked: "The boat was wrecked, with all that we had gathered.",
  };
  return sentences(storm, vessel && fates[vessel], casualtyText(casualties));
}

function ruinsText({ builders, underground, relics }: Of<"ruins">, voice: Voice): string {
  const found = underground
    ? voice.say("buried", "A shaft led down to a buried city", "The ground gave way into the halls of a sunken town")
    : voice.say(
        "ruins",
        "We found a ruined city",
        "Broken towers stood along the skyline",
        "We walked the streets of a dead town",
        "Half-buried walls ran for a mile beside our track",
        "What we took for a hill was a fallen dome",
        "A paved road led to a gate with nothing behind it",
      );
  const whose = builders
    ? voice.say(
        "builders",
        `The ${builders} built here`,
        `It was the work of the ${builders}`,
        `This was once a seat of the ${builders}`,
        `Nobody but the ${builders} cut stone like that`,
        `The mark of the ${builders} was over every door`,
      )
    : voice.say(
        "nameless",
        "The builders left no name",
        "Whose it was, we could not tell",
        "Nothing in it said who had lived there",
        "It matched nothing in our books",
      );
  const haul =
    relics > 0
      ? ` ${voice.someone()} ${voice.say("relics", "dug out", "turned up", "prised loose", "sieved out", "came away with")} relics worth ${voice.money({ amount: relics, coins: false })}.`
      : "";
  return `${found}. ${whose}.${haul}`;
}

function rescueText({ heldBy, freed, fight }: Of<"rescue">, voice: Voice): string {
  if (!heldBy) return `We found the castaways, ${inWords(freed)} of them, thin but alive.`;
  const how = fight
    ? `Their guards saw us. ${fightText(fight, voice, false)}`
    : `${voice.leader} took us in past the guards by night.`;
  return `We found where the ${heldBy} keep their captives. ${how} ${freed > 0 ? `We brought out ${inWords(freed)}.` : "We came away without them."}`;
}

function prospectText({ money }: Of<"prospected">, voice: Voice): string {
  if (!money) return "";
  if (money.coins)
    return `${voice.say("nodule", "We dug up a ripe nodule", `${voice.someone()} found a nodule under a thorn bush`, "We cracked a nodule by lamplight", "A patch of rust-coloured moss had a nodule under it", `${voice.someone()} put a foot through a nodule`, "We took turns to dig and to watch the sky", "Old bones marked the spot where somebody had nearly got rich")}, and the day came to ${voice.money(money)}.`;
  return `${voice.someone()} ${voice.say("ore", "struck a vein", "panned out a pocket of ore", "split a boulder full of crystals", "followed a green stain to a lode")} worth ${voice.money(money)}.`;
}

function secretText({ keepers, text }: Of<"secret-found">, voice: Voice): string {
  if (text) return `${text} What we found must go to a laboratory, aboard or at a yard.`;
  const source = voice.say(
    "source",
    "a door in a cliff",
    "a shaft under a false boulder",
    "a crater with a lid",
    "a stair behind a rockfall",
    "a dome the colour of the ground",
    "a well with rungs down one side",
    "a ship's hatch, set in bare rock",
    "a ring of stones that were warm underneath",
    "a crack that breathed in and out",
    "a patch of ground that cast the wrong shadow",
    "the stump of a tower, sheared off at knee height",
    "a slab that rang when we walked on it",
    "a road that ran straight into a hill",
    "a pit roofed with glass",
    "the one square boulder in a field of round ones",
    "a cave with a doorstep",
    "a mast, which folded itself away as we came",
    "a line of cairns that ended at a ramp",
    "a seam in the rock, too straight to be honest",
    "a hollow where our radios heard each other early",
    "a statue's hand, with the rest of it below",
    "a dry cistern with a light at the bottom",
    "a buried wheel, still turning",
  );
  const finding = keepers
    ? voice.say(
        "keepers",
        `Below live the ${keepers}, who have hidden from the sky for ages. They gave us`,
        `A people called the ${keepers} live there, and thought that the stars had gone out. For our news they gave us`,
        `The last of the ${keepers} met us inside, and begged us to take away`,
        `The ${keepers} were waiting at the bottom, with a list of questions. For the answers we were paid with`,
        `It is the back door of the ${keepers}, who were at dinner. To be rid of us they handed over`,
        `The ${keepers} have tended it for so long that they forget why. They were glad to be relieved of`,
        `A child of the ${keepers} led us down to the rest, who traded our spare boots for`,
      )
    : voice.say(
        "chamber",
        "In a sealed chamber beyond lay",
        "Inside, on a plinth free of dust, was",
        "At the end of a long crawl we came on",
        "It had been built to hold one thing:",
      );
  const thing = voice.say(
    "sample",
    "a black rod that is heavier at night",
    "a crystal with a moving flaw",
    "a casket that hums when spoken to",
    "a book of metal leaves, still warm",
    "a sphere that casts no shadow",
    "a knot with only one end",
    "a flask that pours upward",
    "a key with no two sides alike, and no two looks at it",
    "a coil of wire, fine as hair, that no cutter marks",
    "a mask that shows its wearer the back of their own head",
    "an egg of grey glass with a storm in it",
    "a comb whose teeth each sound a different year",
    "a tile that is always the same way up",
    "a lamp that gives out dark",
    "a chain of links that do not touch",
    "a tablet that fills with writing when nobody looks",
    "a seed of metal, with one metal root",
    "a bell that rings just before it is struck",
    "a lens through which the stars are in daylight",
    "a cube that is colder on the inside than anything can be",
    "a spool of ribbon that remembers being folded",
    "a top that was spinning when we found it",
    "a glove for a hand with nine fingers",
  );
  return `We traced the anomaly to ${source}. ${finding} ${thing}, which must go to a laboratory, aboard or at a yard.`;
}

function happeningText(happening: Happening, voice: Voice): string {
  switch (happening.kind) {
    case "obstacle":
      return happening.flown
        ? `We flew over ${happening.obstacle} that would have cost us dear on foot.`
        : voice.say(happening.obstacle, ...OBSTACLES[happening.obstacle]);
    case "river":
      return happening.forded
        ? voice.say(
            "river",
            `A river; finding a ford took ${several(happening.hours, "hour")}.`,
            `After ${several(happening.hours, "hour")} on a river bank, ${voice.someone()} found a place to wade.`,
          )
        : "We followed a river all day without finding a ford.";
    case "storm":
      return stormText(happening, voice);
    case "storm-bound":
      return voice.say(
        "storm-bound",
        "We sat out the rest of it.",
        `Still weather-bound. ${voice.someone()} won everybody's rations at cards.`,
        "It was all we could do to hold the tent down.",
        "The wind dropped at last, and we counted what it had left us.",
        `${voice.leader} would not hear of moving in such weather.`,
      );
    case "heat":
      return `${voice.say("heat", "The heat was like a wall.", "No breath of air under the leaves.", "By noon the gun barrels were too hot to hold.")}${happening.collapsed.length > 0 ? ` ${listOf(happening.collapsed)} collapsed, and we halted.` : ""}`;
    case "animal":
      return animalText(happening, voice);
    case "people":
      return peopleText(happening, voice);
    case "ruins":
      return ruinsText(happening, voice);
    case "job-offered":
      return `${voice.say("patron", "A merchant", "A veiled official", "A collector")} called ${happening.job.patron} sought us out, and will pay ${jobPay(happening.job, voice)} if we ${taskText(happening.job)}.`;
    case "job-pending":
      return `${happening.job.patron} sent to ask when we mean to ${taskText(happening.job)}.`;
    case "job-done":
      return `That was the job done, and ${happening.job.patron}'s agent paid us ${jobPay(happening.job, voice)}.`;
    case "arrived":
      return `By evening we had reached ${placeText(happening.terrain, happening.name)} (${happening.cell}), ${happening.by === "ride" && voice.lore ? `on ${voice.lore.mount}` : GOING[happening.by]}.`;
    case "caravan":
      return `We joined a caravan of ${happening.drays} motor drays, ${Math.ceil(happening.drays / 6)} of them with sand blasts.`;
    case "prospected":
      return prospectText(happening, voice);
    case "laboured":
      return `${voice.say("labour", "With no money for beds, we carried sacks all day", "We hired on at the docks", "We swept out a caravan yard", "We turned a treadmill", "We dug a cistern")} for ${voice.money(happening.money)}.`;
    case "searched":
      return happening.result === "gone"
        ? "We found the source of the anomaly: an empty socket, and somebody else's bootprints."
        : voice.say(
            "search",
            "The anomaly is close, but the instruments disagree.",
            "We quartered the ground for the anomaly, in vain.",
            "Another bearing on the anomaly, and another blank.",
            `${voice.someone()} is sure that the anomaly moves at night.`,
            "We dug where the needle pointed, and found gravel.",
            "The signal faded as we closed on it.",
            `${voice.leader} had the instruments stripped and cleaned, to no purpose.`,
          );
    case "secret-found":
      return secretText(happening, voice);
    case "ruin-located":
      return `We learned the way into the ${ruinName(happening)}, at ${happening.cell}.`;
    case "heard-of-captives":
      return `They told us of star folk whom the ${happening.heldBy} hold at ${happening.cell}.`;
    case "rescue":
      return rescueText(happening, voice);
    case "ruin-entered":
      return voice.say(
        "enter",
        "We lit our lamps, and went into the ruin.",
        `${voice.leader} led the way into the ruin.`,
        "We chalked a mark on the threshold of the ruin, and crossed it.",
        "The ruin took us in without a sound.",
      );
    case "ruin-left":
      return voice.say(
        "leave",
        "We climbed back to daylight.",
        "It was good to see the sky again.",
        "We came out, and counted heads.",
        "We left the ruin to itself.",
      );
    case "ruin-exhausted":
      return "There was no way left in the ruin that we could try.";
    case "way":
      return "";
    case "section":
      return sectionText(happening, voice);
    case "trap":
      return trapText(happening, voice);
    case "guardian":
      return `${happening.number > 1 ? `${capital(several(happening.number, "guardian"))} of jointed metal` : "A guardian of jointed metal"} ${happening.intent === "attack" ? "woke" : "stood"} ${voice.say("hoard", "over a hoard", "before a heap of offerings", "among sealed chests", "in the door of a treasury")}. ${upshotText(happening.upshot, voice, true)}`;
    case "riddle":
      return `${voice.say("door", "A door would not open, and asks", "We came to a door that asks", "One door has no handle, only a question", "The way is barred by a door, which says", "A shut door spoke to us")}: “${happening.text}”`;
    case "answer":
      return `We said “${happening.answer}” to the door. ${happening.right ? "It opened." : "It stayed shut."}`;
    case "find":
      return happening.boon.kind === "treasure"
        ? `${voice.say("treasure", "We packed up things worth", "What we could carry comes to", "We filled our sacks, to the value of", "The portable part of it is worth")} ${counted(happening.boon.credits, "credit")}.`
        : "";
  }
}

const jobPay = ({ pay }: Job, voice: Voice): string =>
  voice.money({ amount: voice.lore ? pay * COINS_FOR_A_CREDIT : pay, coins: voice.lore !== null });

/** Empty for a day on which nothing happened. */
export function dayText(
  { party, happenings }: Pick<EventOf<"expedition-day">, "party" | "happenings">,
  voice: Voice,
): string {
  voice.party = party;
  const told = happenings
    .filter((happening) => !passedIn(happening))
    .map((happening) => happeningText(happening, voice));
  const passed = [...groupBy(given(happenings.map(passedIn)), (words) => words)].map(([words, { length }]) =>
    length > 1 ? `${words} (${length})` : words,
  );
  return sentences(...told, passed.length > 0 && `Passed: ${passed.join("; ")}`);
}

/** In a word, or undefined for what is worth telling. */
function trialIn(happening: Happening): string | undefined {
  if (happening.kind === "obstacle") return happening.obstacle;
  if (happening.kind === "river") return "a river";
  if (happening.kind === "storm-bound") return "a storm";
  if (happening.kind === "storm") return happening.casualties.length === 0 && !happening.vessel ? "a storm" : undefined;
  if (happening.kind === "heat") return happening.collapsed.length === 0 ? "heat" : undefined;
  if (happening.kind === "searched") return happening.result === "gone" ? undefined : "a search for the anomaly";
  return happening.kind === "prospected" && !happening.money ? "prospecting in vain" : undefined;
}

/** Of a routine day; undefined for any other. */
export function trialsOn({ happenings }: Pick<EventOf<"expedition-day">, "happenings">): string[] | undefined {
  const trials = happenings.flatMap((happening) => trialIn(happening) ?? []);
  return trials.length === happenings.length ? trials : undefined;
}

export const remarkOn = (day: EventOf<"expedition-day">, voice: Voice): string =>
  dayText(day, voice) || quietText(day.by, voice);

function quietText(by: Conveyance, voice: Voice): string {
  if (by === "boat")
    return voice.say(
      "at sea",
      "A fair wind and an empty sea.",
      "We took soundings.",
      "Nothing but swell.",
      `${voice.someone()} fished, and threw it all back.`,
    );
  if (by === "raft") return voice.say("aloft", "We flew on, and saw nothing stir.", "Cold work in the open raft.");
  if (voice.life)
    return voice.say(
      "quiet",
      "A quiet march.",
      "Good going, and nobody about.",
      "We collected plants as we went.",
      `${voice.someone()} named a hill after an aunt.`,
      "Nothing to report but blisters.",
      "We took bearings, and ate well.",
    );
  return voice.say(
    "barren",
    "Rock, dust and silence.",
    "We took cores, and marched on.",
    "Nothing moved but our shadows.",
    "Easy going over bare stone.",
    "We set marker beacons along a ridge.",
    `${voice.someone()} patched a suit seam, and we went on.`,
    "Our tracks will be here in a million years.",
    "We watched the ship pass over, a bright speck.",
    `${voice.someone()} has begun to talk to the rocks.`,
  );
}
