import { expect, it } from "vitest";
import { valueOrThrow } from "@/components/api/api-error";
import { readProperties } from "@/lib/domain/trace/properties";
import { addProperty } from "./add-property";
import { TEMPLATES } from "./templates";

const read = (text: string) => valueOrThrow(readProperties({ text, format: "yaml" })).document.properties;
const FIRST = '{"id": "authorized", "version": 1, "kind": "authorized"}';

it.each(TEMPLATES)("starts from valid properties for $label, and one more in comments", ({ text }) => {
  expect(read(text.replace(/^ {2}# (?=- | {2})/gm, "  "))).toHaveLength(read(text).length + 1);
});

it.each(["never", "preceded", "followed", "authorized"] as const)(
  "adds a valid %s, and leaves the rest of the text alone",
  (kind) => {
    const { text, line } = addProperty(TEMPLATES[1].text, kind);
    expect(text.startsWith(TEMPLATES[1].text)).toBe(true);
    expect(read(text).at(-1)).toMatchObject({ kind });
    expect(text.split("\n")[line - 1]).toBe(`  - id: ${read(text).at(-1).id}`);
  },
);

it.each([
  `properties:\n- ${FIRST}`,
  `properties:\n    - ${FIRST} # Why\n\n\n`,
  `properties: [${FIRST}]`,
  `{"properties": [${FIRST}]}`,
])("adds to %j, under an id that is free", (text) => {
  const twice = addProperty(addProperty(text, "authorized").text, "authorized").text;
  expect(read(twice).map(({ id }) => id)).toEqual(["authorized", "authorized-2", "authorized-3"]);
});

it.each(["", "# Ours", "properties:", "properties: [] # None yet"])("begins the list in %j", (text) => {
  expect(read(addProperty(text, "never").text)).toHaveLength(1);
});
