import { type OrderHelp, orderReference } from "../../game/index.ts";

const GROUPS: Record<string, (order: OrderHelp) => boolean> = {
  "Under a SHIP line": ({ scope, tactic }) => scope === "ship" && !tactic,
  "Tactics: under a SHIP line, and standing until you change them": ({ tactic }) => tactic,
  "Under a COLONY line": ({ scope }) => scope === "colony",
  Anywhere: ({ scope }) => scope === "player",
};

export const presentReference = () =>
  Object.entries(GROUPS).map(([title, belongs]) => ({ title, orders: orderReference().filter(belongs) }));
