// The V8 of Node 20 gives `{ ...a, b }` a hidden class of its own every time. Making it takes ten times as long as it
// should, and no code that reads it can be optimized. That happens only if the spread comes first, so this puts
// something that changes nothing before it. docs/performance.md has what it is worth.
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import { ROOT } from "./run.mjs";

const NOTHING = "__proto__: Object.prototype, ";

const namesPrototype = ({ key }) => (key?.name ?? key?.value) === "__proto__";

export function withSteadyShapes(path, source) {
  if (!/\{\s*\.\.\./.test(source)) return source;
  const places = [];
  new Visitor({
    ObjectExpression({ properties }) {
      if (properties[0]?.type === "SpreadElement" && !properties.some(namesPrototype))
        places.push(properties[0].start);
    },
  }).visit(parseSync(path, source).program);
  return places
    .sort((a, b) => b - a)
    .reduce((text, at) => text.slice(0, at) + NOTHING + text.slice(at), source);
}

/** An esbuild plugin, for the project's own code. */
export const steadyShapes = {
  name: "steady-shapes",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!path.startsWith(join(ROOT, "lib") + sep)) return undefined;
      return { contents: withSteadyShapes(path, await readFile(path, "utf8")), loader: "ts" };
    });
  },
};
