// Runs the benchmarks that are named, or all that have targets. What follows the names is passed on to them.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const WITH_TARGETS = ["cycle", "lists", "crowd", "inbox"];
const OTHERS = ["limits", "report", "source-change", "traces", "wording"];

const args = process.argv.slice(2);
const firstOther = args.findIndex((arg) => ![...WITH_TARGETS, ...OTHERS].includes(arg));
const names = args.splice(0, firstOther === -1 ? args.length : firstOther);
if (args.length > 0 && names.length !== 1) {
  console.error(`"${args[0]}" is no benchmark. Name any of ${[...WITH_TARGETS, ...OTHERS].join(", ")}.`);
  console.error("Flags follow a single name, as in: npm run bench -- cycle --seconds 5");
  process.exit(2);
}

for (const name of names.length > 0 ? names : WITH_TARGETS) {
  console.log(`\n== ${name}`);
  const program = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--import", "tsx", program, ...args], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
