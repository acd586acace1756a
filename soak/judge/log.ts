import { createHash } from "node:crypto";
import type { Closing } from "../ledger";
import type { Finding, History } from "./history";

interface Tree {
  size: number;
  root: string;
}

export function openCheckpoint(note: string): Tree {
  const [, size, root = ""] = note.split("\n");
  return { size: Number(size), root };
}

function parent(left: string, right: string): string {
  return createHash("sha256").update("\x01").update(left, "base64").update(right, "base64").digest("base64");
}

/** RFC 9162, section 2.1.4.2. */
function continues(kept: Tree, last: Tree, proof: string[]): boolean {
  if (kept.size >= last.size) return kept.size === last.size && kept.root === last.root;
  const isPowerOfTwo = (kept.size & (kept.size - 1)) === 0;
  const [seed = "", ...path] = isPowerOfTwo ? [kept.root, ...proof] : proof;
  let [keptRoot, lastRoot] = [seed, seed];
  let [keptNode, lastNode] = [kept.size - 1, last.size - 1];
  const climb = (): unknown => ([keptNode, lastNode] = [keptNode >> 1, lastNode >> 1]);

  while (keptNode & 1) climb();
  for (const hash of path) {
    if (lastNode === 0) return false;
    if (keptNode & 1 || keptNode === lastNode) {
      [keptRoot, lastRoot] = [parent(hash, keptRoot), parent(hash, lastRoot)];
      while (keptNode !== 0 && !(keptNode & 1)) climb();
    } else lastRoot = parent(lastRoot, hash);
    climb();
  }
  return lastNode === 0 && keptRoot === kept.root && lastRoot === last.root;
}

export function judgeLog({ checkpoints }: History, { log }: Closing): Finding {
  const last = openCheckpoint(log.checkpoint);
  const forked = checkpoints
    .map(openCheckpoint)
    .filter((kept) => !continues(kept, last, log.proofs[kept.size] ?? []));
  return {
    trials: {
      "checkpoints kept during the run": checkpoints.length,
      "audits by obligo verify": log.audits.length,
    },
    figures: [`It has ${last.size.toLocaleString("en")} entries`],
    violations: [
      ...forked.map(({ size }) => `The log does not begin with the ${size} entries of a kept checkpoint`),
      ...log.audits
        .filter(({ exitCode }) => exitCode !== 0)
        .map(({ exitCode, output }) => `obligo verify ended with ${exitCode}: ${output.slice(0, 400)}`),
    ],
  };
}
