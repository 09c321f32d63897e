import { onFirstUse } from "../base/lazy.ts";
import { VERSION } from "../base/package.ts";

const [TEXT, NUMBER, FLAG] = [{ type: "string" }, { type: "integer" }, { type: "boolean" }];
const listOf = (items: object) => ({ type: "array", items });
const whole = (properties: Record<string, object>, optional: string[] = []) => ({
  type: "object",
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
});

const ORDERS = {
  turn: NUMBER,
  orders: { ...listOf(TEXT), description: "All that is on file, or would be, a line a string." },
  problems: listOf(whole({ line: NUMBER, code: TEXT, message: TEXT, fix: TEXT }, ["fix"])),
  budget: { type: ["object", "null"], description: "The engine's own forecast." },
  images: { ...listOf(TEXT), description: "Always empty." },
};

const SCHEMAS = {
  Report: {
    ...whole({
      format: NUMBER,
      game: TEXT,
      player: NUMBER,
      name: TEXT,
      turn: NUMBER,
      over: FLAG,
      template: listOf(TEXT),
    }),
    description: "The JSON report. Its other fields are the engine's; Coreward's are in docs/report.schema.json.",
  },
  Orders: whole(ORDERS),
  Receipt: whole({
    ...ORDERS,
    taken: { ...FLAG, description: "False if the text had no usable order, and so changed nothing." },
  }),
  Error: whole({ error: whole({ code: TEXT, message: TEXT }) }),
};

const answer = (description: string, schema: keyof typeof SCHEMAS) => ({
  description,
  content: { "application/json": { schema: { $ref: `#/components/schemas/${schema}` } } },
});

const REFUSALS = {
  400: "The request could not be read, or its orders are headed for another player.",
  401: "The game, number and password do not go together.",
  402: "The report is held until the account is paid.",
  403: "The connection is not encrypted.",
  404: "The player has no released report for that turn.",
  409: "The game has not started, or the turn is over, or its deadline has passed.",
  413: "The body is over 1 MB.",
  429: "Too many requests, or wrong passwords.",
  503: "The office is busy. Try again.",
};

const operation = (
  operationId: string,
  summary: string,
  schema: keyof typeof SCHEMAS,
  refusals: (keyof typeof REFUSALS)[],
  more = {},
) => ({
  operationId,
  summary,
  ...more,
  responses: {
    200: answer(summary, schema),
    ...Object.fromEntries(
      [...refusals, 401, 403, 429, 503].map((status) => [status, answer(REFUSALS[status as 401], "Error")]),
    ),
  },
});

const GAME = { parameters: [{ name: "game", in: "path", required: true, schema: TEXT }] };
const TURN = {
  parameters: [{ name: "turn", in: "query", description: "By default the latest.", schema: { ...NUMBER, minimum: 0 } }],
};
const ORDER_TEXT = {
  requestBody: {
    required: true,
    description: "Order text, as in a mail. It needs no ORDERS line.",
    content: { "text/plain": { schema: TEXT } },
  },
};

export const describeApi = onFirstUse(() =>
  JSON.stringify({
    openapi: "3.1.0",
    info: { title: "Turnsheet: the players' API", version: VERSION },
    servers: [{ url: "/" }],
    security: [{ player: [] }],
    paths: {
      "/api/games/{game}/report": {
        ...GAME,
        get: operation("getReport", "A released report", "Report", [400, 402, 404], TURN),
      },
      "/api/games/{game}/orders": {
        ...GAME,
        get: operation("getOrders", "The orders on file for the coming turn", "Orders", [409]),
        post: operation("sendOrders", "Files orders, and mails a receipt", "Receipt", [400, 409, 413], ORDER_TEXT),
      },
      "/api/games/{game}/check": {
        ...GAME,
        post: operation("checkOrders", "Checks orders, and stores nothing", "Orders", [400, 409, 413], ORDER_TEXT),
      },
    },
    components: {
      securitySchemes: {
        player: { type: "http", scheme: "basic", description: "The player's number, and their password for orders." },
      },
      schemas: SCHEMAS,
    },
  }),
);
