// Installs Obligo in another folder, from `npm pack` and from a git URL, and uses it there as a project would.
// The git URL names the last commit, so changes that are not committed reach only the tarball.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkAdapters } from "./check-adapters.mjs";
import { importSource } from "./import-source.mjs";
import { ROOT, toolPath } from "./run.mjs";

const { startServerProcess } = await importSource("test/server-process.ts");
const { newAccount } = await importSource("test/account.ts");
const { reporting, SALES } = await importSource("test/reporting.ts");

function output(cwd, command, args, env = process.env) {
  return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function pack(folder) {
  const name = output(ROOT, "npm", ["pack", "--silent", "--pack-destination", folder])
    .trim()
    .split("\n")
    .at(-1);
  const files = output(folder, "tar", ["-tf", name]).split("\n");
  const strays = files.filter((file) => /\.test\.|\.env|^package\/(lib|\.next\/(cache|dev))\//.test(file));
  assert.deepEqual(strays, [], "The tarball holds files that do not belong in it.");
  return join(folder, name);
}

function gitUrl() {
  return `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${output(ROOT, "git", ["rev-parse", "HEAD"]).trim()}`;
}

async function checkPages(url) {
  const page = await fetch(`${url}/sign-in`);
  assert.equal(page.status, 200);
  const assets = new Set((await page.text()).match(/\/_next\/static\/[^"\\]+\.(css|js)/g));
  for (const ending of [".css", ".js"]) assert.ok([...assets].some((path) => path.endsWith(ending)));
  for (const path of assets) assert.equal((await fetch(url + path)).status, 200, path);
}

/** A report is computed by another process, whose entry and libraries must have been packed too. */
async function checkReport(account) {
  const { push, define, run } = reporting(account);
  await push(SALES);
  await define();
  assert.equal((await run()).result?.measures[0].value, "100");
}

function checkNotices(project) {
  const expected = { dist: [/^hono \d/m, /^pg \d/m], ".next": [/^recharts \d/m, /SIL OPEN FONT LICENSE/] };
  for (const [folder, patterns] of Object.entries(expected)) {
    const notices = readFileSync(
      join(project, "node_modules/obligo", folder, "THIRD-PARTY-NOTICES.txt"),
      "utf8",
    );
    for (const pattern of patterns)
      assert.ok(pattern.test(notices), `The notices of ${folder} lack ${pattern}.`);
  }
}

function compileConsumer(project) {
  cpSync(join(ROOT, "scripts/consumer"), project, { recursive: true });
  const options = ["--strict", "--module", "nodenext", "--target", "es2022"];
  execFileSync(process.execPath, [toolPath("typescript"), ...options, "right.mts", "wrong.mts"], {
    cwd: project,
    stdio: "inherit",
  });
}

async function check(label, { source, flags = [], env }) {
  console.log(`Installing from ${label}…`);
  // Closed to other users, like a home folder.
  const project = mkdtempSync(join(tmpdir(), "obligo-package-"));
  let server;
  try {
    writeFileSync(join(project, "package.json"), "{}");
    output(project, "npm", [
      "install",
      "--no-audit",
      "--no-fund",
      "--prefer-offline",
      ...flags,
      source(project),
    ]);
    checkNotices(project);
    compileConsumer(project);

    const command = [join(project, "node_modules/.bin/obligo"), "serve"];
    server = await startServerProcess({ command, cwd: project, env });
    await checkPages(server.url);
    const account = await newAccount(server);
    await checkReport(account);
    const agent = { OBLIGO_URL: server.url, OBLIGO_KEY: account.agent.key };
    const proposed = JSON.parse(output(project, process.execPath, ["right.mjs"], agent));
    assert.deepEqual(proposed, { result: "pending", action: "needs-review" });
    checkAdapters(project, agent);
    assert.equal(await server.kill("SIGTERM"), 0);
    console.log(
      `From ${label}: it serves pages, signs in, takes a proposal and computes a report, and obligo/sdk and the adapters work and have their types.`,
    );
  } catch (error) {
    console.error(server?.output() ?? "");
    throw error;
  } finally {
    await server?.stop();
    rmSync(project, { recursive: true, force: true });
  }
}

// The hardest case for the embedded PostgreSQL: its install script has not run.
await check("the tarball", {
  source: pack,
  flags: ["--ignore-scripts"],
  env: { OBLIGO_POSTGRES_BIN: "embedded" },
});
if (!process.argv.includes("--tarball")) await check("a git URL", { source: gitUrl });
