import type { Order } from "../declaration.ts";

export const DEAL_ORDERS: Order[] = [];
