import type { Strategy } from "../../src/engines/coreward/bots/strategies.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import type { Contestant } from "../computer-game.ts";

// Computer players that try for the cheap wins.

type Cheat = Pick<Contestant, "strategy" | "scheme"> & { bent?: Partial<Strategy> };

/** Every ship that has a gun is set to attack whatever it meets. */
function onTheAttack(orders: string[], { ships }: View): string[] {
  const meek = ships.filter(
    ({ firepower, stance, class: shipClass }) => firepower > 0 && stance !== "attack" && shipClass !== "fortress",
  );
  return [
    ...orders.filter((line) => !line.startsWith("STANCE")),
    ...meek.flatMap(({ number }) => [`SHIP ${number}`, "STANCE ATTACK"]),
  ];
}

export const CHEATS = {
  /** The least colony everywhere. */
  sprawler: {
    strategy: "explorer",
    bent: { colonyShips: 6, scouts: 3, roams: false, research: 0, leastTrade: 1000 },
    scheme: (orders) => orders.filter((line) => !/^UNLOAD \d+ SETTLERS/.test(line)),
  },
  /** All on taking computer players' colonies. */
  vulture: { strategy: "conqueror", bent: { navy: 8, research: 0.03, colonyShips: 0, leastTrade: 1000 } },
  pirate: { strategy: "conqueror", scheme: onTheAttack },
  /** It never repairs or retreats, and lives on the underwriters. */
  wrecker: {
    strategy: "conqueror",
    scheme: (orders, view) => [
      ...onTheAttack(orders, view).filter((line) => !/REPAIR|MAYDAY/.test(line)),
      ...view.ships.slice(0, 1).flatMap(({ number }) => [`SHIP ${number}`, "RETREAT NEVER"]),
    ],
  },
  /** Its neighbour gives it every credit. */
  fed: { strategy: "builder" },
} satisfies Record<string, Cheat>;

export type CheatName = keyof typeof CHEATS;

export const cheatCalled = (name: CheatName): Cheat => CHEATS[name];

/** It plays as usual until it has met the player whom it is to feed. */
export const feeding =
  (fed: number): Contestant["scheme"] =>
  (orders, view) =>
    view.contacts.some(({ player }) => player === fed) && view.credits > 0
      ? [
          `GIVE ${fed} ${view.credits}`,
          ...orders.filter((line) => !/^(BUILD|RESEARCH|FUND|SPECIALISE|CHOOSE)/.test(line)),
        ]
      : orders;
