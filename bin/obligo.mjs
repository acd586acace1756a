#!/usr/bin/env node
import { existsSync } from "node:fs";

const [major, minor] = process.versions.node.split(".").map(Number);
const main = new URL("../dist/cli/main.js", import.meta.url);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`obligo: Node 20.19 or later is needed, and this is ${process.version}.`);
  process.exitCode = 1;
} else if (existsSync(main)) {
  await import(main);
} else {
  console.error('obligo: This copy is not built. In a clone, run "npm run build".');
  process.exitCode = 1;
}
