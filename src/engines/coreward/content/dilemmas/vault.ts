import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const VAULT: Dilemma[] = [
  {
    kind: "the-vault",
    title: "What the Elders left",
    about: "ship",
    follows: true,
    text: "The lock is on the outside. Within, {captain} finds the Elders, long dead, and shelf upon shelf of pond water. Their log is brief. They woke first, searched every star for company, and found only slime. Then they saw that wherever they settled, the slime never came to anything. So they came home, all of them, and shut the door. Doubting their own resolve, they built the Wardens to fire on any ship, since the only ships were theirs. The Song was what they sang over each pond on leaving. They left it lying about so that somebody, some day, could let them out. {hand} has found the jar from the world where the {people} began. The label reads: 'Nothing yet. Give them room.'",
    choices: [
      {
        word: "READ",
        text: "Copy every label, and learn who else the Elders were waiting for.",
        result: {
          text: "The crew copied nine million labels, and the Elders' notebooks with them. Most of the ponds have yet to come to anything. Before leaving, {captain} added a line to yours: 'We came. Thank you.'",
          glory: { discovery: 30 },
          advance: true,
          epithet: "the Long Awaited",
          news: "{captain} has read the shelves of the Vault for {name}, and reports that every one of us was expected.",
        },
      },
      {
        word: "SHARE",
        text: "Send every people a drop from its own jar, and make the introductions.",
        result: {
          text: "A drop went to every people that could be reached, with a copy of its label. You asked no price. Ports that had never answered a signal sent gifts, and asked who else was out there.",
          glory: { trade: 30 },
          credits: 3,
          epithet: "the Bringer of Water",
          news: "{name} has sent the peoples of the galaxy a drop each of the ponds they came from. Markets closed for the day.",
        },
      },
      {
        word: "BUILD",
        text: "Take up their unused plans, and build the cities that they went without.",
        result: {
          text: "They had gone on drawing cities to the last, with doors of every size, not knowing what shape you would be. Your builders have begun the first. In the middle of it they are leaving a pond.",
          glory: { building: 30 },
          research: { hulls: 3 },
          epithet: "the Heir",
          news: "{name} has begun a city that the Elders drew and denied themselves. It has a door to fit everyone.",
        },
      },
      {
        word: "GUARD",
        text: "Swear your guns to the ponds that have not yet woken.",
        result: {
          text: "{captain} took the oath among the shelves, and was shown how the Wardens' guns were made. The Wardens cannot be told that their watch is over. The ponds, at least, now have a guard who knows why.",
          glory: { war: 30 },
          research: { weapons: 3 },
          epithet: "the Last Warden",
          news: "In the Vault of the Elders, {captain} has sworn the guns of {name} to the defence of all who are not yet anybody.",
        },
      },
    ],
    default: "READ",
  },
];
