// Prisma's schema engine as WebAssembly, which, unlike `prisma migrate`, needs no download.
import { readFile } from "node:fs/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import * as glue from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";

const { CHAR, TEXT } = pg.types.builtins;

const wasmFile = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm"));
const wasm = new WebAssembly.Instance(new WebAssembly.Module(await readFile(wasmFile)), {
  "./schema_engine_bg.js": glue,
});
globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: (message) => console.error(message) };
glue.__wbg_set_wasm(wasm.exports);
wasm.exports.__wbindgen_start();

/**
 * The engine reads catalogue columns of the one-byte type "char", which Prisma's adapter refuses. This pool
 * passes them off as text and remembers where they were, so that the adapter below can name them again.
 */
class CataloguePool extends pg.Pool {
  charColumnsOf = new WeakMap();

  async query(...args) {
    const result = await super.query(...args);
    const chars = result.fields.filter((field) => field.dataTypeID === CHAR);
    for (const field of chars) field.dataTypeID = TEXT;
    this.charColumnsOf.set(
      result.rows,
      chars.map((field) => result.fields.indexOf(field)),
    );
    return result;
  }
}

class CatalogueAdapterFactory extends PrismaPg {
  #pool;

  constructor(pool) {
    super(pool);
    this.#pool = pool;
  }

  async connect() {
    const adapter = await super.connect();
    const read = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      const table = await read(query);
      for (const column of this.#pool.charColumnsOf.get(table.rows) ?? []) {
        table.columnTypes[column] = ColumnTypeEnum.Character;
      }
      return table;
    };
    return adapter;
  }
}

/** The SQL that would make a database match a Prisma schema; empty when it already does. */
export async function sqlToMatch({ databaseUrl, schema, ignoredTable }) {
  const pool = new CataloguePool({ connectionString: databaseUrl });
  const files = [{ path: "schema.prisma", content: schema }];
  try {
    const engine = await glue.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new CatalogueAdapterFactory(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      filters: { externalTables: [`public.${ignoredTable}`], externalEnums: [] },
      script: true,
      exitCode: true,
    });
    return exitCode === 0 ? "" : stdout;
  } finally {
    await pool.end();
  }
}
