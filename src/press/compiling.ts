import type Handlebars from "handlebars";

type Environment = typeof Handlebars;

/** Handlebars documents this as the way to change how names are looked up, but gives it no type. */
interface CodeWriter {
  options: { isOurs?: boolean };
  compiler: unknown;
  nameLookup(parent: unknown, name: string, type: string): unknown;
}

type WithWriter = Environment & { JavaScriptCompiler: new () => CodeWriter };

/** Handlebars wraps each helper in one that copies its options, but not those in a group. No template can spell this name. */
const UNWRAPPED = "]";

/**
 * A house's templates must be kept from what objects inherit, and are told where they fail. Ours need neither, and
 * without them take two thirds of the time.
 */
export function compilerIn(handlebars: Environment, helpers: readonly string[]) {
  const environment = handlebars as WithWriter;
  class Writer extends environment.JavaScriptCompiler {
    override compiler = Writer;

    override nameLookup(parent: unknown, name: string, type: string): unknown {
      if (!this.options.isOurs) return super.nameLookup(parent, name, type);
      // Only `lookup` has any use for its wrapper.
      return [
        parent,
        type === "helper" && name !== "lookup" ? `[${JSON.stringify(UNWRAPPED)}]` : "",
        `[${JSON.stringify(name)}]`,
      ];
    }
  }
  environment.JavaScriptCompiler = Writer;
  Object.assign(handlebars.helpers, { [UNWRAPPED]: { ...handlebars.helpers } });
  const knownHelpers = Object.fromEntries(helpers.map((name) => [name, true]));

  return (source: string, { isOurs, isText }: { isOurs: boolean; isText: boolean }): Handlebars.TemplateDelegate => {
    const tree = handlebars.parseWithoutProcessing(source);
    const options = {
      strict: true,
      preventIndent: true,
      noEscape: isText,
      knownHelpers,
      knownHelpersOnly: isOurs,
      isOurs,
    };
    if (isOurs) forgetPlaces(tree);
    return handlebars.compile(tree, options);
  };
}

/** Or each would be made anew, as three objects, every time that its helper is called. */
function forgetPlaces(node: unknown): void {
  if (typeof node !== "object" || node === null) return;
  Reflect.deleteProperty(node, "loc");
  Object.values(node).forEach(forgetPlaces);
}
