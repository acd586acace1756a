import { expect, it } from "vitest";
import { returnUrl } from "./return-url";

const ORIGIN = "https://obligo.example";

it("returns to a page of this origin, with its query", () => {
  expect(returnUrl("/review?account=shop&action=act_1", ORIGIN)).toBe(
    `${ORIGIN}/review?account=shop&action=act_1`,
  );
});

it.each([
  null,
  "",
  "https://other.example/",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "javascript:alert(1)",
  `blob:${ORIGIN}/1`,
  "//",
  "/sign-in?next=/sign-in",
])("goes home for %j", (next) => {
  expect(returnUrl(next, ORIGIN)).toBe(`${ORIGIN}/`);
});

it("stays on this origin when the path collapses to two slashes", () => {
  expect(new URL(returnUrl("/.//other.example", ORIGIN), ORIGIN).origin).toBe(ORIGIN);
});
