import { expect, it } from "vitest";
import { testDatabaseEnv } from "@/test/database";
import { healthOf, serverForTest } from "@/test/server-for-test";
import { RUNS } from "./chance";
import { CAPPED, openSender } from "./limits/excess";
import { FILES } from "./limits/files";
import { REQUESTS } from "./limits/requests";

/** These work up to their limits, for seconds in all, so only `npm run fuzz` sends them. */
const COSTLY = /steps, in (text|errors)|schema's steps|flood of missing/;
const EXCESSES = Object.entries({ ...REQUESTS, ...FILES }).filter(([name]) => RUNS > 1 || !COSTLY.test(name));

it(
  "names each limit that a request goes past, and goes on serving, with its heap capped",
  { timeout: 600_000 },
  async () => {
    const server = await serverForTest({ env: { ...(await testDatabaseEnv()), ...CAPPED } });
    const send = await openSender(server);
    for (const [name, excess] of EXCESSES) {
      const { status, text } = await send(excess);
      expect.soft(status, name).toBeLessThan(500);
      expect.soft(excess.says.test(text), `${name}: ${text.slice(0, 300)}`).toBe(true);
    }
    expect(await healthOf(server)).toBe(200);
    expect(server.output()).not.toContain('"level":"error"');
  },
);
