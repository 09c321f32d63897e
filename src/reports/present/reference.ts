import { type OrderHelp, orderReference } from "../../game/index.ts";

const GROUPS: Record<OrderHelp["scope"], string> = {
  ship: "Under a SHIP line",
  colony: "Under a COLONY line",
  player: "Anywhere",
};

export const presentReference = () =>
  Object.entries(GROUPS).map(([scope, title]) => ({
    title,
    orders: orderReference().filter((order) => order.scope === scope),
  }));
