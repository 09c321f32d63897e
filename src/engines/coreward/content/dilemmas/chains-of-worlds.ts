import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

export const CHAINS_OF_WORLDS: Dilemma[] = [
  {
    kind: "walking-hill-noticed",
    title: "The hill is nearer",
    about: "colony",
    when: ["not:young"],
    once: true,
    text: "Three surveyors on {colony} have been dismissed for putting the same hill in the wrong place, and {governor} now wishes to apologise to them. The hill is moving. It makes about forty metres a day, with a shepherd's hut on top, and leaves a polished track full of crushed ore. Ruled forward on the map, the track goes through the middle of the chief town.",
    choices: [
      {
        word: "CAMP",
        text: "Put the three surveyors on top, to learn what it is.",
        result: {
          text: "The surveyors found that the hill is warm, and has a pulse every nine hours. Twice a day it gives a long, low note, and then seems to listen.",
          glory: { discovery: 3 },
          remember: "listened-to-the-hill",
          next: { kind: "walking-hill-arrives", after: 3 },
        },
      },
      {
        word: "GLEAN",
        text: "Follow it with carts, and worry about the town later.",
        result: {
          text: "The ore came ready crushed, and sold well. The carters took to putting the best rocks in front of the hill, which has begun to slow down when it sees them coming.",
          glory: { trade: 3 },
          remember: "fed-the-hill",
          next: { kind: "walking-hill-arrives", after: 3 },
        },
      },
      {
        word: "QUARRY",
        text: "Quarry it away before it gets here, whatever it may be.",
        result: {
          text: "It stopped on the third day of blasting, and gave stone enough for two factories. That night a long, low note came from under the town. It has not been explained.",
          factories: 2,
        },
      },
    ],
    default: "CAMP",
  },
  {
    kind: "walking-hill-arrives",
    title: "The hill at the gate",
    about: "colony",
    follows: true,
    text: "The walking hill of {colony} has reached the edge of town and eaten the bus shelter. It is plainly alive, and plainly in a hurry, as hills go. Six streets lie in its way. The householders want it shelled, the gunners would like the practice, and {governor} has worked out that the houses could be put on rollers, if everyone were willing to live for a while at a different address each day.",
    choices: [
      {
        word: "ROLLERS",
        text: "Roll six streets out of its way, and put up with the complaints.",
        result: {
          text: "Six streets were drawn aside like curtains, and the hill went through with a metre to spare. Several households preferred their new neighbours and have stayed where they were put.",
          glory: { building: 3 },
          next: { kind: "walking-hill-meets", after: 2 },
        },
      },
      {
        word: "HERD",
        text: "Steer it round by gunfire; a miss will hit the works.",
        throw: { need: 8, with: ["garrison", "weapons", "deed:listened-to-the-hill"] },
        result: {
          text: "The gunners walked it round three sides of the town without chipping it, and are now the best you have. It turned back towards the centre by way of the park.",
          glory: { war: 4 },
          warriors: 2,
          next: { kind: "walking-hill-meets", after: 2 },
        },
        failure: {
          text: "The hill shied at the first salvo and sat on a factory. When it had collected itself it went on towards the centre, as before.",
          factories: -1,
          next: { kind: "walking-hill-meets", after: 2 },
        },
      },
    ],
    default: "ROLLERS",
  },
  {
    kind: "walking-hill-meets",
    title: "The other hill",
    about: "colony",
    follows: true,
    text: "The walking hill has stopped in the middle of {colony}'s chief town, and is leaning on Government Hill. Yesterday Government Hill leaned back. The surveyors think that the two meet every twenty thousand years, and that yours has been waiting here, under the residence, the law courts and the mint. Both now show signs of wanting to leave together. {governor}'s ink has begun to slide along the desk.",
    choices: [
      {
        word: "RIDE",
        text: "Brace the buildings, and let the government go where the hills go.",
        throw: { need: 8, with: ["hulls", "industrial", "deed:listened-to-the-hill"] },
        result: {
          text: "The hills set off side by side with the government on top, and not a window broke. It will visit every district once in sixty years. A very small hill has been seen following.",
          glory: { building: 9 },
          news: "{name} now has a seat of government that tours the provinces by itself, at forty metres a day.",
        },
        failure: {
          text: "The hills set off, and the mint slid down the back of one and through a factory. {governor} got out with the seal and one slipper.",
          factories: -1,
        },
      },
      {
        word: "CLEAR",
        text: "Move the government into tents, and watch the hills go.",
        result: {
          text: "The town turned out to see them off, and was still waving a week later. In the hollow where Government Hill had been, the surveyors found nine warm boulders, which they are keeping under blankets.",
          glory: { discovery: 6 },
        },
      },
      {
        word: "STABLE",
        text: "Have the carters buy in the best rock, and tempt both to stay.",
        needs: ["deed:fed-the-hill"],
        cost: 1.5,
        result: {
          text: "The hills knew the carters, and settled down. They take in rough rock at one end and leave graded ore at the other. Buyers are not told the details of the process.",
          glory: { trade: 7 },
          factories: 2,
        },
      },
    ],
    default: "CLEAR",
  },

  {
    kind: "washer-bank-opens",
    title: "The playground bank",
    about: "colony",
    when: ["not:young"],
    once: true,
    text: "The schoolchildren of {colony} have a currency of their own. It is made of tap washers, and each can be exchanged on demand for one pudding. It has never been devalued, and the shops have begun to prefer it to yours. The bank is a lunch box, kept by a nine-year-old called Wick. {governor}, who went to have a stern word, was refused a loan.",
    choices: [
      {
        word: "CHARTER",
        text: "Give the bank a charter, and let the washers circulate.",
        result: {
          text: "Wick read the charter twice, corrected the interest and signed. Trade has never been brisker, although the bank shuts at bedtime and every tap in town drips.",
          glory: { trade: 3 },
          remember: "chartered-the-lunch-box",
          next: { kind: "washer-bank-run", after: 3 },
        },
      },
      {
        word: "BORROW",
        text: "Apply again for that loan, and build with it.",
        result: {
          text: "{governor} was made to say please, and got enough for a waterworks. Wick inspects it on the way to school. The debt stands at ninety thousand puddings.",
          glory: { building: 3 },
          next: { kind: "washer-bank-run", after: 3 },
        },
      },
      {
        word: "SEIZE",
        text: "Confiscate the lunch box, and be remembered for it.",
        result: {
          text: "The lunch box held title to a surprising part of the town, which went to your treasury. Some families have left, saying that it is no place to bring up a banker.",
          credits: 3,
          settlers: -5,
        },
      },
    ],
    default: "CHARTER",
  },
  {
    kind: "washer-bank-run",
    title: "A run on puddings",
    about: "colony",
    follows: true,
    text: "Somebody has landed six crates of forged washers on {colony}, where the children's pudding-backed money now pays for everything. The queue outside the school goes twice round the yard. Wick, the banker, has four hundred puddings to meet claims for two hundred thousand, and is paying them out very slowly, with a small spoon, to gain time. The forgers are thought to be still in the hills, and armed.",
    choices: [
      {
        word: "COOK",
        text: "Turn every works over to pudding, and honour each washer.",
        result: {
          text: "The foundry steamed puddings for three days. By the second, the sight of one made depositors feel unwell, and they begged to have their washers back. The bank held.",
          glory: { trade: 3 },
          next: { kind: "washer-bank-closes", after: 3 },
        },
      },
      {
        word: "HUNT",
        text: "Send the militia after the forgers, and stand the loss if they escape.",
        throw: { need: 8, with: ["garrison", "prowess"] },
        result: {
          text: "The militia stormed the forgers' cave, guided by children who had always known where it was. The gang's guns went to the armoury, and the queue went home.",
          glory: { war: 4 },
          warriors: 2,
          remember: "caught-the-forgers",
          next: { kind: "washer-bank-closes", after: 3 },
        },
        failure: {
          text: "The forgers got away, and your treasury had to make good the puddings. The bank survived. Wick sent the militia a note, marked three out of ten.",
          credits: -1,
          next: { kind: "washer-bank-closes", after: 3 },
        },
      },
    ],
    default: "COOK",
  },
  {
    kind: "washer-bank-closes",
    title: "The banker turns ten",
    about: "colony",
    follows: true,
    text: "Wick, who brought the washer bank of {colony} through the great pudding run, has turned ten and lost interest. Wick now likes beetles. The lunch box has been left on {governor}'s desk, with the accounts in crayon, correct to the last spoonful, and a note: 'It only works if you always give them the pudding.' It holds the soundest money in this part of the galaxy, and somebody must decide what becomes of it.",
    choices: [
      {
        word: "SPEND",
        text: "Wind up the bank, and build schools with what is left.",
        result: {
          text: "Every washer was redeemed, and went back into a tap. The surplus built eleven schools and a beetle house. For the first time in months, nothing on {colony} drips.",
          glory: { building: 5 },
          settlers: 5,
        },
      },
      {
        word: "LAUNCH",
        text: "Offer the washer to other worlds, with a new child in charge.",
        throw: { need: 9, with: ["charm", "rich", "deed:chartered-the-lunch-box"] },
        result: {
          text: "Twenty ports now settle their debts in washers. By statute the head of the bank must be under ten, and any admiral or ambassador who asks is given a pudding.",
          glory: { trade: 9 },
          credits: 1,
          news: "The soundest money in the galaxy is now issued under {name}, from a lunch box. It is backed by pudding.",
        },
        failure: {
          text: "The new banker was seven, and ate the reserves. You paid off the depositors yourself. Wick, asked to comment, showed the reporters a beetle.",
          credits: -1,
        },
      },
      {
        word: "BOUNTY",
        text: "Pardon the captured forgers, and fund them to hunt down other gangs.",
        needs: ["deed:caught-the-forgers"],
        cost: 1,
        result: {
          text: "The forgers knew every den in the region, and led the militia to each. The new corps is paid from the lunch box, wears a washer as its badge, and is not laughed at twice.",
          glory: { war: 7 },
          warriors: 3,
        },
      },
    ],
    default: "SPEND",
  },

  {
    kind: "the-fallen-named",
    title: "The wrong names",
    about: "colony",
    when: ["not:young"],
    once: true,
    text: "The new memorial on {colony} has been unveiled. The mason was sent the wrong list, and under THEY GAVE EVERYTHING has carved the names of the two hundred people who paid for it. They were all at the ceremony, and some were moved. The registrar, who goes by what is written in stone, has struck them off as dead. {governor} is on the third row and asks for instructions.",
    choices: [
      {
        word: "LEAVE",
        text: "Let them stay dead for now, and see what they do with it.",
        result: {
          text: "The dead cannot be taxed or sued, and within the week they had opened forty businesses. They call themselves the Fallen, and lunch together at the memorial.",
          glory: { trade: 3 },
          remember: "let-the-fallen-trade",
          next: { kind: "the-fallen-thrive", after: 2 },
        },
      },
      {
        word: "MUSTER",
        text: "Rule that war heroes must at least learn to drill.",
        result: {
          text: "The Fallen, as they call themselves, turned out grumbling on the square. They are mostly shopkeepers, but having seen it in stone they feel that they have something to live up to.",
          glory: { war: 3 },
          remember: "drilled-the-fallen",
          next: { kind: "the-fallen-thrive", after: 2 },
        },
      },
      {
        word: "RECUT",
        text: "Pay to have the stone recut, and bring them back to life.",
        cost: 0.5,
        result: {
          text: "The stone was recut, and is much admired. The registrar could only restore the two hundred by entering them as births, so that each has been sent a small blanket.",
          glory: { building: 4 },
        },
      },
    ],
    default: "LEAVE",
  },
  {
    kind: "the-fallen-thrive",
    title: "A waiting list to die",
    about: "colony",
    follows: true,
    text: "The Fallen of {colony}, who were declared dead by a mason's mistake, have never been so well. They have given up work that they hated and said things that they had been meaning to say. Three have married their own widows. Now nine hundred more have applied to be carved on the memorial, and the mason is taking bribes. {governor}, who is still dead, wonders whether there ought to be some sort of test.",
    choices: [
      {
        word: "WALL",
        text: "Carve anyone who first gives a month to building the town wall.",
        result: {
          text: "The wall went up in record time, and the names run along the inside. Those who finished their month lay down for a moment, for form's sake, and then went to lunch.",
          glory: { building: 3 },
          remember: "walled-the-town",
          next: { kind: "the-fallen-stand", after: 3 },
        },
      },
      {
        word: "WASTES",
        text: "Carve only those who cross the unmapped wastes; some may really die.",
        throw: { need: 7, with: ["order", "against:harsh"] },
        result: {
          text: "They all came back, thinner, with maps of country that nobody had troubled to look at. They were declared dead on the steps of the memorial, to loud cheers.",
          glory: { discovery: 4 },
          research: { hulls: 0.5 },
          next: { kind: "the-fallen-stand", after: 3 },
        },
        failure: {
          text: "The weather turned, and many who had gone along to watch did not come back. The mason carved those names on the other side, and would take no money.",
          settlers: -5,
          next: { kind: "the-fallen-stand", after: 3 },
        },
      },
    ],
    default: "WALL",
  },
  {
    kind: "the-fallen-stand",
    title: "The Fallen fall in",
    about: "colony",
    follows: true,
    text: "A band of freebooters has landed on {colony}, and gives the chief town until the week's end to pay. This morning, unasked, the Fallen formed up under the memorial that named them dead by mistake. They have shovels, sporting guns and a flask each. {governor} says that they have talked it over. They have had the credit for giving everything for some time now, and feel that it is only fair.",
    choices: [
      {
        word: "MARCH",
        text: "Let the Fallen march, though the stone may come true.",
        throw: { need: 9, with: ["garrison", "deed:drilled-the-fallen", "deed:walled-the-town"] },
        result: {
          text: "The freebooters had looked up the defenders and found every one already dead. When they came on through the mist, by name, the enemy ran. All came home. The mason has added two words: NOT YET.",
          glory: { war: 9 },
          warriors: 3,
          news: "Freebooters who attacked a world of {name} have been routed by the people on its war memorial.",
        },
        failure: {
          text: "They held the road all day, and the freebooters gave it up as too dear. Many did not come back to lunch. The memorial needed no alteration.",
          glory: { war: 3 },
          settlers: -10,
        },
      },
      {
        word: "DIG",
        text: "Forbid it, and have them dig the whole town underground instead.",
        result: {
          text: "The freebooters found an empty town and a list of its dead, suspected plague, and left. The tunnels have been kept as a second storey downwards. The Fallen are privately relieved.",
          glory: { building: 5 },
        },
      },
      {
        word: "BUY",
        text: "Stake the Fallen's businesses to buy the freebooters out.",
        needs: ["deed:let-the-fallen-trade"],
        cost: 1,
        result: {
          text: "The Fallen went out with a contract instead, and explained the tax position. The freebooters are now carved on the back of the memorial, and run a very successful haulage firm.",
          glory: { trade: 7 },
          settlers: 5,
        },
      },
    ],
    default: "DIG",
  },
];
