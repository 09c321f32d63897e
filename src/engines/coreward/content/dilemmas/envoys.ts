import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const ENVOYS: Dilemma[] = [
  {
    kind: "exiled-poet",
    title: "A poet in exile",
    about: "rival",
    text: "A poet named {envoy} has arrived from the realm of {rival}, claiming to have been driven out for a satire. So far as you can learn, nobody there has read it, and the poet is very bitter about this. The satire is four hundred verses long, and eleven of them are extremely funny. The poet asks for shelter, a desk and a printer.",
    choices: [
      {
        word: "PRINT",
        text: "Pay to print the eleven verses, knowing that {rival} may answer.",
        cost: 1,
        result: {
          text: "The eleven verses were printed, and your crews now sing them at gun drill. A copy has reached {rival}, with your name on it as publisher.",
          glory: { war: 5 },
          rival: {
            text: "{rival} has paid to print a rude poem about you, by an exile of whom you had never heard.",
            next: { kind: "rude-verses", after: 0 },
          },
        },
      },
      {
        word: "SHELTER",
        text: "Pay for a room and a desk, for travel writing only.",
        cost: 0.5,
        result: {
          text: "The poet settled down to write a book of travels, which proved exact and useful. Word has gone round among exiles that you are good for a bed.",
          glory: { discovery: 3 },
          remember: "sheltered-an-exile",
          rival: {
            text: "{rival} has taken in a poet who claims to have fled from you. The neighbours report a quiet week.",
          },
        },
      },
      {
        word: "RETURN",
        text: "Send the poet home on a trader, unread.",
        result: {
          text: "The poet was sent home, and called it the second persecution of a distinguished career. Traders on that run were grateful that you had made no trouble.",
          glory: { trade: 1 },
          rival: { text: "{rival} was offered a rude poem about you, declined to print it, and sent the author home." },
        },
      },
    ],
    default: "RETURN",
  },
  {
    kind: "stray-pension",
    title: "The lost courier",
    about: "rival",
    when: ["neutral"],
    text: "A freelance courier named {envoy} has delivered a strongbox to you, got a signature, and only then asked whether you are {rival}. The box holds a legacy, left to that ruler by an admirer who also left a large and elderly pet. The pet is outside. The courier, who has been lost for two years, has sat down and will not be going any further.",
    choices: [
      {
        word: "FORWARD",
        text: "Send on the money and the pet, at your own expense.",
        cost: 0.5,
        result: {
          text: "The legacy and the pet were sent on to {rival}, with the seals unbroken. Carriers everywhere now tell the story, usually to explain why they are late.",
          glory: { trade: 4 },
          remember: "forwarded-the-legacy",
          rival: {
            text: "{rival} was handed a legacy meant for you, and paid to send it on unopened. There is also a pet.",
            credits: 1,
            next: { kind: "inherited-pet", after: 0 },
          },
        },
      },
      {
        word: "KEEP",
        text: "Keep the money, since you signed for it, and let {rival} hear.",
        result: {
          text: "You kept the legacy, as the signature entitled you to. The pet has taken to sitting where it can see you, and merchants count their change more carefully.",
          credits: 1.5,
          glory: { trade: -2 },
          rival: {
            text: "A legacy meant for you was delivered by mistake to {rival}, who signed for it and has kept it.",
          },
        },
      },
      {
        word: "ASK",
        text: "Leave the box to the lawyers, and ask where the courier has been.",
        result: {
          text: "The lawyers took charge of the legacy, and soon there was none. The courier's two years of wrong turnings proved to include a star that your charts lacked.",
          rumour: true,
          glory: { discovery: 1 },
        },
      },
    ],
    default: "ASK",
  },
  {
    kind: "runaway-match",
    title: "A runaway match",
    about: "rival",
    when: ["ally"],
    text: "One of your junior officers has eloped with {envoy}, a customs clerk in the service of {rival}. They met over a disputed form. Neither has asked anyone's leave, and the two families' customs cannot be reconciled: one requires a week of silence, and the other a brass band. The couple have come to you, with their luggage, to ask for a ruling.",
    choices: [
      {
        word: "FEAST",
        text: "Pay for a state wedding, and invite {rival} to match your gift.",
        cost: 2,
        result: {
          text: "The band mimed for a week, and both families were satisfied. So many contracts were signed at the reception that the wedding is to be held annually.",
          glory: { trade: 7 },
          rival: {
            text: "{rival} has given a state wedding to a clerk of yours who eloped. Your merchants did well at the reception.",
            credits: 0.5,
            next: { kind: "wedding-list", after: 0 },
          },
          news: "{name} has paid for a wedding between two realms. The band was seen to play beautifully.",
        },
      },
      {
        word: "QUIET",
        text: "Marry them yourself, now, and let both families sulk.",
        result: {
          text: "You married them in four minutes, with a cook as witness. The families have united in their disgust, and are building the couple a house.",
          glory: { building: 1 },
          rival: {
            text: "{rival} has quietly married one of your customs clerks to a junior officer. A piece of cake is enclosed.",
          },
        },
      },
      {
        word: "CONTEST",
        text: "Pay for a tournament between the families to settle it.",
        needs: ["prowess"],
        cost: 1,
        result: {
          text: "The families fought it out with padded sticks over three days. Your officers learned several new holds from the aunts, and the band won.",
          glory: { war: 5 },
          rival: {
            text: "{rival} held a tournament for the wedding of one of your clerks. The clerk's aunts took the prize money home.",
            credits: 0.5,
          },
        },
      },
    ],
    default: "QUIET",
  },
  {
    kind: "eager-defector",
    title: "The eager defector",
    about: "rival",
    when: ["enemy"],
    text: "A deserter named {envoy} has come over from {rival}, and asks to be treated as a person of importance. After two days of questioning it is clear that the deserter worked in a laundry and knows nothing whatever. Your officers point out, however, that nobody else knows that. A confident voice and a good uniform might do a great deal on the wireless.",
    choices: [
      {
        word: "BROADCAST",
        text: "Present the deserter as an admiral, and risk exposure.",
        throw: { need: 8, with: ["charm", "deed:pardoned-the-forger"] },
        result: {
          text: "The admiral's papers were flawless and the broadcasts were a triumph. Neutral opinion now holds that you are winning, and lenders have grown shy of {rival}.",
          glory: { war: 5 },
          rival: {
            text: "{rival} has been broadcasting talks by a defecting admiral, who used to do your laundry. Some lenders believed them.",
            credits: -0.5,
          },
        },
        failure: {
          text: "Asked on the air about grand strategy, the admiral spoke for twenty minutes on starch. The recording has been widely enjoyed.",
          glory: { war: -2 },
          rival: {
            text: "{rival} tried to pass off a laundry worker as one of your admirals. Your people are selling copies of the broadcast.",
            credits: 0.5,
          },
        },
      },
      {
        word: "EMPLOY",
        text: "Find the deserter a job in a laundry.",
        result: {
          text: "The deserter was put to work and reorganised your whole washing system in a week. It is the only secret of {rival} that you have obtained, but it is a good one.",
          glory: { building: 2 },
        },
      },
      {
        word: "LODGE",
        text: "Pay to lodge the deserter with your exiled poet, who asks better questions.",
        needs: ["deed:sheltered-an-exile"],
        cost: 0.5,
        result: {
          text: "The deserter talked all night about home, and the poet wrote it down. The result was the first good account of that people's daily life, and contained no military secret at all.",
          glory: { discovery: 5 },
          rival: { text: "Two exiles kept by {rival} have written a book about your people. It is unexpectedly fond." },
        },
      },
    ],
    default: "EMPLOY",
  },
  {
    kind: "private-truce",
    title: "A private truce",
    about: "rival",
    when: ["enemy"],
    text: "A pedlar named {envoy} has been caught carrying parcels between your people and those of {rival}, with the knowledge of neither ruler. The traffic is in pickles, spare parts and the moves of a board game, which has been going on since before the quarrel. Your side is two moves from winning. The pedlar asks whether you would like to see the position.",
    choices: [
      {
        word: "SEIZE",
        text: "Seize the parcels and stop the traffic, though merchants will mutter.",
        result: {
          text: "The parcels were seized and the game abandoned. Your people now understand that the enemy is the enemy, and are going without pickles in a very warlike spirit.",
          glory: { war: 3, trade: -1 },
          rival: {
            text: "{rival} has seized a pedlar's parcels, in which some of your people had a quiet interest.",
            credits: -0.5,
          },
        },
      },
      {
        word: "WINK",
        text: "Look the other way, and let both sides profit a little.",
        result: {
          text: "The pedlar was released through a clerical error, and the parcels went on. Your side made the wrong move, and the game is expected to outlast the war.",
          glory: { trade: 2 },
          rival: {
            text: "{rival} caught a pedlar trading between your two peoples, and chose not to notice. Your customs got their share.",
            credits: 0.5,
          },
        },
      },
      {
        word: "STUDY",
        text: "Buy up the spare parts, and have your shipwrights study them.",
        needs: ["hulls"],
        cost: 1,
        result: {
          text: "The parts were all from kitchen appliances, but one had a seal that your shipwrights had thought impossible. They have copied it, and made a kettle too.",
          research: { hulls: 2 },
          rival: {
            text: "{rival} has bought a pedlar's whole stock of your people's kitchen fittings, at a silly price.",
            credits: 0.5,
          },
        },
      },
    ],
    default: "WINK",
  },
  {
    kind: "half-a-tablet",
    title: "The other half",
    about: "rival",
    text: "A dealer named {envoy}, a subject of {rival} travelling on private business, is selling the left half of an Elder tablet. Your scholars are nearly sure that it is genuine. It reads 'On no account' and 'or the whole star will', and then comes the break. The dealer knows who has the right half, but would need money in advance and no questions.",
    choices: [
      {
        word: "ADVANCE",
        text: "Pay in advance for both halves, and trust the dealer.",
        cost: 1,
        throw: { need: 7, with: ["deed:forwarded-the-legacy", "against:deed:clipped-the-coinage", "charm"] },
        result: {
          text: "The dealer, having asked around about your honesty, came back with the other half. The tablet proved to be the safety notice from a gateway, and taught your engineers a great deal.",
          glory: { discovery: 5 },
          research: { drives: 1.5 },
          rival: {
            text: "One of your dealers has sold {rival} a broken Elder tablet, and has even paid the duty.",
            credits: 0.5,
          },
        },
        failure: {
          text: "The dealer, having asked around about your honesty, felt free to vanish. You still have the left half, and your scholars are sleeping badly.",
          glory: { discovery: 1 },
          rival: {
            text: "One of your dealers has come home with a good deal of money from {rival}, and is spending it.",
            credits: 0.5,
          },
        },
      },
      {
        word: "COPY",
        text: "Take a rubbing, and sell it as a notice for doors.",
        result: {
          text: "The half warning was printed on enamel and has sold everywhere. Nobody knows what it forbids, and it is said to be the only sign that children obey.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "SCAN",
        text: "Buy this half, and work out the rest from the Song's metre.",
        needs: ["singer"],
        cost: 1,
        result: {
          text: "The tablet scanned like the Song, and only one set of words would fit the gap. It was a notice about mooring, and named the star in question.",
          glory: { discovery: 4 },
          rumour: true,
          rival: {
            text: "One of your dealers has sold {rival} half a tablet, and is put out that the other half was not wanted.",
            credits: 0.5,
          },
        },
      },
    ],
    default: "COPY",
  },
  {
    kind: "self-made-embassy",
    title: "The unofficial ambassador",
    about: "rival",
    when: ["neutral"],
    text: "For a year {envoy} has been dining at your expense as the ambassador of {rival}. It now emerges that {rival} has never heard of any such person, who came to sell brushes and was shown into the wrong room. In that year the impostor has settled three trade disputes and prevented a duel. Your diplomats admit that relations have never been better.",
    choices: [
      {
        word: "EMBASSY",
        text: "Build the impostor a real embassy, and say nothing.",
        cost: 2,
        result: {
          text: "The embassy went up, with a portico, and is much the finest building that you own. Travellers from the realm of {rival} get excellent help there, and a brush.",
          glory: { building: 7 },
          rival: {
            text: "{rival} has built a handsome embassy for an ambassador whom you never appointed. Your merchants find it useful.",
            credits: 0.5,
          },
        },
      },
      {
        word: "EXPEL",
        text: "Expel the impostor, and keep the brushes against the dinners.",
        result: {
          text: "The ambassador was seen off with a guard of honour, since nobody knew how else to do it. The brushes were auctioned, and turned out to be very good.",
          credits: 0.5,
          rival: {
            text: "A swindler who claimed to be your ambassador has been shown the door by {rival}. No offence to you is meant.",
          },
        },
      },
      {
        word: "POACH",
        text: "Hire the impostor as your own agent, and risk being sold something.",
        throw: { need: 8, with: ["charm", "society:mercantile", "talent:telepathy"] },
        result: {
          text: "The impostor entered your service, was shown into a number of wrong rooms, and came out of each with a contract.",
          glory: { trade: 5 },
        },
        failure: {
          text: "The interview went very pleasantly, and the impostor left next morning for parts unknown. You find that you have bought nine thousand brushes.",
          credits: -1,
        },
      },
    ],
    default: "EXPEL",
  },
];
