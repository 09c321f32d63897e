import { isFit } from "../../crew/people.ts";
import type { Fight, Intent, Surprise, Upshot } from "../events.ts";
import { FOLK, type Folk, type Plan, type Response, responseTo } from "../plans.ts";
import { REACTION } from "../world/tables.ts";
import { learnOfCaptives, takeCaptive } from "./captivity.ts";
import { evade, type Foe, rollSurprise, skirmish } from "./skirmish.ts";
import { foeOf, type Group, has } from "./strangers.ts";
import { deal, delay, fitPeople, locateRuin, regardOf, remember, skillOf, type Trek } from "./trek.ts";

/** Paid for the first talk with a people. */
const CONTACT_FEE = 4;
/** Totals on the reaction table. */
const INTERESTED = 8;
const RESPONSIVE = 10;

interface Parley {
  trek: Trek;
  group: Group;
  foe: Foe;
  response: Response;
  surprised: Surprise;
}

function orderedResponse(plan: Plan, folk: Folk, name: string): Response {
  if (folk === "curators") return responseTo(plan, ["guardians"], "hide");
  const peaceable =
    FOLK[folk] === "talk" ||
    (plan.aim === "contact" && FOLK[folk] === "hide" && folk !== "hunters" && folk !== "hermits");
  const usual = !peaceable ? FOLK[folk] : plan.aim === "trade" ? "trade" : "talk";
  return responseTo(plan, [name.toLowerCase(), folk, "people"], usual);
}

/** Plays out a meeting with people, by their intent and the party's standing orders. */
export function meetPeople(trek: Trek, group: Group): Upshot {
  const { folk, people, number, servants } = group;
  const { ground, notes } = trek;
  const first = !ground.peoples.some(({ part }) => part === people.part);
  const { part, name, alien, profile, technology, traits } = people;
  const nature = { part, name, alien, profile, technology, traits };
  if (first) ground.peoples.push({ ...nature, regard: 0, spoken: false, servants: people.servants?.name ?? null });

  const foe = foeOf(trek, group);
  const surprised = rollSurprise(trek, foe);
  const ambush = has(group, "ambushers") && surprised === "us" && number >= 2 * fitPeople(trek).length;
  const intent: Intent = ambush ? "attack" : group.intent;
  const called = folk === "servants" ? (people.servants?.name ?? name) : name;
  const response = orderedResponse(trek.plan, folk, called);

  const hasSpoken = (): boolean => ground.peoples.some((known) => known.part === part && known.spoken);
  const spokeBefore = hasSpoken();
  const place = notes.length;
  const upshot = play({ trek, group, foe, response, surprised }, intent);
  notes.splice(place, 0, {
    kind: "people",
    folk,
    people: called,
    alien,
    number,
    servants: folk === "servants" ? 0 : servants,
    first,
    firstWords: !spokeBefore && hasSpoken(),
    intent,
    surprised,
    upshot,
  });
  return upshot;
}

function play(parley: Parley, intent: Intent): Upshot {
  const { trek, group, foe, response, surprised } = parley;
  if (intent === "rob") return thieving(parley);
  if (response === "fight") return fight(parley, intent === "attack" && surprised !== "them" ? "them" : "us");
  if (response === "hide" || response === "flee") {
    const end = intent === "ignore" ? "ignored" : evade(trek, foe, response, surprised);
    if (end === "ran" || end === "hid") delay(trek, 0.75);
    if (end) return { end };
  } else if (intent === "attack" && surprised !== "us" && canSpeak(group) && react(parley, -2) >= RESPONSIVE)
    return { end: "talked-down" };
  if (intent === "attack") return fight(parley, "them");
  return intent === "detain" ? detention(parley) : converse(parley);
}

const canSpeak = (group: Group): boolean =>
  !has(group, "mad") && !(has(group, "speak-through-servants") && group.servants === 0);

/** The total on the reaction table. A natural 2 or 12 ignores all of this. */
function react({ trek, group }: Parley, modifier = 0): number {
  const { land, plan, party, advances } = trek;
  const modifiers = [
    modifier,
    group.temper,
    regardOf(trek, group.people),
    skillOf(trek, "liaison"),
    plan.aim === "contact" ? 1 : 0,
    advances.includes("speaking-stone") ? 1 : 0,
    -Math.max(0, land.depth - 1),
    // Foreign gear draws attention where people have learnt to fear it.
    party.gear === "local" ? 1 : -Number(land.lore !== null) - Number(party.gear === "heavy"),
    has(group, "tolerant") ? 2 : 0,
    has(group, "touchy") ? -1 : 0,
    has(group, "man-eaters") ? -2 : 0,
    has(group, "no-common-tongue") ? -1 : 0,
    has(group, "feuding") ? -Math.max(0, regardOf(trek, { part: "courtiers" })) : 0,
  ];
  const sum = modifiers.reduce((total, one) => total + one, 0);
  return trek.dice.on(REACTION, sum).total;
}

/** What the rows hostile-5 and hostile-8 attack on, by the total that gives them. */
const ATTACKS_ON: Record<number, number> = { 3: 5, 4: 8 };

function converse(parley: Parley): Upshot {
  const { trek, group, response } = parley;
  const { dice } = trek;
  const reaction = react(parley);
  const need = ATTACKS_ON[reaction];
  if (reaction <= 2 || (need && dice.succeeds("attack", need)))
    return group.folk === "police" ? detention(parley) : fight(parley, "them");
  if (reaction <= 5)
    return has(group, "bandits")
      ? { end: "robbed", money: deal(trek, -dice.total("stolen", 2)) }
      : { end: "threatened" };
  if (!canSpeak(group)) return { end: "no-speech" };
  if (reaction < INTERESTED) return { end: "shunned" };
  if (has(group, "taboos") && !dice.succeeds("taboo", 7, skillOf(trek, "liaison"))) {
    remember(trek, group.people, -1);
    return { end: "offended" };
  }
  if (has(group, "pranksters") && dice.succeeds("prank", 8)) {
    trek.today.share = 0;
    return { end: "pranked" };
  }

  const known = trek.ground.peoples.find(({ part }) => part === group.people.part);
  if (known && !known.spoken) {
    known.spoken = true;
    trek.party.haul += CONTACT_FEE;
  }
  remember(trek, group.people, 1);
  const warmly = reaction >= RESPONSIVE;
  if (warmly || has(group, "psychic")) confide(trek, has(group, "psychic"));
  if (response === "trade") return trade(parley, reaction);
  if (!has(group, "technicians")) return { end: "talked", warmly };
  trek.party.mended = true;
  return { end: "mended-gear" };
}

/** Friends tell of captives, of the way into the ruin, or else of the stars. */
function confide(trek: Trek, reliable: boolean): void {
  const { ground, land, owner, notes, gains } = trek;
  const before = ground.captives.length;
  learnOfCaptives(trek, true);
  const news = ground.captives.length > before ? ground.captives.find((held) => held.owner !== owner) : undefined;
  if (news?.heldBy) notes.push({ kind: "heard-of-captives", cell: news.cell, heldBy: news.heldBy });
  else if (land.ruin && !ground.ruin) locateRuin(trek);
  else if (gains.rumours.length === 0 && (reliable || land.profile.technology >= 9)) gains.rumours.push({ reliable });
}

/** Goods from the stars fetch double where only aliens can make their like, and scents fetch double from those who love them. */
function trade({ trek, group }: Parley, reaction: number): Upshot {
  const { dice, land } = trek;
  if (has(group, "cheats") && !dice.succeeds("see-through", 8, skillOf(trek, "liaison")))
    return { end: "cheated", money: deal(trek, -dice.total("swindled", 1)) };
  const profit = dice.total("profit", 1, 6, Math.min(12, reaction) - INTERESTED + Number(has(group, "tolerant")));
  return { end: "traded", money: deal(trek, profit * (land.lore || has(group, "perfumers") ? 2 : 1)) };
}

function thieving(parley: Parley): Upshot {
  const { trek, group, response } = parley;
  const { dice } = trek;
  if (dice.succeeds("notice", 8, skillOf(trek, "recon") - (has(group, "deft") ? 2 : 0)))
    return response === "fight" ? fight({ ...parley, surprised: null }, "us") : { end: "foiled" };
  return {
    end: dice.pick<"robbed" | "cheated">("theft", ["robbed", "cheated"]),
    money: deal(trek, -dice.total("stolen", 2)),
  };
}

/** The party is held for the day and fined, unless it talks its way out. At worst, or from collectors, one of it is kept. */
function detention(parley: Parley): Upshot {
  const { trek, group } = parley;
  const reaction = react(parley);
  if (reaction >= INTERESTED && canSpeak(group)) return { end: "talked-down" };
  trek.today.share = 0;
  if (reaction > (has(group, "collectors") ? 5 : 3))
    return { end: "fined", money: deal(trek, -trek.dice.total("fine", 1)) };
  const [who = ""] = takeCaptive(trek, group.people, [trek.dice.pick("victim", trek.party.people)]);
  return { end: "seized", who };
}

/** Winners take the spoils: from a beaten party, all that it carries and its fallen too. */
function fight({ trek, group, foe, response, surprised }: Parley, started: Fight["started"]): Upshot {
  const { party, dice } = trek;
  const result = skirmish(trek, foe, response, surprised, started);
  remember(trek, group.people, started === "us" ? -3 : -1);
  const gear = result.foesDown * Math.ceil((1 + (group.people.technology ?? 6)) / 3);
  if (result.result === "won" && result.foesDown > 0) result.spoils = deal(trek, dice.total("spoils", 1, 6, gear));
  if (result.result === "beaten" && !has(group, "mad")) {
    result.spoils = deal(trek, Number.MIN_SAFE_INTEGER);
    const fallen = party.people.filter((person) => !isFit(person));
    result.taken = takeCaptive(trek, group.people, fallen);
  }
  return { end: "fought", fight: result };
}
