// The steps from a fresh clone to a built product. Each is skipped while its inputs are unchanged.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { install } from "./install.mjs";
import { packagesWithinNext, withDependencies, writeNotices } from "./notices.mjs";
import { ROOT, runTool } from "./run.mjs";
import { whenChanged } from "./stamp.mjs";

const TOOLING = ["package-lock.json", "tsconfig.json", "scripts/steps.mjs"];

export async function generate() {
  await install();
  await whenChanged({
    inputs: [...TOOLING, "prisma/schema.prisma", "prisma/models"],
    output: "lib/server/store/prisma",
    // Prisma downloads a schema engine that generating never runs, unless it is told that one exists.
    make: () =>
      runTool("prisma", ["generate", "--no-hints", "--schema", "prisma"], {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: "1",
      }),
  });
}

/** tsc copies import paths as they are written, and a consumer with nodenext resolution needs whole ones. */
function completeImportPaths(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
    const file = join(folder, name);
    const complete = (_match, lead, path) =>
      `${lead}"${path}${existsSync(join(dirname(file), `${path}.d.ts`)) ? ".js" : "/index.js"}"`;
    writeFileSync(file, readFileSync(file, "utf8").replace(/(from |import\(|import )"(\.[^"]*)"/g, complete));
  }
}

async function bundle() {
  console.error("Building the server, the command and the client…");
  const { bundlePrograms, bundleSdk } = await import("./bundle.mjs");
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const programs = ["lib/cli/main.ts", "lib/server/computation/perform-task.ts"];
  writeNotices("dist", await bundlePrograms(programs, "dist/cli"));
  await bundleSdk("dist/sdk");
  await runTool("typescript", ["--project", "tsconfig.sdk.json"]);
  completeImportPaths(join(ROOT, "dist/types"));
}

/** The server, the `obligo` command and `obligo/sdk`, in dist/. */
export async function buildCode() {
  await generate();
  const bundling = ["bundle", "notices", "steady-shapes"].map((name) => `scripts/${name}.mjs`);
  const inputs = [...TOOLING, ...bundling, "tsconfig.sdk.json", "lib"];
  await whenChanged({ inputs, output: "dist", make: bundle });
}

async function compilePages() {
  console.error("Building the pages…");
  await runTool("next", ["build"], { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });
  // Next reaches a package that it does not bundle through a link there, and `npm pack` drops links.
  const links = join(ROOT, ".next/node_modules");
  if (existsSync(links)) {
    throw new Error(`Pages import packages that an installed Obligo would not find: ${readdirSync(links)}`);
  }
  const { findPagesPackages } = await import("./bundle.mjs");
  writeNotices(".next", [...withDependencies(await findPagesPackages()), ...packagesWithinNext()]);
}

export async function build() {
  await buildCode();
  await whenChanged({
    inputs: [
      ...TOOLING,
      ...[
        "app",
        "components",
        "public",
        "proxy.ts",
        "instrumentation-client.ts",
        "lib/contracts",
        "lib/domain",
        "examples/supplier",
      ],
      ...["next.config.js", "postcss.config.js", "tailwind.config.ts"],
    ],
    output: ".next",
    make: compilePages,
  });
}
