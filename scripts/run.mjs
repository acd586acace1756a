// Child processes for the scripts. Only Node's own modules: this runs before anything is installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Resolves to a command's exit code. A signal to this script goes to the command, then ends the script. */
export async function exitCodeOf(command, args, env = {}) {
  const child = spawn(command, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
  let stoppedBy;
  const forward = (signal) => {
    stoppedBy = signal;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  try {
    const [code] = await once(child, "exit");
    if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
    return code ?? 1;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, forward);
  }
}

/** Runs a command, and ends this script if it fails. */
export async function run(command, args, env) {
  const code = await exitCodeOf(command, args, env);
  if (code === 0) return;
  console.error(`Failed with exit code ${code}: ${[command, ...args].join(" ")}`);
  process.exit(code);
}

/** The file behind the command of an installed package. */
export function toolPath(packageName) {
  const folder = join(ROOT, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : Object.values(bin)[0]);
}

export function runTool(packageName, args, env) {
  return run(process.execPath, [toolPath(packageName), ...args], env);
}
