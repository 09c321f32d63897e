import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that ships with the program. `src` and `dist` are equally deep, so this serves both. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const shippedText = (path: string): string => readFileSync(packagePath(path), "utf8");

export const VERSION: string = JSON.parse(shippedText("package.json")).version;
