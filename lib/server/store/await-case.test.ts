import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { ok } from "@/lib/contracts/result";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { awaitCase, MAX_WAITERS } from "./await-case";

const api = useApi({ sweeper: false });

it("lets a full crowd look a few at a time, refuses one more, and has room again even after failures", async () => {
  const shop = await newAccount(api);
  const params = await shop.propose(refund(1));
  const oneMore = () => shop.agent.send("GET /actions/{id}", { params, query: { wait: "1ms" } });

  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  let [looking, most] = [0, 0];
  const wait = { waitMs: LIMITS.waitMs, signal: new AbortController().signal };
  const waits = Array.from({ length: MAX_WAITERS }, (_, index) =>
    awaitCase(api.runtime, params.id, wait, async () => {
      most = Math.max(most, ++looking);
      await opened.then(() => nextTurn());
      looking--;
      if (index < 100) throw new Error("A failed load");
      return ok(index);
    }),
  );

  const refused = await oneMore();
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect(refused.body.detail).toContain("10000 waits");
  expect((await shop.read(params, shop.agent)).status).toBe("needs-review");

  open();
  const answered = (await Promise.allSettled(waits)).filter(({ status }) => status === "fulfilled");
  expect([answered.length, most]).toEqual([MAX_WAITERS - 100, 128]);
  expect((await oneMore()).status).toBe(200);
});
