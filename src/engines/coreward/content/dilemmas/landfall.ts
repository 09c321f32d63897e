import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** What a crew finds on the worlds below. */
export const LANDFALL: Dilemma[] = [
  {
    kind: "plea-for-a-god",
    title: "A vacancy for a god",
    about: "ship",
    when: ["at-natives"],
    text: "The people of {star} have spelt out a plea to {ship} in bonfires. Their god has not been seen for three hundred years, and there is a backlog: eleven thousand lawsuits, a war that cannot end without a ruling, and a couple still waiting to name a baby, who has since died of old age. They know that {captain} is not a god. They only need somebody to wear the hat.",
    choices: [
      {
        word: "HAT",
        text: "Wear the hat and take the fees, though it will be remembered.",
        result: {
          text: "{captain} ended the war before lunch and named the baby after it. The fees were handsome, but the children, who were not told, have started praying to {ship}.",
          credits: 1,
          glory: { war: 2, discovery: -1 },
          remember: "posed-as-a-god",
        },
      },
      {
        word: "COURTS",
        text: "Pay for a courthouse, and teach them to judge for themselves.",
        cost: 1,
        result: {
          text: "The first jury sat for a week and reached a verdict that annoyed everybody equally. They are enormously proud. The hat has been given a seat at the back.",
          glory: { building: 5 },
        },
      },
      {
        word: "DECLINE",
        text: "Decline the post, and ask to read the files.",
        result: {
          text: "The people took the refusal well, being used to it. Three centuries of their quarrels have been copied, and make the fullest account of any such people yet.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "SPEAK",
        text: "Hear all eleven thousand cases through the speaking stone, without sleep.",
        needs: ["advance:speaking-stone"],
        result: {
          text: "With the stone, it came out that most of the suits turned on one misheard word. The markets have reopened after three centuries, and the crew are hoarse and cross.",
          glory: { trade: 5 },
          morale: -1,
        },
      },
    ],
    default: "DECLINE",
  },
  {
    kind: "counting-rhyme",
    title: "The last who knows it",
    about: "ship",
    when: ["at-natives"],
    once: true,
    text: "The oldest person at {star} is dying, and is the last to know a skipping rhyme that the computer says is in the Elders' tongue. The young will not learn it, because it takes two days and has actions. She will teach anybody who can keep up. Her family ask whether the strangers might bring a doctor instead, and let her rest.",
    choices: [
      {
        word: "LEARN",
        text: "Send the crew to learn it, actions and all, until they drop.",
        throw: { need: 10, with: ["liaison", "singer", "advance:speaking-stone"] },
        result: {
          text: "{hand} got through it on the second night without a slip. The old one said that it was a bit flat, and died content. It is a verse of the Song.",
          verse: true,
          glory: { discovery: 2 },
        },
        failure: {
          text: "The crew gave out in the ninth hour, with sprains. The old one finished alone, called them weaklings, and felt so much better that she has put off dying.",
          wounds: 2,
        },
      },
      {
        word: "DOCTOR",
        text: "Pay for medicines, and leave the village a clinic.",
        cost: 0.5,
        result: {
          text: "The old one died comfortably, complaining of the fuss. The clinic has her name over the door, and the children skip outside it to something much shorter.",
          glory: { building: 3 },
        },
      },
      {
        word: "RECORD",
        text: "Leave a recorder by the bed, and take what comes.",
        result: {
          text: "The recorder caught a tenth of the rhyme, without the actions, and a great deal about the neighbours. Linguists are pleased with both, and want more.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "RECORD",
  },
  {
    kind: "sealed-door",
    title: "The door with a mat",
    about: "ship",
    when: ["at-ruin", "party-down"],
    once: true,
    text: "Deep in the ruin at {star} the party has come to a sealed door, forty feet high, with a mat in front of it. The mat is the only thing in the place with no dust on it. There is no handle, only a worn patch at about the height where one would knock. {hand} has looked under the mat, and found the outline of a key.",
    choices: [
      {
        word: "KNOCK",
        text: "Knock, and be judged by whatever keeps the mat clean.",
        throw: { need: 10, with: ["science", "deed:learnt-the-knocking", "against:deed:robbed-a-grave"] },
        result: {
          text: "The door wanted the knock that haunts ships' hulls, and callers who rob no graves. It was satisfied. In the empty room beyond, something sang one verse and said goodnight.",
          verse: true,
          glory: { discovery: 2 },
        },
        failure: {
          text: "The door listened for the right knock, and sniffed for grave goods. It did not care for what it found, and the mat threw the party down the passage.",
          wounds: 2,
        },
      },
      {
        word: "BLAST",
        text: "Blow a hole in the wall beside it, and mind the roof.",
        result: {
          text: "The wall was only plaster, and so was the ceiling. The party dug itself out into an Elder guardroom, and left with the one thing in the rack.",
          research: { weapons: 1 },
          glory: { war: 2 },
          wounds: 3,
        },
      },
      {
        word: "MAT",
        text: "Leave the door alone, and take the mat.",
        result: {
          text: "The mat sheds dirt of every kind, and a manufacturer has paid for a corner of it. As the party left, the door was heard to sigh.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
    ],
    default: "MAT",
  },
  {
    kind: "running-works",
    title: "Still in production",
    about: "ship",
    when: ["at-ruin"],
    text: "One machine in the ruin at {star} is still running. Every nine minutes it makes a small, perfect, curved bracket, and drops it on a heap that can be seen from orbit. Nobody knows what the brackets were for. They cannot be cut, melted or bent. There is a large switch on the side, and {hand} feels strongly that the poor thing has done enough.",
    choices: [
      {
        word: "SELL",
        text: "Sell the rights to the heap, and leave it running.",
        result: {
          text: "The brackets are being sold as doorstops, earrings and a cure for damp. The machine has speeded up slightly, now that somebody is taking them.",
          credits: 0.5,
          glory: { trade: 2 },
        },
      },
      {
        word: "STOP",
        text: "Throw the switch, and look inside while it is still hot.",
        result: {
          text: "The machine finished its bracket and stopped. The crew were scorched getting in, but saw how the metal is woven, and felt that they had done a kindness.",
          research: { hulls: 1 },
          morale: 1,
          wounds: 1,
        },
      },
      {
        word: "FIT",
        text: "Pay mathematicians to find what the brackets make when joined.",
        cost: 0.5,
        throw: { need: 8, with: ["science", "advance:automation", "body:three-sided"] },
        result: {
          text: "Nine thousand brackets, joined without a single bolt, make a house. It is warm, dry and indestructible, and there are enough in the heap for a nation.",
          glory: { building: 4, discovery: 1 },
        },
        failure: {
          text: "The mathematicians proved that the brackets, correctly joined, make a larger bracket. They consider this a beautiful result, and have asked for more money.",
          glory: { discovery: 1 },
        },
      },
    ],
    default: "SELL",
  },
  {
    kind: "mimic-herd",
    title: "The sincerest form",
    about: "ship",
    when: ["at-life"],
    text: "The animals of {star} copy things. Since the first probe from {ship} came down, a whole herd has grown aerials, and one has a serial number. This morning a large bull rose three feet off the ground on a jet of marsh gas. They have now noticed the probe's cutting laser, and are standing round it in a ring, concentrating.",
    choices: [
      {
        word: "RECALL",
        text: "Fetch the probe back before they learn any more.",
        result: {
          text: "The probe was fetched away, and so were two others that turned out to be calves. They were put back. The herd's aerials are already drooping.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "ARM",
        text: "Show them the laser working, and see how they improve it.",
        result: {
          text: "Within a week they had grown a better laser than yours, out of horn. The observers brought back drawings and burns. The local predators are in difficulties.",
          research: { weapons: 1 },
          glory: { war: 2 },
          wounds: 3,
        },
      },
      {
        word: "TAME",
        text: "Go among them and teach them ploughs, at the risk of trampling.",
        throw: { need: 8, with: ["survival", "deed:saved-the-calf"] },
        result: {
          text: "The crew lowed as one does to a lost grazer calf, and the herd came. It has since grown ploughshares, and one old cow is most of a windmill.",
          glory: { building: 4 },
        },
        failure: {
          text: "It would have taken somebody used to leading calves home. The herd copied the crew's running away, caught up, and went over the top of them.",
          wounds: 3,
        },
      },
    ],
    default: "RECALL",
  },
  {
    kind: "perfect-plain",
    title: "Not a mark on it",
    about: "ship",
    when: ["at-barren"],
    text: "The dead world at {star} has a plain of dust a thousand miles wide on which nothing has ever happened. There is not one crater. The ship's scientist says that the odds against this are the most interesting thing in the sector. The purser says that it can be seen from three shipping lanes, and that a soap maker would pay to have a name written on it.",
    choices: [
      {
        word: "SOAP",
        text: "Write the advertisement, and let the scholars howl.",
        result: {
          text: "The letters are ninety miles high and will last for a billion years. The soap is being discontinued in the spring, but the maker paid promptly.",
          credits: 1,
          glory: { trade: 3, discovery: -2 },
        },
      },
      {
        word: "WATCH",
        text: "Leave it untouched, and watch for a week.",
        result: {
          text: "Nothing happened for six days. On the seventh a meteor came straight down at the plain, slowed, and went round. The scientist has not slept since.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "SHOOT",
        text: "Throw rocks at it, and find out what throws them back.",
        throw: { need: 8, with: ["recon", "armed", "weapons"] },
        result: {
          text: "The ninth rock showed where the field comes from, and how it turns a shot. Your gunners have filled a notebook. The plain is still unmarked.",
          research: { hulls: 1 },
          glory: { war: 4 },
        },
        failure: {
          text: "Every rock came back, in order, at the speed at which it was sent. The last had been wiped clean, and took off the sensor mast.",
          damage: "sensors",
        },
      },
    ],
    default: "WATCH",
  },
  {
    kind: "elders-question",
    title: "One question each",
    about: "ship",
    when: ["at-elders"],
    text: "An Elder at {star} has noticed {ship}, in the way that one notices a moth, and will answer one question. It warns that the last visitors asked whether it really meant only one. In return it will put a question of its own, and it dislikes anybody who has been passing for a god. The crew have been up all night, and have got their list down to three.",
    choices: [
      {
        word: "WHY",
        text: "Ask why the Elders left, and face its question in return.",
        throw: { need: 8, with: ["liaison", "singer", "against:deed:posed-as-a-god"] },
        result: {
          text: "It said that they had only popped out. Then it asked whether you had ever played the god, and accepted the answer. Philosophers have been given the year off.",
          glory: { discovery: 5 },
          news: "A captain of {name} has asked an Elder why they all left. It seems that they only popped out.",
        },
        failure: {
          text: 'It asked first whether your kind ever play the god, and watched {captain} answer. Then it said "Quite", and every one of the crew felt about an inch high.',
          morale: -2,
        },
      },
      {
        word: "WIN",
        text: "Ask how to win a war, though the answer may be unwelcome.",
        result: {
          text: "It explained, in four sentences. The method is certain to work, and those of the crew who understood it have been off their food ever since.",
          glory: { war: 4 },
          morale: -1,
        },
      },
      {
        word: "WHERE",
        text: "Ask only whether there is anywhere worth seeing nearby.",
        result: {
          text: "The Elder brightened, and gave directions for an hour, mostly by way of stars that have since burnt out. One of the places is still there.",
          rumour: true,
          glory: { discovery: 1 },
        },
      },
    ],
    default: "WHERE",
  },
  {
    kind: "war-of-gifts",
    title: "A dreadful generosity",
    about: "ship",
    when: ["at-starfarers"],
    text: "The starfarers of {star} have sent {ship} a gift: a jewelled clock the size of a bed. The phrase book explains that this is how they make war. The other side must send back something better, and so on until one is ruined. They have beggared four empires in this way, and are thought a delightful people. A second, larger parcel is being wrapped.",
    choices: [
      {
        word: "OUTDO",
        text: "Send back something ruinously splendid.",
        cost: 2,
        result: {
          text: "Your gift was so fine that their admiral fainted. They surrendered the same evening, and it counts as a conquest in their histories and a triumph in the shops.",
          glory: { war: 5, trade: 4 },
        },
      },
      {
        word: "YIELD",
        text: "Surrender at once, and keep the clock.",
        result: {
          text: "{captain} sent a note of thanks, which is unconditional surrender. The victors held a parade, and the clock was sold to a hotel before it could strike again.",
          credits: 1,
          glory: { war: -2 },
        },
      },
      {
        word: "BLUFF",
        text: "Send something worthless, and swear that it is priceless.",
        throw: { need: 9, with: ["liaison", "deed:gave-honest-weight"] },
        result: {
          text: "They received the galley's oldest ladle, with the word of a trader whom they believed to give honest weight. Unable to match it, they have sued for peace.",
          glory: { trade: 4 },
          credits: 1,
        },
        failure: {
          text: "Only a name for honest weight could have carried it off. They had the ladle valued, took back the clock, and sent a card of sympathy.",
          glory: { trade: -2 },
        },
      },
    ],
    default: "YIELD",
  },
  {
    kind: "missing-hand",
    title: "Counted twice",
    about: "ship",
    when: ["party-down"],
    text: "The party on the ground at {star} has come back from a cave with one more member than went in. There are two of {hand}. Both know the password, both are indignant, and both owe the cook money. The only difference that anybody can find is that one of them is slightly nicer. The party is waiting at the mouth of the cave for a ruling.",
    choices: [
      {
        word: "DEBT",
        text: "Announce that whichever stays must pay the cook.",
        result: {
          text: "The nicer one offered to pay at once, and was led back into the cave, where it turned into some moss. {hand} is a little hurt by the reasoning.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "TEST",
        text: "Keep both under study, and risk the copy's temper.",
        throw: { need: 8, with: ["medical", "science", "talent:telepathy"] },
        result: {
          text: "The copy sat through every test, explained how it was done, and taught the medic a good deal before going home. Everybody misses it, which {hand} has noticed.",
          glory: { discovery: 4 },
          skill: "medical",
        },
        failure: {
          text: "The copy was nice until the needle went in. It left through the side of the tent, in a shape with more elbows, and several people were in the way.",
          wounds: 3,
        },
      },
      {
        word: "DRILL",
        text: "Pay the cave in salt to copy a regiment for one parade.",
        cost: 0.5,
        result: {
          text: "Four hundred of {hand} marched past the cameras and were moss again by evening. The pictures have been allowed to reach your neighbours, who are revising their estimates.",
          glory: { war: 4 },
        },
      },
    ],
    default: "DEBT",
  },
];
