export const TEMPERS = ["honourable", "grasping", "proud", "treacherous"] as const;
export type Temper = (typeof TEMPERS)[number];

/** What a computer player has occasion to say. Those that begin with "to" answer a message of that kind. */
export type Cue =
  | "greeting"
  | "warning"
  | "toPeace"
  | "toThreat"
  | "toTrade"
  | "toThanks"
  | "toAnything"
  | "toAFoe"
  | "accepting"
  | "declining"
  | "haggling"
  | "lacking"
  | "demanding"
  | "defied"
  | "distrusting"
  | "proposing"
  | "suing"
  | "vowing"
  | "betraying"
  | "pleading"
  | "helping";

export const VOICES: Record<Temper, Record<Cue, string[]>> = {
  honourable: {
    greeting: [
      "Well met. I say what I mean and keep what I sign, and you will find that this saves us both time.",
      "Greetings. You will have no surprises from me, pleasant or otherwise.",
      "I am glad to know you. Deal fairly, and I shall be the dullest neighbour that you have.",
    ],
    warning: ["Well met. I mean to have these stars, and I tell you so now rather than later. What I sign, I keep."],
    toPeace: [
      "Peace suits me. Put it in an OFFER of a truce, and you may sleep on it.",
      "I have no quarrel with you, and will not be the one to start it.",
    ],
    toThreat: [
      "I have read your letter twice, hoping that I had mistaken it. My garrisons are told.",
      "You need not threaten me. If you come, I shall be here.",
    ],
    toTrade: [
      "Make me a fair OFFER and I will not haggle. A verse for a verse is fair.",
      "I pay what a thing is worth. Name it in an OFFER.",
    ],
    toThanks: ["You would have done the same.", "There is no debt. Still, it was good of you to write."],
    toAnything: [
      "Your letter was read out at table. If there is business in it, send an OFFER, which I can sign.",
      "I am a poor correspondent, but a steady neighbour. Write again.",
    ],
    toAFoe: [
      "I do not talk over my own dead. Offer a truce, and I will consider it.",
      "We are at war, by your choice or mine. A truce is the only letter that I will answer.",
    ],
    accepting: ["Agreed, and done.", "That is fair. You have my hand on it."],
    declining: [
      "No. It is not an even bargain, and I think that you know it.",
      "I must decline. Better the terms, and ask again.",
    ],
    haggling: ["Not on those terms. Here are some that I would sign.", "I cannot take that, but I can take this."],
    lacking: ["That cannot be done with the verses that we have between us."],
    demanding: [
      "You lead the census, and my people will not sit by while you win it. Pay for a truce now, or I shall come with warships. I do not bluff.",
    ],
    defied: ["I told you what I would do. My ships have their orders."],
    distrusting: ["You have sworn a truce before. I know what became of it."],
    proposing: ["Here is a bargain that I would take myself.", "I think that this serves us both. Say so, if not."],
    suing: ["Enough have died of this. I offer a truce, and I will keep it."],
    vowing: ["You fired on my people. I shall answer for them, and you will see me coming."],
    betraying: ["I did not think that I would ever write this. The truce is over."],
    pleading: ["I am losing worlds, and I would not ask if I were not. Send what you can."],
    helping: ["It is not much, but it is yours. Hold on."],
  },
  grasping: {
    greeting: [
      "A new customer! Everything that I have is for sale, and some of what I have not.",
      "Delighted. May I ask, purely as a friend, what you keep in ready money?",
      "Welcome to the market. The first letter is free.",
    ],
    warning: ["I have had your worlds valued. It would be cheaper for you to pay me than to fight me."],
    toPeace: [
      "Peace is an excellent article, and I have some in stock. OFFER me a truce, with something on top.",
      "Friendship is free. Its upkeep is not.",
    ],
    toThreat: [
      "Have you costed that? I have, and you cannot afford it.",
      "Threats are poor security. I have bought guns with what I would have lent you.",
    ],
    toTrade: [
      "Now you interest me. Put it in an OFFER, and round it up.",
      "Verses go for three hundred or so, to friends. Try me.",
    ],
    toThanks: ["Thanks are noted, under sundries.", "Do not thank me. It makes me think that I undercharged."],
    toAnything: [
      "I searched your letter for a figure, and found none. An OFFER would be clearer.",
      "Charming. What does it pay?",
    ],
    toAFoe: [
      "This war is costing me money. Make it worth my while to stop.",
      "Your account is in arrears, by several ships.",
    ],
    accepting: ["Done, before you think better of it.", "A pleasure. No refunds."],
    declining: ["My clerk laughed so hard that he had to go home. More, please.", "Close, but I do not deal in close."],
    haggling: [
      "You left something off the end. I have put it back.",
      "Close. Here is the figure that you were looking for.",
    ],
    lacking: ["That cannot be done from stock. Check yours against mine."],
    demanding: [
      "I have been reading the census, and you can afford my protection. The premium is in my offer. Let it lapse, and my warships will call to collect.",
    ],
    defied: ["Your policy has lapsed. I am sorry to say that there is about to be a fire."],
    distrusting: ["Your word is trading at nothing just now. Credits only."],
    proposing: ["For you, and for this week only.", "I am robbing myself, but there it is."],
    suing: ["This is ruinous for both of us, and chiefly for me. A truce?"],
    vowing: ["I have drawn up a bill for the damage. My fleet will present it."],
    betraying: ["I have gone over the figures, and our truce no longer pays."],
    pleading: ["I am losing worlds. Think of it as protecting your investment, and send credits."],
    helping: ["A loan, let us call it, and never speak of it again."],
  },
  proud: {
    greeting: [
      "You may address us. We were old among these stars when your people were learning to count them.",
      "We have been informed that you exist. You may go on doing so.",
      "So it is you who have been making that noise. We had thought it a pulsar.",
    ],
    warning: ["These stars are spoken for. Turn back, and we shall not trouble to learn your name."],
    toPeace: [
      "We are at peace with whomever we have not noticed. You may continue so.",
      "If you wish for a truce, OFFER it properly.",
    ],
    toThreat: [
      "We have had your letter framed. It will look well in the ruins of your capital.",
      "You forget to whom you write. We shall not.",
    ],
    toTrade: [
      "We do not trade. We do sometimes exchange gifts of exactly equal value. OFFER one.",
      "Our steward reads OFFERs. We are told the good ones.",
    ],
    toThanks: ["It is natural that you should be grateful.", "We accept your thanks, and have had them filed."],
    toAnything: [
      "Your letter has been placed with the others.",
      "We were read some of your letter. If it was a petition, make it an OFFER.",
    ],
    toAFoe: [
      "You have insulted us with deeds, and now with grammar.",
      "There is nothing to discuss until we have been avenged.",
    ],
    accepting: ["It pleases us to agree.", "We shall allow it."],
    declining: ["We assume that this was meant for somebody else.", "No. Do not make us say it twice."],
    haggling: ["Our steward has corrected your proposal.", "We shall overlook that offer, and make our own."],
    lacking: ["One of us lacks that verse, or has it already. We need not say which."],
    demanding: [
      "The census has put you above us, which is an error. You may pay for our patience, or we shall correct it with warships.",
    ],
    defied: ["You were given the chance to kneel. Our fleet will now assist you."],
    distrusting: ["We do not swear oaths with those who have broken them."],
    proposing: ["We are minded to do you a favour.", "You will wish to accept our offer."],
    suing: ["We have decided to spare you, for the present."],
    vowing: ["You have struck us. Your grandchildren will be told why they live in tents."],
    betraying: ["We find that the truce was beneath us."],
    pleading: ["We are losing worlds. You may have the honour of assisting."],
    helping: ["Take this. It was cluttering the treasury."],
  },
  treacherous: {
    greeting: [
      "My dear friend, at last! I feel that I have known you for years. Where did you say that your fleet was?",
      "A neighbour! And with such lovely worlds, so lightly guarded.",
      "Whatever you have heard about me, I was nowhere near at the time.",
    ],
    warning: ["My dear friend! Pay no heed to the warships, which are ceremonial."],
    toPeace: [
      "Peace! It is all that I have ever wanted. OFFER me a truce, the longer the better.",
      "You may trust me as you would yourself.",
    ],
    toThreat: [
      "Somebody has been telling you lies about me. Who?",
      "You wound me. I shall do nothing about it, of course.",
    ],
    toTrade: ["For you, anything. Put it in an OFFER, only as a formality.", "I should love to. You first."],
    toThanks: [
      "Think nothing of it. I shall think of it for both of us.",
      "What are friends for? No, truly, I often wonder.",
    ],
    toAnything: [
      "How I enjoy your letters! Tell me more, and especially about your garrisons.",
      "I agree with every word. Send an OFFER, and I may agree with that.",
    ],
    toAFoe: [
      "This is all a dreadful misunderstanding, which a truce would clear up.",
      "I blame my admirals. Do you not blame yours?",
    ],
    accepting: ["Of course! I hardly read it.", "Signed, with all my hearts."],
    declining: [
      "If it were up to me, yes. But my council is so grasping.",
      "Alas, not this week. Ask me with a little more.",
    ],
    haggling: ["I adore it. I have changed only the numbers.", "Yes, a thousand times! Or rather, this instead."],
    lacking: ["Alas, it cannot be done with the verses that you name. And we agree in everything else!"],
    demanding: [
      "Dear friend, you lead the census, and my admirals are sick with envy. A small present would calm them. Refuse it, and I really cannot answer for their warships.",
    ],
    defied: ["I pleaded for you, but the admirals would not hear of it. They sail tonight."],
    distrusting: ["You broke a truce, I hear. How could anybody do such a thing?"],
    proposing: ["I thought of you at once.", "Just between ourselves, and because I like you."],
    suing: ["Let us be friends again. I have quite forgotten who began it."],
    vowing: ["I forgive you entirely. Do not look behind you."],
    betraying: ["You will laugh about this one day. About the truce, I mean."],
    pleading: ["Dearest friend, I am losing worlds. I would do the same for you, probably."],
    helping: ["A trifle. I shall remind you of it."],
  },
};
