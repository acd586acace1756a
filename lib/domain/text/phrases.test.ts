import { expect, it } from "vitest";
import { shorten, shortenMiddle } from "./phrases";

it("shorten does not cut a character in half", () => {
  expect([shorten("ab😀cd", 4), shorten("abcd", 4)]).toEqual(["ab…", "abcd"]);
});

it("shortenMiddle keeps both ends, and whole characters", () => {
  expect([shortenMiddle("orders/2030/A-1", 8), shortenMiddle("abcdef😀xyz", 8)]).toEqual([
    "ord…/A-1",
    "abc…xyz",
  ]);
});
