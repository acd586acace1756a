import { expect, it } from "vitest";
import { shorten } from "./phrases";

it("shorten does not cut a character in half", () => {
  expect([shorten("ab😀cd", 4), shorten("abcd", 4)]).toEqual(["ab…", "abcd"]);
});
