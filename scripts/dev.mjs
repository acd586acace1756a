// Serves from the sources. Next reloads the pages, and tsx restarts the process when server code changes.
import { runTool } from "./run.mjs";
import { generate } from "./steps.mjs";

await generate();
await runTool("tsx", [
  "watch",
  "--clear-screen=false",
  "lib/cli/main.ts",
  "serve",
  "--dev",
  ...process.argv.slice(2),
]);
