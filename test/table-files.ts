import { crc32, deflateRawSync } from "node:zlib";
import type { ColumnType, Reading, TablePreview, TableSettings } from "@/lib/contracts/table";
import type { Cell } from "@/lib/domain/table/row";
import { previewTable } from "@/lib/server/tables/preview-table";
import { readTable } from "@/lib/server/tables/read-table";
import type { TableFile } from "@/lib/server/tables/table-file";

export type Content = string | Uint8Array;
export type Columns = Record<string, ColumnType>;

export function fileOf(content: Content, chunkBytes = 1024 * 1024): TableFile {
  const bytes = Buffer.from(content);
  return {
    bytes: bytes.length,
    async *open() {
      for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
    },
  };
}

/** Rejects with the refusal's detail. */
export async function read(
  content: Content,
  columns: Columns,
  settings: TableSettings = {},
  chunkBytes?: number,
): Promise<Reading & { cells: Cell[][]; numbers: number[] }> {
  const cells: Cell[][] = [];
  const numbers: number[] = [];
  const result = await readTable(fileOf(content, chunkBytes), { ...settings, columns }, (row) => {
    cells.push(row.cells);
    numbers.push(row.number);
  });
  if (!result.ok) throw new Error(result.refusal.detail);
  return { ...result.value, cells, numbers };
}

export async function preview(content: Content, settings: TableSettings = {}): Promise<TablePreview> {
  const result = await previewTable(fileOf(content), settings);
  if (!result.ok) throw new Error(result.refusal.detail);
  return result.value;
}

/** Little-endian fields, each as its width in bytes and its value. */
function fields(...pairs: [number, number][]): Buffer {
  return Buffer.concat(pairs.map(([bytes, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes)));
}

/** `claimedBytes` makes the sheets declare a size that they do not have. */
export function zipOf(parts: Record<string, string>, claimedBytes?: number): Buffer {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(parts)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(text)];
    const size = (path.includes("worksheets/") ? claimedBytes : undefined) ?? Buffer.byteLength(text);
    const entry = fields(
      [2, 20],
      [2, 0],
      [2, 8],
      [4, 0],
      [4, crc32(text)],
      [4, packed.length],
      [4, size],
      [4, name.length],
    );
    const body = Buffer.concat([fields([4, 0x04034b50]), entry, name, packed]);
    directory.push(fields([4, 0x02014b50], [2, 20]), entry, Buffer.alloc(10), fields([4, offset]), name);
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, bodies.length],
    [2, bodies.length],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}
