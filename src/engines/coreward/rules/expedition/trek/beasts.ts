import { casualty } from "../../combat/ship/casualties.ts";
import { isAlive, isFit, killed } from "../../crew/people.ts";
import { stranger } from "../../melee/fight.ts";
import type { Fight, Intent, Meeting } from "../events.ts";
import { kindOf, responseTo } from "../plans.ts";
import { ANIMALS, type Animal } from "../world/animals.ts";
import { VANCE } from "../world/vance.ts";
import { evade, type Foe, rollSurprise, skirmish } from "./skirmish.ts";
import { finishJob, here, type Trek } from "./trek.ts";

/** Carcasses that a party can skin and carry. */
const MOST_TROPHIES = 6;

const figures = (text: string): number[] => text.split("/").map(Number);

function foeFrom(animal: Animal): Foe {
  const [fallsAt = 1] = figures(animal.hits);
  const weapon = { aim: 0, dice: 0, points: figures(animal.wounds), shoots: animal.weapons.includes("pistol") };
  return {
    speed: Number(animal.reaction.split("S")[1]),
    // They come by night.
    recon: animal.animal === VANCE.nightBeast ? 2 : 0,
    hiding: 0,
    running: 0,
    endless: false,
    band: (most) => ({
      fighters: Array.from({ length: Math.min(animal.number, most) }, () =>
        stranger({ weapon, fallsAt, armour: animal.armour, morale: animal.animal === "guardian" ? 20 : 8 }),
      ),
      leader: null,
      cover: 0,
      spirits: 0,
    }),
  };
}

/** A7F9 attacks on 7+, and failing that flees on 9+. Where F comes first, so does that throw. */
function urgeOf({ dice }: Trek, { reaction }: Animal): Intent {
  const urge = [...reaction.matchAll(/([AF])(\d+)/g)].find(([, letter, need]) =>
    dice.succeeds(letter === "A" ? "attack" : "flee", Number(need)),
  );
  return !urge ? "ignore" : urge[1] === "A" ? "attack" : "flee";
}

export function faceBeasts(trek: Trek, animal: Animal, kinds: readonly string[], hunting = false): Meeting {
  const foe = foeFrom(animal);
  const intent = urgeOf(trek, animal);
  const surprised = rollSurprise(trek, foe);
  const ordered = responseTo(trek.plan, kinds, hunting ? "fight" : "hide");
  const response = ordered === "fight" || ordered === "flee" ? ordered : "hide";
  const meeting = { number: animal.number, intent, surprised };
  if (intent === "flee" && !(response === "fight" && surprised === "them"))
    return { ...meeting, upshot: { end: "fled-from-us" } };
  if (response !== "fight") {
    const end = intent === "ignore" ? "ignored" : evade(trek, foe, response, surprised);
    if (end) return { ...meeting, upshot: { end } };
  }
  const attacked = intent === "attack" && surprised !== "them";
  const fight = skirmish(trek, foe, response, surprised, attacked ? "them" : "us");
  if (fight.result === "beaten") dragOff(trek, fight);
  return { ...meeting, upshot: { end: "fought", fight } };
}

/** Beasts that have the field kill one of the fallen. */
function dragOff({ party, dice }: Trek, fight: Fight): void {
  const fallen = party.people.filter((person) => isAlive(person) && !isFit(person));
  if (fallen.length === 0) return;
  const victim = dice.pick("victim", fallen);
  const dead = killed(victim);
  party.people[party.people.indexOf(victim)] = dead;
  fight.casualties = [...fight.casualties.filter(({ name }) => name !== victim.name), casualty(dead)];
}

/** Hides and specimens pay by the animal's size and fierceness. */
const worthOf = ({ kg, wounds }: Animal): number => Math.ceil(Math.sqrt(kg) / 5 + Math.max(...figures(wounds)) / 4);

export function meetAnimal(trek: Trek): void {
  const table = ANIMALS[here(trek).terrain];
  if (!table || !trek.land.surface.life) return;
  const animal = trek.dice.pick("animal", table);
  const meeting = faceBeasts(trek, animal, [kindOf(animal.animal), "animals"], trek.plan.aim === "hunt");
  const name = animal.animal === VANCE.nightBeast ? trek.land.nightBeast : animal.animal;
  trek.notes.push({ kind: "animal", animal: { animal: name, kg: animal.kg, weapons: animal.weapons }, ...meeting });
  const fight = meeting.upshot.end === "fought" ? meeting.upshot.fight : null;
  if (fight?.result !== "won" || fight.foesDown === 0) return;
  fight.spoils = { amount: worthOf(animal) * Math.min(MOST_TROPHIES, fight.foesDown), coins: false };
  trek.party.haul += fight.spoils.amount;
  finishJob(trek, "trophy");
}
