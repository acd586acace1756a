import { expect, it } from "vitest";
import type { JsonObject } from "@/lib/contracts/json";
import { fieldsDraft, jsonDraft, MAX_FIELDS, readDraft } from "./draft";

function afterTyping(payload: JsonObject, typed: Record<string, string>) {
  const draft = fieldsDraft(payload);
  if (draft?.form !== "fields") throw new Error("No fields");
  return readDraft({
    ...draft,
    fields: draft.fields.map((each) => ({ ...each, typed: typed[each.path.join(".")] })),
  });
}

it("changes only what was typed, and each field keeps its type", () => {
  const payload = { amount: 240, zip: "02134", rush: false, note: "a\r\nb", none: null, lines: [{ n: 1 }] };
  const read = afterTyping(payload, { amount: "19.99", zip: "10001", rush: "true", "lines.0.n": "2" });
  expect(read).toEqual({
    ok: true,
    value: { ...payload, amount: 19.99, zip: "10001", rush: true, lines: [{ n: 2 }] },
  });
});

it.each(["", "1,200", "$5", "0x10", "Infinity", "1e999", '"5"', "null", "[5]", "7960607143101464577"])(
  "refuses %j in a number's field, and names the field",
  (amount) => {
    expect(afterTyping({ amount: 1 }, { amount })).toMatchObject({
      refusal: { detail: expect.stringMatching(/^Amount/) },
    });
  },
);

it("keeps a field named __proto__", () => {
  const read = afterTyping(JSON.parse('{"__proto__": {"a": 1}, "b": 1}'), { b: "2" });
  expect(JSON.stringify(read)).toBe('{"ok":true,"value":{"__proto__":{"a":1},"b":2}}');
});

it("offers no fields for a payload with none, or too many", () => {
  expect(fieldsDraft({})).toBeNull();
  expect(fieldsDraft({ list: Array(MAX_FIELDS).fill(0) })).not.toBeNull();
  expect(fieldsDraft({ list: Array(MAX_FIELDS + 1).fill(0) })).toBeNull();
});

it("reads its own JSON back unchanged", () => {
  const payload = { to: "a\u202Eb", amount: 0.1 };
  expect(readDraft(jsonDraft(payload))).toEqual({ ok: true, value: payload });
});

it.each(["[1]", '{"a": 1, "a": 1}', '{"id": 7960607143101464577}', "{"])("refuses the JSON %s", (text) => {
  expect(readDraft({ form: "json", text }).ok).toBe(false);
});
