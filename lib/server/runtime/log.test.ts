import { expect, it } from "vitest";
import { createLog } from "./log";

it("logs an error's message and cause, but not the data that it carries, nor a secret", () => {
  const lines: string[] = [];
  const log = createLog("info", { write: (line) => lines.push(line) });
  const cause = Object.assign(new Error("violates a check"), {
    code: "23514",
    detail: "Failing row contains (hunter2)",
    client: { password: "hunter2" },
  });

  log.error({ err: new Error("not saved", { cause }), password: "hunter2", headers: { cookie: "hunter2" } });

  expect(lines.map((line): unknown => JSON.parse(line))).toMatchObject([
    { level: "error", err: { message: "not saved", cause: { code: "23514", message: "violates a check" } } },
  ]);
  expect(lines.join()).not.toContain("hunter2");
});
