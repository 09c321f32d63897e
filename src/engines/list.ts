import type { Engine } from "../kit/engine.ts";
import { BLACK_HOLE_OPTIONS } from "./black-hole/options.ts";
import { BY_HAND_OPTIONS } from "./by-hand/options.ts";
import { COMMANDS } from "./coreward/commands/list.ts";
import { OPTIONS } from "./coreward/options.ts";

const shippedProgram = (id: string) => ({
  id,
  options: {},
  commands: [],
  load: async () => (await import("./program/engine.ts")).shippedProgram(id),
});

/** The first is the default. What the command line needs for its help is here; the rest is loaded with the office. */
export const ENGINES = [
  {
    id: "coreward",
    options: OPTIONS,
    commands: COMMANDS,
    load: async () => (await import("./coreward/engine.ts")).COREWARD,
  },
  {
    id: "black-hole",
    options: BLACK_HOLE_OPTIONS,
    commands: [],
    load: async () => (await import("./black-hole/engine.ts")).BLACK_HOLE,
  },
  {
    id: "by-hand",
    options: BY_HAND_OPTIONS,
    commands: [],
    load: async () => (await import("./by-hand/engine.ts")).BY_HAND,
  },
  shippedProgram("atlantis"),
  shippedProgram("far-horizons"),
];

export const loadEngines = (): Promise<Engine[]> => Promise.all(ENGINES.map(({ load }): Promise<Engine> => load()));

export const newEngine = async (folder: string) =>
  (await import("./outside/starter.ts")).writeStarter(
    folder,
    ENGINES.map(({ id }) => id),
  );

/** One of the moderator's own: a program's description, or a module. Its id is its path. */
export const loadEngine = async (path: string, source?: string): Promise<Engine> =>
  /\.toml$/i.test(path)
    ? (await import("./program/engine.ts")).describedIn(path, source)
    : (await import("./outside/hosted.ts")).hostedModule(path);
