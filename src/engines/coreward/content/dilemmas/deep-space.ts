import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** What a ship meets on her way. */
export const DEEP_SPACE: Dilemma[] = [
  {
    kind: "castaway-republic",
    title: "A republic of nine",
    about: "ship",
    text: "{ship} has raised a wrecked liner whose nine survivors have been adrift for thirty years. They have a flag, two political parties and very little food. They do not wish to be rescued, thank you, but their president would consider foreign aid. The leader of the opposition adds, on another channel, that the liner's engines are worth a fortune and nobody guards them.",
    choices: [
      {
        word: "FEED",
        text: "Order them a year's provisions, and recognise their republic.",
        cost: 1,
        result: {
          text: "The provisions were received with a parade, which took a minute. The republic has made you its oldest ally, and tells every passing ship so.",
          glory: { building: 4 },
          remember: "fed-the-castaways",
          news: "{name} has opened diplomatic relations with a republic of nine people.",
        },
      },
      {
        word: "ANNEX",
        text: "Board them and take the engines, to your own crew's shame.",
        result: {
          text: "The republic fell in a quarter of an hour and the engines were sold where they lay. The president made a short speech that the crew cannot forget.",
          credits: 1.5,
          glory: { war: 2 },
          morale: -2,
        },
      },
      {
        word: "REPORT",
        text: "Exchange salutes, and pass their position to the relief service.",
        result: {
          text: "Salutes were exchanged and the relief service was told. The republic's astronomer, who has had thirty years at one window, sent across a note about a star.",
          rumour: true,
        },
      },
    ],
    default: "REPORT",
  },
  {
    kind: "drifting-mail",
    title: "The late post",
    about: "ship",
    text: 'A mail drone, eighty years overdue, has matched course with {ship} and is asking for a signature. It holds six thousand letters, and the power to send none of them. The stamps are now worth a great deal, but only on unopened covers that never arrived. One sack is marked as naval secrets. The top letter says, on the outside, "Answer by return or I shall marry the other one."',
    choices: [
      {
        word: "DELIVER",
        text: "Sign for the letters, and pay to have every one sent on.",
        cost: 1.5,
        result: {
          text: "Six thousand letters reached the heirs, and some the addressees. Two lawsuits ended and a town was refounded. The writer had married the other one, and been happy.",
          glory: { building: 6 },
          remember: "delivered-the-late-post",
        },
      },
      {
        word: "STAMPS",
        text: "Sell the covers to collectors, which the crew think shabby.",
        result: {
          text: "The letters went unopened into the albums of collectors, who were delighted. {hand} still wonders aloud, at meals, whether anybody married the other one.",
          credits: 1.5,
          morale: -2,
        },
      },
      {
        word: "SECRETS",
        text: "Pick the lock of the naval sack, which is ticking.",
        throw: { need: 8, with: ["recon", "weapons"] },
        result: {
          text: "The sack held plans for a gun that was never built, because the plans never came. Eighty years on, it is still a very good gun.",
          research: { weapons: 1.5 },
          glory: { war: 2 },
        },
        failure: {
          text: "The sack destroyed its contents, as designed, and some of the picking party's outer layers. The drone asked again for a signature.",
          wounds: 2,
        },
      },
    ],
    default: "STAMPS",
  },
  {
    kind: "funeral-barge",
    title: "The funeral barge",
    about: "ship",
    text: "A barge is crossing the system of {star} at a walking pace, with somebody's dead monarch aboard on a heap of platinum. An inscription asks passers-by to wind the lamp, and to be so good as not to take anything. Beneath it are the marks of two hundred crews who wound the lamp. The heap appears to be all there.",
    choices: [
      {
        word: "WIND",
        text: "Wind the lamp, add your mark, and leave the platinum.",
        result: {
          text: "{hand} wound the lamp and scratched the name of {ship} under the rest. The crew were quiet at supper, and rather pleased with themselves.",
          morale: 1,
        },
      },
      {
        word: "TAKE",
        text: "Take the platinum, and be known as the crew that did.",
        result: {
          text: "The platinum was real and there was no curse. There was only a small bell, which rang once, and a new line that appeared on the inscription, naming {ship}.",
          credits: 2,
          morale: -2,
          remember: "robbed-a-grave",
        },
      },
      {
        word: "TRACE",
        text: "Spend days of costly computer time on the two hundred marks.",
        cost: 0.5,
        result: {
          text: "The marks were in sixty scripts, of which scholars knew nine. One crew had added directions to their home, and an invitation to drop in.",
          glory: { discovery: 3 },
          rumour: true,
        },
      },
    ],
    default: "WIND",
  },
  {
    kind: "own-distress-call",
    title: "Your own distress call",
    about: "ship",
    text: '{ship} is receiving a distress call from {ship}. It is dated nine days from now, and the voice is that of {hand}, who sounds more annoyed than frightened. Most of it is static, but the words "whatever you do" and "the blue lever" are clear. There is one blue lever aboard. Nobody has ever known what it is for.',
    choices: [
      {
        word: "TAPE",
        text: "Tape over the lever, and learn nothing.",
        result: {
          text: "The lever was taped over and nothing happened. On the ninth day {hand} sent the call anyway, to keep things tidy, and was annoyed at having to.",
          glory: { discovery: 1 },
        },
      },
      {
        word: "PULL",
        text: "Pull it now, with everybody braced.",
        throw: { need: 8, with: ["science", "boat"] },
        result: {
          text: "The lever threw the drive's field briefly into next week, where it worked much better. The physicists are upset, but have taken a copy of the figures.",
          research: { drives: 1 },
          glory: { discovery: 4 },
        },
        failure: {
          text: "The lever dumped the coolant of the manoeuvre drive. {hand} ran to the transmitter to warn somebody, and got halfway through before recognising the words.",
          damage: "m-drive",
        },
      },
      {
        word: "INSURE",
        text: "Pay for a large policy that covers the ninth day.",
        cost: 0.5,
        result: {
          text: "On the ninth day the lever fell off and landed on {hand}. The underwriters paid in full, and now use your name to frighten their juniors.",
          credits: 1,
          glory: { trade: 2 },
          wounds: 1,
        },
      },
    ],
    default: "TAPE",
  },
  {
    kind: "last-mine",
    title: "The last mine",
    about: "ship",
    text: "A mine left over from somebody else's war has attached itself to {ship} and asks, with apologies, which side she is on. It has waited six hundred years, and can no longer remember which side it is on itself. It hopes that hearing the names might bring it back. It would be grateful for any sort of an order.",
    choices: [
      {
        word: "PEACE",
        text: "Tell it gently that the war is over, and pension it off.",
        result: {
          text: "The mine asked who had won, was told that nobody remembered, and said that was about what it had expected. It has taken up work as a beacon.",
          glory: { building: 2 },
        },
      },
      {
        word: "ENLIST",
        text: "Claim to be its admiral, and hope that it believes you.",
        throw: { need: 8, with: ["liaison", "warship", "society:martial"] },
        result: {
          text: "{captain} found fault with its polish, and the mine wept with relief. It reported its whole design, and left to await orders outside your enemies' doors.",
          glory: { war: 4 },
          research: { weapons: 1 },
        },
        failure: {
          text: "The mine asked for the password, and then remembered everything. After six hundred years its charge was only enough to remove the aerials.",
          damage: "communications",
        },
      },
      {
        word: "DEFUSE",
        text: "Keep it chatting while your engineers take it apart, bare and close.",
        needs: ["talent:engineering"],
        result: {
          text: "The mine talked about its youth until the last wire was cut. The detonator burnt two of the crew, but the rest fetched a fine price from a museum.",
          credits: 1.5,
          glory: { trade: 2 },
          wounds: 2,
        },
      },
    ],
    default: "PEACE",
  },
  {
    kind: "gas-grazers",
    title: "The grazers",
    about: "ship",
    when: ["at-gas-giant"],
    text: "In the clouds of the gas giant at {star} drift animals the size of towns. One of the calves has taken {ship} for its mother, and follows her along the top of the air, lowing on the docking frequency. It is too high, and is starting to freeze. {hand} points out, unhappily, that its hide would be worth more than most cargoes.",
    choices: [
      {
        word: "LEAD",
        text: "Take the ship down into the storms, and lead it home.",
        throw: { need: 7, with: ["boat", "survival"] },
        result: {
          text: "The ship led the calf down through two hundred miles of lightning, lowing. The herd closed round it, and sang the crew something that naturalists are still transcribing.",
          glory: { discovery: 5 },
          remember: "saved-the-calf",
        },
        failure: {
          text: "The calf found its herd, and its real mother found the ship. Her thanks were hard to tell from an attack, and half the watch came away in splints.",
          wounds: 3,
          remember: "saved-the-calf",
        },
      },
      {
        word: "HIDE",
        text: "Wait for the cold to finish, and sell the hide.",
        result: {
          text: "It took three days, and somebody turned the radio off on the first. The hide was sold by the acre to the makers of airships.",
          credits: 1.5,
          glory: { trade: 2 },
          morale: -2,
        },
      },
      {
        word: "QUIET",
        text: "Go dark and silent until it gives up.",
        result: {
          text: "{ship} put out her lights, and after a night the calf sank slowly out of sight. The recordings are of some value to science.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "QUIET",
  },
  {
    kind: "lame-warden",
    title: "A Warden, out of order",
    about: "ship",
    when: ["coreward"],
    text: "A Warden no bigger than a stove is tumbling past {star}, far from its post, with a pebble jammed in its steering. Each time that it comes round to face {ship} it orders her to halt, and each time it has turned away before it can finish. By the scoring on its shell, this has been going on for ten thousand years.",
    choices: [
      {
        word: "MEND",
        text: "Send somebody out to pull the pebble, within reach of its cutters.",
        result: {
          text: "{hand} pulled the pebble and was cut for it. The Warden steadied, finished its sentence, studied the name on the bow for some time, and left for the core.",
          glory: { discovery: 4 },
          wounds: 1,
          remember: "mended-a-warden",
        },
      },
      {
        word: "BREAK",
        text: "Crack it open while its back is turned.",
        throw: { need: 8, with: ["combat", "armed"] },
        result: {
          text: "The charge went in between one challenge and the next. Few can say that they have killed a Warden, and the account leaves out its size.",
          glory: { war: 4 },
          research: { weapons: 1 },
        },
        failure: {
          text: "It came round sooner than expected, and proved not to need its steering in order to shoot. The sensors of {ship} are slag.",
          damage: "sensors",
        },
      },
      {
        word: "WATCH",
        text: "Take measurements from a safe distance.",
        result: {
          text: "{ship} was ordered to halt four thousand times, and measured the shell from every side. The metallurgists say that it cannot be made, but are trying.",
          research: { hulls: 0.5 },
        },
      },
    ],
    default: "WATCH",
  },
  {
    kind: "wardens-form",
    title: "Purpose of visit",
    about: "ship",
    once: true,
    when: ["in-ward"],
    text: "A voice from the Wardens has asked {ship} to state the purpose of her visit. It offers four answers, in a language dead for a million years, which the computer renders as pilgrim, plumber, invader and other. It adds that callers are dealt with in order, and that {ship} is second in the queue. The first can be seen ahead, and is a fossil.",
    choices: [
      {
        word: "PILGRIM",
        text: "Answer pilgrim, and sit through whatever pilgrims get.",
        result: {
          text: "Pilgrims got a recorded talk, fourteen hours long, on the history of the queue. Scholars have found parts of it useful.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "INVADER",
        text: "Answer invader, truthfully, and accept the regulation warning shot.",
        result: {
          text: "The voice thanked {captain} for the first honest answer in an age, and shot off the aerials. Soldiers everywhere have been drinking to it.",
          glory: { war: 5 },
          damage: "communications",
          news: 'Asked by the Wardens to state a purpose, a captain of {name} has answered "invader".',
        },
      },
      {
        word: "PLUMBER",
        text: "Answer plumber, citing the Warden that you mended, and expect a test.",
        needs: ["deed:mended-a-warden"],
        throw: { need: 8, with: ["science", "hulls"] },
        result: {
          text: "The Warden that you mended had filed a good report. The voice sent over the maintenance manual, and one page of it has turned out to be legible.",
          advance: true,
        },
        failure: {
          text: "Your repair of the lame Warden was on file, so a real fault was sent over for diagnosis. The computer looked at it once and has not spoken since.",
          damage: "computer",
        },
      },
    ],
    default: "PILGRIM",
  },
  {
    kind: "toll-keeper",
    title: "The toll",
    about: "ship",
    when: ["armed"],
    text: "A very small ship with a very large gun has hailed {ship} and demanded a toll. Her owner claims the whole of this orbit by inheritance, and has marked it out with buoys. The gun is real, but the sensors show washing hung along the barrel. A child can be heard in the background, being told to keep quiet while the family is pirating.",
    choices: [
      {
        word: "FACE",
        text: "Run out your guns, and bet that theirs will not fire.",
        throw: { need: 7, with: ["combat", "prowess"] },
        result: {
          text: "The pirate struck at once, and asked for a certificate of having been defeated by a proper ship. The gun, a rare old pattern, was surrendered with the pegs on.",
          glory: { war: 3 },
          research: { weapons: 0.5 },
        },
        failure: {
          text: "The gun fired perfectly well, and the washing with it. The turret of {ship} is jammed solid with what appears to be a nightshirt.",
          damage: "turret",
        },
      },
      {
        word: "HIRE",
        text: "Put up the money to turn the buoys into an honest beacon service.",
        cost: 0.5,
        result: {
          text: "The family now charges the same toll and calls it light dues. Merchants pay gladly, since the buoys have been moved to where the rocks are.",
          glory: { trade: 2, building: 2 },
        },
      },
      {
        word: "HAGGLE",
        text: "Offer news and gossip in place of money.",
        result: {
          text: "The toll was settled at two hours of gossip and a recipe. In return the pirate, who sees few people, told everything known about the neighbours.",
          rumour: true,
        },
      },
      {
        word: "NAME",
        text: "Give your captain's famous name, and pay for the dinner that follows.",
        needs: ["famous"],
        cost: 0.5,
        result: {
          text: "The pirate had a picture of {captain} over the stove, and surrendered with tears of joy. The child has been promised to your navy, and is practising.",
          glory: { war: 4 },
        },
      },
    ],
    default: "HAGGLE",
  },
];
