import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const CHAINS_OF_STATE: Dilemma[] = [
  {
    kind: "true-weight-worn",
    title: "The weight is light",
    about: "empire",
    when: ["landed"],
    once: true,
    text: "Every scale in your realm is set by the True Weight, a lump of grey metal left by the founders. {envoy} has discovered that its keeper, who loves it, has polished it every morning for fifty years. It is a twentieth lighter than it was. By law it cannot be wrong, so that everything else has been getting heavier, and two generations have been told by their doctors to eat less.",
    choices: [
      {
        word: "HUSH",
        text: "Say nothing, hide the polish, and go on selling short weight.",
        result: {
          text: "The keeper was given a softer cloth and a second thing to love. Your exports, which are all a twentieth smaller than they sound, continued to do well.",
          glory: { trade: 2 },
          credits: 0.5,
          next: { kind: "true-weight-disputed", after: 3 },
        },
      },
      {
        word: "CONFESS",
        text: "Publish the truth, and have everything in the realm weighed again.",
        result: {
          text: "The great reweighing cleared up several mysteries in physics, and one bridge was closed just in time. The public, on learning that it had not got fat, was briefly very fond of you.",
          glory: { discovery: 3 },
          remember: "owned-up-to-the-weight",
          next: { kind: "true-weight-disputed", after: 3 },
        },
      },
    ],
    default: "HUSH",
  },
  {
    kind: "true-weight-disputed",
    title: "Heavies and Lights",
    about: "empire",
    follows: true,
    text: "All your realm is now arguing about the True Weight, which its keeper polished a twentieth too light. Buyers want the old measure and call themselves Heavies. Sellers want the new. There have been riots, in which the Heavies threw slightly larger stones. A party of them has now seized the assay office and is holding the Weight hostage, in a damp room, where {envoy} fears that it may gain.",
    choices: [
      {
        word: "STORM",
        text: "Storm the office, and pray that nobody drops it.",
        throw: { need: 8, with: ["prowess", "order"] },
        result: {
          text: "Your guards went in through the roof, in felt overshoes, and took the building without a shot or a scratch. When the Weight was lifted, something inside it rattled.",
          glory: { war: 4 },
          research: { weapons: 0.5 },
          remember: "rescued-the-weight",
          next: { kind: "true-weight-opened", after: 2 },
        },
        failure: {
          text: "The office was taken, and the Weight went down three flights of stairs. Every contract in the realm had to be redrawn. It has rattled ever since.",
          credits: -1,
          next: { kind: "true-weight-opened", after: 2 },
        },
      },
      {
        word: "BOTH",
        text: "Allow both measures, and build every market a second hall.",
        result: {
          text: "Each town now has a Heavy hall and a Light, and people who make a living by walking between them. The Weight was handed back. {envoy}, carrying it, heard something rattle.",
          glory: { building: 3 },
          next: { kind: "true-weight-opened", after: 2 },
        },
      },
    ],
    default: "BOTH",
  },
  {
    kind: "true-weight-opened",
    title: "What the founders meant",
    about: "empire",
    follows: true,
    text: "The True Weight, worn thin by polish and fought over in the streets, has come unscrewed. It is a canister. Inside are a few dried seeds and a note from the founders: 'Lost the proper weight in the move. Using this for now.' On this rest all your science, your taxes and your gunnery tables. Only you, {envoy} and the old keeper have seen it, and the keeper has not stopped laughing.",
    choices: [
      {
        word: "PLANT",
        text: "Screw it shut again, and quietly plant the seeds.",
        result: {
          text: "The seeds came up as a bean that had been thought extinct, and it now feeds whole districts. The Weight is lighter by exactly that much. The keeper polishes the beans.",
          glory: { building: 5 },
        },
      },
      {
        word: "STANDARD",
        text: "Publish the note, and ask all nations to agree a better measure.",
        throw: { need: 9, with: ["charm", "deed:owned-up-to-the-weight"] },
        result: {
          text: "One by one the delegates admitted that theirs was a doorstop, a shell case or a cheese. They agreed on a new measure, taken from starlight. It is called the Fornow.",
          glory: { discovery: 9 },
          news: "At the urging of {name}, the free ports have agreed on one unit of weight, the Fornow, until the proper one turns up.",
        },
        failure: {
          text: "The delegates listened gravely, and went home to reopen every bargain they had ever made with you. It came out later that one of theirs is a doorstop.",
          credits: -1.5,
        },
      },
      {
        word: "GUNS",
        text: "Pay the guards who rescued it to rework the gunnery tables in secret.",
        needs: ["deed:rescued-the-weight"],
        cost: 1,
        result: {
          text: "The guards kept the secret and did the sums. Your gunners, who had been falling a twentieth short for fifty years and blaming each other, have begun to hit things.",
          glory: { war: 6 },
          research: { weapons: 1 },
        },
      },
    ],
    default: "PLANT",
  },

  {
    kind: "ugly-urn-inherited",
    title: "The urn",
    about: "rival",
    once: true,
    text: "A grateful subject has left you an urn. It is three metres high, the colour of liver, and covered in what are either cherubs or fungi. It has survived two fires, both started by your staff. Under the will it cannot be sold, only given to a head of state. {envoy} observes that you have never sent {rival} an urn, and that they could hardly refuse.",
    choices: [
      {
        word: "GIFT",
        text: "Send it to {rival} with your warmest regards; it may come back.",
        result: {
          text: "The urn left in a ribbon, described as a treasure of the {people}. Your staff watched until it was out of sight, and then somebody opened a bottle.",
          glory: { trade: 2 },
          remember: "gave-the-urn-kindly",
          rival: {
            text: "{rival} has sent you a very large present, with warmest regards. The carriers would not meet anyone's gaze.",
            next: { kind: "ugly-urn-received", after: 0 },
          },
        },
      },
      {
        word: "THREAT",
        text: "Send it to {rival} with a note that you have more.",
        result: {
          text: "The urn left under guard. Your general staff consider it the first deterrent they have had that they would be really sorry to see used on anyone.",
          glory: { war: 2 },
          remember: "sent-the-urn-in-anger",
          rival: {
            text: "{rival} has sent you a very large present, with a note that there are more where it came from.",
            next: { kind: "ugly-urn-received", after: 0 },
          },
        },
      },
      {
        word: "KEEP",
        text: "Keep it, and put up a building to hide it.",
        result: {
          text: "A handsome rotunda was built round the urn, with no windows and no door. It is thought to be the finest thing in the capital, by those who know why.",
          glory: { building: 2 },
        },
      },
    ],
    default: "KEEP",
  },
  {
    kind: "ugly-urn-received",
    title: "A present from abroad",
    about: "rival",
    follows: true,
    text: "The present from {rival} is an urn, three metres high and the colour of liver. A junior clerk who came on it unwarned has been sent home. It cannot be sold or, your engineers report, broken. {envoy} has been through the books of protocol and finds that a state gift may be returned without offence in just two cases: if it has been improved, or if it has been filled.",
    choices: [
      {
        word: "IMPROVE",
        text: "Add a lid in the same style, and send it back.",
        result: {
          text: "Your best sculptor made the lid, under a false name. It has a spout. The urn was fired again to fix it on, and left for home still warm.",
          glory: { building: 3 },
          rival: {
            text: "{rival} has returned your urn, improved. It now has a lid, with a spout, and is still warm from the kiln.",
            next: { kind: "ugly-urn-returned", after: 1 },
          },
        },
      },
      {
        word: "FILL",
        text: "Fill it with your best hot pickle, and send it back.",
        cost: 0.5,
        result: {
          text: "It took four tonnes, poured in boiling. The urn leaked a little at each port on the way, and orders for the pickle have come from all of them.",
          glory: { trade: 4 },
          rival: {
            text: "{rival} has returned your urn, filled with four tonnes of hot pickle. The pickle is excellent and has been sold.",
            credits: 0.5,
            next: { kind: "ugly-urn-returned", after: 1 },
          },
        },
      },
      {
        word: "TARGET",
        text: "Keep it for the gunnery range, and let the giver know.",
        result: {
          text: "Your gunners have never tried so hard. The urn is unmarked, but they have invented two new kinds of shell, and come in on their days off.",
          glory: { war: 3 },
          rival: { text: "{rival} thanks you for the urn, and finds a use for it daily, on the gunnery range." },
        },
      },
    ],
    default: "IMPROVE",
  },
  {
    kind: "ugly-urn-returned",
    title: "The urn comes home",
    about: "rival",
    follows: true,
    text: "The hideous urn that you gave to {rival} is back, and the heat it met with abroad has done something to it. The cherubs have opened. They were buds. It is not pottery at all but a plant, of a kind that flowers once in nine centuries, and it is so beautiful that {envoy} has had to sit down. It will last a fortnight. Strictly speaking, {rival} did half the work.",
    choices: [
      {
        word: "STUDY",
        text: "Shut the doors, and give your botanists the whole fortnight.",
        result: {
          text: "The botanists filled sixty notebooks and hardly spoke. On the last day the petals fell, and left a small, hard, liver-coloured seed, with a handle on each side.",
          glory: { discovery: 6 },
          rival: { text: "The urn that you returned to {rival} was a plant, and has flowered. A drawing is enclosed." },
        },
      },
      {
        word: "SHOW",
        text: "Show it to all comers, and split the gate with {rival}.",
        throw: { need: 8, with: ["charm", "deed:gave-the-urn-kindly", "against:deed:sent-the-urn-in-anger"] },
        result: {
          text: "Two million came, from every port, and stood together in silence. It set one seed, a small, hideous urn, which is to go back and forth between you every year for nine centuries.",
          glory: { trade: 9 },
          rival: {
            text: "The urn that you returned has burst into flower. {rival} has shown it in both your names, and sends half the takings.",
            credits: 1.5,
          },
          news: "The ugliest object in the galaxy has flowered. {name} says that it was always a favourite.",
        },
        failure: {
          text: "Everyone had heard about the urn, and nobody would come. It flowered for a fortnight in a hired hall, before {envoy} and a caretaker, who have never got over it.",
          credits: -0.5,
        },
      },
    ],
    default: "STUDY",
  },

  {
    kind: "phrase-book-error",
    title: "Your obedient servant",
    about: "rival",
    once: true,
    text: "{envoy} has been checking the phrase book that your office keeps for writing to {rival}. The closing formula, given as 'I remain your obedient servant', in fact means 'I can lift more than you'. It is printed on all the stationery, and engraved over the door of the embassy that you hope to open. Your strongest docker, who has heard about this, says that it is very likely true.",
    choices: [
      {
        word: "BOAST",
        text: "Stand by it, and challenge {rival} to a lifting match.",
        result: {
          text: "The challenge went out with the formula underlined. Your docker has gone into training with the army, and recruits are coming in just to watch.",
          glory: { war: 2 },
          remember: "stood-by-the-boast",
          rival: {
            text: "{rival} writes to say that they can lift more than you, and has underlined it. A match is proposed.",
            next: { kind: "phrase-book-challenge", after: 0 },
          },
        },
      },
      {
        word: "JOKE",
        text: "Own up to {rival}, and propose a friendly match for the gate money.",
        result: {
          text: "Your letter explained the mistake and suggested making something of it. A brewer has already paid to have its name painted on your docker.",
          glory: { trade: 2 },
          remember: "owned-the-mistake",
          rival: {
            text: "{rival} regrets that their stationery says they can lift more than you, and proposes a friendly match to find out.",
            next: { kind: "phrase-book-challenge", after: 0 },
          },
        },
      },
      {
        word: "REVISE",
        text: "Pulp the stationery, and have the whole book checked.",
        result: {
          text: "The scholars found three hundred more errors, and founded a science on them. The phrase for 'We come in peace' had been an enquiry about drains.",
          glory: { discovery: 3 },
        },
      },
    ],
    default: "REVISE",
  },
  {
    kind: "phrase-book-challenge",
    title: "Who can lift more",
    about: "rival",
    follows: true,
    text: "Owing to a faulty phrase book, {rival} has claimed in writing to be able to lift more than you, and now proposes a match. Each side is to send a champion to a free port, to hold up one end of a girder until somebody lets go. Your people have taken it more seriously than any question of policy. {envoy} has a sergeant in mind, and also a quiet person who moves pianos.",
    choices: [
      {
        word: "SERGEANT",
        text: "Send the sergeant, and stake the army's pride on it.",
        result: {
          text: "The sergeant was seen off by massed bands, and carried the bandstand to the port. The whole army has taken up lifting, and is much the better for it.",
          glory: { war: 3 },
          rival: {
            text: "{rival} accepts your lifting match, and is sending a sergeant who is said to have no neck at all.",
            next: { kind: "phrase-book-match", after: 2 },
          },
        },
      },
      {
        word: "MOVER",
        text: "Send the piano mover, who wants only expenses.",
        result: {
          text: "Before leaving, the mover showed your builders how to get anything up any staircase, which they had thought impossible. It is mostly a matter of saying 'to me'.",
          glory: { building: 3 },
          rival: {
            text: "{rival} accepts your lifting match, and is sending a small, quiet person who moves pianos. The bookmakers are uneasy.",
            next: { kind: "phrase-book-match", after: 2 },
          },
        },
      },
      {
        word: "CONCEDE",
        text: "Agree that they can lift more, and send them your heavy freight.",
        result: {
          text: "Your reply was thought the wittiest state paper of the year. Shippers took it at its word, and you had a commission on everything heavy that they sent.",
          glory: { trade: 3 },
          rival: {
            text: "{rival} agrees that you can lift more, and has recommended you to everyone with something heavy. There will be no match, but the work pays.",
            credits: 1,
          },
        },
      },
    ],
    default: "MOVER",
  },
  {
    kind: "phrase-book-match",
    title: "Nobody has let go",
    about: "rival",
    follows: true,
    text: "The lifting match that grew out of your phrase book is in its ninth day. Your docker and {rival}'s champion still have an end of the girder each. Having nothing else to do, they have learned each other's language, properly, and become close friends. Each has privately told {envoy} that they could drop it at any time, but that it would land on the other. The crowd has begun to build houses.",
    choices: [
      {
        word: "PILLARS",
        text: "Have pillars built under the girder, and call it a draw.",
        result: {
          text: "The two stepped out from under it together. The girder is now the lintel of a meeting hall for both peoples, and carved on it, in both languages, is 'I can lift more with you'.",
          glory: { building: 7 },
          rival: {
            text: "After nine days {rival} has had pillars built under the girder. The match is drawn, and the two champions are going on holiday together.",
          },
          news: "The great lifting match begun by {name} is drawn after nine days. Neither champion would drop it on the other.",
        },
      },
      {
        word: "WIN",
        text: "Order your docker to outlast the other, friend or not.",
        throw: { need: 8, with: ["prowess", "mass:heavy", "deed:stood-by-the-boast"] },
        result: {
          text: "On the twelfth day the other champion fell asleep. Your docker took both ends, and held them until the sleeper had been carried clear. The stationery is now simply accurate.",
          glory: { war: 9 },
          rival: {
            text: "Your champion fell asleep on the twelfth day, and {rival}'s held the whole girder rather than let it drop. You have lost, handsomely.",
          },
          news: "It has been established that {name} can lift more.",
        },
        failure: {
          text: "Your docker sneezed on the eleventh day, and the other champion took both ends. You paid the stakes, and the stationery has been overprinted with the word 'nearly'.",
          credits: -1,
          rival: {
            text: "{rival}'s docker sneezed on the eleventh day, and your champion held the whole girder. You can lift more, and the stakes are yours.",
            credits: 1,
          },
        },
      },
      {
        word: "BOOK",
        text: "Pay both to put it down and write a true phrase book.",
        needs: ["deed:owned-the-mistake"],
        cost: 1,
        result: {
          text: "They lowered it on a count of three. Their book is in every trader's pocket, though it is strongest on aches. The old formula has been kept, and now means 'your friend'.",
          glory: { trade: 7 },
          rival: {
            text: "{rival} has paid both champions to put down the girder and write a phrase book. Your share of the royalties is enclosed.",
            credits: 1,
          },
        },
      },
    ],
    default: "PILLARS",
  },
];
