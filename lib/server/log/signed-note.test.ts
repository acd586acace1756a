import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { openCheckpoint, writeCheckpoint } from "@/lib/domain/log/checkpoint";
import { readLogSettings } from "./log-settings";
import { readVerifierKey, signNote, trusting, trustingOwn, writeVerifierKey } from "./signed-note";

// The example of c2sp.org/signed-note.
const KEY = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k";
const TEXT = "This is an example message.\n";
const NOTE = `${TEXT}\n— example.com/foo Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n`;

const signer = { name: "another", ...generateKeyPairSync("ed25519") };
const withEachChanged = (text: string) =>
  text.split("").map((char, at) => text.slice(0, at) + (char === "A" ? "B" : "A") + text.slice(at + 1));

it("opens the specification's example, and nothing that differs from it by a character", () => {
  expect(trustingOwn(KEY)(NOTE)).toEqual({ text: TEXT, signer: "example.com/foo" });
  expect(withEachChanged(NOTE).filter(trustingOwn(KEY))).toEqual([]);
  expect(withEachChanged(KEY).filter(readVerifierKey)).toEqual([]);
  // The same bytes, with a padding bit set.
  expect(trustingOwn(KEY)(NOTE.replace("aQM=", "aQN="))).toBeUndefined();
});

it("passes over a witness's signature, but not a bad one of a trusted key", () => {
  const lineOver = (text: string) => signNote(text, signer).slice(text.length + 1);
  expect(trustingOwn(KEY)(NOTE + lineOver(TEXT))?.text).toBe(TEXT);
  expect(trustingOwn(writeVerifierKey(signer))(NOTE + lineOver(TEXT))?.signer).toBe("another");
  expect(trusting([readVerifierKey(KEY), signer])(NOTE + lineOver("Other words.\n"))).toBeUndefined();
});

it("takes a checkpoint only under its own log's name, since one key signs for every account", () => {
  const noteOf = (origin: string) =>
    signNote(writeCheckpoint({ origin, size: 3, root: new Uint8Array(32) }), signer);
  expect(openCheckpoint(noteOf("another"), trusting([signer]))?.size).toBe(3);
  expect(openCheckpoint(noteOf("a-third"), trusting([signer]))).toBeUndefined();
});

it("refuses to start with a previous key that is none", () => {
  expect(() => readLogSettings({ OBLIGO_PREVIOUS_LOG_KEY: "a-secret" })).toThrow(/NAME\+ID\+KEY/);
});
