import { inspect } from "node:util";
import { afterEach, expect, it, vi } from "vitest";
import { createClient } from "./client";
import { resolveSettings } from "./settings";

const key = "s3cret-key";

afterEach(() => vi.unstubAllEnvs());

it("reads the environment, and lets options override it", () => {
  vi.stubEnv("OBLIGO_URL", "https://gate.example");
  vi.stubEnv("OBLIGO_KEY", `${key}\r\n`);
  expect(resolveSettings({})).toMatchObject({ url: "https://gate.example", key });
  expect(resolveSettings({ url: "http://localhost:1", key: "k" })).toMatchObject({
    url: "http://localhost:1",
    key: "k",
  });
});

it.each(["https://gate.example/obligo/", "https://gate.example/obligo/api/v1/"])(
  "finds the root of %s",
  (url) => {
    expect(resolveSettings({ url, key }).url).toBe("https://gate.example/obligo");
  },
);

it("says how to get a key when there is none", () => {
  vi.stubEnv("OBLIGO_KEY", "");
  expect(() => createClient()).toThrow(/No key.*OBLIGO_KEY/);
});

it.each([
  { url: key, key },
  { url: "localhost:4280", key },
  { url: `https://user:${key}@gate.example`, key },
  { key: `${key}\nmore` },
  { key: `“${key}”` },
  { key, retryForMs: NaN },
])("refuses %j without quoting it", (options) => {
  expect(() => createClient(options)).toThrow(
    expect.objectContaining({ code: "bad-settings", message: expect.not.stringContaining(key) }),
  );
});

it("keeps the key out of a logged client", () => {
  expect(inspect(createClient({ key }), { depth: null, showHidden: true })).not.toContain(key);
});
