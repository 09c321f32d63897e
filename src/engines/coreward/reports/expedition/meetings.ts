import { capital, inWords, listOf, several, withArticle } from "../../../../kit/index.ts";
import type { Casualty } from "../../rules/combat/ship/casualties.ts";
import type { Fight, Happening, Upshot } from "../../rules/expedition/events.ts";
import { graded, sentences } from "../../rules/words.ts";
import type { Voice } from "./voice.ts";

export type Of<Kind extends Happening["kind"]> = Extract<Happening, { kind: Kind }>;

/** Empty for nobody. */
const fateText = (names: readonly string[], fate: string): string =>
  names.length > 0 ? `${listOf(names)} ${names.length === 1 ? "was" : "were"} ${fate}.` : "";

export function casualtyText(casualties: readonly Casualty[]): string {
  const fates = { dead: "killed", fallen: "badly hurt", wounded: "wounded" };
  const namesOf = (health: string): string[] =>
    casualties.filter((one) => one.health === health).map(({ name }) => name);
  return sentences(...Object.entries(fates).map(([health, fate]) => fateText(namesOf(health), fate)));
}

export function fightText(
  { started, rounds, result, foesDown, casualties, taken, spoils }: Fight,
  voice: Voice,
  beasts: boolean,
): string {
  const opening =
    started === "us"
      ? `${voice.say("attack", `${voice.leader} gave the word to fire`, "We struck first", "We opened fire", "We did not wait for them", `${voice.someone()} fired, and then we all did`, "We chose our ground, and attacked", "The first shot was ours")}.`
      : "";
  const length =
    rounds <= 1
      ? voice.say("short", "It was over in moments", "It did not take long", "It was quickly settled")
      : voice.say("long", "It was a hard fight", "It came to close quarters", "It went back and forth");
  const down = foesDown > 0 ? `${inWords(foesDown)} ${beasts ? "brought down" : "of the enemy down"}` : "";
  const ending = {
    won: `${length}, and ${voice.say("won", "we won", "the field was ours", "we came out on top")}${down && `, with ${down}`}.`,
    withdrew: `${voice.say("withdrew", "We fought our way clear", "We fell back, firing", `${voice.leader} got us out of it`)}${down && `, leaving ${down}`}.`,
    beaten: voice.say("beaten", "We were overwhelmed.", "Our line broke.", "It went badly from the first."),
  }[result];
  const gain =
    spoils && spoils.amount > 0
      ? `${beasts ? voice.say("hides", "The hides are worth", "We skinned them, for", "The trophies should fetch", "There is a market for such pelts, at") : voice.say("spoils", "We took spoils worth", "What they left behind came to", "Their baggage was worth", "We picked over the field, for")} ${voice.money(spoils)}.`
      : "";
  const loss = spoils && spoils.amount < 0 ? `We were stripped of ${voice.money(spoils)}.` : "";
  return sentences(opening, ending, casualtyText(casualties), fateText(taken, "carried off"), gain, loss);
}

export function upshotText(upshot: Upshot, voice: Voice, beasts: boolean): string {
  const say = (...wordings: string[]): string => voice.say(`${upshot.end} ${beasts}`, ...wordings);
  switch (upshot.end) {
    case "fought":
      return fightText(upshot.fight, voice, beasts);
    case "ignored":
      return beasts
        ? say(
            "We were left in peace.",
            `${voice.someone()} got some good pictures.`,
            "We gave a wide berth, and were given one.",
            `${voice.someone()} filled two pages with sketches.`,
          )
        : say("We might as well have been stones.", "No notice was taken of us.", "Nobody so much as turned a head.");
    case "fled-from-us":
      return say(
        "One scent of us, and there was only dust.",
        `${voice.someone()} coughed, and that was the last we saw.`,
        "We never got within a shot.",
      );
    case "hid":
      return say(
        `${voice.leader} had us flat in cover until the way was clear.`,
        "We lay still, and were not seen.",
        `${voice.someone()} found a hollow, and we waited in it, hardly breathing.`,
        "We kept out of sight.",
      );
    case "ran":
      return say(
        "We left in a hurry.",
        `We ran, with ${voice.someone()} bringing up the rear.`,
        "We got away, without much dignity.",
        `${voice.leader} did not wait to be introduced, and we fled.`,
      );
    case "shunned":
      return say(
        "Our greetings got short answers.",
        "They kept their distance, and we kept ours.",
        `${voice.leader}'s speech of friendship was heard in silence.`,
        "We were given water, and shown the road.",
        "They were civil, and told us nothing.",
      );
    case "threatened":
      return say(
        "Weapons were shown, and we withdrew.",
        "We were left in no doubt that we should move on.",
        `A stone just missed ${voice.someone()}, and we took the hint.`,
      );
    case "no-speech":
      return say("We could make nothing of one another.", "With no interpreter, signs got us nowhere.");
    case "offended":
      return say(
        `${voice.someone()} broke some rule of theirs, and the welcome ended there.`,
        `All went well until ${voice.someone()} ate with the wrong hand.`,
      );
    case "pranked":
      return say(
        "They gave us careful directions, which brought us at dusk to where we had started.",
        "They hid our boots, and laughed until nightfall.",
      );
    case "talked-down":
      return say(
        `${voice.leader} talked fast, and we were let go.`,
        `It looked ugly, until ${voice.leader} found the right words.`,
      );
    case "foiled":
      return say(`${voice.someone()} caught a hand in a pack, and they ran.`, "We saw it coming, and kept our packs.");
    case "mended-gear":
      return say(
        "They took our gear apart, and it went better afterwards.",
        "Their smiths overhauled our kit for the pleasure of seeing inside it.",
      );
    case "talked":
      return upshot.warmly
        ? voice.say(
            "warm",
            "We were feasted, and talked half the night.",
            `They took to ${voice.someone()} at once, and so to all of us.`,
            "We parted as friends, with gifts on both sides.",
            `${voice.someone()} was made to sing, and they liked us even so.`,
          )
        : say(
            "They were full of questions about the stars.",
            "We swapped news by signs and drawings.",
            "They studied our gear with great interest.",
            `${voice.someone()} collected forty words of their speech.`,
            "They wanted to know what we eat up there.",
          );
    case "traded":
      return `${say("We did well out of needles and mirrors", "They paid well for our spare tools", "They would have bought the boots off our feet", "Our torches caused a sensation", `${voice.someone()} haggled all afternoon`)}. We made ${voice.money(upshot.money)}.`;
    case "cheated":
      return `${say("What we bought turned out to be painted clay", "Their scales were false")}${upshot.money.amount < 0 ? `; it cost us ${voice.money(upshot.money)}` : ", but we had little to lose"}.`;
    case "robbed":
      return upshot.money.amount < 0
        ? `${say("They went through our packs", "They helped themselves")}, and we are ${voice.money(upshot.money)} the poorer.`
        : "They found nothing in our packs worth taking.";
    case "fined":
      return `${say("We were held for trespass until nightfall", "They locked us up for the day")}${upshot.money.amount < 0 ? `, and fined ${voice.money(upshot.money)}` : ""}.`;
    case "seized":
      return `They let the rest of us go, but kept ${upshot.who}.`;
  }
}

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
  const size = `the size of ${graded(SIZES, kg, "a rhinoceros")}`;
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
