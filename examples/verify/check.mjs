// Checks an evidence file with none of Obligo's code: node check.mjs FILE KEY
import assert from "node:assert/strict";
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import canonicalize from "canonicalize";

const { signature, ...file } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const [, name, material] = /^([^+]+)\+[0-9a-f]{8}\+(.+)$/.exec(process.argv[3]);
const x = Buffer.from(material, "base64").subarray(1).toString("base64url");
const key = createPublicKey({ key: { kty: "OKP", crv: "Ed25519", x }, format: "jwk" });

const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
const digest = (text) => `sha256:${sha256(text).toString("hex")}`;

function signedLines(note) {
  const [text, line] = note.split("\n\n");
  const signed = Buffer.from(line.split(" ")[2], "base64").subarray(4);
  assert(verify(null, Buffer.from(`${text}\n`), key, signed), "bad signature");
  return text.split("\n");
}

function rootOf(leaf, index, size, proof) {
  if (size === 1) return proof.length === 0 ? leaf : assert.fail("long proof");
  const half = 2 ** ((size - 1).toString(2).length - 1);
  const [sibling, rest] = [Buffer.from(proof.at(-1), "base64"), proof.slice(0, -1)];
  return index < half
    ? sha256("\x01", rootOf(leaf, index, half, rest), sibling)
    : sha256("\x01", sibling, rootOf(leaf, index - half, size - half, rest));
}

const [origin, size, root] = signedLines(file.checkpoint);
assert.equal(origin, name);
assert.deepEqual(signedLines(signature), ["obligo-evidence/1", origin, digest(canonicalize(file))]);

let seq = 0;
for (const { index, leaf, proof, contents } of file.entries) {
  assert(index < Number(size));
  assert.equal(rootOf(sha256("\0", canonicalize(leaf)), index, Number(size), proof).toString("base64"), root);
  for (const [part, { state, salt, body }] of Object.entries(contents))
    if (state === "given") assert.equal(digest(salt + body), leaf.digests[part]);
  if (leaf.kind === "case-event") assert.deepEqual([leaf.case, leaf.seq], [file.case, ++seq]);
}
console.log(`${seq} events of ${file.case} are in the log.`);
