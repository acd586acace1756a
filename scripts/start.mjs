// Builds whatever is out of date, then becomes `obligo serve`, so that signals reach the server itself.
import { build } from "./steps.mjs";

await build();
process.argv.splice(2, 0, "serve");
await import("../bin/obligo.mjs");
