import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { fileProblem, Unreadable } from "@/lib/domain/table/problem";
import { counted } from "@/lib/domain/text/phrases";
import { blocksOf, type TableFile } from "./table-file";

export interface ZipArchive {
  has(path: string): boolean;
  /** Refuses a part that would unpack to more than `maxBytes`, before it unpacks any. */
  read(path: string, maxBytes: number): AsyncIterable<string>;
}

/** Holds the directory of an archive, which yauzl reads in many small steps. */
const TAIL_BYTES = 2 * 1024 * 1024;

async function* rangeOf(file: TableFile, start: number, end: number): AsyncGenerator<Buffer> {
  let at = 0;
  for await (const block of blocksOf(file)) {
    if (at + block.length > start) yield block.subarray(Math.max(0, start - at), end - at);
    at += block.length;
    if (at >= end) return;
  }
}

/** Gives yauzl ranges of a file that can only be read from its start. */
class RangeReader extends yauzl.RandomAccessReader {
  constructor(
    private readonly file: TableFile,
    private readonly tail: Buffer,
  ) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.range(start, end), { objectMode: false });
  }

  private async *range(start: number, end: number): AsyncGenerator<Buffer> {
    const tailStart = this.file.bytes - this.tail.length;
    if (start >= tailStart) yield this.tail.subarray(start - tailStart, end - tailStart);
    else yield* rangeOf(this.file, start, end);
  }
}

export function damagedWorkbook(cause: string): Unreadable {
  return new Unreadable(fileProblem(`The workbook is damaged or cut short (${cause}). Save it again.`));
}

export async function openZip(file: TableFile): Promise<ZipArchive> {
  const blocks: Buffer[] = [];
  for await (const block of rangeOf(file, Math.max(0, file.bytes - TAIL_BYTES), file.bytes))
    blocks.push(block);
  // yauzl reports what the file itself throws as it does a fault of the archive.
  let failure: { error: unknown } | undefined;
  async function* open(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of file.open()) yield chunk;
    } catch (error) {
      failure = { error };
      throw error;
    }
  }
  const reader = new RangeReader({ bytes: file.bytes, open }, Buffer.concat(blocks));
  const blame = (error: unknown): never => {
    if (failure) throw failure.error;
    throw damagedWorkbook(
      error instanceof Error ? (error.message.split(". ")[0] ?? "") : "not a zip archive",
    );
  };

  const zip = await yauzl
    .fromRandomAccessReaderPromise(reader, file.bytes, { autoClose: false })
    .catch(blame);
  // The cursor is an offset, though its declared type says otherwise.
  if (zip.entryCount > REPORT_LIMITS.workbookParts || Number(zip.readEntryCursor) < file.bytes - TAIL_BYTES) {
    throw new Unreadable(
      fileProblem(`The workbook has more than ${counted(REPORT_LIMITS.workbookParts, "part")}.`),
    );
  }
  const entries = new Map<string, yauzl.Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  } catch (error) {
    blame(error);
  }

  async function* read(path: string, maxBytes: number): AsyncGenerator<string> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) throw damagedWorkbook(`it lacks ${path}`);
    // yauzl stops a part that unpacks to more than it declares.
    if (entry.uncompressedSize > maxBytes) {
      const limit = `${maxBytes / 1024 / 1024} MB`;
      throw new Unreadable(
        fileProblem(`The workbook's ${path} unpacks to more than ${limit}. Save the sheet as CSV.`),
      );
    }
    try {
      const decoder = new TextDecoder();
      const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
      let checksum = 0;
      for await (const chunk of chunks) {
        checksum = crc32(chunk, checksum);
        yield decoder.decode(chunk, { stream: true });
      }
      if (checksum !== entry.crc32) throw new Error(`${path} fails its checksum`);
    } catch (error) {
      blame(error);
    }
  }
  return { has: (path) => entries.has(path.toLowerCase()), read };
}
