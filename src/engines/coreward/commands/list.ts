import type { EngineCommand } from "../../../kit/commands.ts";

const WHOM =
  "Write player 3, ship 3.1 or colony 3.2. For a special action the player is understood: ship 1, give 50 credits.";

export const COMMANDS: EngineCommand[] = [
  {
    name: "map",
    help: "draw the whole galaxy, with everybody's worlds and ships",
    example: "alpha --out map.png",
    arguments: { "<game>": "" },
    options: [{ flags: "--out <file>", help: "an .svg or .png file (default: GAME-map.svg)" }],
    run: async (context) => (await import("./map.ts")).map(context),
  },
  {
    name: "scenario",
    help: "list the scenarios that ship, or show one as a file to begin your own from",
    example: "list",
    arguments: { "<action>": "list, or show", "[name]": "the one to show" },
    run: async (context) => (await import("./scenario.ts")).scenario(context),
  },
  {
    name: "effects",
    help: "list the effects for edits and special actions",
    example: "",
    async run({ print }) {
      const { EFFECT_HELP: effects } = await import("../rules/moderation/effects.ts");
      const lines = effects.flatMap(({ syntax, help }) => [{ strong: syntax }, `    ${help}.`]);
      print({ json: { effects }, text: () => [...lines, "", WHOM] });
    },
  },
  {
    name: "battle",
    help: "fight ship classes outside any game: one run tells the story, many give the odds",
    example: "3xfrigate cruiser --runs 1000",
    arguments: {
      "<intruder>": "classes, as in frigate,scout or 10xfrigate",
      "<native>": "the same for the side that was there first",
    },
    options: [
      { flags: "--runs <n>", help: "how many battles", range: [1, 100_000], default: 1 },
      { flags: "--seed <text>", help: "the same seed gives the same battles (default: a new one)" },
      { flags: "--intruder <tactics>", help: 'its standing orders, as in "RANGE LONG; RETREAT 10"' },
      { flags: "--native <tactics>", help: "the same for the native" },
      { flags: "--log", help: "print every event with its dice" },
    ],
    run: async (context) => (await import("./battle.ts")).battle(context),
  },
];
