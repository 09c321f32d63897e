import type { Dice } from "../../../../../kit/dice.ts";
import { type ArmName, type Fighter, stranger, WEAPONS } from "../../melee/fight.ts";
import type { Intent } from "../events.ts";
import type { Folk } from "../plans.ts";
import type { People, Trait } from "../world/peoples.ts";
import type { Foe } from "./skirmish.ts";
import { here, type Trek } from "./trek.ts";

/** Some of a people, as a party meets them. */
export interface Group {
  folk: Folk;
  people: People;
  number: number;
  /** Human servants with them, or, for the folk "servants", in place of them. */
  servants: number;
  intent: Intent;
  /** Added to their reaction. */
  temper: number;
  /** In place of their usual weapon. */
  arm?: ArmName;
}

export const groupOf = (folk: Folk, people: People, number: number, intent: Intent = "open"): Group => ({
  folk,
  people,
  number,
  servants: 0,
  intent,
  temper: 0,
});

export const has = ({ people }: Pick<Group, "people">, trait: Trait): boolean => people.traits.includes(trait);

/** Each figure is 2d6 plus the people's own less 7, and at least 1. */
export function rollIndividual(
  dice: Dice,
  profile: string,
): [strength: number, dexterity: number, endurance: number, intelligence: number] {
  const figure = (place: number): number =>
    Math.max(1, dice.total("profile", 2, 6, Number.parseInt(profile.charAt(place), 16) - 7));
  return [figure(0), figure(1), figure(2), figure(3)];
}

function warrior(trek: Trek, group: Group): Fighter {
  const { people } = group;
  const [strength, dexterity, endurance, intelligence] = rollIndividual(trek.dice, people.profile);
  // In their preserves, hunters go with only their claws and hide.
  const sporting = has(group, "man-hunters") && here(trek).region === "preserve";
  return stranger({
    weapon: WEAPONS[sporting ? "claws" : (group.arm ?? people.arm)],
    armour: sporting ? "jack" : people.armour,
    skill: sporting ? 2 : people.combat,
    intelligence,
    fallsAt: strength + endurance + (has(group, "unfalling") ? dexterity : 0),
    morale: has(group, "fearless") || has(group, "mad") ? 14 : people.alien ? 9 : 7,
    elusive: has(group, "elusive"),
  });
}

function servant({ dice }: Trek, { people }: Group): Fighter {
  const [strength, , endurance, intelligence] = rollIndividual(dice, people.servants?.profile ?? people.profile);
  return stranger({ weapon: WEAPONS.blade, intelligence, fallsAt: strength + endurance });
}

/** More than this many times a party's strength can be held off, but never beaten. */
const OVERWHELMING = 5;

export function foeOf(trek: Trek, group: Group): Foe {
  const { terrain, region } = here(trek);
  const masters = group.folk === "servants" ? 0 : group.number;
  const crossesWater = terrain === "ocean" || terrain === "jungle" || region === "seacoast";
  const trailed = has(group, "trackers") && !crossesWater ? -3 : 0;
  const flying =
    group.folk === "fliers" || (has(group, "man-hunters") && group.folk === "hunters" && region !== "preserve");
  return {
    speed: flying ? 3 : has(group, "mounted") || (has(group, "amphibious") && terrain === "ocean") ? 2 : 1,
    recon: group.people.recon + (has(group, "ambushers") ? 2 : 0),
    hiding: trailed + (has(group, "sluggish-at-night") ? 2 : 0) - (has(group, "psychic") ? 4 : 0),
    running: trailed,
    endless: masters > OVERWHELMING * trek.party.people.length,
    band(most) {
      const fighters = [
        ...Array.from({ length: Math.min(masters, most) }, () => warrior(trek, group)),
        ...Array.from({ length: Math.min(group.servants, Math.max(0, most - masters)) }, () => servant(trek, group)),
      ];
      // Minds that are joined need no leader.
      return {
        fighters,
        leader: has(group, "telepathic") ? null : (fighters[0] ?? null),
        cover: 0,
        spirits: has(group, "telepathic") ? 1 : 0,
      };
    },
  };
}
