// Notes with Ed25519 signatures, as c2sp.org/signed-note has them.
import { createHash, createPublicKey, sign, verify, type KeyObject } from "node:crypto";
import type { OpenNote } from "@/lib/domain/log/checkpoint";

const ED25519 = Buffer.of(1);
const KEY_BYTES = 32;
const ID_BYTES = 4;
const MAX_SIGNATURES = 100;

export interface NoteKey {
  name: string;
  publicKey: KeyObject;
}

export function keyMaterial({ publicKey }: NoteKey): Buffer {
  return Buffer.concat([ED25519, Buffer.from(publicKey.export({ format: "jwk" }).x ?? "", "base64url")]);
}

function keyId(key: NoteKey): Buffer {
  return createHash("sha256").update(`${key.name}\n`).update(keyMaterial(key)).digest().subarray(0, ID_BYTES);
}

export function writeVerifierKey(key: NoteKey): string {
  return [key.name, keyId(key).toString("hex"), keyMaterial(key).toString("base64")].join("+");
}

export function readVerifierKey(text: string): NoteKey | undefined {
  const [, name, material = ""] = /^([^\s+]+)\+[0-9a-f]{8}\+(\S+)$/.exec(text) ?? [];
  const x = Buffer.from(material, "base64").subarray(ED25519.length);
  if (name === undefined || x.length !== KEY_BYTES) return undefined;
  const jwk = { kty: "OKP", crv: "Ed25519", x: x.toString("base64url") };
  const key = { name, publicKey: createPublicKey({ key: jwk, format: "jwk" }) };
  // This checks the id, the algorithm and the spelling at once.
  return writeVerifierKey(key) === text ? key : undefined;
}

/** The text ends with a line break. */
export function signNote(text: string, key: NoteKey & { privateKey: KeyObject }): string {
  const signature = Buffer.concat([keyId(key), sign(null, Buffer.from(text), key.privateKey)]);
  return `${text}\n— ${key.name} ${signature.toString("base64")}\n`;
}

function readSignature(line: string): { name: string; id: Buffer; signature: Buffer } | undefined {
  const [, name, encoded = ""] = /^— ([^\s+]+) (\S+)$/.exec(line) ?? [];
  const bytes = Buffer.from(encoded, "base64");
  if (name === undefined || bytes.length <= ID_BYTES || bytes.toString("base64") !== encoded)
    return undefined;
  return { name, id: bytes.subarray(0, ID_BYTES), signature: bytes.subarray(ID_BYTES) };
}

/** Signatures of other keys, such as a witness's, are passed over. A bad one of a trusted key refuses the note. */
export function trusting(keys: readonly NoteKey[]): OpenNote {
  return (note) => {
    const blank = note.lastIndexOf("\n\n");
    // oxlint-disable-next-line no-control-regex -- a note may hold no control character but the line break
    if (blank < 0 || !note.endsWith("\n") || /[\0-\t\v-\x1f]/.test(note) || !note.isWellFormed())
      return undefined;
    const text = note.slice(0, blank + 1);
    const lines = note.slice(blank + 2, -1).split("\n");
    if (lines.length > MAX_SIGNATURES) return undefined;

    let signer: string | undefined;
    for (const line of lines.map(readSignature)) {
      if (!line) return undefined;
      const key = keys.find((each) => each.name === line.name && keyId(each).equals(line.id));
      if (key && !verify(null, Buffer.from(text), key.publicKey, line.signature)) return undefined;
      signer ??= key?.name;
    }
    return signer === undefined ? undefined : { text, signer };
  };
}

/** Takes a log at its word about which key is its own. */
export function trustingOwn(verifierKey: string): OpenNote {
  const key = readVerifierKey(verifierKey);
  return trusting(key ? [key] : []);
}
