import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const FRONTIER: Dilemma[] = [
  {
    kind: "right-of-way",
    title: "Right of way",
    about: "colony",
    when: ["outpost", "fertile"],
    text: "The high street of {colony} was laid along a strip of wonderfully flat, hard ground. Governor {governor} now knows what flattened it. Two million grazing animals, each the size of a shed, come this way every eleventh year, and the first of them is already standing outside the post office, waiting for it to move.",
    choices: [
      {
        word: "MOVE",
        text: "Pay to shift the town, and follow the herds to learn their ways.",
        cost: 1.5,
        result: {
          text: "The town was dragged aside on rollers and the herds took nine days to pass. Your naturalists went with them, and mapped every spring and shelter on the continent.",
          glory: { discovery: 6 },
          remember: "spared-the-herds",
        },
      },
      {
        word: "STAND",
        text: "Arm the settlers and turn the herds, or be trampled.",
        throw: { need: 8, with: ["prowess", "garrison"] },
        result: {
          text: "The line held, and the herds parted round the town like a river. The settlers who stood in front have kept their guns and formed companies.",
          glory: { war: 4 },
          warriors: 2,
        },
        failure: {
          text: "The herds did not notice that they were being opposed. Most of the defenders reached the cellars in time.",
          settlers: -10,
        },
      },
      {
        word: "DOORS",
        text: "Open every door, front and back, and wait on the roofs.",
        result: {
          text: "The herds walked through the town and out at the other side. What they left in the streets was bagged and sold to the farms.",
          credits: 0.5,
        },
      },
    ],
    default: "DOORS",
  },
  {
    kind: "wrong-crates",
    title: "The wrong crates",
    about: "colony",
    when: ["young"],
    text: "The settlers of {colony} have opened the last of their landing stores. The crates marked PUMPS hold a complete opera house, in numbered pieces, with nine hundred seats and a chandelier. Somewhere, presumably, a city is staring at some pumps. Governor {governor} reports that people are carrying water by bucket, and that several have begun to practise scales.",
    choices: [
      {
        word: "BUILD",
        text: "Put up the opera house, and pay for new pumps as well.",
        cost: 2,
        result: {
          text: "The opera house opened at {colony} before the first paved road. Families who had meant to give up and leave bought season tickets, and sent for their relations.",
          glory: { building: 6 },
          settlers: 10,
          news: "{name} has opened an opera house in a wilderness. Patrons are asked to bring a bucket.",
        },
      },
      {
        word: "SELL",
        text: "Sell it to a passing dealer, and disappoint the singers.",
        result: {
          text: "A dealer took the whole opera house, and paid in pumps and cash. The settlers kept back the chandelier, which now hangs in the grain store.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "ADAPT",
        text: "Pay your engineers to make machinery out of it.",
        needs: ["talent:engineering"],
        cost: 0.5,
        result: {
          text: "The stage lifts became a factory and the organ became a waterworks. Both run well, though the whole town can hear in which key anyone is washing.",
          factories: 2,
        },
      },
    ],
    default: "SELL",
  },
  {
    kind: "long-winter",
    title: "Forty days short",
    about: "colony",
    when: ["outpost", "harsh"],
    text: "The bad season at {colony} has outlasted the almanac, and the stores will run out forty days before it ends. The quartermaster has known for months, and kept up morale by filling the back rows of sacks with gravel. Governor {governor} found out by trying to make porridge. The wild herds get through this season somewhere, but nobody has seen where.",
    choices: [
      {
        word: "RATION",
        text: "Halve the rations under guard, and let those who must leave go.",
        result: {
          text: "Nobody starved at {colony}, though some families left by the first passage out. The volunteers who guarded the sacks came out of it a disciplined company.",
          settlers: -5,
          warriors: 1,
          glory: { war: 1 },
        },
      },
      {
        word: "BUY",
        text: "Buy grain from free traders, who know exactly how hungry you are.",
        cost: 1.5,
        result: {
          text: "The grain reached {colony} with two days to spare. You paid without haggling, and free traders now speak of you with something close to love.",
          glory: { trade: 5 },
        },
      },
      {
        word: "TRACK",
        text: "Send the strongest settlers into the storms after the herds.",
        throw: { need: 8, with: ["senses:keen", "deed:spared-the-herds"] },
        result: {
          text: "The tracks led to a warm valley under the cloud, full of things to eat. The whole colony sat out the season there, and has grown since.",
          glory: { discovery: 4 },
          settlers: 10,
        },
        failure: {
          text: "The storms covered the tracks, and then many of the trackers. Those who stayed at {colony} got through on the rations that were left unclaimed.",
          settlers: -10,
        },
      },
    ],
    default: "RATION",
  },
  {
    kind: "knocking-below",
    title: "Knocking from below",
    about: "colony",
    when: ["outpost", "ores"],
    text: "A fall in the deep mine at {colony} has shut in nineteen miners. They are knocking on a pipe, and their last message was a query about overtime. The sure way to them goes straight through the main winding engine and will flood the richest seam. The other way is an old natural passage that nobody has ever followed to its end.",
    choices: [
      {
        word: "DIG",
        text: "Cut straight down, and give up the richest seam.",
        result: {
          text: "All nineteen came up alive, and the seam flooded behind them. You paid the overtime. Every workshop you own has heard about it, and will remember.",
          credits: -0.5,
          glory: { building: 2 },
          remember: "dug-out-the-miners",
        },
      },
      {
        word: "PASSAGE",
        text: "Try the unknown passage, and stake their lives on it.",
        throw: { need: 8, with: ["senses:keen", "advance:dowsing-rod"] },
        result: {
          text: "The passage ran through a cavern of crystals as tall as masts, and came out behind the miners. All nineteen walked home, with samples.",
          glory: { discovery: 4 },
          credits: 1,
        },
        failure: {
          text: "The passage ended in solid rock, and on the sixth day the knocking stopped. Many mining families have left {colony}.",
          settlers: -10,
          glory: { building: -1 },
        },
      },
      {
        word: "BLAST",
        text: "Pay for your gunners to burn a shaft, very carefully.",
        needs: ["weapons"],
        cost: 1,
        result: {
          text: "Your gunners burned a hole one miner wide through half a mile of rock. Nineteen came up it, slightly singed, and the gunnery school now teaches the shot.",
          glory: { war: 3 },
          research: { weapons: 1 },
        },
      },
    ],
    default: "DIG",
  },
  {
    kind: "ground-rent",
    title: "The ground rent",
    about: "colony",
    when: ["subjects"],
    text: "The oldest of your subjects at {colony} has called on Governor {governor} with a knotted cord eleven yards long. It is a bill. Her people do not consider that they are ruled by the {people}; they consider that they have lodgers, and the rent is overdue. She adds that there is a rule about noise after dark.",
    choices: [
      {
        word: "PAY",
        text: "Pay the arrears in full, and ask for a proper lease.",
        cost: 1.5,
        result: {
          text: "You paid the rent at {colony}, and were given a short cord as a receipt. Markets that had always been shut when your people called turned out to be open.",
          glory: { trade: 6 },
          remember: "paid-the-ground-rent",
        },
      },
      {
        word: "PARADE",
        text: "Answer with a military parade, after dark, and lose some goodwill.",
        result: {
          text: "The militia marched past with drums until midnight, and nobody at {colony} now doubts who has the guns. The old landlady watched to the end, and tied another knot.",
          glory: { war: 3, trade: -1 },
          warriors: 1,
        },
      },
      {
        word: "FILE",
        text: "Thank her, and send the cord away to be studied.",
        result: {
          text: "Your scholars found that the cord lists earlier lodgers too, going back four thousand years. None of them paid either, and none of them is still here.",
          glory: { discovery: 2 },
        },
      },
    ],
    default: "FILE",
  },
  {
    kind: "borrowed-god",
    title: "A god in the way",
    about: "colony",
    when: ["subjects"],
    text: "Your subjects at {colony} have a god, who is a grey boulder and travels about a yard a year. Nobody has ever seen it move. It has now reached the edge of the landing field, and is heading for the fuel tanks. Its priests are sympathetic, but say that it has been going that way for a long time and must have its reasons.",
    choices: [
      {
        word: "REBUILD",
        text: "Build a bigger landing field elsewhere, at your own expense.",
        cost: 2,
        result: {
          text: "The new field at {colony} was built with the willing help of the whole congregation, who added a workshop. The god appears to have turned slightly towards it.",
          glory: { building: 6 },
          factories: 1,
        },
      },
      {
        word: "FENCE",
        text: "Move only the tanks, and charge visitors to watch.",
        result: {
          text: "The tanks were moved and benches put out. Visitors now pay to sit all day in front of a boulder, and many say that they saw something.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "LOOK",
        text: "As a tenant in good standing, pay the priests for a look underneath.",
        needs: ["deed:paid-the-ground-rent"],
        cost: 1,
        result: {
          text: "The priests let a paying tenant lift one edge. The god proved to be an Elder survey machine, still at work, and its notes included a nearby star.",
          glory: { discovery: 5 },
          rumour: true,
        },
      },
    ],
    default: "FENCE",
  },
  {
    kind: "small-republic",
    title: "A very small republic",
    about: "colony",
    when: ["outpost"],
    text: "The eleven staff of a weather station on {colony} have declared independence. They have a flag, an anthem and a navy, which is a raft. Their president writes that forecasts will henceforth be treated as exports. Governor {governor} would find it funnier if the forecasts were not so good, and if two villages had not asked for copies of the constitution.",
    choices: [
      {
        word: "INVADE",
        text: "Pay for a proper invasion, as practice for the militia.",
        cost: 1,
        result: {
          text: "The republic fell in eight minutes, without injury, to a landing so well drilled that it has gone into the manuals. The navy was scuttled by its own admiral.",
          glory: { war: 4 },
          warriors: 2,
        },
      },
      {
        word: "TREAT",
        text: "Recognise the republic and bargain with it, hoping nobody copies it.",
        throw: { need: 7, with: ["charm", "society:mercantile"] },
        result: {
          text: "You signed a treaty with eleven people. Half the traders in the region have since registered their ships under its flag, and you take a share of the fees.",
          glory: { trade: 4 },
          credits: 1,
          news: "{name} has exchanged ambassadors with a nation of eleven. It is now a nation of ten.",
        },
        failure: {
          text: "By the end of the month {colony} had fourteen republics and a grand duchy. They were all coaxed back, but none had paid any tax.",
          credits: -1,
        },
      },
      {
        word: "WAIT",
        text: "Go on sending their wages, and wait for them to quarrel.",
        result: {
          text: "The republic split over the washing-up and asked to be annexed. While it lasted it had nothing to do but science, and published a fine atlas of storms.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "WAIT",
  },
  {
    kind: "first-born",
    title: "What the children hear",
    about: "colony",
    when: ["young"],
    text: "The first children born at {colony} all stop what they are doing at the same moment each afternoon, turn to face north, and laugh. They are otherwise perfectly well. The doctor has tried keeping them in separate cellars, with no clocks, and it makes no difference. Some parents want to leave. Others only want to know what the joke is.",
    choices: [
      {
        word: "NORTH",
        text: "Pay for an expedition northwards, which may find nothing.",
        cost: 0.5,
        throw: { need: 8, with: ["society:scholarly", "talent:telepathy", "singer"] },
        result: {
          text: "The expedition found an Elder mast in the far north, sending on a pitch that only the very young can hear. It seems to have been a nursery, and the joke is a star's name.",
          glory: { discovery: 5 },
          rumour: true,
        },
        failure: {
          text: "The expedition walked north until there was no more of it, and found nothing. That afternoon the children laughed for rather longer, and some families packed.",
          settlers: -5,
        },
      },
      {
        word: "SCHOOL",
        text: "Build a fine school, with playtime at that hour, to reassure the parents.",
        cost: 1.5,
        result: {
          text: "The school at {colony} was built with its playground on the north side. The place has gained a name for happy children, and families have come to join it.",
          glory: { building: 4 },
          settlers: 10,
        },
      },
      {
        word: "NOTE",
        text: "Have the doctor keep notes, and otherwise let it be.",
        result: {
          text: "The doctor wrote a short paper on the children of {colony}. The parents got used to it, and now set their clocks by the laughing.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "NOTE",
  },
  {
    kind: "retired-pirates",
    title: "Quiet new neighbours",
    about: "colony",
    when: ["outpost"],
    text: "Sixty elderly strangers have bought land at {colony}, paying in the coin of nine different realms, some of it scorched. They say that they were in shipping. They grow excellent marrows, and when a door banged at the produce show all sixty were behind cover in a second. An insurers' agent has now arrived with sixty warrants and a reward.",
    choices: [
      {
        word: "ENLIST",
        text: "Pay off the insurers, and have the old pirates drill your militia.",
        cost: 2,
        result: {
          text: "You settled the claims, and the old pirates took the militia of {colony} in hand. It now marches very badly and has not lost an exercise since.",
          glory: { war: 6 },
          warriors: 3,
        },
      },
      {
        word: "SURRENDER",
        text: "Hand them over for the reward, and lose their farms.",
        result: {
          text: "The sixty went quietly, leaving notes about watering. The insurers paid the reward and commended you to their friends, but the farms stood empty and some neighbours left too.",
          credits: 1,
          glory: { trade: 2 },
          settlers: -5,
        },
      },
      {
        word: "MISLAY",
        text: "Mislay the warrants until the agent gives up.",
        result: {
          text: "The agent waited three weeks and went home. Next morning Governor {governor} found a marrow on the step, with a page from a very private star chart inside it.",
          rumour: true,
        },
      },
    ],
    default: "MISLAY",
  },
];
