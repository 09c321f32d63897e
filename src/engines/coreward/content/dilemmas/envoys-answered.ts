import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** Each comes to a player because of what another chose, in one of the ENVOYS. */
export const ENVOYS_ANSWERED: Dilemma[] = [
  {
    kind: "rude-verses",
    title: "Eleven rude verses",
    about: "rival",
    follows: true,
    text: "The poem about you that {rival} paid to print has reached your own people. It has eleven verses and a chorus, and it finds a rhyme for {name} that had not occurred to anyone before. Your guards stop humming when you come in. A retired teacher named {envoy} offers to write a reply, and a printer points out that nobody holds the local rights.",
    choices: [
      {
        word: "REPLY",
        text: "Commission a ruder answer, which may fall flat.",
        cost: 0.5,
        throw: { need: 7, with: ["charm", "society:scholarly"] },
        result: {
          text: "The teacher's reply was four lines long, and cannot be printed here. Your crews have painted it on their guns, and nobody remembers the original.",
          glory: { war: 5 },
          rival: {
            text: "{rival} has answered your poem in four lines. Your staff say that they have not seen them, and then have to leave the room.",
          },
        },
        failure: {
          text: "The teacher's reply corrected the poem's grammar, point by point. It has been set to the same tune and is sung as a twelfth verse.",
          glory: { war: -1 },
          rival: {
            text: "{rival} has answered your poem, at length, and so sold out your second edition.",
            credits: 0.5,
          },
        },
      },
      {
        word: "SELL",
        text: "Sell signed copies yourself, at some cost to your dignity.",
        result: {
          text: "You brought out a signed edition, cheaper and with pictures. It outsold the one that {rival} paid for, though it is now hard to get a serious salute.",
          credits: 1,
          glory: { trade: 2, war: -2 },
          rival: {
            text: "{rival} is selling signed copies of your rude poem, and has left you with a warehouse full of unsigned ones.",
            credits: -0.5,
          },
        },
      },
      {
        word: "IGNORE",
        text: "Take no notice, and get on with your work.",
        result: {
          text: "You said nothing, and the song wore out in a month. Builders found the chorus good for hauling to, and several jobs were finished early.",
          glory: { building: 1 },
          rival: { text: "{rival} has taken no notice whatever of your poem. The poet is inconsolable." },
        },
      },
    ],
    default: "IGNORE",
  },
  {
    kind: "inherited-pet",
    title: "There is also a pet",
    about: "rival",
    follows: true,
    text: "The pet that {rival} so honestly sent on with your legacy has been unpacked. It is the size of a sofa, sighs a good deal, and eats only upholstery. Its keeper, {envoy}, has noticed that it always sleeps pointing at the same patch of sky, however the bed is turned. This morning it laid two eggs, and looked at you.",
    choices: [
      {
        word: "SHARE",
        text: "Pay to send one egg to {rival}, with a share of the legacy.",
        cost: 0.5,
        result: {
          text: "One egg went to {rival} with a finder's fee, and you kept the other. Merchants now quote the whole affair as the way that business ought to be done.",
          glory: { trade: 4 },
          rival: {
            text: "{rival} thanks you for the legacy, and sends a share of it and a large egg. Keep it away from the furniture.",
            credits: 1,
          },
        },
      },
      {
        word: "SIGHT",
        text: "Pay astronomers to find out where it is pointing.",
        cost: 1,
        result: {
          text: "Astronomers took sightings along the sleeping animal and found a star, which is presumably home. It was shown the picture, and for a whole evening did not sigh.",
          rumour: true,
          glory: { discovery: 4 },
          rival: {
            text: "{rival} has put the pet that you forwarded to work in an observatory. It is said to be happy there.",
          },
        },
      },
      {
        word: "KEEP",
        text: "Give it a corner and an old chair.",
        result: {
          text: "The pet settled in outside your door and ate the visitors' chairs. Meetings are now held standing up, and a remarkable amount is getting done.",
          glory: { building: 1 },
          rival: {
            text: "{rival} has kept the pet that you forwarded, and is reported to be in the market for chairs.",
          },
        },
      },
      {
        word: "BREED",
        text: "Pay your farmers to hatch the eggs and start a herd.",
        needs: ["society:agrarian"],
        cost: 1,
        result: {
          text: "Both eggs hatched, and the young proved to shed a felt that keeps out any weather. Your builders line everything with it, and their parent eats the offcuts.",
          glory: { building: 5 },
          rival: { text: "{rival} is breeding from the pet that you forwarded, and sends you a very warm blanket." },
        },
      },
    ],
    default: "KEEP",
  },
  {
    kind: "wedding-list",
    title: "The wedding present",
    about: "rival",
    follows: true,
    text: "Since {rival} paid for a state wedding when one of your customs clerks eloped, everyone is waiting to see what you will give. The presents are on public show, and a space has been left with your name on it, about forty feet long. Your adviser on manners, {envoy}, says that there is no obligation at all, and has said so every morning this week.",
    choices: [
      {
        word: "HOUSE",
        text: "Outdo {rival} with a house far too big for the space.",
        cost: 2,
        result: {
          text: "You gave the couple a house with a wing in each people's style and air to suit. It has been much copied, and they live in the kitchen.",
          glory: { building: 7 },
          rival: {
            text: "{rival} has answered your wedding feast with an entire house. Your carriers were paid to deliver it.",
            credits: 0.5,
          },
        },
      },
      {
        word: "HALVES",
        text: "Pay your half of the wedding, as a good ally should.",
        cost: 1,
        result: {
          text: "You sent {rival} half the cost of the wedding without being asked. The receipt was put on show in the empty space, where bankers came to admire it.",
          glory: { trade: 5 },
          rival: {
            text: "{rival} has insisted on paying a share of the wedding, and will not hear another word about it.",
            credits: 1,
          },
        },
      },
      {
        word: "SWORD",
        text: "Send an old sword from the stores, for cutting cake.",
        result: {
          text: "The sword lay alone in forty feet of velvet. Visitors took it for a statement of terrible simplicity, and your reputation as a warrior has risen.",
          glory: { war: 1 },
          rival: {
            text: "{rival} has sent the newly married couple one sword. Your advisers are still discussing what it means.",
          },
        },
      },
    ],
    default: "SWORD",
  },
];
