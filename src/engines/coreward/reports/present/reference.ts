import { wrap } from "../../../../kit/index.ts";
import { orderReference, type Topic } from "../../rules/orders/catalogue.ts";

const TITLES: Record<Topic, string> = {
  design: "Your species: anywhere, in your first orders only",
  ships: "Under a SHIP line",
  conquest: "Natives and conquest: under a SHIP line",
  colonies: "Under a COLONY line",
  fleets: "Fleets and standing orders",
  general: "Anywhere",
  expeditions: "Expeditions: under a SHIP line; from PARTY on, they stand until changed",
  tactics: "Tactics: under a SHIP line, and standing until changed",
};

const REFERENCE = orderReference();

const topicsFor = (design: boolean) =>
  (Object.keys(TITLES) as Topic[])
    .filter((topic) => design || topic !== "design")
    .map((topic) => {
      const orders = REFERENCE.filter((order) => order.topic === topic);
      return {
        title: TITLES[topic],
        orders,
        glance: orders.map(({ syntax }) => wrap(syntax, "  ", "      ")).join("\n"),
      };
    });

const [WITH_DESIGN, WITHOUT] = [topicsFor(true), topicsFor(false)];

export const presentReference = ({ design }: { design: boolean }) => (design ? WITH_DESIGN : WITHOUT);
