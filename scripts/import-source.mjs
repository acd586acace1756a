import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { register } from "tsx/esm/api";
import { ROOT } from "./run.mjs";

register({ tsconfig: join(ROOT, "tsconfig.test.json") });

/** Imports a TypeScript file of the project, by its path from the root, without building it. */
export function importSource(path) {
  return import(pathToFileURL(join(ROOT, path)).href);
}
