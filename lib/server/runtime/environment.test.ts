import { describe, expect, it } from "vitest";
import { readSettings } from "./environment";

describe("readSettings", () => {
  it("listens on loopback, with no owner and no trusted proxy, when variables are unset or empty", () => {
    const empty = {
      PORT: "",
      HOST: " ",
      DATABASE_URL: "",
      OBLIGO_ADMIN_EMAIL: "",
      OBLIGO_ADMIN_PASSWORD: "",
    };
    expect(readSettings(empty)).toEqual(readSettings({}));
    expect(readSettings({})).toMatchObject({
      host: "127.0.0.1",
      port: 4280,
      publicUrl: "http://127.0.0.1:4280",
      databaseUrl: undefined,
      owner: undefined,
      proxyHops: 0,
    });
  });

  it("lets a flag outrank its variable", () => {
    const settings = readSettings({ PORT: "1", HOST: "::1" }, { port: "8080", host: "localhost" });
    expect(settings.publicUrl).toBe("http://localhost:8080");
  });

  it.each([
    [{ HOST: "::1" }, "http://[::1]:4280"],
    [{ HOST: "0.0.0.0" }, "http://127.0.0.1:4280"],
    [{ OBLIGO_URL: "HTTPS://Obligo.Example.com:443/\r" }, "https://obligo.example.com"],
  ])("derives the public address from %j", (env, publicUrl) => {
    expect(readSettings(env).publicUrl).toBe(publicUrl);
  });

  it("accepts the URL of a database on a Unix socket", () => {
    const DATABASE_URL = "postgresql://obligo@/obligo?host=/run/postgresql";
    expect(readSettings({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
  });

  it("takes the owner's password exactly as given", () => {
    const { owner } = readSettings({ OBLIGO_ADMIN_EMAIL: " a@example.com", OBLIGO_ADMIN_PASSWORD: " pass " });
    expect(owner).toEqual({ email: "a@example.com", password: " pass " });
  });

  it.each([
    ["PORT", "80a"],
    ["PORT", "0"],
    ["PORT", "65536"],
    ["HOST", "http://localhost"],
    ["HOST", "localhost:80"],
    ["OBLIGO_URL", "obligo.example.com"],
    ["OBLIGO_URL", "https://example.com/obligo"],
    ["OBLIGO_URL", "https://me:hunter2@example.com"],
    ["DATABASE_URL", "mysql://me:hunter2@db/obligo"],
    ["DATABASE_URL", "postgresql://me:hunter2#1@db/obligo"],
    ["OBLIGO_SECRET", "hunter2"],
    ["OBLIGO_ADMIN_EMAIL", "a@example.com"],
    ["OBLIGO_ADMIN_PASSWORD", "hunter2"],
    ["OBLIGO_TRUST_PROXY", "true"],
    ["OBLIGO_LOG_LEVEL", "loud"],
    ["OBLIGO_METRICS_TOKEN", "hunter2"],
    ["OBLIGO_KEY_RATE_LIMIT", "-1"],
    ["OBLIGO_STOP_DELAY_SECONDS", "5s"],
  ])("refuses %s=%s by name, and quotes no secret", (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(name);
    expect(() => readSettings({ [name]: value })).not.toThrow("hunter2");
  });
});
