import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Handler } from "./route-request";

const TYPES: Record<string, string | undefined> = {
  ".js": "application/javascript; charset=UTF-8",
  ".css": "text/css; charset=UTF-8",
};

const ACCEPTS_GZIP = /(?:^|,)\s*gzip\s*(?:,|$)/i;

const compress = async (file: string): Promise<Buffer> => promisify(gzip)(await readFile(file), { level: 9 });

/**
 * Serves the build's scripts and styles, compressed once. Next compresses them for every request, which costs many
 * times as much as the page that names them. Anything else, and any other way of asking, goes on to `otherwise`.
 */
export function withBuiltFiles(folder: string, otherwise: Handler): Handler {
  const files = new Map<string, { path: string; type: string; body?: Buffer }>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const type = TYPES[extname(name)];
    if (type) files.set(`/_next/static/${name.replaceAll(sep, "/")}`, { path: join(folder, name), type });
  }

  return async (request, response) => {
    const file = request.method === "GET" ? files.get(request.url ?? "") : undefined;
    if (!file || !ACCEPTS_GZIP.test(request.headers["accept-encoding"] ?? ""))
      return otherwise(request, response);
    file.body ??= await compress(file.path);
    response.writeHead(200, {
      "content-type": file.type,
      "content-encoding": "gzip",
      "content-length": file.body.length,
      // Their names change with their contents.
      "cache-control": "public, max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
      vary: "Accept-Encoding",
    });
    response.end(file.body);
  };
}
