import { expect, it } from "vitest";
import { readConfig } from "@/lib/domain/config/read-config";
import { starterConfig } from "./starter-config";

function read(text: string) {
  const config = readConfig({ text, format: "yaml" });
  if (!config.ok) throw new Error(config.refusal.detail);
  return config.value.document;
}

it("reviews everything as it stands", () => {
  expect(read(starterConfig([]))).toEqual({ default: "review", operations: null, rules: null });
});

it("is valid with its examples uncommented", () => {
  const { operations, rules } = read(starterConfig([]).replaceAll("  # ", "  "));
  expect(Object.keys(operations ?? {})).toEqual(["refund.create"]);
  expect(rules).toHaveLength(3);
});

it("is valid whatever names agents chose", () => {
  const names = ["book_flight", "a: b # c", '"x', "null"];
  expect(Object.keys(read(starterConfig([...names, "get_*"])).operations ?? {})).toEqual(names);
});
