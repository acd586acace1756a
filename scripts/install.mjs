import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.mjs";

function packagesIn(lockfile) {
  const file = join(ROOT, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/** npm writes node_modules/.package-lock.json last, so an interrupted install does not count. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || installed[path]?.version === version || (optional && !installed[path]),
  );
}

/**
 * The lock holds no addresses, so that it suits any registry. But for a package without one, npm first fetches
 * the list of all its versions, which is often larger than the package.
 */
function lockWithAddresses() {
  const registry = execFileSync("npm", ["config", "get", "registry"], { cwd: ROOT, encoding: "utf8" });
  const base = registry.trim().replace(/\/$/, "");
  const lock = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  for (const [path, entry] of Object.entries(lock.packages).filter(([, { integrity }]) => integrity)) {
    const name = entry.name ?? path.split("node_modules/").at(-1);
    entry.resolved ??= `${base}/${name}/-/${name.split("/").at(-1)}-${entry.version}.tgz`;
  }
  return JSON.stringify(lock);
}

/** Installs the locked packages, unless they are there. */
export async function install() {
  if (isInstalled()) return;
  console.error("Installing packages…");
  // Building needs the development packages even under NODE_ENV=production. No package needs its install
  // script, and this project's own would start a second build inside this one.
  const flags = ["--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund"];
  const [aside, modules] = [join(ROOT, ".install"), join(ROOT, "node_modules")];
  mkdirSync(aside, { recursive: true });
  for (const name of ["package.json", ".npmrc"]) copyFileSync(join(ROOT, name), join(aside, name));
  writeFileSync(join(aside, "package-lock.json"), lockWithAddresses());
  await run("npm", ["ci", "--prefix", aside, ...flags, "--loglevel=error"]);
  rmSync(modules, { recursive: true, force: true });
  renameSync(join(aside, "node_modules"), modules);
  rmSync(aside, { recursive: true });
}
