import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const CHAINS_OF_VOYAGES: Dilemma[] = [
  {
    kind: "elder-box-found",
    title: "Eight notes and a gap",
    about: "ship",
    when: ["far-from-home"],
    once: true,
    text: "{hand} has picked a small box of Elder make out of the dust filters of {ship}. It sings eight notes, stops for about as long, makes a noise like a sigh and starts again. By the wear on its one moving part, it has been getting stuck at the same place for longer than the {people} have had fire. It cannot be switched off, and it can be heard everywhere aboard.",
    choices: [
      {
        word: "LISTEN",
        text: "Keep it in the mess and listen, however it wears on the nerves.",
        result: {
          text: "After six days the crew could think of nothing else. But {hand} noticed that the sigh is never twice the same, and is shorter when someone is in the room.",
          glory: { discovery: 4 },
          morale: -1,
          remember: "listened-to-the-box",
          next: { kind: "elder-box-learns", after: 2 },
        },
      },
      {
        word: "MUFFLE",
        text: "Build it a padded cupboard, and copy its workmanship at leisure.",
        result: {
          text: "It took nine layers to quieten it, and your shipwrights have adopted the design. The box sang on in the dark, a little more slowly than before.",
          glory: { building: 3 },
          next: { kind: "elder-box-learns", after: 2 },
        },
      },
      {
        word: "SELL",
        text: "Sell it to a collector, and never learn how the tune goes.",
        result: {
          text: "A collector's agent paid well and took it away. The ship was wonderfully quiet. Now and then somebody hums eight notes, stops, and is glared at.",
          credits: 2.5,
        },
      },
    ],
    default: "MUFFLE",
  },
  {
    kind: "elder-box-learns",
    title: "The box tries others",
    about: "ship",
    follows: true,
    text: "The Elder box aboard {ship}, which always stuck after eight notes, has begun to try other things. It does the dinner bell. It does the collision alarm, rather too well, and {captain} muttering over the accounts. After each it leaves the same gap, and sighs. The engineer thinks that it is hunting for its lost place, and that a drop of oil in the right spot would cure it.",
    choices: [
      {
        word: "OIL",
        text: "Open it up and look for the fault; Elder things can bite.",
        throw: { need: 8, with: ["science", "hulls"] },
        result: {
          text: "The engineer drew every part, and put it all back with some embarrassment. There was no fault. The gap is cut into the works as carefully as the notes.",
          glory: { discovery: 4 },
          research: { hulls: 1 },
          remember: "looked-inside-the-box",
          next: { kind: "elder-box-fades", after: 3 },
        },
        failure: {
          text: "At the touch of the screwdriver it screamed on every band at once, and burnt out the ship's transmitter. Then it went back to its eight notes.",
          damage: "communications",
          next: { kind: "elder-box-fades", after: 3 },
        },
      },
      {
        word: "RECORD",
        text: "Leave it unmended, and sell recordings of its impressions.",
        result: {
          text: "The recordings sold in every port, above all the one of {captain} doing the accounts. The box worked harder than ever, as though it thought it was getting somewhere.",
          glory: { trade: 3 },
          credits: 0.5,
          next: { kind: "elder-box-fades", after: 3 },
        },
      },
    ],
    default: "RECORD",
  },
  {
    kind: "elder-box-fades",
    title: "The other part",
    about: "ship",
    follows: true,
    text: "The Elder box that sings eight notes and stops is running down at last. Last night {hand}, half asleep, hummed something into the gap, and the box sang a ninth note. It was never stuck. It is one half of a duet, and it has been waiting for somebody to come in. There is power left for one performance aboard {ship}, or for the makers of power cells to learn a great deal.",
    choices: [
      {
        word: "SING",
        text: "Have the crew sing the other part by guess; there is one chance.",
        throw: { need: 9, with: ["singer", "deed:listened-to-the-box", "deed:looked-inside-the-box"] },
        result: {
          text: "They came in raggedly, and the box slowed down to help. Turn about, they got through a whole verse of the Elders' Song. It held the last note with them, did not sigh, and stopped.",
          verse: true,
          glory: { discovery: 8 },
          epithet: "the Second Voice",
          news: "The crew of {captain}, in the service of {name}, have finished a duet that the Elders began.",
        },
        failure: {
          text: "They lost their way at the fortieth note. The box waited, then did the dinner bell, softly, and {captain}'s voice saying 'never mind', and stopped.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "CELL",
        text: "Take out its power cell while there is still life in it.",
        result: {
          text: "It was stopped on the fifth note. Copies of its cell will light your towns for centuries. {hand} has kept the empty box, and leaves a gap for it when humming.",
          glory: { building: 6 },
          research: { drives: 1 },
        },
      },
      {
        word: "RELAY",
        text: "Hire every relay in reach, and let the ports sing back.",
        cost: 1,
        result: {
          text: "Forty ports came in at the gap, in forty different keys. No verse could be made out in the din, but the box sang to the end, and harbourmasters still speak of it.",
          glory: { trade: 8 },
        },
      },
    ],
    default: "CELL",
  },

  {
    kind: "late-post-found",
    title: "The canister",
    about: "ship",
    once: true,
    text: "Near {star}, {ship} has come on a mail canister, two hundred years adrift, from a postal service that no longer exists. It holds four thousand letters and one parcel. A notice on the lid says that whoever breaks the seal becomes Acting Postmaster, and is bound to deliver. {hand} read this out just after breaking the seal. Collectors would pay a great deal for the stamps.",
    choices: [
      {
        word: "DELIVER",
        text: "Trace the heirs, and send each letter on unread.",
        result: {
          text: "{hand} made a sorting office of the mess, and the letters went out by every passing ship. The parcel, addressed only 'To be opened last', was put on a shelf.",
          glory: { trade: 3 },
          remember: "kept-the-post-sealed",
          next: { kind: "late-post-answered", after: 3 },
        },
      },
      {
        word: "READ",
        text: "Steam them open for what they tell, and then send them on.",
        result: {
          text: "The letters were full of lost ports and bad weather, and one gave the bearing of a star. They went on to the heirs slightly wrinkled. The parcel, marked 'To be opened last', was shelved.",
          glory: { discovery: 3 },
          rumour: true,
          next: { kind: "late-post-answered", after: 3 },
        },
      },
      {
        word: "STAMPS",
        text: "Sell the stamps, and let the dead keep their news.",
        result: {
          text: "A dealer took the whole canister, parcel and all, and paid on the spot. {hand} kept the notice from the lid, and is sometimes found rereading it.",
          credits: 2.5,
        },
      },
    ],
    default: "DELIVER",
  },
  {
    kind: "late-post-answered",
    title: "Replies are coming in",
    about: "ship",
    follows: true,
    text: "The old letters that {ship} sent on have arrived, and people are answering them. Most are pleased. But two clans of asteroid miners have been at feud for two centuries over an apology that never came, and it has now come. One clan calls it a forgery, since the alternative is that eleven generations died of a lost letter. Both have called on the Acting Postmaster to say which it is.",
    choices: [
      {
        word: "SWEAR",
        text: "Swear that it is true, and hope that they can bear it.",
        throw: { need: 8, with: ["liaison", "deed:kept-the-post-sealed"] },
        result: {
          text: "The clan's eldest looked at the postmark for a long time, and then wrote 'That is quite all right' and asked for a stamp. Both clans now ship their ore through you.",
          glory: { trade: 4 },
          credits: 1,
          next: { kind: "late-post-parcel", after: 2 },
        },
        failure: {
          text: "The clans could not bear it. They agreed, for the first time in two centuries, that it was all the fault of the post, and sued you jointly.",
          credits: -1,
          next: { kind: "late-post-parcel", after: 2 },
        },
      },
      {
        word: "ENLIST",
        text: "Give no ruling, and offer their hotheads a place in your service.",
        result: {
          text: "The fiercest of both clans signed on, each to keep watch on the other, and have made a formidable company. Those left at home have let the feud lapse for want of staff.",
          glory: { war: 4 },
          remember: "enlisted-the-clans",
          next: { kind: "late-post-parcel", after: 2 },
        },
      },
    ],
    default: "ENLIST",
  },
  {
    kind: "late-post-parcel",
    title: "To be opened last",
    about: "ship",
    follows: true,
    text: "The last of the two-hundred-year-old letters has been signed for, and the crew of {ship} have opened the parcel. It holds a rubber stamp, a chart of the old mail roads and a note from the carrier, who had air for one more day and used the ship's last power to launch the canister. 'If you are reading this, you delivered the rest. I knew somebody would. The job is yours if you want it.'",
    choices: [
      {
        word: "REOPEN",
        text: "Take the job, and pay to open the old post offices.",
        cost: 1.5,
        result: {
          text: "Thirty post offices opened on the same morning. Every letter is cancelled with the carrier's own stamp, which reads DELAYED IN TRANSIT, and nobody will hear of changing it.",
          glory: { building: 9 },
          epithet: "the Postmaster",
          news: "{name} has reopened the old interstellar post, and apologises for the delay of two hundred years.",
        },
      },
      {
        word: "TRACE",
        text: "Work back along the chart, and learn who the carrier was.",
        result: {
          text: "The carrier was called Odo Pell, and was in the first week of the job. Your scholars published the chart under that name. {hand} marked the round as completed.",
          glory: { discovery: 5 },
          rumour: true,
        },
      },
      {
        word: "CLEAR",
        text: "Arm the two clans, and clear the wreckers off the mail roads.",
        needs: ["deed:enlisted-the-clans"],
        cost: 1,
        result: {
          text: "The clans raced each other down the old roads and took nine wreckers' nests. In the last they found eleven more canisters, unopened. {hand} has asked for a bigger table.",
          glory: { war: 8 },
        },
      },
    ],
    default: "TRACE",
  },

  {
    kind: "old-pirate-calls",
    title: "A card from a pirate",
    about: "ship",
    once: true,
    text: "{ship} has been ordered to stand and deliver by Commodore Tansy Orrock, Terror of the Nine Lanes, whom everyone had thought dead. The Commodore's ship is mostly patches. Her one gun has a nest in it. The demand came on an engraved card, with the old prices crossed out, and her crew can be seen at the portholes, sitting down. {captain} had a picture book about them when young.",
    choices: [
      {
        word: "TRIBUTE",
        text: "Hand over a token tribute, and ask for a receipt.",
        result: {
          text: "The Commodore accepted a tin of sweets with terrible oaths, and wrote out a safe conduct. To general surprise, several ports still honour it.",
          glory: { trade: 3 },
          remember: "humoured-the-commodore",
          next: { kind: "old-pirate-returns", after: 2 },
        },
      },
      {
        word: "DEFY",
        text: "Refuse in the old style, with flags, and make an enemy.",
        result: {
          text: "{captain} defied them in full form, out of the picture book. The Commodore swore vengeance, had to stop for breath, and withdrew looking ten years younger.",
          glory: { war: 3 },
          remember: "defied-the-commodore",
          next: { kind: "old-pirate-returns", after: 2 },
        },
      },
      {
        word: "REPORT",
        text: "Send their bearing to the bailiffs, and claim the old reward.",
        result: {
          text: "The bailiffs took them during their afternoon sleep. The reward had been gathering interest for fifty years. {captain} has not said anything about it.",
          credits: 3,
          morale: -1,
        },
      },
    ],
    default: "TRIBUTE",
  },
  {
    kind: "old-pirate-returns",
    title: "The Terror breaks down",
    about: "ship",
    follows: true,
    text: "Commodore Orrock, the ancient pirate who held up {ship}, has tracked her down and attacked again. Halfway through the attack the pirates' air plant failed. They refuse to send a distress call. They have instead announced that they are taking your engineer hostage, and would be obliged if the hostage brought a number four gasket. Their ship is sixty years past her last inspection.",
    choices: [
      {
        word: "GASKET",
        text: "Send the hostage over with tools, into whatever is leaking.",
        throw: { need: 7, with: ["survival", "hulls"] },
        result: {
          text: "The hostage rebuilt the air plant and half the ship, and was ransomed for a button. The pirates' workshop held tricks of patching that your yards had never seen.",
          glory: { building: 4 },
          next: { kind: "old-pirate-ends", after: 3 },
        },
        failure: {
          text: "The air plant was mended, but a deck gave way under the hostage, who was returned with a splint and a note of apology signed by all hands.",
          wounds: 1,
          next: { kind: "old-pirate-ends", after: 3 },
        },
      },
      {
        word: "BARGAIN",
        text: "Float the gasket across, but only in exchange for their old logs.",
        result: {
          text: "The Commodore called it robbery, with some respect, and paid. The logs cover sixty years of hiding places, and at least one is still there.",
          glory: { discovery: 3 },
          rumour: true,
          next: { kind: "old-pirate-ends", after: 3 },
        },
      },
    ],
    default: "BARGAIN",
  },
  {
    kind: "old-pirate-ends",
    title: "The Commodore's last fight",
    about: "ship",
    follows: true,
    text: "Commodore Orrock, whose air plant you saved, has called {captain} privately. Under the pirates' articles, nobody may retire or touch the treasure until they have been beaten in a fair fight. They have been trying to lose for thirty years, but people will keep being kind. The Commodore is ninety-four and would like to sit in a garden. It must be a real fight, and they have cleaned the gun.",
    choices: [
      {
        word: "FIGHT",
        text: "Board them in earnest; they were once the best there was.",
        throw: { need: 9, with: ["combat", "armed", "deed:defied-the-commodore"] },
        result: {
          text: "For eleven minutes they were the Terror of the Nine Lanes, and your crew were never so frightened. Then the Commodore gave up the sword, weeping with pleasure, and asked what grows well in shade.",
          glory: { war: 9 },
          epithet: "the Terror's Match",
          news: "{captain}, in the service of {name}, has beaten the Terror of the Nine Lanes in fair fight. The Terror is growing beans.",
        },
        failure: {
          text: "Habit took over, and the pirates won in four minutes. They bandaged three of your crew, apologised bitterly, and went off to look for somebody better.",
          wounds: 3,
        },
      },
      {
        word: "HARBOUR",
        text: "Decline, and find them a mooring with a garden to blockade.",
        result: {
          text: "The pirates were shown a quiet dock with a greenhouse, and have laid siege to it from the inside. A small town is growing up to sell them things.",
          glory: { building: 5 },
        },
      },
      {
        word: "LAWYER",
        text: "Hire counsel to prove that your tribute bought a controlling share.",
        needs: ["deed:humoured-the-commodore"],
        cost: 1,
        result: {
          text: "The tin of sweets proved to be their only income in thirty years, and so made you the owner. You wound up the firm. The Commodore agreed that it was the worst beating they ever took.",
          glory: { trade: 6 },
          credits: 2,
        },
      },
    ],
    default: "HARBOUR",
  },
];
