import Module from "node:module";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../base/package.ts";

const KIT = pathToFileURL(packagePath(import.meta.url.endsWith(".ts") ? "src/kit/index.ts" : "dist/kit/index.js"));

type Resolve = (specifier: string, context: { parentURL?: string }) => unknown;

/** Node 20 runs this in a thread of its own, from its text, so it may use nothing round it. */
function redirected(specifier: string, parent: string | undefined, kit: string): string {
  if (specifier === "turnsheet/kit") return kit;
  const edition = /\?edition=\w+$/.exec(parent ?? "")?.[0];
  return edition && /^\.\.?\/[^?#]*$/.test(specifier) ? specifier + edition : specifier;
}

let isLent = false;

/** From now on "turnsheet/kit" is this program's own, and an engine's files are all of its entry's edition. */
export function lendKit(): void {
  if (isLent) return;
  isLent = true;
  if ("registerHooks" in Module && typeof Module.registerHooks === "function") {
    Module.registerHooks({
      resolve: (specifier: string, context: { parentURL?: string }, next: Resolve) =>
        next(redirected(specifier, context.parentURL, KIT.href), context),
    });
    return;
  }
  const hooks = `export const resolve = (specifier, context, next) =>
    next((${redirected})(specifier, context.parentURL, ${JSON.stringify(KIT.href)}), context);`;
  Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
}
