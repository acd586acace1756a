import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createEmptyDatabase, createTestDatabase } from "@/test/database";
import { folderForTest } from "@/test/folder-for-test";
import { migrate } from "./migrate";
import { withConnection } from "./with-connection";

const NOTES = "CREATE TABLE notes (n int);\nINSERT INTO notes VALUES (1);\n";

async function given(migrations: Record<string, string>) {
  const path = await folderForTest();
  const write = async (name: string, sql: string) => {
    await mkdir(join(path, name), { recursive: true });
    await writeFile(join(path, name, "migration.sql"), sql);
  };
  for (const [name, sql] of Object.entries(migrations)) await write(name, sql);
  const url = await createEmptyDatabase();
  const notes = async () => {
    const { rows } = await withConnection(url, (client) => client.query<{ n: number }>("TABLE notes"));
    return rows.map(({ n }) => n);
  };
  return { path, url, write, notes, run: () => migrate(url, path) };
}

describe("migrate", () => {
  it("leaves a migrated database alone", async () => {
    expect(await migrate(await createTestDatabase())).toEqual([]);
  });

  it("applies only what is new, in order, plpgsql included", async () => {
    const { run, write, notes } = await given({ "001": NOTES });
    await run();
    await write("003", "INSERT INTO notes VALUES (3)");
    await write("002", "DO $$ BEGIN PERFORM 1; INSERT INTO notes VALUES (2); END $$;");
    expect(await run()).toEqual(["002", "003"]);
    expect(await notes()).toEqual([1, 2, 3]);
  });

  it("applies a migration once when several processes start together", async () => {
    const { run, notes } = await given({ "001": NOTES });
    expect((await Promise.all([run(), run(), run(), run()])).flat()).toEqual(["001"]);
    expect(await notes()).toEqual([1]);
  });

  it("rolls back the whole of a failing file, and keeps the earlier ones", async () => {
    const { run, notes } = await given({ "001": NOTES, "002": "INSERT INTO notes VALUES (2); SELECT 1/0" });
    await expect(run()).rejects.toThrow("002 failed and was rolled back: division by zero");
    expect(await notes()).toEqual([1]);
  });

  it("refuses a changed migration, but not changed line endings", async () => {
    const { run, write } = await given({ "001": NOTES });
    await run();
    await write("001", NOTES.replaceAll("\n", "\r\n"));
    expect(await run()).toEqual([]);
    await write("001", NOTES.replace("1", "2"));
    await expect(run()).rejects.toThrow("001 has changed");
  });

  it("refuses a database that a newer build has migrated", async () => {
    const { run, path } = await given({ "001": NOTES, "002": "SELECT 1" });
    await run();
    await rm(join(path, "002"), { recursive: true });
    await expect(run()).rejects.toThrow("newer than this Obligo: it has the migration 002");
  });

  it("refuses a database that is not UTF8", async () => {
    const url = await createEmptyDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(migrate(url)).rejects.toThrow("encoding is LATIN1");
  });

  it("says why it cannot connect, without the password", async () => {
    const url = new URL(await createEmptyDatabase());
    url.password = "not-the-password";
    await expect(migrate(url.href)).rejects.toThrow(
      new RegExp(
        `^Cannot connect to PostgreSQL at ${url.host}: password authentication failed for user "obligo"$`,
      ),
    );
  });
});
