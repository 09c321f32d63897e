import type { Dilemma } from "../../rules/dilemmas/dilemma.ts";

/** What waits for a ship at ports and colonies. */
export const PORTS: Dilemma[] = [
  {
    kind: "customs-captain",
    title: "Livestock, undeclared",
    about: "ship",
    when: ["in-port"],
    text: "The customs house at {star} has no form for {people} visitors, and has classed the crew of {ship} as livestock. This means quarantine, but it also means that they pay no harbour dues and qualify for a fodder subsidy. The inspector, who has been discussing the matter with {captain} for an hour, regrets that it cannot be discussed with livestock.",
    choices: [
      {
        word: "GRAZE",
        text: "Take the subsidy, and let the crew be tagged.",
        result: {
          text: "The subsidy was paid in full. The crew were dipped, tagged and entered in the harbour show, where {hand} came second and has not got over either fact.",
          credits: 1,
          morale: -1,
        },
      },
      {
        word: "SUE",
        text: "Go to law to prove that you are people.",
        cost: 0.5,
        throw: { need: 8, with: ["liaison", "charm"] },
        result: {
          text: "The court found that only people would have paid such fees. The ruling opens the port to every species without a form, and merchants have named it after you.",
          glory: { trade: 5 },
        },
        failure: {
          text: "The court was charmed by how nearly the witnesses seemed to understand, and gave each of them a lump of something sweet. Costs were not awarded.",
          morale: -1,
        },
      },
      {
        word: "TREATY",
        text: "Produce your treaty with the castaways, and pay to register an embassy.",
        needs: ["deed:fed-the-castaways"],
        cost: 0.5,
        result: {
          text: "The castaways' republic of nine turned out to be on the list of sovereign powers, and livestock cannot have allies. You now have an embassy, over a chandler's.",
          glory: { building: 4 },
        },
      },
    ],
    default: "GRAZE",
  },
  {
    kind: "dock-strike",
    title: "The cranes have stopped",
    about: "ship",
    when: ["in-port"],
    text: "The dockers at {star} have struck, and have parked the harbour master's office on top of the tallest crane with the harbour master in it. Both sides have appealed to {ship}, as the only party that nobody is related to. The owners will pay well for a crew that can work a winch. Meals are going up in a bucket.",
    choices: [
      {
        word: "WINCH",
        text: "Work the winches for the owners, and face the pickets.",
        result: {
          text: "The crew got the office down and the wharves moving, under a steady rain of bolts. The owners paid, and remarked on how well your people stand fire.",
          credits: 1,
          glory: { war: 2 },
          wounds: 3,
        },
      },
      {
        word: "MEDIATE",
        text: "Offer to arbitrate, and risk being blamed by both sides.",
        throw: { need: 9, with: ["liaison", "deed:heard-out-a-mutiny"] },
        result: {
          text: "The dockers wanted a captain who could hear out a mutiny, and {captain} listened for two days. The settlement was signed in the bucket, and trade has doubled.",
          glory: { trade: 5 },
          credits: 0.5,
        },
        failure: {
          text: "Both sides rejected the award, and found that they enjoyed agreeing. The strike ended in a joint march on {ship}, with fruit.",
          morale: -1,
        },
      },
      {
        word: "WAIT",
        text: "Stay out of it, and drink with the idle pilots.",
        result: {
          text: "The crew spent the strike in a tavern with forty pilots who had nothing to do but talk. One of the stories has been checked, and is true.",
          rumour: true,
        },
      },
      {
        word: "LIFT",
        text: "Unload the whole port by muscle, and ache for it.",
        needs: ["mass:heavy"],
        result: {
          text: "Your people, who are built for worse gravity, carried the freight ashore without touching a crane. The strikers agreed that it was not blacklegging, and sold tickets.",
          credits: 1,
          glory: { trade: 3 },
          wounds: 2,
        },
      },
    ],
    default: "WAIT",
  },
  {
    kind: "unclaimed-crate",
    title: "Lot forty-one",
    about: "ship",
    once: true,
    when: ["in-port"],
    text: "The port at {star} is auctioning its lost property. Lot forty-one is a crate that has been in the shed for longer than the shed, which was built round it. It is slightly warm. It weighs more in the mornings. The auctioneer, who has sold it three times and had it back each time, will not say why, but has started the bidding from behind a pillar.",
    choices: [
      {
        word: "BID",
        text: "Buy the crate, and open it on the quay.",
        cost: 1,
        throw: { need: 9, with: ["science", "prospecting"] },
        result: {
          text: "The earlier buyers had all opened it from the top. Opened from the bottom, it held an Elder instrument in its original packing, with the instructions.",
          advance: true,
          glory: { discovery: 2 },
        },
        failure: {
          text: "Inside the crate was the same crate, of the same size. After the fifth the crew returned it to the auctioneer, and wrote the matter up for a journal.",
          glory: { discovery: 1 },
        },
      },
      {
        word: "BOOK",
        text: "Bid for nothing, and take bets on how soon it comes back.",
        result: {
          text: "{hand} opened a book on the crate, which was back in the shed by teatime, ahead of its buyer. Nobody had backed anything under a day.",
          credits: 0.5,
          glory: { trade: 1 },
        },
      },
      {
        word: "CLAIM",
        text: "Claim it as undelivered mail, and pay the postage owing.",
        needs: ["deed:delivered-the-late-post"],
        cost: 0.5,
        result: {
          text: "Since you delivered the late post, you count as a mail carrier. The crate was addressed to the port's founders, and unfolded on delivery into a town hall.",
          glory: { building: 4 },
        },
      },
    ],
    default: "BOOK",
  },
  {
    kind: "generous-scales",
    title: "The generous scales",
    about: "ship",
    when: ["trading"],
    text: "{hand} has found that the cargo scales of {ship} read one part in twenty heavy, and have done since she was built. A builder's sandwich is lodged in the works. Everyone who ever bought by her measure has been overcharged, and nobody has noticed. One of them has just written to say what a pleasure it is to deal with honest people.",
    choices: [
      {
        word: "REPAY",
        text: "Write to every customer, and repay the difference.",
        cost: 1,
        result: {
          text: "The refunds caused a sensation, and one old broker had to lie down. The sandwich is now displayed at the merchants' exchange, under glass.",
          glory: { trade: 4 },
          epithet: "the Exact",
          remember: "gave-honest-weight",
        },
      },
      {
        word: "MEND",
        text: "Take out the sandwich, and say nothing.",
        result: {
          text: "The sandwich was removed by night and the scales now read true. The past profits have been entered in the books under catering, where nobody looks.",
          credits: 0.5,
        },
      },
      {
        word: "KEEP",
        text: "Leave it in, and bill the arrears, at some cost to your name.",
        result: {
          text: "The accounts were gone through and every doubtful ounce was charged for. The money came in, but brokers have begun bringing their own scales.",
          credits: 1.5,
          glory: { trade: -2 },
        },
      },
      {
        word: "STANDARD",
        text: "Pay to have your measure made the legal one.",
        needs: ["government:oligarchy"],
        cost: 0.5,
        result: {
          text: "A few dinners were given, and every other scale in your dominions was found to read light. An official sandwich is now issued with each new instrument.",
          glory: { trade: 3 },
          credits: 0.5,
        },
      },
    ],
    default: "MEND",
  },
  {
    kind: "cheap-yard",
    title: "No questions asked",
    about: "ship",
    when: ["in-port", "damaged"],
    text: "A yard at {star} offers to make {ship} as good as new overnight, for very little, provided that nobody watches. It has no tools, no lights and one employee, who sits outside on a chair. Other captains say that the work is perfect, and that afterwards their ships were very slightly longer. From inside the shed comes a sound like knitting.",
    choices: [
      {
        word: "PAY",
        text: "Pay the fee, and keep everybody from looking.",
        cost: 0.5,
        result: {
          text: "By morning every fault was gone, and so were the crew's aches. {ship} is four inches longer, and there is a cupboard that nobody remembers.",
          mend: true,
          research: { hulls: 0.5 },
        },
      },
      {
        word: "DECLINE",
        text: "Decline, and let the crew learn by patching what they can.",
        result: {
          text: "The crew spent the week crawling through the damage with a manual. They mended nothing that will last, but have sent the builders some pointed suggestions.",
          research: { hulls: 0.5 },
          glory: { building: 1 },
        },
      },
      {
        word: "SPY",
        text: "Pay, and hide your stowaway behind the water tank to watch.",
        needs: ["deed:kept-the-stowaway"],
        cost: 1,
        result: {
          text: "The ship was mended, and the stowaway that you kept saw how. It is done by a great many spiders. Your shipwrights have sent out for spiders.",
          mend: true,
          glory: { building: 3 },
        },
      },
    ],
    default: "DECLINE",
  },
  {
    kind: "royal-salute",
    title: "Twenty-one guns",
    about: "ship",
    when: ["in-port", "warship"],
    text: "The harbour prince at {star}, who is six years old, has a birthday this week and wants {ship} to blow up a moon. The regent explains that a small one has been set aside for the purpose. An arms dealer has taken seats in the front row. The moon's only inhabitant, a retired astronomer, has been offered a flat in town and is refusing to leave the dome.",
    choices: [
      {
        word: "FIRE",
        text: "Carry off the astronomer and shoot, with everybody watching.",
        throw: { need: 8, with: ["combat", "weapons"] },
        result: {
          text: "The moon went up in a ring that will last for centuries. The prince was asleep, but the dealer was not, and neither were several foreign attachés.",
          glory: { war: 5 },
          credits: 0.5,
        },
        failure: {
          text: "The moon took everything that {ship} had until her fire control burnt out, and was still there. The astronomer has moved back in, and waves.",
          damage: "fire-control",
          glory: { war: -1 },
        },
      },
      {
        word: "BLANKS",
        text: "Offer fireworks, and leave the moon alone.",
        result: {
          text: "The prince preferred the fireworks, and then the box that they came in. The astronomer sent down forty years of observations, without a covering note.",
          glory: { discovery: 2 },
        },
      },
      {
        word: "CARVE",
        text: "Pay for the power to carve the prince's face on it instead.",
        needs: ["advance:optics"],
        cost: 0.5,
        result: {
          text: "The Elder lenses cut a good likeness, ninety miles high, with the dome as a dimple. Every ruler who has seen it wants one.",
          glory: { building: 3, trade: 3 },
        },
      },
    ],
    default: "BLANKS",
  },
  {
    kind: "cracked-dam",
    title: "The dam and the ship",
    about: "ship",
    when: ["at-colony"],
    text: "The colony at {star} has built a dam, and on the eve of the opening a child has found a crack in it and put in a toy. The toy is now the only thing that the engineers are sure of. They beg for the crew of {ship} and her welding gear. The mayor begs that it be done quietly, as the tickets have been sold.",
    choices: [
      {
        word: "WELD",
        text: "Send the crew down the wet side on ropes.",
        throw: { need: 7, with: ["survival", "hulls", "talent:engineering"] },
        result: {
          text: "The crew welded all night under the bunting, and the dam held. The toy could not be got out, and is listed in the drawings as structural.",
          glory: { building: 4 },
        },
        failure: {
          text: "The crack was closed at the third attempt, after the water had twice removed the welders. The band played throughout, to cover the noise.",
          glory: { building: 1 },
          wounds: 3,
        },
      },
      {
        word: "DRAIN",
        text: "Make them drain it, and spoil the party.",
        result: {
          text: "The lake was let out and the mayor opened a large dry wall. On the lake bed lay some very odd fossils, which have been sent to the museum.",
          glory: { discovery: 1, building: 1 },
        },
      },
      {
        word: "BOND",
        text: "Pay for proper contractors, in return for the water rights.",
        cost: 1,
        result: {
          text: "Contractors mended the dam at triple rates, and the child was bought a new toy. You now own the only lake for several parsecs, and let it by the hour.",
          credits: 0.5,
          glory: { trade: 4 },
        },
      },
      {
        word: "SHIELD",
        text: "Hold the water back with shield belts, worn by volunteers.",
        needs: ["advance:shield-belts"],
        result: {
          text: "Six of the crew stood in the crack for a day, glowing, while it was filled behind them. They have a statue, and a cough.",
          glory: { building: 4 },
          wounds: 1,
        },
      },
    ],
    default: "DRAIN",
  },
  {
    kind: "early-riser",
    title: "An early riser",
    about: "ship",
    when: ["sleepers"],
    text: "One of the sleepers aboard {ship} has woken by mistake, and will not go back until the plans for the new settlement have been fetched. She is, it turns out, a retired inspector of drains. She has now been through them in red ink, and says that everybody will be dead of the water in two years. She has also looked at the ship's plumbing, and gone quiet.",
    choices: [
      {
        word: "REDRAW",
        text: "Pay to have the whole town redrawn as she says.",
        cost: 1,
        result: {
          text: "The town was redrawn round its sewers, which will be the finest of the age. The inspector went back to her berth, leaving orders to be woken for the concrete.",
          glory: { building: 4 },
        },
      },
      {
        word: "PIPES",
        text: "Turn her loose on the ship's pipes, and do without the galley.",
        result: {
          text: "The inspector condemned the galley outright, then rerouted the coolant in a way that the drive's makers had thought impossible. She went back to sleep looking ten years younger.",
          research: { drives: 1.5 },
          morale: 1,
          damage: "galley",
        },
      },
      {
        word: "COCOA",
        text: "Thank her warmly, and put something in her cocoa.",
        result: {
          text: "The inspector was carried back to her berth in the middle of a sentence about gradients. Her notes were filed, and a few of them have been acted on.",
          glory: { building: 1 },
        },
      },
      {
        word: "DRAFT",
        text: "Commission her to inspect your army's camps, and the crew's quarters first.",
        needs: ["society:martial"],
        result: {
          text: "The inspector rewrote the field manual before going back to sleep, and sickness in your camps has halved. The crew are still scrubbing, and blame you.",
          glory: { war: 4 },
          morale: -1,
        },
      },
    ],
    default: "COCOA",
  },
];
