import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const HEARTLAND: Dilemma[] = [
  {
    kind: "officially-dead",
    title: "Officially dead",
    about: "colony",
    text: "Through a slip at the registry, one whole district of {colony} has been recorded as dead. The residents were offended until they noticed that the dead pay no tax and need no permits. It is now the busiest district on the planet. Governor {governor} has sent three summonses, and each has come back with a black border and a note of regret.",
    choices: [
      {
        word: "REVIVE",
        text: "Declare them alive and collect the arrears, though business will suffer.",
        result: {
          text: "The dead of {colony} were raised by decree, on a weekday, and handed their tax bills. Trade fell off somewhat. Several have appealed.",
          credits: 1,
          glory: { trade: -1 },
        },
      },
      {
        word: "CHARTER",
        text: "Forgo the tax, and charter the district as a free port.",
        cost: 1.5,
        result: {
          text: "The dead district of {colony} became a free port. Merchants now come a long way to pass away there, which takes ten minutes and two witnesses.",
          glory: { trade: 7 },
        },
      },
      {
        word: "INHERIT",
        text: "Claim their workshops as the Crown's inheritance, and watch some flee.",
        needs: ["government:monarchy"],
        result: {
          text: "As heir to all who die without a will, you took possession of the district's new workshops. There were many sudden recoveries, all too late, and some emigration.",
          factories: 3,
          settlers: -5,
        },
      },
    ],
    default: "REVIVE",
  },
  {
    kind: "cellar-door",
    title: "Under the drains",
    about: "colony",
    text: "Labourers digging a new main drain at {colony} have struck an Elder pavement. It is warm, it is perfectly level, and anything dropped on it slides gently towards the galactic core. The scholars want the whole street up for a year. The street, which has been without a drain since spring, has sent a deputation, and it was received out of doors.",
    choices: [
      {
        word: "EXCAVATE",
        text: "Rehouse the street at your expense, and uncover all of it.",
        cost: 2,
        result: {
          text: "The pavement at {colony} was uncovered from end to end. It proved to be a loading bay, and your drive engineers have spent happy weeks sliding about on it.",
          glory: { discovery: 6 },
          research: { drives: 1 },
        },
      },
      {
        word: "DRAIN",
        text: "Lay the drain on top of it, and bear the scholars' scorn.",
        result: {
          text: "The drain was laid along the Elders' pavement and needs no pumps. It is the best in the galaxy, though the scholars have asked you not to say why.",
          glory: { building: 3, discovery: -1 },
        },
      },
      {
        word: "PRISE",
        text: "Prise up a slab for the armourers, who may set it off.",
        throw: { need: 8, with: ["hulls", "talent:engineering"] },
        result: {
          text: "One slab came up whole. Shot fired at it slides off towards the core, and your armourers have learned to make a passable imitation.",
          glory: { war: 3 },
          research: { hulls: 1.5 },
        },
        failure: {
          text: "The slab came free and left for the galactic core at once, by way of the street's upper floors. Many residents have moved away from {colony}.",
          settlers: -5,
          credits: -0.5,
        },
      },
    ],
    default: "DRAIN",
  },
  {
    kind: "gifted-forger",
    title: "Better than the original",
    about: "colony",
    text: "A clerk at {colony} has been forging orders from you for two years. The forgeries built a bridge, settled a feud and dismissed a cruel magistrate, and are widely thought your best work. Governor {governor} grew suspicious only because they arrived on time. The clerk is in the cells, with plans for a harbour, and has already produced a very convincing pardon.",
    choices: [
      {
        word: "PARDON",
        text: "Sign the pardon yourself, and pay for the harbour.",
        cost: 1.5,
        result: {
          text: "You signed the pardon, and the experts preferred the other one. The harbour at {colony} was finished early, and the forger now has a desk near your own.",
          glory: { building: 6 },
          remember: "pardoned-the-forger",
        },
      },
      {
        word: "CIPHERS",
        text: "Sentence the clerk to the army's cipher office.",
        result: {
          text: "The forger was marched off to the cipher office, and within a week had made your signals impossible to fake. The office has also been granted a surprising amount of leave.",
          glory: { war: 2 },
        },
      },
      {
        word: "FINE",
        text: "Fine everyone who profited, and let the bridge be closed.",
        result: {
          text: "The fines were collected, and the bridge at {colony} was closed as unauthorised. People now cross by ferry, in its shade, and talk about you.",
          credits: 1.5,
          glory: { building: -2 },
        },
      },
    ],
    default: "CIPHERS",
  },
  {
    kind: "honest-fever",
    title: "The candid fever",
    about: "colony",
    text: "A mild fever is going round {colony}. It lasts a week, and its only symptom is that the patient answers questions truthfully. There have been forty divorces, and the market in used machinery has collapsed. Governor {governor}, who has it, reports that the situation is not under control and that your last speech was much too long.",
    choices: [
      {
        word: "REST",
        text: "Send everyone to bed, alone, until it passes.",
        result: {
          text: "The fever burned out in a fortnight, and everyone at {colony} agreed that they had been delirious. The doctors got a useful paper out of it.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "FAIR",
        text: "Hold a trade fair while nobody can lie, and risk your own reputation.",
        throw: { need: 8, with: ["charm", "against:deed:clipped-the-coinage"] },
        result: {
          text: "Buyers came from everywhere to hear sellers describe their goods accurately. It was the dullest fair ever held, and everything was sold by noon.",
          glory: { trade: 4 },
          credits: 1,
        },
        failure: {
          text: "On the first morning somebody asked your treasurer about your finances. The answer took an hour, and the buyers left before the end.",
          glory: { trade: -2 },
        },
      },
      {
        word: "REVIEW",
        text: "Pay to infect your officers, and ask what is wrong with the army.",
        needs: ["garrison"],
        cost: 1,
        result: {
          text: "Your officers caught the fever and were asked for their opinions. Two generals, a rifle and a type of boot have been withdrawn from service.",
          glory: { war: 5 },
        },
      },
    ],
    default: "REST",
  },
  {
    kind: "work-to-rule",
    title: "Strictly by the book",
    about: "colony",
    when: ["industrial"],
    text: "The factory workers of {colony} want a shorter shift. Strikes being awkward, they have begun to obey every safety regulation you ever issued, all at once. Rule 212 requires a second worker to hold the ladder, and Rule 340 forbids standing under one. Nothing has been made for nine days, and they are calling it a strike only among themselves.",
    choices: [
      {
        word: "GRANT",
        text: "Shorten the shift, and pay for the extra machines that it takes.",
        cost: 1.5,
        result: {
          text: "The shift was shortened at {colony} and a new works built to make up the difference. Everyone went back to ignoring the regulations, and output has never been higher.",
          factories: 1,
          glory: { building: 4 },
        },
      },
      {
        word: "BREAK",
        text: "Send in troops to work the machines, and be remembered for it.",
        result: {
          text: "Soldiers ran the factories of {colony} until the workers gave in. The army learned a good deal about supply. The ringleaders left, and the rest have not forgotten.",
          glory: { war: 3 },
          credits: 0.5,
          settlers: -5,
          remember: "broke-the-strike",
        },
      },
      {
        word: "TALK",
        text: "Go down and ask for their patience, at the risk of more idle days.",
        throw: { need: 8, with: ["charm", "deed:dug-out-the-miners"] },
        result: {
          text: "They judged you by how you had treated workers before, and settled for a longer lunch. Every late order was filled, to the amazement of the customers.",
          glory: { trade: 3 },
        },
        failure: {
          text: "You were kept at the gate for want of the correct hat, under Rule 88. The dispute petered out a costly month later.",
          credits: -0.5,
        },
      },
    ],
    default: "TALK",
  },
  {
    kind: "last-regiment",
    title: "Never stood down",
    about: "colony",
    when: ["homeworld"],
    once: true,
    text: "Surveyors in the mountains of {colony} have been challenged by a sentry. A regiment was posted there in a war three centuries ago, and nobody sent word that it had ended. The descendants have kept the pass, the drill and the buttons in perfect order. They have also kept the pay book, and their colonel would like to go through it with you.",
    choices: [
      {
        word: "PAY",
        text: "Pay three centuries of arrears, and take them on the strength.",
        cost: 3,
        result: {
          text: "The regiment was paid to the last coin and marched down through cheering crowds, with its grandmothers at the rear. Every soldier you have now believes in your word.",
          glory: { war: 9 },
          warriors: 3,
          remember: "paid-the-old-soldiers",
          news: "{name} has paid a regiment three hundred years late. Other creditors are said to be encouraged.",
        },
      },
      {
        word: "LAND",
        text: "Give them the mountain instead, and pay for a road to it.",
        cost: 1,
        result: {
          text: "The regiment took the mountain in full settlement, and a road was built up to it. The new town has the straightest streets on {colony}, and gets up at five.",
          glory: { building: 4 },
          settlers: 5,
        },
      },
      {
        word: "CONTINUE",
        text: "Tell them to carry on, and send historians dressed as inspectors.",
        result: {
          text: "The regiment saluted and went back to watching the pass. Your historians came home with three centuries of daily reports, nearly all of them reading 'Quiet'.",
          glory: { discovery: 2 },
        },
      },
    ],
    default: "CONTINUE",
  },
  {
    kind: "the-queue",
    title: "The great queue",
    about: "colony",
    when: ["populous"],
    text: "The queue at the housing office of {colony} is now four years long. It has its own shops, two schools and a newspaper, and places near the front are left in wills. Last week somebody reached the counter, was offered a flat, and declined to leave the neighbourhood. Governor {governor} points out that it is blocking the road to the spaceport.",
    choices: [
      {
        word: "BUILD",
        text: "Build homes for the whole queue, whatever it costs.",
        cost: 3.5,
        result: {
          text: "You built a city at {colony}, one house wide and thirty miles long, so that everyone could keep their neighbours. Architects come from far away to walk down it.",
          glory: { building: 10 },
          settlers: 10,
        },
      },
      {
        word: "LICENSE",
        text: "License its shops, and send the traffic round.",
        result: {
          text: "The queue was declared a market street. Its shopkeepers grumbled at the fees, but admitted that nowhere else offers such reliable passing trade.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "RECRUIT",
        text: "Put a recruiting desk at the front, and lose them as settlers.",
        needs: ["order"],
        result: {
          text: "The sign over the counter was changed overnight. Thousands enlisted sooner than lose their places, and the sergeants say that they never had recruits so good at waiting.",
          warriors: 4,
          glory: { war: 3 },
          settlers: -5,
        },
      },
    ],
    default: "LICENSE",
  },
  {
    kind: "night-shift",
    title: "The night shift",
    about: "colony",
    when: ["industrial"],
    once: true,
    text: "A factory at {colony} has been making something at night, after everyone has gone home. It began when a fitter mended the main lathe with a part bought from a dealer in Elder scrap. The thing is about as big as a cart, is three-quarters finished, and has no obvious front. The lathe has started leaving polite lists of the materials it needs.",
    choices: [
      {
        word: "SUPPLY",
        text: "Buy all that it asks for, and risk the factory.",
        cost: 2,
        throw: { need: 9, with: ["hulls", "society:industrial", "against:deed:broke-the-strike"] },
        result: {
          text: "The day shift stayed late to help, unasked, and the thing was finished. It unfolded into a teaching machine, gave one lesson in the Elders' science, and stopped for good.",
          advance: true,
          glory: { discovery: 5 },
        },
        failure: {
          text: "Nobody would stay late to help, and the lathe finished alone. The thing stood up, put the factory carefully inside itself, and left through the roof.",
          factories: -1,
          glory: { discovery: 2 },
        },
      },
      {
        word: "AUCTION",
        text: "Unplug the lathe, and auction the thing unfinished.",
        result: {
          text: "A collector bought the unfinished thing as sculpture. The lathe has gone back to making hinges, and the fitters say that its heart is not in them.",
          credits: 0.5,
          glory: { trade: 2 },
        },
      },
      {
        word: "REDIRECT",
        text: "Pay for steel, and slip your own drawings into its tray.",
        cost: 1,
        result: {
          text: "The lathe studied your drawings, corrected them in red, and built two factories' worth of machinery before it wore out. Its own work stands under a sheet.",
          factories: 2,
          glory: { building: 2 },
        },
      },
    ],
    default: "AUCTION",
  },
  {
    kind: "promoted-mascot",
    title: "The senior officer",
    about: "colony",
    when: ["garrison"],
    text: "The garrison of {colony} has a mascot, a bad-tempered local animal which by custom is promoted every year. Nobody allowed for how long they live. The commandant has just retired, and the animal is now the senior officer on the planet. The grand manoeuvres begin next week before invited observers, and the troops say that they have never had more confidence in the command.",
    choices: [
      {
        word: "COMMAND",
        text: "Let it lead the manoeuvres, and risk being laughed at.",
        throw: { need: 7, with: ["prowess", "deed:paid-the-old-soldiers"] },
        result: {
          text: "The general slept throughout, so the sergeants ran things. The troops, who think well of you, outdid themselves, and observers called it the finest handling of an army they had seen.",
          glory: { war: 5 },
        },
        failure: {
          text: "The general smelled something in a marsh, and the garrison of {colony} loyally followed. One company has resigned, and the observers took pictures.",
          glory: { war: -2 },
          warriors: -1,
        },
      },
      {
        word: "RETIRE",
        text: "Retire it with honours, and hand it to the naturalists.",
        result: {
          text: "The general retired to a paddock with a salute of nine guns. Naturalists who examined it report that it is of an unknown species, and still quite young.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "TOUR",
        text: "Pay to send it on tour, with your goods in the baggage.",
        needs: ["charm"],
        cost: 1,
        result: {
          text: "The general toured the trading ports in full uniform and bit two harbourmasters. Your goods now carry its portrait, and sell wherever it has been.",
          glory: { trade: 5 },
        },
      },
    ],
    default: "RETIRE",
  },
];
