import { expect, it, onTestFinished } from "vitest";
import { readNetwork } from "@/lib/domain/notification/check-address";
import { startReceiver } from "@/test/receivers";
import { postJson } from "./post-json";

const LOOPBACK = [readNetwork("127.0.0.1")];
const post = (url: string, allowed = LOOPBACK, signal = new AbortController().signal) =>
  postJson({ url: new URL(url), body: "{}" }, allowed, signal);

async function receiver() {
  const started = await startReceiver();
  onTestFinished(started.stop);
  return started;
}

it.each(["127.0.0.1", "localhost", "[::ffff:127.0.0.1]"])(
  "reaches %s only once it is allowed",
  async (host) => {
    const { port, requests } = await receiver();
    for (const scheme of ["http", "https"])
      expect((await post(`${scheme}://${host}:${port}`, [])).detail).toContain("private, local or reserved");
    expect(requests).toEqual([]);
    if (!host.startsWith("[")) expect((await post(`http://${host}:${port}`)).delivered).toBe(true);
  },
);

it("follows no redirect", async () => {
  const [first, second] = [await receiver(), await receiver()];
  first.answer = (response) => response.writeHead(307, { location: second.url }).end();
  expect(await post(first.url)).toEqual({
    delivered: false,
    detail: "The receiver answered 307. Redirects are not followed.",
  });
  expect(second.requests).toEqual([]);
});

it("hangs up on a body without end, and quotes none of it", async () => {
  const endless = await receiver();
  const closed = new Promise((resolve) => {
    endless.answer = (response) => response.on("close", resolve).writeHead(500, "zqinside").write("zqinside");
  });
  expect(await post(endless.url)).toEqual({ delivered: false, detail: "The receiver answered 500." });
  await closed;
});

it("fails on a head that is too large, a switch of protocols, and silence", async () => {
  const odd = await receiver();
  odd.answer = (response) => response.writeHead(200, { large: "x".repeat(100_000) }).end();
  expect((await post(odd.url)).detail).toContain("HEADER_OVERFLOW");
  odd.answer = (response) => response.writeHead(101, { connection: "upgrade", upgrade: "other" }).end();
  expect((await post(odd.url)).delivered).toBe(false);

  const limit = new AbortController();
  odd.answer = () => limit.abort();
  expect((await post(odd.url, LOOPBACK, limit.signal)).detail).toContain("no answer within");
});
