import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./package-root";
import { StartupError } from "./startup-error";

export interface Applied {
  name: string;
  checksum: string;
}

export interface Migration extends Applied {
  sql: string;
}

/** This build's, in order. */
export async function readMigrations(
  folder = join(PACKAGE_ROOT, "prisma", "migrations"),
): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      // A checkout may have changed the line endings; that is not a changed migration.
      const sql = (await readFile(join(folder, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** Those that a database or a backup lacks. It is refused if it has any that this build does not. */
export function pendingMigrations(
  migrations: Migration[],
  applied: Applied[],
  holder: "database" | "backup" = "database",
): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The ${holder} is newer than this Obligo: it has the migration ${name}. Run the newer version.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new StartupError(
        `The migration ${name} has changed since it was applied to this ${holder}. ` +
          "Restore its file, and put the change in a new migration.",
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}
