// Bugs to plant, in the run's own database or in a copy of the build. Each fails loudly if it no longer applies.
import assert from "node:assert/strict";
import { cp, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import type { PromiseName } from "../judge/judge";
import type { FaultKind } from "../ledger";

interface Patch {
  find: RegExp;
  replace: string;
}

export interface Plant {
  bug: string;
  breaks: PromiseName;
  /** Without which it does no harm. */
  fault?: FaultKind;
  sql?: string[];
  patch?: Patch;
}

const trigger = (name: string, body: string): string =>
  `CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; RETURN NEW; END $$`;

export const PLANTS: Record<string, Plant> = {
  "early-ack": {
    bug: "A commit is acknowledged before it is written",
    breaks: "No acknowledged write is lost",
    fault: "crash-database",
    sql: [
      trigger("hurry", "SET LOCAL synchronous_commit = off"),
      `DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
          EXECUTE format('CREATE TRIGGER hurry BEFORE INSERT OR UPDATE OR DELETE ON %I EXECUTE FUNCTION hurry()', name);
        END LOOP; END $$`,
      "ALTER SYSTEM SET wal_writer_delay = '10s'",
      "ALTER SYSTEM SET wal_writer_flush_after = '1GB'",
      "SELECT pg_reload_conf()",
    ],
  },
  "any-attempt": {
    bug: "A start under another attempt is taken for a repeat of the first",
    breaks: "No action starts twice",
    patch: { find: /[\w.]+\.attemptDigest === \w+(?= && )/, replace: "true" },
  },
  "hollow-revocation": {
    bug: "A revocation is recorded, but leaves the approvals alone",
    breaks: "No start follows an acknowledged revocation",
    patch: { find: /(revocation: \{[^}]*\}), epoch: [\w.]+ \+ 1/, replace: "$1" },
  },
  "no-recheck": {
    bug: "Waiters rely on NOTIFY alone",
    breaks: "No waiter is left asleep",
    fault: "cut-listen",
    patch: { find: /async function findChangedCases\(.*\{/, replace: "$& return [];" },
  },
  "lost-timer": {
    bug: "A started action loses its deadline",
    breaks: "Every started action is settled or on the desk",
    sql: [
      trigger("forget", "NEW.due_at = NULL"),
      `CREATE TRIGGER forget BEFORE UPDATE ON cases FOR EACH ROW
        WHEN (NEW.status = 'executing' AND NEW.due_at IS NOT NULL) EXECUTE FUNCTION forget()`,
    ],
  },
  "unlogged-source": {
    bug: "Publications never reach the log",
    breaks: "The log verifies",
    sql: ["DROP TRIGGER queue_for_log ON publications"],
  },
  "hollow-halt": {
    bug: "A halt is recorded, but not set",
    breaks: "No start under an acknowledged halt",
    sql: [
      trigger("unhalt", "NEW.halt = NULL"),
      "CREATE TRIGGER unhalt BEFORE UPDATE OF halt ON accounts FOR EACH ROW EXECUTE FUNCTION unhalt()",
    ],
  },
};

const COPIED = ["bin", "dist/cli", "package.json", "next.config.js"];
const LINKED = [".next", "node_modules", "prisma"];

/** Gives the `obligo` command of a copy of the build, with one place changed. */
export async function patchedCopy(folder: string, { find, replace }: Patch): Promise<string> {
  for (const name of COPIED) await cp(join(PACKAGE_ROOT, name), join(folder, name), { recursive: true });
  for (const name of LINKED) await symlink(join(PACKAGE_ROOT, name), join(folder, name));

  let places = 0;
  for (const name of await readdir(join(folder, "dist/cli"))) {
    const file = join(folder, "dist/cli", name);
    const code = await readFile(file, "utf8");
    const found = [...code.matchAll(new RegExp(find, "g"))].length;
    if (found > 0) await writeFile(file, code.replace(find, replace));
    places += found;
  }
  assert.equal(places, 1, `The plant no longer applies: ${find} matches ${places} places in the build.`);
  return join(folder, "bin/obligo.mjs");
}
