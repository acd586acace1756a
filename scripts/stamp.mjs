import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "./run.mjs";

const NOT_A_SOURCE = /\.test\.tsx?$|\.DS_Store$/;

function filesAt(path) {
  if (!existsSync(path) || NOT_A_SOURCE.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** By content, because a checkout or a copy changes times without changing anything. */
function digestOf(root, inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesAt(join(root, input)))) {
    const content = readFileSync(file);
    hash.update(`${relative(root, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

/** Calls `make` unless the `output` folder was last made, to the end, from these same inputs. */
export async function whenChanged({ root = ROOT, inputs, output, make }) {
  const stamp = join(root, output, ".stamp");
  const digest = digestOf(root, inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}
