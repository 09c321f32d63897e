import * as z from "zod";
import { TurnsheetError } from "../../base/errors.ts";
import type { Engine } from "../../kit/engine.ts";

const aFunction = z.custom((value) => typeof value === "function", "must be a function");
const anObject = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape, "must be an object");
const WHOLE_NUMBER = z.int("must be a whole number").min(1, "must be 1 or more");
const ID = "must be small letters, digits and hyphens, such as my-game";

/** What the office calls without asking. `engine check` tries how they behave. */
const REQUIRED = z.object({
  id: z.string(ID).regex(/^[a-z0-9][a-z0-9-]*$/, ID),
  title: z.string("must be text").min(1, "must not be empty"),
  rulesVersion: WHOLE_NUMBER,
  players: anObject({ least: WHOLE_NUMBER, most: z.number("must be a number") }).optional(),
  play: aFunction,
  options: z.record(z.string(), anObject({ help: z.string("must be text") }), "must be an object"),
  can: anObject({}),
  records: anObject({ upgrades: z.array(aFunction, "must be a list"), index: aFunction }),
  grammar: anObject({}),
  merge: aFunction,
  check: aFunction,
  template: aFunction,
  renderer: aFunction,
  sheet: anObject({}),
  words: anObject({}),
  redact: aFunction,
  sameResults: aFunction,
});

const has = (value: unknown, part: string): boolean => value instanceof Object && part in value;

/** A module's default export, or else the one engine that it exports by name. */
export function engineAmong(exported: Record<string, unknown>, path: string): Engine {
  const fault = (cause: string) => new TurnsheetError("bad-engine", `${path} is not an engine: ${cause}`);
  const named = Object.values(exported).filter((value) => has(value, "play"));
  const engine = exported.default ?? (named.length === 1 ? named[0] : undefined);
  if (!(engine instanceof Object)) throw fault('it must have "export default defineGame({ ... })".');
  if (!has(engine, "grammar"))
    throw fault(
      `what it exports must be made by ${has(engine, "play") ? "defineEngine" : "defineGame"}, of "turnsheet/kit".`,
    );
  const [issue] = REQUIRED.safeParse(engine).error?.issues ?? [];
  if (issue) throw fault(`its "${issue.path.join(".")}" ${issue.message}.`);
  return engine as Engine;
}
