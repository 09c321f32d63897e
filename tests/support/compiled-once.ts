import { createRequire } from "node:module";
import { QueryCompiler } from "@prisma/client/runtime/query_compiler_fast_bg.sqlite.mjs";

// An office compiles each query and template when it first needs it. The tests open hundreds of offices in one
// process, so here what was compiled for one is kept for the rest.

function once(make) {
  const made = new Map();
  return function remembered(...given) {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, make.apply(this, given));
    return made.get(key);
  };
}

QueryCompiler.prototype.compile = once(QueryCompiler.prototype.compile);

const Handlebars = createRequire(import.meta.url)("handlebars");
const { create } = Handlebars;
const parsed = once(Handlebars.parseWithoutProcessing);
const compiled = new Map();

Handlebars.create = () => {
  const own = create();
  const sources = new WeakMap();
  own.parseWithoutProcessing = (source) => {
    const tree = structuredClone(parsed(source));
    sources.set(tree, source);
    return tree;
  };
  own.compile = (tree, options) => {
    const key = JSON.stringify([sources.get(tree) ?? tree, options]);
    if (!compiled.has(key)) compiled.set(key, Function(`return ${own.precompile(tree, options)}`)());
    return own.template(compiled.get(key));
  };
  return own;
};
