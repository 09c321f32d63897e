import { type OrderHelp, orderReference } from "../../game/index.ts";

const GROUPS: Record<string, (order: OrderHelp) => boolean> = {
  "Under a SHIP line": ({ scope, topic }) => scope === "ship" && !topic,
  "Expeditions: under a SHIP line; from PARTY on, they stand until changed": ({ topic }) => topic === "expeditions",
  "Tactics: under a SHIP line, and standing until changed": ({ topic }) => topic === "tactics",
  "Under a COLONY line": ({ scope }) => scope === "colony",
  Anywhere: ({ scope }) => scope === "player",
};

export const presentReference = () =>
  Object.entries(GROUPS).map(([title, belongs]) => ({ title, orders: orderReference().filter(belongs) }));
