import { sha256 as portable } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

interface Host {
  process?: Partial<Pick<NodeJS.Process, "getBuiltinModule">>;
}

/** Node's is several times as fast, and a browser's is asynchronous. An import would put Node's into the pages. */
const host: Host = globalThis;
const native = host.process?.getBuiltinModule?.("node:crypto").hash;

export function sha256(bytes: Uint8Array): Uint8Array {
  if (!native) return portable(bytes);
  const { buffer, byteOffset, length } = native("sha256", bytes, "buffer");
  return new Uint8Array(buffer, byteOffset, length);
}

export function sha256Hex(text: string): string {
  return native ? native("sha256", text, "hex") : bytesToHex(portable(utf8ToBytes(text)));
}
