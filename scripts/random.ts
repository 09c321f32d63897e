import { keyedDice } from "../src/kit/dice.ts";

export type Random = (least?: number, most?: number) => number;

export function randomFrom(seed: string): Random {
  const dice = keyedDice(seed, 0, "scan", 0);
  return (least = 0, most = 1) => {
    const value = dice.total("", 1, 1_000_000) / 1_000_001;
    dice.take();
    return least + (most - least) * value;
  };
}
