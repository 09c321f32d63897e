import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** What it costs to be first. */
export const CROWN: Dilemma[] = [
  {
    kind: "corsair-captain",
    title: "A bill from the corsairs",
    about: "colony",
    when: ["leading", "populous"],
    text: "Corsairs read the census like anybody else. Five of their ships are standing off {colony}, and their captain has sent {governor} an itemised account for not having burnt it yet. She points out that she has not troubled the poorer empires, and that success has its expenses.",
    choices: [
      {
        word: "PAY",
        text: "Settle the account, and take a receipt.",
        cost: 3,
        result: {
          text: "The corsairs were paid, and left a card. Your merchants, who like a quiet road, have let it be known that you are sound.",
          glory: { trade: 3 },
        },
      },
      {
        word: "FIGHT",
        text: "Tell {governor} to hold the port.",
        throw: { need: 8, with: ["garrison", "weapons", "prowess"] },
        result: {
          text: "{governor} let them land, and shut the gates behind them. Three ships got away, and the galaxy has heard about the other two.",
          glory: { war: 10 },
          news: "{name} beat off a fleet of corsairs.",
        },
        failure: {
          text: "The corsairs took the port in an afternoon, and were thorough.",
          factories: -5,
          settlers: -30,
          glory: { discovery: -4 },
        },
      },
      {
        word: "HIDE",
        text: "Send the people to the hills, and let them have the town.",
        result: {
          text: "Nobody was hurt. The corsairs took everything that was bolted down, and the bolts.",
          factories: -4,
        },
      },
    ],
    default: "HIDE",
  },
  {
    kind: "priority-dispute",
    title: "Who saw it first",
    about: "empire",
    when: ["leading"],
    text: "A society of geographers, whose subscriptions come chiefly from your rivals, has announced that half of your discoveries were made earlier by somebody else. Its secretary, {envoy}, has a pamphlet in the press. The evidence is thin, but everybody who stands below you in the census finds it convincing.",
    choices: [
      {
        word: "ENDOW",
        text: "Endow the society so handsomely that it reconsiders.",
        cost: 3,
        result: {
          text: "The society looked again at the evidence, and at its new roof, and elected you president.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "DEBATE",
        text: "Send your navigators to have it out in public.",
        throw: { need: 8, with: ["drives", "charm", "singer"] },
        result: {
          text: "Your senior navigator asked {envoy} to point to one of the stars in question. The meeting broke up soon after.",
          glory: { discovery: 5 },
        },
        failure: {
          text: "Your senior navigator, who is right, lost his temper and then his notes. The pamphlet is in its ninth edition.",
          glory: { discovery: -14 },
        },
      },
      {
        word: "SHARE",
        text: "Give up the credit for some, and sell the charts of the rest.",
        result: {
          text: "You were gracious about it, and the chart trade did well out of the publicity.",
          glory: { discovery: -9 },
          credits: 1.5,
        },
      },
    ],
    default: "SHARE",
  },
  {
    kind: "home-rule",
    title: "A flag of their own",
    about: "colony",
    when: ["leading", "outpost", "not:young"],
    text: "The people of {colony} have read that you are first in the galaxy, and have worked out who paid for it. {governor} reports that they have designed a flag. It is a poor flag, but they have made a great many, and the tax office has been asked to move to smaller premises.",
    choices: [
      {
        word: "CHARTER",
        text: "Grant them a charter, and forgo what they owe.",
        cost: 2.5,
        result: {
          text: "{colony} has a council, a mace and a holiday. People have begun to move there for the politics.",
          settlers: 15,
          glory: { building: 3 },
        },
      },
      {
        word: "TROOPS",
        text: "Send in the constables, and collect.",
        throw: { need: 7, with: ["order", "garrison"] },
        result: {
          text: "The flags were folded away, and the arrears came in. Your rivals have noted that you can be firm.",
          credits: 1,
          glory: { war: 3 },
        },
        failure: {
          text: "It took a month, and the works were burnt. Those who could afford the fare have left.",
          settlers: -35,
          factories: -3,
        },
      },
      {
        word: "IGNORE",
        text: "Let the malcontents leave.",
        result: {
          text: "They left, with the flag. The neighbours say that your worlds are fine places to come from.",
          settlers: -25,
        },
      },
    ],
    default: "IGNORE",
  },
  {
    kind: "league-of-ports",
    title: "The ports close ranks",
    about: "empire",
    when: ["leading", "landed"],
    text: "The free ports have noticed that you are becoming too large to overcharge. Their agent, {envoy}, brings word of a new due, which applies equally to all empires that are first in the census. Until it is paid, your ships will find that every berth is being painted.",
    choices: [
      {
        word: "PAY",
        text: "Pay the due, with a good grace.",
        cost: 3,
        result: {
          text: "The paint dried overnight. The ports now speak of you as a customer of the old sort.",
          glory: { trade: 5 },
        },
      },
      {
        word: "SPLIT",
        text: "Offer one port a private bargain, and break the league.",
        throw: { need: 8, with: ["charm", "rich", "many-worlds"] },
        result: {
          text: "Each port heard that another had signed, and by the week's end all of them had.",
          glory: { trade: 5 },
          credits: 1,
        },
        failure: {
          text: "The port that you chose read your letter aloud to the rest. The due has been doubled.",
          credits: -3,
          glory: { discovery: -4 },
        },
      },
      {
        word: "REFUSE",
        text: "Do without them, and learn to make your own spares.",
        result: {
          text: "It was a lean season, and your explorers stayed near home. Your yards have learnt a good deal.",
          glory: { discovery: -7 },
          research: { hulls: 1.5 },
        },
      },
    ],
    default: "REFUSE",
  },
  {
    kind: "poached-scholars",
    title: "A better offer",
    about: "rival",
    when: ["leading", "not:ally"],
    text: "{rival} has read the census, and has decided that it would be quicker to hire your success than to copy it. An agent named {envoy} is going round your laboratories with a purse and a picture of a house by a lake. Your three best scholars have asked, separately, for a word.",
    choices: [
      {
        word: "OUTBID",
        text: "Match the offer, lake and all.",
        cost: 3.5,
        result: {
          text: "They stayed, and the lake has been dug. They are so ashamed that they have done a year's work in a month.",
          research: { drives: 2 },
        },
      },
      {
        word: "PLANT",
        text: "Let them go, with a false notebook each.",
        throw: { need: 8, with: ["charm", "weapons"] },
        result: {
          text: "The notebooks have been followed to the letter. Your own staff have been much cheered by the explosions.",
          glory: { war: 5 },
          rival: { text: "Three scholars have come over to you from {rival}. Their notebooks proved to be a joke." },
        },
        failure: {
          text: "They took the true notebooks too, and have published under their new address.",
          glory: { discovery: -12 },
          rival: {
            text: "Three scholars have come over to you from {rival}, and have brought their savings.",
            credits: 2,
          },
        },
      },
      {
        word: "FAREWELL",
        text: "Wish them well, and save their salaries.",
        result: {
          text: "They have gone, and their next discoveries will be somebody else's. The bursar is delighted.",
          glory: { discovery: -7 },
          credits: 1,
          rival: {
            text: "Three scholars have come over to you from {rival}, and have brought their savings.",
            credits: 1,
          },
        },
      },
    ],
    default: "FAREWELL",
  },
  {
    kind: "the-triumph",
    title: "They want a triumph",
    about: "empire",
    when: ["leading", "late"],
    text: "Your people have been first in the galaxy for some time, and feel that they have had nothing out of it. A committee under {envoy} proposes a triumph, with arches. The admirals want a review of the fleet instead. The treasurer wants it understood that either would be paid for with what was meant to keep you first.",
    choices: [
      {
        word: "ARCHES",
        text: "Build the arches.",
        cost: 4,
        result: {
          text: "There are eleven arches, and people come a long way to walk under them.",
          glory: { building: 10 },
        },
      },
      {
        word: "REVIEW",
        text: "Review the fleet, where the neighbours can see it.",
        cost: 3,
        result: {
          text: "The fleet went by three times, with different flags. The neighbours counted all three.",
          glory: { war: 7 },
        },
      },
      {
        word: "WORK",
        text: "Tell them to get back to work.",
        result: {
          text: "They went back to work, slowly. Nobody now volunteers for anything, and it is noticed abroad.",
          glory: { discovery: -6 },
          credits: 1,
        },
      },
    ],
    default: "WORK",
  },
  {
    kind: "warden-attention",
    title: "Something has noticed you",
    about: "colony",
    when: ["leading", "late", "industrial"],
    text: "A Warden picket has taken station over {colony}, far outside any ward. It has fired on nothing. It is counting the factories, aloud, on every wavelength, and it starts again whenever one is added. {governor} has found an old record of a people whose factories were counted, but none of what they did next.",
    choices: [
      {
        word: "DISMANTLE",
        text: "Pull factories down until it stops.",
        result: {
          text: "At the fourth it fell silent, said something that may have been thank you, and left. Your scholars have the recording.",
          factories: -4,
          glory: { discovery: 2 },
        },
      },
      {
        word: "STRIKE",
        text: "Fit out a fireship, and ram it.",
        cost: 1.5,
        throw: { need: 8, with: ["weapons", "prowess"] },
        result: {
          text: "The picket was still counting when it was hit. Your gunners have been through the wreck with sieves.",
          glory: { war: 8 },
          research: { weapons: 1 },
          news: "{name} destroyed a picket of the Wardens.",
        },
        failure: {
          text: "The fireship missed. The picket finished its count, and corrected it.",
          factories: -7,
          settlers: -20,
        },
      },
      {
        word: "SING",
        text: "Answer it with what you have of the Song.",
        throw: { need: 9, with: ["singer"] },
        result: { text: "It stopped at once, listened, and sang you a verse of its own before it left.", verse: true },
        failure: { text: "You were flat. It corrected the count downward, with a beam.", factories: -7, settlers: -20 },
      },
    ],
    default: "DISMANTLE",
  },
  {
    kind: "tempted-captain",
    title: "A name worth stealing",
    about: "ship",
    when: ["leading", "far-from-home"],
    text: "Since the census, anybody who has sailed for you can name their wage. At {star} a stranger has offered {captain} a squadron, and {hand} has been offered more than that for {ship}'s logs. Both have mentioned it to you, in the way that people do when they want to be talked out of something.",
    choices: [
      {
        word: "SHARES",
        text: "Give the whole crew shares in the voyage.",
        cost: 2.5,
        result: {
          text: "They are owners now, and have begun turning off lights. Nobody will be leaving.",
          morale: 2,
          glory: { trade: 2 },
        },
      },
      {
        word: "APPEAL",
        text: "Remind them what they have seen together.",
        throw: { need: 7, with: ["steady", "liaison", "famous"] },
        result: {
          text: "{captain} read your letter to the crew, and then put the stranger out of the lock, fortunately in port.",
          epithet: "the True",
          glory: { discovery: 2 },
        },
        failure: {
          text: "The letter was thought cheap. The logs went ashore that night, and the stranger's master is publishing your discoveries.",
          glory: { discovery: -12 },
          morale: -2,
        },
      },
      {
        word: "SELL",
        text: "Sell the logs yourself, before they can.",
        result: {
          text: "You got a good price. Your discoveries are now everybody's, and the crew feel that they were cheated of a betrayal.",
          credits: 2,
          glory: { discovery: -8 },
        },
      },
    ],
    default: "SELL",
  },
];
