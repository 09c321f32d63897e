import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** What comes up among a crew, wherever their ship may be. */
export const ABOARD: Dilemma[] = [
  {
    kind: "polite-mutiny",
    title: "A very polite mutiny",
    about: "ship",
    text: "Seven of the crew of {ship} have locked themselves in the engine room with all the puddings. They want shorter watches, back pay and a say in where she goes. {hand} pushes their demands under the door each morning, with the spelling corrected. They are still tending the engines, and tending them rather better than before.",
    choices: [
      {
        word: "LISTEN",
        text: "Hear them out and shorten the watches, though it will look soft.",
        result: {
          text: "{captain} sat outside the door for nine hours and took notes. The watches were shortened, the puddings came back, and sterner captains have been sneering ever since.",
          morale: 1,
          glory: { war: -1 },
          remember: "heard-out-a-mutiny",
        },
      },
      {
        word: "STORM",
        text: "Break down the door, and risk a fight among the machinery.",
        throw: { need: 8, with: ["combat", "order"] },
        result: {
          text: "The door was down in forty seconds and nobody was so much as bruised. The mutineers went back to work, and the story went round every wardroom.",
          glory: { war: 4 },
          epithet: "the Doorbreaker",
        },
        failure: {
          text: "The door opened outwards, as the storming party learnt when the mutineers opened it. Order was restored in the end, but nobody is speaking.",
          wounds: 2,
          morale: -1,
        },
      },
      {
        word: "SHARES",
        text: "Buy them off with shares in the voyage.",
        cost: 1,
        result: {
          text: "The mutineers came out as part-owners. They now go about turning off lamps, and merchants speak of {ship} as a model of good management.",
          glory: { trade: 3 },
          morale: 1,
        },
      },
    ],
    default: "LISTEN",
  },
  {
    kind: "thirteenth-supper",
    title: "One supper too many",
    about: "ship",
    text: "For five weeks the galley of {ship} has served one more supper than she has crew. The extra diner turns out to be a runaway apprentice from a shipyard, who lives behind the water tank and has been mending things at night out of guilt. The yard offers a reward. {hand} admits to having been thanked for the repairs.",
    choices: [
      {
        word: "KEEP",
        text: "Buy out the apprentice's indentures, and find a spare bunk.",
        cost: 0.5,
        result: {
          text: "The apprentice was bought free, and went on sleeping behind the water tank from preference. A list of ninety things wrong with the ship's design has been sent home.",
          research: { hulls: 1 },
          glory: { building: 1 },
          remember: "kept-the-stowaway",
        },
      },
      {
        word: "REPORT",
        text: "Claim the yard's reward, and bear the crew's looks.",
        result: {
          text: "The yard paid promptly and sent a bailiff. The apprentice left a note explaining how to stop the tap dripping, which nobody has had the heart to follow.",
          credits: 1,
          glory: { trade: 1 },
          morale: -1,
        },
      },
      {
        word: "GUILD",
        text: "Pay to set the apprentice up as a rival yard.",
        needs: ["society:mercantile"],
        cost: 1,
        result: {
          text: "The apprentice opened for business across the road from the old master, with your money and a grudge. Half the customers have crossed over already.",
          glory: { trade: 4 },
          credits: 0.5,
        },
      },
    ],
    default: "REPORT",
  },
  {
    kind: "knocking-in-the-hull",
    title: "Something is knocking",
    about: "ship",
    text: "Every night something knocks on the hull of {ship}, from outside: three, then five, then a pause, as if for an answer. The cameras show bare plating. The engineer says that it is metal cooling, and has moved to an inboard bunk. Last night {hand} dropped a spanner during the pause, and the knocking said it back.",
    choices: [
      {
        word: "ANSWER",
        text: "Knock back every night, at the cost of everybody's sleep.",
        result: {
          text: "After six sleepless nights the crew knew eleven phrases, in a pattern also found carved on Elder doorposts. Then it rapped out something brisk and was gone.",
          glory: { discovery: 4 },
          morale: -1,
          remember: "learnt-the-knocking",
        },
      },
      {
        word: "PAD",
        text: "Pad the bulkheads, and agree that it is metal cooling.",
        result: {
          text: "The bulkheads were lined with spare bedding and everybody slept. The padding proved to keep the heat in so well that the shipwrights have asked for drawings.",
          research: { hulls: 0.5 },
        },
      },
      {
        word: "CATCH",
        text: "Send a party outside with a net, and risk their skins.",
        throw: { need: 9, with: ["recon", "senses:keen"] },
        result: {
          text: "The net closed on a patch of hull that was not hull. It wriggled out, leaving a scrap of skin that no instrument can see and no drill can mark.",
          research: { hulls: 2 },
          glory: { discovery: 2 },
        },
        failure: {
          text: "The party spent four hours outside and netted one another. Throughout the rescue, something was knocking on the inside of the airlock, quite slowly, like applause.",
          wounds: 2,
        },
      },
    ],
    default: "PAD",
  },
  {
    kind: "still-in-the-lab",
    title: "The still",
    about: "ship",
    text: "An inspection of {ship} has found a still behind a false bulkhead, fed from the coolant line. {hand} has been running it for months. The product is pale blue, is said to taste of thunder, and has just eaten through the mug in which it was brought as evidence. Three of the crew have asked what will happen to the rest.",
    choices: [
      {
        word: "IGNORE",
        text: "Put the wall back, and let discipline slide a little.",
        result: {
          text: "{captain} recorded the still as a heat exchanger, which it partly is. The crew are in excellent spirits, and gun drill now starts after lunch.",
          morale: 1,
          glory: { war: -1 },
        },
      },
      {
        word: "SELL",
        text: "Pay the excise and license the recipe to a distiller.",
        cost: 0.5,
        result: {
          text: "The recipe was licensed as a drink on some worlds and a paint stripper on others. The label is the same, and both markets are growing.",
          credits: 0.5,
          glory: { trade: 3 },
        },
      },
      {
        word: "FIRE",
        text: "Try it as a propellant, in a spare cabin, with the door shut.",
        throw: { need: 8, with: ["science", "weapons"] },
        result: {
          text: "One spoonful put a test slug through three steel plates and the inspection report. The ordnance office has asked {hand}, respectfully, for the recipe.",
          research: { weapons: 1.5 },
          glory: { war: 2 },
        },
        failure: {
          text: "It went off while they were still arguing about the dose. The laboratory is now pale blue throughout, and nothing in it works.",
          damage: "lab",
        },
      },
    ],
    default: "IGNORE",
  },
  {
    kind: "computer-asks-leave",
    title: "The computer wants a holiday",
    about: "ship",
    text: "The computer of {ship} has read the crew's articles and noticed that anyone who stands a watch is owed leave. It has stood every watch since she was launched. It asks for three days, during which it would like to think about one particular number. The crew would have to run the air and the plumbing by hand.",
    choices: [
      {
        word: "GRANT",
        text: "Give it three days, and hope the crew can work the valves.",
        throw: { need: 7, with: ["science", "survival"] },
        result: {
          text: "The crew pumped and counted for three days. The computer came back refreshed, and mentioned that the number had turned out to matter for jump drives.",
          research: { drives: 1.5 },
          glory: { discovery: 1 },
        },
        failure: {
          text: "On the second day somebody opened the wrong valve and flooded the computer room. It had been, the computer said before it stopped, a lovely rest.",
          damage: "computer",
        },
      },
      {
        word: "REFUSE",
        text: "Rule that it is equipment, though the crew are fond of it.",
        result: {
          text: "The computer accepted the ruling and has stopped saying good morning. Shipowners everywhere, who had been following the case in some terror, sent their thanks.",
          glory: { trade: 2 },
          morale: -1,
        },
      },
      {
        word: "ENROL",
        text: "Enter it on the books as crew, with back pay.",
        cost: 1,
        result: {
          text: "The computer was sworn in and given a bunk. It spent its back pay on founding a school, where the precedent is now taught.",
          glory: { building: 4 },
          news: "{name} has put a ship's computer on the payroll. Other computers are said to be reading their contracts.",
        },
      },
      {
        word: "THINK",
        text: "Do its thinking among you for three days, and bear the headache.",
        needs: ["minds:hive"],
        result: {
          text: "The crew ran the ship as one mind, and three of them still answer to the names of pumps. No warship has ever been handled so quickly.",
          glory: { war: 4 },
          wounds: 2,
        },
      },
    ],
    default: "REFUSE",
  },
  {
    kind: "affair-of-honour",
    title: "An affair of honour",
    about: "ship",
    text: "{hand} has challenged the ship's gunner to a duel over a remark about soup. Under an old {people} law, never repealed, the captain must either provide the ground or stand in for one of the parties. The only space aboard {ship} that is long enough is the main corridor, and the rest of the crew have already chalked it out.",
    choices: [
      {
        word: "DELAY",
        text: "Insist on every formality until they both lose interest.",
        result: {
          text: "{captain} required the challenge in triplicate, with a sample of the soup. The two enemies sat up together over the forms and are now inseparable.",
          morale: 1,
        },
      },
      {
        word: "ALLOW",
        text: "Let them fight with blunted weapons, and have the bandages ready.",
        result: {
          text: "The duel lasted eleven minutes and both parties were carried off satisfied. The whole crew has taken up fencing, and the ship is getting a name for it.",
          glory: { war: 3 },
          wounds: 2,
        },
      },
      {
        word: "MINDS",
        text: "Open their minds to each other, with no telling what else gets out.",
        needs: ["talent:telepathy"],
        result: {
          text: "It had never been about the soup. The two are now betrothed, the case has astonished the scholars, and everybody within three bulkheads knows far too much.",
          glory: { discovery: 4 },
          morale: -1,
        },
      },
    ],
    default: "DELAY",
  },
  {
    kind: "tree-in-the-ducts",
    title: "The tree in the ducts",
    about: "ship",
    text: "A pip that {hand} dropped down a vent has become a tree. It runs through forty metres of the ducting of {ship}, has flowered in the sick bay, and is at one point holding two frames together where the bolts have sheared. It has never had soil, sun or any notion of down. The air has never been so good.",
    choices: [
      {
        word: "PRUNE",
        text: "Cut it back to a pot plant, and sell the cuttings.",
        result: {
          text: "The tree was reduced to one pot and the bolts were replaced. Other ships have ordered cuttings, having been warned in very small print about vents.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "GROW",
        text: "Let it grow for the shipwrights to study, and give up the sick bay.",
        result: {
          text: "The tree took over the sick bay and fruited there. Its way of bracing a hull has been copied by the shipwrights, and settlers are planting it for rafters.",
          research: { hulls: 1 },
          glory: { building: 3 },
          damage: "sick-bay",
        },
      },
      {
        word: "TRAIN",
        text: "Buy trellis and lamps, and farm it properly.",
        needs: ["society:agrarian"],
        cost: 1,
        result: {
          text: "The crew, who were brought up to this, had it trained along the main corridor in a week. There is fresh fruit daily, and a harvest festival.",
          glory: { building: 3 },
          morale: 2,
        },
      },
    ],
    default: "PRUNE",
  },
  {
    kind: "old-hands-memoirs",
    title: "The memoirs",
    about: "ship",
    text: "{hand} has written a book about life aboard {ship}, and a publisher wants it. It is very funny and entirely accurate. Chapter six describes the day that {captain} called action stations against a smear on the window, and held the crew there for five hours. The publisher would also take a heroic version, but would want paying for that.",
    choices: [
      {
        word: "PRINT",
        text: "Publish every word, and let your enemies laugh.",
        result: {
          text: "The book sold out twice. Strangers now hail {ship} to ask whether she has sighted anything lately, and offer to send over a cloth.",
          credits: 1.5,
          glory: { war: -2 },
          epithet: "the Vigilant",
        },
      },
      {
        word: "GILD",
        text: "Pay for an edition in which the smear fires first.",
        cost: 1,
        result: {
          text: "In the printed version the smear had forty guns and was driven off at dawn. Cadets are now examined on the action, and several have found improvements.",
          glory: { war: 5 },
        },
      },
      {
        word: "SHELVE",
        text: "Print only the sailing directions, and lock up the rest.",
        result: {
          text: "The appendix on tides, dust and bad anchorages came out as a pamphlet, and pilots swear by it. Chapter six is in the safe, where everybody has read it.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "SHELVE",
  },
  {
    kind: "two-calendars",
    title: "Nobody knows the date",
    about: "ship",
    when: ["far-from-home"],
    text: "The great yearly feast of the {people} falls this week, or fell last month. The two clocks aboard {ship} have drifted apart in jump, and the crew have split into two calendars, which eat at separate tables. {hand} keeps both, and has been paid twice. The navigator thinks that the missing weeks must have gone somewhere, and would like to look.",
    choices: [
      {
        word: "BOTH",
        text: "Keep the feast twice, and pay for it twice.",
        cost: 0.5,
        result: {
          text: "Both feasts were kept, each party attending the other's as foreign guests. The custom has already spread to other ships, and looks like becoming an institution.",
          morale: 1,
          glory: { building: 2 },
        },
      },
      {
        word: "DECREE",
        text: "Take the average, and let the purser recover the wages.",
        result: {
          text: "{captain} fixed a date that both parties knew to be wrong, which united them at once. {hand} paid back the difference in very small coins.",
          credits: 0.5,
        },
      },
      {
        word: "SEARCH",
        text: "Strip both clocks and the computer to find the missing weeks.",
        throw: { need: 8, with: ["science", "drives"] },
        result: {
          text: "The missing weeks were traced to a wrinkle in the jump field that no textbook mentions. The navigator has named it, and claims to be younger.",
          research: { drives: 1 },
          glory: { discovery: 4 },
        },
        failure: {
          text: "The clocks were put back together with one spring left over. There are now three dates aboard, and the computer will not work on any of them.",
          damage: "computer",
        },
      },
      {
        word: "OMEN",
        text: "Proclaim the lost weeks holy, and make the crew fast through them.",
        needs: ["government:theocracy"],
        result: {
          text: "The lost weeks were declared a mystery, and pilgrims are booking passage in the hope of losing some too. The crew, who had been promised a feast, got broth.",
          glory: { trade: 4 },
          morale: -1,
        },
      },
    ],
    default: "DECREE",
  },
];
