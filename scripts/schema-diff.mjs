// Migrates a scratch database, and prints the SQL that it still lacks to match the schema in prisma/: the
// start of the next migration. Triggers, CHECKs, functions and partial indexes are beyond what Prisma sees.
//
//   node scripts/schema-diff.mjs [--check] [--empty]
//
// --check fails if there is any such SQL. --empty applies no migration, and so prints the whole schema.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { importSource } from "./import-source.mjs";
import { ROOT } from "./run.mjs";
import { sqlToMatch } from "./schema-engine.mjs";

const { values: options } = parseArgs({
  options: {
    check: { type: "boolean" },
    empty: { type: "boolean" },
    schema: { type: "string", default: join(ROOT, "prisma") },
  },
});

const { migrate, MIGRATIONS_TABLE } = await importSource("lib/server/runtime/migrate.ts");
const { startScratchPostgres } = await importSource("test/scratch-postgres.ts");

const schema = readdirSync(options.schema, { recursive: true })
  .filter((name) => name.endsWith(".prisma"))
  .map((name) => readFileSync(join(options.schema, name), "utf8"))
  .join("\n");
const postgres = await startScratchPostgres();
try {
  if (!options.empty) await migrate(postgres.url);
  const sql = await sqlToMatch({ databaseUrl: postgres.url, schema, ignoredTable: MIGRATIONS_TABLE });
  process.stdout.write(sql);
  if (sql === "") {
    console.error("The migrations match the schema.");
  } else if (options.check) {
    console.error("The migrations do not match the schema. Put the SQL above in a new migration.");
    process.exitCode = 1;
  }
} finally {
  await postgres.remove();
}
