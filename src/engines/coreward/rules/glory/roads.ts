export const ROADS = ["discovery", "trade", "building", "war"] as const;
export type Road = (typeof ROADS)[number];
export type Roads = Record<Road, number>;

export const NO_GLORY: Roads = { discovery: 0, trade: 0, building: 0, war: 0 };

export const totalOf = (roads: Roads): number => roads.discovery + roads.trade + roads.building + roads.war;

export const greatestOf = (roads: Roads): Road =>
  ROADS.reduce((best, road) => (roads[road] > roads[best] ? road : best));

export const byRoad = <Value>(of: (road: Road) => Value): Record<Road, Value> => ({
  discovery: of("discovery"),
  trade: of("trade"),
  building: of("building"),
  war: of("war"),
});
