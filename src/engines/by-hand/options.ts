import type { EngineOption } from "../../kit/engine.ts";

export const BY_HAND_OPTIONS: Record<string, EngineOption> = {
  title: { help: "what reports and letters call it (default: its name)" },
};
