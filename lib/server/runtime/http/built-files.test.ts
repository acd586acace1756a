import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { createTempFolder } from "@/test/temp-folder";
import { withBuiltFiles } from "./built-files";

it("serves the build's scripts compressed, and leaves everything else to the pages", async () => {
  const folder = await createTempFolder();
  onTestFinished(folder.remove);
  await mkdir(join(folder.path, "chunks"));
  await writeFile(join(folder.path, "chunks/a.js"), "let a;");
  await writeFile(join(folder.path, "font.woff2"), "font");
  const serve = withBuiltFiles(folder.path, async (_request, response) => void response.end("the pages"));
  const server = createServer((request, response) => void serve(request, response)).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  async function get(path: string, init?: RequestInit) {
    const reply = await fetch(`http://127.0.0.1:${server.address().port}/_next/static/${path}`, init);
    return [await reply.text(), reply.headers.get("content-encoding")];
  }
  expect(await get("chunks/a.js")).toEqual(["let a;", "gzip"]);
  const others = [
    get("chunks/a.js", { headers: { "accept-encoding": "gzip;q=0" } }),
    get("chunks/a.js", { method: "POST" }),
    get("chunks/b.js"),
    get("font.woff2"),
  ];
  for (const other of others) expect(await other).toEqual(["the pages", null]);
});
