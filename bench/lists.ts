// The console's reads with 10,000 actions and with 1,000,000. docs/performance.md has the method.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { ServerProcess } from "@/test/server-process";
import { createTempFolder } from "@/test/temp-folder";
import { CASE_REQUESTS } from "./lists/case-requests";
import { compare, printRow, targetsOf } from "./lists/compare";
import { databaseOf, databaseUrl, openDatabases, serve } from "./lists/databases";
import { INBOX_REQUESTS } from "./lists/inbox-requests";
import { OVERVIEW_REQUESTS } from "./lists/overview-requests";
import { openSide } from "./lists/side";
import { printTargets } from "./targets";

const { values } = parseArgs({
  options: {
    small: { type: "string", default: "10000" },
    large: { type: "string", default: "1000000" },
    rounds: { type: "string", default: "100" },
    /** A folder in which the databases are kept, and found again. */
    keep: { type: "string" },
    /** Only the requests whose line has this text. */
    only: { type: "string", default: "" },
  },
});
const [small, large, rounds] = [Number(values.small), Number(values.large), Number(values.rounds)];
assert.ok(Number.isInteger(small) && small >= 10_000, "--small takes a whole number from 10000");
assert.ok(Number.isInteger(large) && large > small, "--large takes a whole number above --small");
assert.ok(rounds >= 1, "--rounds takes a positive number");
const requests = [...INBOX_REQUESTS, ...CASE_REQUESTS, ...OVERVIEW_REQUESTS].filter(({ group, name }) =>
  `${group}: ${name}`.includes(values.only),
);
assert.ok(requests.length > 0, "--only matches no request");

const folder =
  values.keep === undefined ? await createTempFolder() : { path: resolve(values.keep), remove: null };
const servers: ServerProcess[] = [];
try {
  const postgres = await openDatabases(folder.path, [small, large]);
  try {
    const sides = [];
    for (const size of [small, large]) {
      const url = databaseUrl(postgres, databaseOf(size));
      const server = await serve(url);
      servers.push(server);
      sides.push(await openSide(server.url, url));
    }
    printRow(`Milliseconds, with ${small} and ${large} actions`, [
      "small p50",
      "small p95",
      "large p50",
      "large p95",
      "ratio",
    ]);
    const comparisons = [];
    for (const request of requests) comparisons.push(await compare(request, sides, rounds));
    printTargets(targetsOf(comparisons));
  } finally {
    for (const server of servers) await server.stop();
    await postgres.stop();
  }
} finally {
  await folder.remove?.();
}
