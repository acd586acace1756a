// Builds whatever is out of date. With --no-pages, only dist/.
import { build, buildCode } from "./steps.mjs";

await (process.argv.includes("--no-pages") ? buildCode() : build());
