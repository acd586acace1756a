import { isBuiltin } from "node:module";
import { build } from "esbuild";
import { packagesOf } from "./notices.mjs";
import { ROOT } from "./run.mjs";
import { steadyShapes } from "./steady-shapes.mjs";

const COMMON = { absWorkingDir: ROOT, bundle: true, format: "esm", target: "node20" };
const ADAPTERS = ["ai-sdk", "openai-agents", "langchain"];
/** These load other files of theirs by path, or are native. */
const NOT_BUNDLED = ["next", "tinypool", "pino", "@node-rs/argon2", "pg-native"];
/** A bundled CommonJS package still calls `require` for Node's own modules. */
const DEFINE_REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

/** With their packages, since Node takes longer to find and link hundreds of files than to run them. Gives those. */
export async function bundlePrograms(entryPoints, outdir) {
  const { metafile } = await build({
    ...COMMON,
    platform: "node",
    entryPoints,
    entryNames: "[name]",
    outdir,
    external: NOT_BUNDLED,
    banner: { js: DEFINE_REQUIRE },
    plugins: [steadyShapes],
    // So that a command loads only what it runs.
    splitting: true,
    metafile: true,
  });
  return packagesOf(Object.keys(metafile.inputs));
}

/** Not a file, a module of Node's, or a URL in a style sheet. */
const isPackage = (path) => /^[@\w][^:]*$/.test(path) && !isBuiltin(path);

/** The packages that the pages import. Next builds those, and does not say what went in. */
export async function findPagesPackages() {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["app/**/*.tsx", "app/**/route.ts", "proxy.ts", "instrumentation-client.ts"],
    outdir: "unwritten",
    write: false,
    packages: "external",
    splitting: true,
    metafile: true,
  });
  const imports = Object.values(metafile.inputs).flatMap(({ imports }) => imports);
  const named = imports.filter(({ external, path }) => external && isPackage(path));
  return packagesOf(named.map(({ path }) => `node_modules/${path}`));
}

/** Without its packages, which it shares with the project that imports it. */
export async function bundleSdk(outdir) {
  await build({
    ...COMMON,
    platform: "neutral",
    entryPoints: ["lib/sdk/index.ts", ...ADAPTERS.map((name) => `lib/sdk/adapters/${name}.ts`)],
    outdir,
    packages: "external",
    // One copy of each class, so that an adapter knows the CertainFailure of obligo/sdk.
    splitting: true,
  });
}
