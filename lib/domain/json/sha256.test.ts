import { sha256 as portable } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { expect, it } from "vitest";
import { sha256, sha256Hex } from "./sha256";

it.each(["", "abc", "é😀\u0000", "lone \ud800"])("hashes %j on the server as a browser does", (text) => {
  const inBrowser = portable(utf8ToBytes(text));
  expect(sha256(utf8ToBytes(text))).toStrictEqual(inBrowser);
  expect(sha256Hex(text)).toBe(bytesToHex(inBrowser));
});
