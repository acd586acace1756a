import { expect, it } from "vitest";
import { compilePayloadSchema } from "./payload-schema";

const check = (field, value) => compilePayloadSchema({ properties: { x: field } }).check({ x: value });

it.each([
  [{ multipleOf: 0.01 }, 19.99, null],
  [{ multipleOf: 0.01 }, 19.999, "payload.x must be multiple of 0.01"],
  [{ type: "number" }, "240", "payload.x must be number"],
  [{ enum: ["USD", "EUR"] }, "usd", 'payload.x must be one of ["USD","EUR"]'],
  [{ format: "email" }, "nobody", 'payload.x must match format "email"'],
  [{ items: { additionalProperties: false } }, [{ to: 1 }], 'payload.x[0] must not have the field "to"'],
  [{ required: ["toString"] }, {}, "payload.x must have required property 'toString'"],
  [
    { uniqueItems: true },
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    "payload.x must not have duplicate items",
  ],
  [{ pattern: "^A-\\d+$" }, "A-12", null],
  [{ pattern: "^A-\\d+$" }, "A-12\n", 'payload.x must match pattern "^A-\\d+$"'],
  [{ pattern: "^(a+)+$" }, `${"a".repeat(5000)}!`, 'payload.x must match pattern "^(a+)+$"'],
])("under %j, case %#", (field, value, misfit) => expect(check(field, value)).toBe(misfit));

it("does not fill in defaults", () => {
  const payload = {};
  compilePayloadSchema({ properties: { x: { default: 1 } } }).check(payload);
  expect(payload).toEqual({});
});

it("reads draft 7 when it is named", () => {
  const tuple = { properties: { x: { items: [{ type: "string" }] } } };
  const { check } = compilePayloadSchema({ $schema: "http://json-schema.org/draft-07/schema#", ...tuple });
  expect(check({ x: [1] })).toBe("payload.x[0] must be string");
  expect(compilePayloadSchema(tuple)).toHaveProperty("fault");
});

it("fetches no schema from elsewhere", () => {
  expect(compilePayloadSchema({ $ref: "other.json" }).fault.message).toMatch(/can't resolve reference/);
});

it("stops a payload that doubles the work at each level, and is whole again for the next", () => {
  const branch = { type: "array", items: { $ref: "#/$defs/tree" } };
  const tree = { anyOf: [branch, { ...branch, minItems: 1 }] };
  const compiled = compilePayloadSchema({ $defs: { tree }, properties: { x: { $ref: "#/$defs/tree" } } });
  const x = JSON.parse(`${"[".repeat(60)}1${"]".repeat(60)}`);
  expect(compiled.check({ x })).toMatch(/more than 250,000 steps/);
  expect(compiled.check({ x: [[[]]] })).toBeNull();
});
