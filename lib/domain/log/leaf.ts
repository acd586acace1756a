import { utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { AnyObject, Party } from "@/lib/contracts/fields";
import { isJsonObject, type JsonObject } from "@/lib/contracts/json";
import type { ProvenEntry, RowName } from "@/lib/contracts/log";
import { canonicalJson } from "../json/canonical-json";
import { hashLeaf, readHash, type Hash, type TreeHead } from "./merkle";
import { provesInclusion } from "./proofs";

const Event = z.object({
  account: z.string(),
  seq: z.int(),
  type: z.string(),
  at: z.string(),
  by: Party,
  data: AnyObject,
});

/** What checks read of a leaf. docs/log.md has all of its members. */
export const CaseEventLeaf = Event.extend({
  kind: z.literal("case-event"),
  case: z.string(),
  subject: z.object({ kind: z.string(), actor: z.string(), operation: z.string() }).optional(),
});
export type CaseEventLeaf = z.infer<typeof CaseEventLeaf>;

export const AccountEventLeaf = Event.extend({ kind: z.literal("account-event") });
export type AccountEventLeaf = z.infer<typeof AccountEventLeaf>;

export function hashOfLeaf(leaf: JsonObject): Hash {
  return hashLeaf(utf8ToBytes(canonicalJson(leaf)));
}

/** The digests of a leaf's contents, by part. */
export function digestsIn({ digests }: JsonObject): Map<string, unknown> {
  return new Map(isJsonObject(digests) ? Object.entries(digests) : []);
}

export function isProven({ index, leaf, proof }: ProvenEntry, head: TreeHead): boolean {
  return provesInclusion({ index, hash: hashOfLeaf(leaf) }, head, proof.map(readHash));
}

export function describeRow({ kind, key, seq }: RowName): string {
  switch (kind) {
    case "case-event":
      return `event ${seq} of case ${key}`;
    case "account-event":
      return `event ${seq} of the account`;
    case "publication":
      return `publication ${seq} of source ${key}`;
    case "incident-closing":
      return `the closing of incident ${key}`;
    default:
      return `${kind.replace("-", " ")} ${key}`;
  }
}
