export const DEAL_FAILURES = {};
export type DealEvent = { type: "truce-broken"; by: number };
export const isDealEvent = (event: { type: string }): event is DealEvent => event.type === "truce-broken";
