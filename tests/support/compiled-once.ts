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
const { create, parseWithoutProcessing, precompile } = Handlebars;
const sources = new WeakMap();
const parsed = once((source) => {
  const tree = parseWithoutProcessing(source);
  sources.set(tree, source);
  return tree;
});
// Parsed afresh, since compiling changes the tree.
const compiled = once((source, options) => Function(`return ${precompile(parseWithoutProcessing(source), options)}`)());

Handlebars.create = () => {
  const own = create();
  own.parseWithoutProcessing = parsed;
  own.compile = (tree, options) => own.template(compiled(sources.get(tree) ?? tree, options));
  return own;
};
