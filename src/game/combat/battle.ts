import type { Dice } from "../dice.ts";
import { SHIP_CLASSES } from "../empire/classes.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { applyHit, damageControl } from "./damage.ts";
import type { BattleEvent, BattleOutcome, Combatant } from "./events.ts";
import { placeHit } from "./placement.ts";
import { type Force, forcesIn } from "./quarrels.ts";
import { computerAlive, hitsOn, thrustOf, turretsOf, works } from "./systems.ts";

/** Ten minutes each. After an hour the ships have passed out of range, so every battle ends. */
export const MOST_SEGMENTS = 6;
/** What the best Predict program that each computer model runs adds to the throw to hit. */
const PREDICT_BY_MODEL = [0, 0, 1, 2, 2, 3, 3, 3];

interface Fighter {
  ship: Ship;
  seen: Combatant;
  force: Force;
  escaped: boolean;
  /** Turrets that have fired in this segment. */
  fired: number;
}

export function fightBattles(run: Run, players: readonly number[]): void {
  const acting = new Set(players);
  const hexes = new Set(players.flatMap((player) => run.world.ownedBy("ship", player).map(({ hex }) => hex)));
  for (const hex of [...hexes].sort()) {
    const forces = forcesIn(run, hex, acting);
    if (forces.length > 0) new Battle(run, hex, forces, run.dice("battle", hex)).fight();
  }
}

export class Battle {
  readonly #run: Run;
  readonly #hex: Hex;
  readonly #forces: Force[];
  readonly #dice: Dice;
  readonly #fighters: Fighter[];
  #segment = 0;

  constructor(run: Run, hex: Hex, forces: Force[], dice: Dice) {
    this.#run = run;
    this.#hex = hex;
    this.#forces = forces;
    this.#dice = dice;
    this.#fighters = forces
      .flatMap((force) => force.ships.map((ship) => ({ force, ship })))
      .map(({ force, ship }, index) => {
        const seen = { tag: index + 1, owner: ship.owner, name: ship.name, class: ship.class };
        return { ship, seen, force, escaped: false, fired: 0 };
      });
  }

  fight(): void {
    this.#begin();
    while (this.#segment < MOST_SEGMENTS && this.#present().some((fighter) => this.#wouldFire(fighter))) {
      this.#segment++;
      for (const fighter of this.#present()) {
        fighter.fired = 0;
        this.#tryToBreakOff(fighter);
      }
      for (const force of this.#forces) this.#actionPhase(force);
    }
    this.#end();
  }

  #begin(): void {
    const sides = this.#forces.map((force) => ({
      player: force.player,
      name: this.#run.world.get("empire", force.player).name,
      aggressor: force.aggressor,
      ships: this.#present(force).map(({ seen }) => seen),
    }));
    const players = sides.map(({ player }) => player);
    const lots = players.flatMap((player) => this.#run.precedence(player).rolls);
    this.#run.emit(players, { type: "battle-began", hex: this.#hex, sides }, lots);
  }

  /** One side's lasers, the return fire of the ships that it shot at, then its damage control. */
  #actionPhase(force: Force): void {
    const shotAt = new Map<Fighter, Fighter>();
    for (const fighter of this.#present(force)) {
      if (!this.#wouldFire(fighter) || fighter.fired >= turretsOf(fighter.ship)) continue;
      const target = this.#dice.pick("target", this.#targetsOf(fighter));
      this.#fire(fighter, target, false);
      shotAt.set(target, fighter);
    }
    for (const [fighter, attacker] of shotAt) this.#fire(fighter, attacker, true);
    for (const fighter of this.#present(force)) this.#controlDamage(fighter);
  }

  #fire(fighter: Fighter, target: Fighter, returnFire: boolean): void {
    for (; fighter.fired < turretsOf(fighter.ship); fighter.fired++) {
      const hit = this.#dice.succeeds("to-hit", 8, this.#aim(fighter.ship));
      const ships = { from: fighter.seen, target: target.seen };
      this.#tell({ type: "shot", ...this.#moment(), ...ships, returnFire, hit });
      if (!hit) continue;
      const placed = placeHit(SHIP_CLASSES[target.ship.class], this.#dice);
      const { ship, effect } = applyHit(target.ship, placed.struck, this.#dice);
      target.ship = ship;
      this.#tell({ type: "hit", ...this.#moment(), ...ships, ...placed, ...effect });
    }
  }

  #aim(ship: Ship): number {
    const { computer, laser } = SHIP_CLASSES[ship.class];
    const hits = hitsOn(ship, "computer");
    // With fewer than two hits, no throw of 2d6 can fail.
    const predicts = computerAlive(ship) && (hits < 2 || this.#dice.succeeds("computer", 1, -hits));
    const predict = predicts ? (PREDICT_BY_MODEL[computer] ?? 0) : 0;
    return predict - (laser === "pulse" ? 1 : 0) - hitsOn(ship, "fire-control");
  }

  #controlDamage(fighter: Fighter): void {
    const attempt = damageControl(fighter.ship, this.#dice);
    if (!attempt) return;
    const { ship, system, repaired } = attempt;
    fighter.ship = ship;
    this.#tell({ type: "damage-control", ...this.#moment(), ship: fighter.seen, system, repaired }, [ship.owner]);
  }

  #tryToBreakOff(fighter: Fighter): void {
    const { ship } = fighter;
    const pursuers = this.#foesOf(fighter).filter((foe) => standsAndFights(foe.ship));
    if (standsAndFights(ship) || thrustOf(ship) === 0 || pursuers.length === 0) return;
    const lead = thrustOf(ship) - Math.max(...pursuers.map((foe) => thrustOf(foe.ship)));
    fighter.escaped = this.#dice.succeeds("break-off", 8, lead - (works(ship, "m-drive-controls") ? 0 : 2));
    this.#tell({ type: "break-off", ...this.#moment(), ship: fighter.seen, escaped: fighter.escaped });
  }

  #end(): void {
    const outcomes = this.#fighters.map((fighter) => {
      const outcome = this.#outcomeOf(fighter);
      this.#run.world.put(fighter.ship);
      if (outcome !== "held") this.#run.drivenOff.add(fighter.ship.key);
      return { ship: fighter.seen, outcome };
    });
    this.#tell({ type: "battle-ended", hex: this.#hex, segments: this.#segment, outcomes });
  }

  #outcomeOf(fighter: Fighter): BattleOutcome {
    if (fighter.escaped) return "escaped";
    const fights = ({ ship }: Fighter): boolean => standsAndFights(ship);
    return !this.#present(fighter.force).some(fights) && this.#foesOf(fighter).some(fights) ? "beaten" : "held";
  }

  #wouldFire(fighter: Fighter): boolean {
    return standsAndFights(fighter.ship) && this.#targetsOf(fighter).length > 0;
  }

  /** Armed ships first. One that can neither shoot nor run is left alone. */
  #targetsOf(fighter: Fighter): Fighter[] {
    const foes = this.#foesOf(fighter);
    const armed = foes.filter(({ ship }) => turretsOf(ship) > 0);
    return armed.length > 0 ? armed : foes.filter(({ ship }) => thrustOf(ship) > 0);
  }

  #foesOf({ force }: Fighter): Fighter[] {
    return this.#present().filter(({ ship }) => force.foes.has(ship.owner));
  }

  #present(force?: Force): Fighter[] {
    return this.#fighters.filter((fighter) => !fighter.escaped && (!force || fighter.force === force));
  }

  #moment(): { hex: Hex; segment: number } {
    return { hex: this.#hex, segment: this.#segment };
  }

  #tell(event: BattleEvent, seenBy = this.#forces.map(({ player }) => player)): void {
    this.#run.emit(seenBy, event, this.#dice.take());
  }
}

/** The others try to get away, and only return fire. */
const standsAndFights = (ship: Ship): boolean =>
  ship.stance !== "evade" && turretsOf(ship) > 0 && works(ship, "life-support");
