import { expect, it } from "vitest";
import { PublishSource } from "@/lib/contracts/source";
import { validate } from "../json/validate";
import { publish } from "./publish";

const at = Date.parse("2030-01-01T12:00:00Z");
const latest = { seq: 2, version: "8", observedAt: Date.parse("2030-01-01T11:00:00Z") };
const VERSIONS = [
  { version: "7", facts: { total: 310 } },
  { version: "8", facts: { a: 1, b: 2 } },
];

function attempt(body) {
  const input = validate(PublishSource, { ref: "orders/1", ...body });
  const known = VERSIONS.find(({ version }) => version === (body.version ?? "8"));
  return input.ok ? publish(input.value, { latest, known }, { at, by: null }) : input;
}

it.each([
  [{ version: "9" }, { seq: 3, version: "9", observedAt: at, coverage: { status: "complete" } }],
  [{ version: "8", facts: { b: 2, a: 1 } }, { version: "8" }],
  [{ version: "9", observed_at: "2031-01-01T00:00:00Z" }, { observedAt: at }],
  [
    { version: "7", observed_at: "2030-01-01T12:30:00.123456+01:00" },
    { version: "7", observedAt: at - 1_799_877 },
  ],
  [{ coverage: { status: "unavailable" } }, { version: "8", coverage: { status: "unavailable" } }],
])("publishes %j", (body, expected) => expect(attempt(body).value).toMatchObject(expected));

it.each([
  [{ version: "8", facts: { a: 1 } }, "conflict", /other facts/],
  [{ version: "9", observed_at: "2030-01-01T10:59:59Z" }, "conflict", /observed later/],
  [{ version: "7" }, "conflict", /superseded/],
  [{ version: "7", observed_at: "2030-01-01T11:00:00Z" }, "conflict", /superseded/],
  [{}, "invalid-request", /version: is required/],
  [{ version: 9 }, "invalid-request", /version: must be text/],
  [{ version: "9", observed_at: "2030-01-01 11:30" }, "invalid-request", /with its zone/],
  [
    { version: "9", coverage: { status: "complete", seen: 100, expected: 130 } },
    "invalid-request",
    /cannot be complete/,
  ],
  [{ version: "9", facts: { text: "é".repeat(33_000) } }, "invalid-request", /at most 64 KiB/],
])("refuses case %#", (body, code, detail) => {
  expect(attempt(body).refusal).toMatchObject({ code, detail: expect.stringMatching(detail) });
});
