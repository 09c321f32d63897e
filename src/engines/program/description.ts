import { parse } from "smol-toml";
import * as z from "zod";
import { messageOf } from "../../kit/built-in.ts";
import { TurnsheetError } from "../../kit/index.ts";
import { namesIn } from "./placeholders.ts";

// The TOML file that describes a program. docs/programs.md has each field.

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, "im");
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});

const fileName = z.string().regex(/^(?![/\\]|.*\.\.|[a-z]:)./i, "Give a name inside the game's folder.");
const texts = z.record(fileName, z.string()).default({});
const command = z.union([z.string().transform((line) => line.trim().split(/\s+/)), z.array(z.string()).min(1)]);
const whole = z.number().int().positive();

const task = z.strictObject({
  write: texts,
  append: texts,
  commands: z.array(command).default([]),
  input: z.string().optional(),
  input_file: fileName.optional(),
});

const field = z.strictObject({
  help: z.string().default(""),
  default: z.coerce.string(),
  pattern: pattern.default(/^[\w-]+$/),
});
const fields = z.record(z.string().regex(/^[a-z_]+$/), field).default({});
const search = z.strictObject({ file: fileName, pattern });

const DESCRIPTION = z.strictObject({
  title: z.string().min(1),
  repeatable: z.boolean().default(true),
  replay_tries: whole.default(1),
  keep: z.array(fileName).min(1),
  renamed: z.record(fileName, fileName).default({}),
  environment: z.record(z.string(), z.string()).default({}),
  limits: z.strictObject({ seconds: z.number().positive().default(600), megabytes: whole.default(500) }).prefault({}),
  options: fields,
  turn_number: search.optional(),
  finished: search.optional(),

  create: task.extend({ tries: whole.default(1) }).optional(),
  join: task.optional(),
  start: task.optional(),
  each_player: task.optional(),
  each_with_orders: task.optional(),
  drop: task.optional(),
  rename: task.optional(),
  run: task.refine(({ commands }) => commands.length > 0, "It needs commands."),
  check: task.extend({ output: fileName.optional(), problem: pattern }).optional(),

  names: z
    .strictObject({ least: whole.default(1), most: whole.default(60), ascii: z.boolean().default(false) })
    .prefault({}),
  design: z
    .strictObject({
      fields,
      total: z.strictObject({ of: z.array(z.string()), most: whole }).optional(),
    })
    .optional(),
  roster: z
    .strictObject({
      files: fileName.optional(),
      file: fileName.optional(),
      entry: pattern.optional(),
      fields: z.record(z.string(), pattern).default({}),
      skip: z.array(z.coerce.string()).default([]),
    })
    .refine(({ files, file, entry }) => !file === !entry && (files ?? file), "It needs files, or file and entry.")
    .optional(),
  orders: z
    .strictObject({
      file: fileName,
      header: z.string().includes("{id}").includes("{password}").optional(),
      footer: z.string().optional(),
      first: pattern.optional(),
      last: pattern.optional(),
      unit: z.string().optional(),
      comment: z.string().min(1).optional(),
      refuse: z.array(z.strictObject({ line: pattern, because: z.string() })).default([]),
    })
    .refine(({ header, footer }) => !header === !footer, "A header and a footer go together.")
    .refine(({ first, last }) => !first === !last, "first and last go together."),
  reports: z.strictObject({
    text: fileName,
    files: z.array(fileName).default([]),
    template: fileName.optional(),
    template_from: pattern.optional(),
    out: pattern.optional(),
    newspaper: fileName.optional(),
  }),
});

/** `here` is the folder of its file. */
export type Description = z.output<typeof DESCRIPTION> & { here: string };
export type Task = z.output<typeof task>;

export const TASKS = [
  "create",
  "join",
  "start",
  "each_player",
  "each_with_orders",
  "drop",
  "rename",
  "run",
  "check",
] as const;

export const commandWords = (description: Description): string[] =>
  TASKS.flatMap((name) => description[name]?.commands.flat() ?? []);

/** What a player can choose may stand in a file's text, and nowhere else. */
function faultsOf(description: Description): string[] {
  const { options, design, roster, environment, orders, reports } = description;
  const general = ["program", "checker", "here", "seed", "turn", "game_turn", ...Object.keys(options)];
  const own = [...general, "id", "player", "password"];
  const chosen = ["name", ...Object.keys(design?.fields ?? {}), ...Object.keys(roster?.fields ?? {})];
  const unknown = (where: string, written: (string | undefined)[], known: readonly string[]): string[] =>
    written
      .flatMap((text) => namesIn(text ?? ""))
      .filter((name) => !known.includes(name))
      .map((name) =>
        chosen.includes(name)
          ? `${where}: {${name}} is a player's own word, and can stand only in the text of write and append.`
          : `${where}: {${name}} means nothing there.`,
      );
  const listed = [reports.text, reports.template, ...reports.files];
  return [
    ...TASKS.flatMap((name) => {
      const { write = {}, append = {}, commands = [], input, input_file } = description[name] ?? {};
      const [files, isOwn] = [{ ...write, ...append }, !["create", "start", "run"].includes(name)];
      return [
        ...unknown(name, [...commands.flat(), input, input_file, ...Object.keys(files)], isOwn ? own : general),
        ...unknown(name, [...Object.values(write), ...Object.values(append)], isOwn ? [...own, ...chosen] : general),
      ];
    }),
    ...unknown("environment", Object.values(environment), general),
    ...unknown("orders", [orders.file, orders.header], ["id", "password"]),
    ...unknown("reports", listed, ["id"]),
    // Otherwise one player's file would go to all.
    ...[orders.file, ...listed]
      .filter((name) => name !== undefined && !/\{id(:\d+)?\}/.test(name))
      .map((name) => `${name} needs {id} in it, to be one player's.`),
  ];
}

export function readDescription(text: string, file: string, here: string): Description {
  const refusal = (fault: string) => new TurnsheetError("bad-engine", `${file} does not describe a program. ${fault}`);
  let written: unknown;
  try {
    written = parse(text);
  } catch (error) {
    const [cause] = String(error instanceof Error && error.message).split("\n");
    throw refusal(`Line ${Reflect.get(Object(error), "line")}: ${cause}`);
  }
  const { data, error } = DESCRIPTION.safeParse(written);
  const [fault] = data
    ? faultsOf({ ...data, here })
    : error.issues.map(({ path, message }) => `${path.join(".") || "At the top"}: ${message}`);
  if (fault || !data) throw refusal(fault ?? "");
  return { ...data, here };
}
