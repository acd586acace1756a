// Holds the log's proof checks to the vectors of transparency-dev/merkle. scripts/check-data.mjs calls it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "./import-source.mjs";

const { provesConsistency, provesInclusion } = await importSource("lib/domain/log/proofs.ts");

const bytes = (base64) => Buffer.from(base64 ?? "", "base64");

const CHECKS = {
  inclusion: ({ leafIdx, leafHash, treeSize, root }, proof) =>
    provesInclusion({ index: leafIdx, hash: bytes(leafHash) }, { size: treeSize, root: bytes(root) }, proof),
  consistency: ({ size1, root1, size2, root2 }, proof) =>
    provesConsistency({ size: size1, root: bytes(root1) }, { size: size2, root: bytes(root2) }, proof),
};

export function checkMerkle(folder) {
  const verdicts = Object.entries(CHECKS).flatMap(([kind, check]) =>
    readdirSync(join(folder, kind), { recursive: true })
      .filter((name) => name.endsWith(".json"))
      .map((name) => {
        const vector = JSON.parse(readFileSync(join(folder, kind, name), "utf8"));
        const holds = check(vector, (vector.proof ?? []).map(bytes));
        assert.equal(holds, !vector.wantErr, `${kind}/${name}`);
        return holds;
      }),
  );
  assert.equal(verdicts.length, 196);
  const valid = verdicts.filter(Boolean).length;
  console.log(
    `RFC 6962: all ${verdicts.length} vectors agree; ${valid} proofs hold, and the rest are refused.`,
  );
}
