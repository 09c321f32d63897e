import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const COURT: Dilemma[] = [
  {
    kind: "bare-treasury",
    title: "An echo in the treasury",
    about: "empire",
    when: ["landed", "poor"],
    text: "Your treasurer, {envoy}, has brought the treasury to this morning's meeting, in one bag. The master of the mint observes that the coins could be a little smaller without anyone noticing, if your portrait lost its edges. A dealer has made an offer for the state regalia. There is also a proposal to let out the palace for weddings.",
    choices: [
      {
        word: "CLIP",
        text: "Shrink the coins, and hope that merchants have short memories.",
        result: {
          text: "The new coins went out and the treasury filled. Merchants noticed within the hour, and a short measure of anything is now known as a {name}.",
          credits: 2.5,
          glory: { trade: -3 },
          remember: "clipped-the-coinage",
        },
      },
      {
        word: "SELL",
        text: "Sell the regalia, sword of state and all, to the army's shame.",
        result: {
          text: "The regalia fetched a good price, and the bankers admired your realism. At the next parade the troops had to salute a receipt.",
          credits: 1.5,
          glory: { war: -2, trade: 1 },
        },
      },
      {
        word: "LET",
        text: "Let out the palace, and govern from the pantry.",
        result: {
          text: "The palace was booked for every weekend of the season. You governed from the pantry without much difficulty, and appear at the back of a great many family portraits.",
          credits: 1,
        },
      },
      {
        word: "BLESS",
        text: "Sell seats in the afterlife, and scandalise your scholars.",
        needs: ["government:theocracy"],
        result: {
          text: "The best seats in the afterlife sold out in a week, and a gallery had to be revealed. Several philosophers resigned, but no customer has come back to complain.",
          credits: 2,
          glory: { discovery: -2 },
        },
      },
    ],
    default: "LET",
  },
  {
    kind: "sagging-floor",
    title: "The treasury floor",
    about: "empire",
    when: ["landed", "rich"],
    text: "The floor of the treasury has given way under the weight of the money, which is now in the staff canteen. Nobody was hurt, but the whole government has seen how much there is. By noon {envoy} has three proposals on your desk, each with a scale model, and each from someone who says that it is what you will be remembered for.",
    choices: [
      {
        word: "MIRROR",
        text: "Spend hugely on a telescope as wide as a lake.",
        cost: 3.5,
        result: {
          text: "The great mirror was poured, polished and turned to the sky. On its first night it charted a new star, and found a polisher's lunch sealed in the glass for ever.",
          glory: { discovery: 10 },
          rumour: true,
          news: "{name} has built a telescope as wide as a lake. Readers may wish to draw their curtains.",
        },
      },
      {
        word: "BANK",
        text: "Endow a bank that will lend to any species at all.",
        cost: 3,
        result: {
          text: "Your bank opened with counters at five heights and one under water. Its notes are now taken in ports that have never heard of the {people}.",
          glory: { trade: 10 },
        },
      },
      {
        word: "CANAL",
        text: "Pay for a canal from sea to sea.",
        cost: 3,
        result: {
          text: "The canal was dug from both ends, and the halves very nearly met. The bend in the middle has become a famous beauty spot.",
          glory: { building: 10 },
        },
      },
      {
        word: "FLOOR",
        text: "Mend the floor, and keep the money.",
        result: {
          text: "The treasury floor was mended and the money carried back upstairs. When the canteen's soup boiler was drained, the total came to rather more than the books had said.",
          credits: 0.5,
        },
      },
    ],
    default: "FLOOR",
  },
  {
    kind: "what-day",
    title: "What day it is",
    about: "empire",
    when: ["landed", "many-worlds"],
    text: "Each of your worlds keeps its own calendar, and {envoy} has found a merchant who, by travelling among them in the right order, has not met a tax day in six years. A soldier has been court-martialled for arriving late at an exercise that had not yet been ordered. Your birthday is being celebrated somewhere almost continuously, at public expense.",
    choices: [
      {
        word: "DECREE",
        text: "Impose one calendar, and face those who lose days by it.",
        throw: { need: 8, with: ["order", "against:deed:broke-the-strike"] },
        result: {
          text: "All your worlds woke on the same morning for the first time. The workers took your word about the missing pay days, and the merchant got six tax bills together.",
          glory: { building: 4 },
          credits: 1,
        },
        failure: {
          text: "The workers did not trust you with their missing nineteen days, and stayed at home until they got them back. There is now one more calendar than before.",
          credits: -1,
        },
      },
      {
        word: "PULSAR",
        text: "Pay astronomers to set every clock by a distant pulsing star.",
        cost: 2,
        result: {
          text: "Your astronomers found a star that ticks, and tied every calendar to it. Navigators of other species have begun to use it too, and call it {name}'s Time.",
          glory: { discovery: 7 },
        },
      },
      {
        word: "HIRE",
        text: "Forgive the merchant's taxes in return for the timetable.",
        result: {
          text: "The merchant's timetable was printed as an almanac, less one page. Your shippers now arrive on market day everywhere, and nobody else knows what day it is.",
          glory: { trade: 2 },
        },
      },
      {
        word: "RELAY",
        text: "Pay telepaths on every world to think the time, in shifts.",
        needs: ["talent:telepathy"],
        cost: 1,
        result: {
          text: "Every one of your people now knows the exact time, always, whether they wish to or not. Your forces can move on the same second, and nobody has enjoyed a lie-in since.",
          glory: { war: 5 },
        },
      },
    ],
    default: "HIRE",
  },
  {
    kind: "war-volunteers",
    title: "Paying for the war",
    about: "empire",
    when: ["landed", "at-war"],
    text: "A schoolchild has sent you one small coin and a drawing of a battleship, with instructions to buy it. The newspapers have printed both, and {envoy} thinks that a public appeal might now raise a fortune. The admirals have meanwhile been looking at the drawing. They say that it is absurd, obviously, but that nobody had ever thought of putting the guns there.",
    choices: [
      {
        word: "APPEAL",
        text: "Launch the appeal, and learn what people think of you.",
        throw: { need: 8, with: ["charm", "deed:paid-the-old-soldiers", "against:deed:clipped-the-coinage"] },
        result: {
          text: "People weighed up how you had treated their money and their soldiers, and gave generously. One village sent its bell. The child has written to ask about the delay.",
          credits: 2.5,
        },
        failure: {
          text: "People weighed up how you had treated their money and their soldiers, and sent drawings. The appeal did not cover the cost of its posters.",
          credits: -0.5,
        },
      },
      {
        word: "TRIAL",
        text: "Pay for full trials of the child's gun layout.",
        cost: 2.5,
        result: {
          text: "The layout worked, and your gunnery has been rethought around it. The designer was made an honorary admiral, and has asked that the next one be purple.",
          research: { weapons: 1.5 },
          glory: { war: 6 },
        },
      },
      {
        word: "THANK",
        text: "Send a kind reply, and enter the coin in the accounts.",
        result: {
          text: "The child got a letter and a proper receipt. The drawing went up in every barracks, where it has done more for morale than the official posters.",
          glory: { war: 1 },
        },
      },
    ],
    default: "THANK",
  },
  {
    kind: "official-life",
    title: "The official life",
    about: "empire",
    when: ["landed", "late"],
    once: true,
    text: "The historian {envoy}, engaged to write the story of your rule, has delivered nine hundred pages. It is accurate. Chapter six is called 'Further Mistakes', and the index entry for 'luck' runs to two columns. Your ministers want it pulped, although each has first looked up their own name. A publisher has been waiting downstairs since dawn.",
    choices: [
      {
        word: "PUBLISH",
        text: "Publish every word, and let your generals blush.",
        result: {
          text: "The history sold out in a day. Foreign merchants concluded that anyone who would print that could be trusted with anything. Your generals have not been seen in public.",
          glory: { trade: 4, war: -2 },
          remember: "published-the-truth",
        },
      },
      {
        word: "SEAL",
        text: "Seal it in the archives for a century.",
        result: {
          text: "The history was sealed in a lead box, for the good of future scholars. The present ones have all read it, since the historian kept a copy.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "IMPROVE",
        text: "Pay your pardoned forger to supply a more heroic past.",
        needs: ["deed:pardoned-the-forger"],
        cost: 1.5,
        result: {
          text: "The forger produced despatches from six victories, with the right mud on them. The historian revised the book, and veterans have begun to remember being there.",
          glory: { war: 7 },
        },
      },
    ],
    default: "SEAL",
  },
  {
    kind: "skipping-rhyme",
    title: "The skipping rhyme",
    about: "empire",
    when: ["landed", "singer"],
    once: true,
    text: "A cleaner at the palace, overhearing your scholars rehearse the Elders' Song, has told them that they have the tune wrong. Her grandmother used it for getting children to sleep, and it went on longer. She cannot recall the rest. It may survive in scraps, in a thousand villages, among people who are very old and do not like being asked things.",
    choices: [
      {
        word: "COLLECT",
        text: "Send costly collectors to every village, though they may come too late.",
        cost: 2.5,
        throw: { need: 8, with: ["singer", "lifespan:long", "charm"] },
        result: {
          text: "The collectors came back with four thousand lullabies. Laid over one another, they agreed on one whole verse of the Elders' Song. The committee that checked it slept for eleven hours.",
          verse: true,
          glory: { discovery: 4 },
        },
        failure: {
          text: "The last one who knew the whole lullaby had died in the spring. The collectors brought home a fine book of folk songs, and a great deal of jam.",
          glory: { discovery: 3 },
        },
      },
      {
        word: "MARCH",
        text: "Pay the army's bands to take up her tune, played faster.",
        cost: 1,
        result: {
          text: "The lullaby made a deeply unsettling march. Your troops now hum it as they advance, and in exercises the other side has twice left early.",
          glory: { war: 5 },
        },
      },
      {
        word: "RECORD",
        text: "Record what she remembers, and sell it to parents.",
        result: {
          text: "The cleaner's half of a lullaby proved to work on the young of every known species. She has retired on her share, and the palace is noticeably dustier.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
    ],
    default: "RECORD",
  },
  {
    kind: "spare-ruler",
    title: "Your double resigns",
    about: "empire",
    when: ["landed"],
    text: "For years an actor named {envoy} has stood in for you at launchings, funerals and school concerts. The actor now wishes to leave and do comedy. The difficulty is that the public prefers the double, and on your last appearance in person there were complaints that you were not very like. A long tour of the provinces begins on Monday.",
    choices: [
      {
        word: "THEATRE",
        text: "Keep the actor by building a national theatre.",
        cost: 2,
        result: {
          text: "The theatre was built, and your double opened it as you and then starred in it. The comedy was about a ruler. It is expected to run for years.",
          glory: { building: 7 },
        },
      },
      {
        word: "TOUR",
        text: "Make the tour yourself, and risk being taken for an impostor.",
        throw: { need: 8, with: ["charm", "deed:published-the-truth"] },
        result: {
          text: "You told the provinces the truth about the double, and they believed you. After forty factory dinners you came home with full order books and a number of gifts.",
          glory: { trade: 4 },
          credits: 1,
        },
        failure: {
          text: "You were arrested in the second town for impersonating yourself. The double had to come and vouch for you, and charged for the day.",
          credits: -1,
        },
      },
      {
        word: "CANCEL",
        text: "Cancel the tour, and let it be thought that you are planning something.",
        result: {
          text: "You stayed indoors for a month and caught up with your letters. Military observers drew the gravest conclusions, and now speak of you with new respect.",
          glory: { war: 1 },
        },
      },
      {
        word: "DECOYS",
        text: "Pay the actor to train thirty more of you, to baffle assassins.",
        needs: ["government:dictatorship"],
        cost: 1,
        result: {
          text: "You inspected thirty barracks on the same morning, and the army has never been so alert. You have twice been refused entry to your own office.",
          glory: { war: 5 },
        },
      },
    ],
    default: "CANCEL",
  },
  {
    kind: "standing-prize",
    title: "The unclaimable prize",
    about: "empire",
    when: ["landed"],
    text: "Long ago your government offered a great prize to whoever should first walk to another star, believing the money safe. A retired postal worker has now claimed it, having paced the corridor of a freighter without stopping for the whole voyage. Your law officer, {envoy}, has been through the wording twice and gone to lie down. The claimant has a crowd outside.",
    choices: [
      {
        word: "PAY",
        text: "Pay in full, and offer another prize for something impossible.",
        cost: 2.5,
        result: {
          text: "You paid up, and announced a new prize. Every shed in the realm now has an inventor in it, and one has improved the star drive by accident.",
          glory: { discovery: 7 },
          research: { drives: 1 },
        },
      },
      {
        word: "POST",
        text: "Offer the claimant the running of the post office instead.",
        result: {
          text: "The claimant took the post office in place of the prize, having had views on it for forty years. Parcels now arrive so promptly that merchants suspect a trick.",
          glory: { trade: 2 },
        },
      },
      {
        word: "DRILL",
        text: "Pay a smaller sum, and have the claimant train your infantry.",
        needs: ["prowess"],
        cost: 1,
        result: {
          text: "The claimant took your infantry for a walk. Those who came back can now cover sixty miles in a day, and are no longer afraid of dogs.",
          glory: { war: 5 },
        },
      },
    ],
    default: "POST",
  },
];
