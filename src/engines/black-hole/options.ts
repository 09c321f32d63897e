import type { EngineOption } from "turnsheet/kit";

export const BLACK_HOLE_OPTIONS: Record<string, EngineOption> = {
  mountains: {
    help: "they stop salvos, or count as plain ground, which leaves more in orbit (default: solid)",
    choices: ["solid", "plain"],
    default: () => "solid",
  },
};
