import { EventEmitter, once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { freePort } from "../free-port";
import { createLog } from "../log";
import { CLIENT_ADDRESS_HEADER } from "./client-address";
import { listen } from "./http-server";
import { type Handler, routeRequest } from "./route-request";

const says =
  (text: string): Handler =>
  async (_request, response) =>
    void response.end(text);

async function listening() {
  const port = await freePort();
  const http = await listen("127.0.0.1", port);
  onTestFinished(async () => void (await http.close()));
  return { http, port, url: `http://127.0.0.1:${port}` };
}

async function serving(handlers: { api?: Handler; pages?: Handler } = {}) {
  const server = await listening();
  const log = createLog("silent");
  server.http.open(routeRequest({ api: says("api"), pages: says("page"), ...handlers, proxyHops: 0, log }));
  return server;
}

describe("the HTTP server", () => {
  it("answers 503 until it is opened", async () => {
    const reply = await fetch(`${(await listening()).url}/api/v1/health`);
    expect([reply.status, reply.headers.get("retry-after")]).toEqual([503, "1"]);
    expect(await reply.json()).toMatchObject({ code: "unavailable" });
  });

  it("explains a busy port", async () => {
    const { port } = await listening();
    await expect(listen("127.0.0.1", port)).rejects.toThrow(`Port ${port} on 127.0.0.1 is in use`);
  });

  it.each([
    ["/api/v1/actions?limit=1", "api"],
    ["/api/v1", "api"],
    ["/metrics", "api"],
    ["/api/v10", "page"],
    ["/api/auth/csrf", "page"],
    ["/", "page"],
  ])("hands %s to the %s", async (path, expected) => {
    expect(await (await fetch((await serving()).url + path)).text()).toBe(expected);
  });

  it("tells the pages the caller's real address, whatever it claims", async () => {
    const { url } = await serving({
      pages: async ({ headers }, response) => void response.end(headers[CLIENT_ADDRESS_HEADER]),
    });
    const headers = { [CLIENT_ADDRESS_HEADER]: "203.0.113.1", "x-forwarded-for": "203.0.113.2" };
    expect(await (await fetch(url, { headers })).text()).toBe("127.0.0.1");
  });

  it("keeps from the pages a body over the limit, or of unstated length", async () => {
    const { url } = await serving();
    const status = async (body: BodyInit) =>
      (await fetch(url, { method: "POST", body, duplex: "half" } as RequestInit)).status;
    expect(await status("x".repeat(LIMITS.bodyBytes))).toBe(200);
    expect(await status("x".repeat(LIMITS.bodyBytes + 1))).toBe(413);
    expect(await status(new Blob(["x"]).stream())).toBe(413);
  });

  it("answers 500 when a handler fails", async () => {
    const { url } = await serving({ pages: () => Promise.reject(new Error("broken")) });
    expect((await fetch(url)).status).toBe(500);
  });

  it("answers a request in hand before it closes, and takes no new one", async () => {
    const barrier = new EventEmitter();
    const { http, url } = await serving({
      pages: async (_request, response) => {
        barrier.emit("arrived");
        await once(barrier, "go");
        response.end("finished");
      },
    });
    const inHand = fetch(url);
    await once(barrier, "arrived");

    const closed = http.close();
    await expect(fetch(url)).rejects.toThrow("fetch failed");
    barrier.emit("go");

    const reply = await inHand;
    expect([await reply.text(), reply.headers.get("connection"), await closed]).toEqual([
      "finished",
      "close",
      0,
    ]);
  });

  it("serves all but its health once it is unready, and keeps no connection", async () => {
    const { http, url } = await serving();
    http.turnUnready();
    expect((await fetch(`${url}/api/v1/health`)).status).toBe(503);
    const reply = await fetch(`${url}/api/v1/actions`);
    expect([await reply.text(), reply.headers.get("connection")]).toEqual(["api", "close"]);
  });
});
