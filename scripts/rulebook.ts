// Writes the chapters of the rulebook that come from the engine.
import { writeFileSync } from "node:fs";
import { packagePath } from "../src/base/package.ts";
import { MADE_CHAPTERS } from "./rulebook/chapters.ts";

for (const [name, text] of Object.entries(MADE_CHAPTERS)) writeFileSync(packagePath(`docs/${name}.md`), `${text()}\n`);
