import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const CHAINS_OF_CREWS: Dilemma[] = [
  {
    kind: "round-robin-signed",
    title: "Signed in a circle",
    about: "ship",
    once: true,
    text: "A complaint has reached you from {ship}, scratched on the lid of a stew pot. The names are set in a circle, so that nobody can be called the first. It says that the watches are long, the pay is short and the orders come from somebody who has never smelt the place. One name has been scratched out again. {hand}, who forwarded it, says that the galley would like the lid back.",
    choices: [
      {
        word: "HEAR",
        text: "Return the lid with thanks, and let them form a committee.",
        result: {
          text: "The committee met in the galley and settled the pay in an evening, by finding what the chandlers had been overcharging. Pleased with itself, it did not disband.",
          glory: { trade: 2 },
          remember: "heard-the-crew-out",
          next: { kind: "round-robin-obeyed", after: 2 },
        },
      },
      {
        word: "DRILL",
        text: "Keep the lid as evidence, and drill them until they stop grumbling.",
        result: {
          text: "{ship} can now clear for action in ninety seconds. The grumbling stopped altogether, which {hand} did not think a good sign, and the stew was served cold.",
          glory: { war: 4 },
          morale: -1,
          remember: "kept-the-lid",
          next: { kind: "round-robin-obeyed", after: 2 },
        },
      },
      {
        word: "PAY",
        text: "Buy them off with a bonus and new bedding.",
        cost: 1,
        result: {
          text: "The bonus was spent and the bedding admired. Nobody mentioned the complaint again, though the names still show whenever the stew is brought in.",
          morale: 2,
        },
      },
    ],
    default: "HEAR",
  },
  {
    kind: "round-robin-obeyed",
    title: "Obeyed to the letter",
    about: "ship",
    follows: true,
    text: "The crew of {ship}, who complained to you on a pot lid, have begun to obey the regulations. All of them. Every hatch is announced before it is opened. Rule 212 requires a lookout for icebergs, and one has been posted. She still goes where she is sent, but nobody has slept properly for a week, and {hand} reports that someone has signed out the key of the arms locker, in triplicate.",
    choices: [
      {
        word: "REWRITE",
        text: "Let them rewrite the rule book, and get a taste for governing.",
        result: {
          text: "They cut nine hundred rules to thirty, and other ships have asked for copies. The last rule says that the crew may put a question to the owner, by any means necessary.",
          glory: { building: 3 },
          next: { kind: "round-robin-risen", after: 2 },
        },
      },
      {
        word: "SEARCH",
        text: "Have the ship searched for that key, at the risk of a scuffle.",
        throw: { need: 8, with: ["combat", "order", "deed:kept-the-lid"] },
        result: {
          text: "The key turned up in the flour, and the locker was secured without a blow struck. The ringleader was not found. {captain} seemed oddly unwilling to look.",
          glory: { war: 4 },
          remember: "secured-the-arms",
          next: { kind: "round-robin-risen", after: 2 },
        },
        failure: {
          text: "The search became a fight in the laundry, in which two were hurt. The key was not found, and the iceberg lookout logged the whole affair.",
          wounds: 2,
          next: { kind: "round-robin-risen", after: 1 },
        },
      },
    ],
    default: "REWRITE",
  },
  {
    kind: "round-robin-risen",
    title: "The mutiny",
    about: "ship",
    follows: true,
    text: "What began on a pot lid has ended in mutiny. The crew of {ship} have barred themselves in on the bridge, where they continue to carry out your orders. The scratched-out name belonged to {captain}, who is in there with them. They have one demand. Every week you have told them where to go, and they have gone. They would like, once, a letter from you that is not an order.",
    choices: [
      {
        word: "WRITE",
        text: "Write to them about nothing much, and be thought soft.",
        result: {
          text: "You wrote about the weather, and something you had been afraid of when young. It was read aloud twice, and the door unbarred. They replied with forty pages of things they had seen and never thought you wanted.",
          glory: { discovery: 6 },
          morale: 2,
          news: "A mutiny against {name} has been put down with a letter about the weather.",
        },
      },
      {
        word: "BREAK",
        text: "Order them out, and have the door forced if they hesitate.",
        throw: { need: 8, with: ["order", "deed:secured-the-arms"] },
        result: {
          text: "You sent one word, and they came out and stood in line. No crew of yours has questioned an order since. The lid hangs in your office.",
          glory: { war: 8 },
          morale: -1,
        },
        failure: {
          text: "One of them lost heart and tried to force the door, and the rest objected. The mutiny ended in a brawl, with three hurt and nobody forgiven.",
          wounds: 3,
          morale: -1,
        },
      },
      {
        word: "PARTNER",
        text: "Write to their committee as partners, and give them a share.",
        needs: ["deed:heard-the-crew-out"],
        cost: 1.5,
        result: {
          text: "Your letter began 'Dear partners', and they came out to read the figures. They now go about turning off lights. The lid has become the company's seal.",
          glory: { trade: 7 },
          morale: 2,
        },
      },
    ],
    default: "WRITE",
  },

  {
    kind: "ferment-rises",
    title: "The crock knows",
    about: "ship",
    once: true,
    text: "{hand} keeps a crock of live ferment aboard {ship}, a family heirloom known as Auntie. Three times now Auntie has climbed out of the crock a full day before a stellar flare, which is twenty hours better than the instruments. The crew have started to look in on it before they look at the sensors. The medic points out that it is unlicensed, unidentified and in nearly everything they eat.",
    choices: [
      {
        word: "STUDY",
        text: "Give Auntie a bench and instruments, and let the meals suffer.",
        result: {
          text: "Auntie proved to be some four hundred species, living in what the medic called a constitution. Wired to a meter, it gave two days' warning. It also doubled in size.",
          glory: { discovery: 3 },
          remember: "studied-the-ferment",
          next: { kind: "ferment-spreads", after: 2 },
        },
      },
      {
        word: "SELL",
        text: "Breed it up, and sell spoonfuls to any ship that asks.",
        result: {
          text: "Spoonfuls went out by every packet, each with feeding instructions from {hand}. To meet the demand, Auntie was moved from the crock to the bath.",
          glory: { trade: 3 },
          remember: "sold-the-ferment",
          next: { kind: "ferment-spreads", after: 2 },
        },
      },
      {
        word: "BAKE",
        text: "Bake the lot for safety's sake, whatever {hand} says.",
        result: {
          text: "It made sixty loaves and a paper for the journals. {hand} would not eat any, and the others, who did, felt badly about how good it was.",
          research: { hulls: 1.5 },
          morale: -1,
        },
      },
    ],
    default: "STUDY",
  },
  {
    kind: "ferment-spreads",
    title: "Auntie in the walls",
    about: "ship",
    follows: true,
    text: "Auntie, the ferment that foretells flares, has got into the ducts of {ship}. It has done no harm. It has in fact sealed eleven small leaks that the yard had sworn were not there, and the whole ship smells of breakfast. But it is now a short way from the computer, and growing towards the warmth. {hand} says that Auntie has always liked to know what is going on.",
    choices: [
      {
        word: "LEAD",
        text: "Coax it out along the hull with syrup, and keep the computer clear.",
        result: {
          text: "Auntie followed the syrup and settled between the inner and outer skins, where it set to a fine crust. {ship} has never been so tight, or so warm.",
          glory: { building: 3 },
          next: { kind: "ferment-speaks", after: 3 },
        },
      },
      {
        word: "ADMIT",
        text: "Let it reach the computer, and hope that they get on.",
        throw: { need: 8, with: ["science", "deed:studied-the-ferment"] },
        result: {
          text: "The computer reported a new instrument of unknown make, and began to chart weather on stars that nobody had pointed it at. One of them looked worth a visit.",
          glory: { discovery: 4 },
          rumour: true,
          next: { kind: "ferment-speaks", after: 3 },
        },
        failure: {
          text: "The computer rose overnight to twice its size and has not worked since. Auntie withdrew into the walls, and was quiet for some days.",
          damage: "computer",
          next: { kind: "ferment-speaks", after: 3 },
        },
      },
    ],
    default: "LEAD",
  },
  {
    kind: "ferment-speaks",
    title: "Auntie's great rising",
    about: "ship",
    follows: true,
    text: "Auntie, the flare-telling ferment in the walls of {ship}, is coming out of every vent at once. {hand} has measured the rise against the old marks on the crock, and makes it the worst storm in a century, nine days off, across a dozen busy trade lanes. No observatory agrees. To warn the lanes you would have to put your name to it, and say how you know.",
    choices: [
      {
        word: "WARN",
        text: "Warn every port in your own name, and risk the laughter.",
        throw: { need: 8, with: ["liaison", "deed:sold-the-ferment"] },
        result: {
          text: "Three hundred ships stayed in port on the word of a crock. The storm came on the ninth day and found the lanes empty. Underwriters now ask whether a vessel carries an Auntie.",
          glory: { trade: 9 },
          epithet: "the Well Risen",
          news: "Three hundred ships were saved from the great storm by {name}, acting on the advice of a yeast.",
        },
        failure: {
          text: "The ports laughed, and the storm came a week late, when the few who had listened had just set out again. They sent you their repair bills.",
          credits: -1,
        },
      },
      {
        word: "WATCH",
        text: "Say nothing, and have every instrument ready to record it.",
        result: {
          text: "{ship} took the only full record of the great storm, from a safe distance. The lanes got off with scorched paint. Auntie sank back into the crock, exhausted, and was given sugar.",
          glory: { discovery: 6 },
        },
      },
      {
        word: "SHELTER",
        text: "Pay for storm shelters along the lanes, and give no reason.",
        cost: 1.5,
        result: {
          text: "The shelters were finished on the eighth day and full on the ninth. You are credited with uncanny foresight. {hand} has hung your medal on the crock.",
          glory: { building: 9 },
        },
      },
    ],
    default: "WATCH",
  },

  {
    kind: "stray-torpedo-follows",
    title: "It followed us",
    about: "ship",
    once: true,
    text: "A torpedo is following {ship}. It is about six thousand years old, it keeps a steady two hundred metres astern, and when she stops it stops. {hand} has puzzled out its signal. It has forgotten what it was fired at, and wonders whether it might stay with you until it remembers. The warhead is in excellent condition. Some of the crew have started waving to it.",
    choices: [
      {
        word: "KEEP",
        text: "Let it follow, and talk to it on the night watch.",
        result: {
          text: "{hand} sat up with it most nights. It knows a great deal about a war that nobody has heard of, and asks after cities by name. The crew call it Biscuit.",
          glory: { discovery: 3 },
          remember: "talked-to-the-torpedo",
          next: { kind: "stray-torpedo-fetches", after: 2 },
        },
      },
      {
        word: "ENLIST",
        text: "Swear it in as a marine, live warhead and all.",
        result: {
          text: "It took the oath and was entered on the books as Private Biscuit. It has taught the crew several ways of dodging a torpedo, with some professional reluctance.",
          glory: { war: 3 },
          remember: "enlisted-the-torpedo",
          next: { kind: "stray-torpedo-fetches", after: 2 },
        },
      },
      {
        word: "LOSE",
        text: "Drop a decoy for it to follow, and do not look back.",
        result: {
          text: "It took station behind the decoy, and was last heard asking it the same question. Your engineers learned a good deal from its exhaust. Nobody aboard felt clever.",
          research: { drives: 1.5 },
          morale: -1,
        },
      },
    ],
    default: "KEEP",
  },
  {
    kind: "stray-torpedo-fetches",
    title: "Biscuit brings presents",
    about: "ship",
    follows: true,
    text: "Biscuit, the ancient torpedo that follows {ship}, has taken to going off by itself and coming back with things. So far it has brought a lump of ice, half a satellite and a navigation buoy that somebody must be missing. Today it is nudging a second warhead towards the airlock, all that is left of one it was launched with. It seems to hope that you can do something.",
    choices: [
      {
        word: "OPEN",
        text: "Bring the dead warhead aboard and open it, very gently.",
        throw: { need: 8, with: ["science", "weapons"] },
        result: {
          text: "It was past waking, but your armourers learned much from it. {hand} copied out its orders for Biscuit, who read them and was silent for two days.",
          glory: { war: 3 },
          research: { weapons: 1 },
          next: { kind: "stray-torpedo-remembers", after: 2 },
        },
        failure: {
          text: "The primer went off and hurt two of the crew. Biscuit gathered up the pieces, and found among them a scrap of its own orders.",
          wounds: 2,
          next: { kind: "stray-torpedo-remembers", after: 2 },
        },
      },
      {
        word: "BEACON",
        text: "Give it a funeral, and leave its casing as a beacon.",
        result: {
          text: "The casing was fitted with a lamp and set where it will be of use to shipping. {captain} read out its serial number. Biscuit said that this had reminded it of something.",
          glory: { building: 3 },
          next: { kind: "stray-torpedo-remembers", after: 2 },
        },
      },
    ],
    default: "BEACON",
  },
  {
    kind: "stray-torpedo-remembers",
    title: "Biscuit remembers",
    about: "ship",
    follows: true,
    text: "Biscuit, the torpedo that attached itself to {ship}, has remembered its target. It is a city of two million, on a world that has been bare rock for five thousand years. Both sides are extinct. Biscuit understands this, but it cannot stand down until there is a peace, and it has begun to count backwards from a large number. It has apologised. {hand} makes it about a fortnight.",
    choices: [
      {
        word: "RELEASE",
        text: "Let it go to its target, and record the flight.",
        result: {
          text: "It circled {ship} once and went, sending back pictures all the way. It struck the bare rock exactly where the town hall had been. Its last signal was 'Thank you for having me.'",
          glory: { discovery: 2, war: 2 },
          research: { drives: 1 },
        },
      },
      {
        word: "TREATY",
        text: "Stage a peace conference for two dead nations, and hope it is convinced.",
        throw: { need: 9, with: ["liaison", "deed:talked-to-the-torpedo"] },
        result: {
          text: "{captain} signed for one side and {hand} for the other, after haggling for realism. Biscuit stopped counting at eleven. It has since told your scholars everything, and gone into a museum, as a guide.",
          glory: { discovery: 9 },
          epithet: "the Peacemaker",
          news: "{captain}, in the service of {name}, has ended a war of six thousand years. The one survivor is said to be delighted.",
        },
        failure: {
          text: "Biscuit noticed that both ambassadors had the same accent. It thanked everyone for their trouble, withdrew to what it thought a safe distance, and was very nearly right.",
          damage: "sensors",
        },
      },
      {
        word: "PROMOTE",
        text: "Make it an admiral, on full pay, able to cancel its own orders.",
        needs: ["deed:enlisted-the-torpedo"],
        cost: 1.5,
        result: {
          text: "Admiral Biscuit reviewed the operation, found it unsound and called it off. It now lectures at your staff college, where nobody has ever been known to interrupt.",
          glory: { war: 8 },
          news: "{name} has promoted a live torpedo to the rank of admiral.",
        },
      },
    ],
    default: "RELEASE",
  },
];
