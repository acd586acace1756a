// A backup is a tar.gz whose last entry lists the checksums of the others, so tar and sha256sum can read it too.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { extract, pack, type Pack } from "tar-stream";
import { errorCode, errorMessage, StartupError } from "../runtime/startup-error";

const CHECKSUMS_ENTRY = "SHA256SUMS";
/** An entry is held in memory. This is also the longest row that PostgreSQL can write. */
const MAX_ENTRY_BYTES = 1024 ** 3;

export interface Entry {
  name: string;
  bytes: Buffer;
}

function checksumLine({ name, bytes }: Entry): string {
  return `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
}

/** Resolves once the reader has room for more. */
function add(tar: Pack, { name, bytes }: Entry): Promise<void> {
  return new Promise((resolve, reject) => {
    tar
      .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
      .on("error", reject);
  });
}

async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  let checksums = "";
  for await (const entry of entries) {
    checksums += checksumLine(entry);
    await add(tar, entry);
  }
  await add(tar, { name: CHECKSUMS_ENTRY, bytes: Buffer.from(checksums) });
  tar.finalize();
}

export async function writeArchive(
  entries: AsyncIterable<Entry>,
  sink: NodeJS.WritableStream,
  signal?: AbortSignal,
): Promise<void> {
  const tar = pack();
  const written = pipeline(tar, createGzip(), sink, { signal });
  fill(tar, entries).catch((error: unknown) =>
    tar.destroy(error instanceof Error ? error : new Error(String(error))),
  );
  await written;
}

export function damaged(file: string, fault: string): StartupError {
  return new StartupError(`${file} is not a whole backup of Obligo: ${fault}. Use another copy.`);
}

async function* unpack(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  // A failure of any of the three also ends the loop, which is where it is reported.
  pipeline(createReadStream(file), createGunzip(), tar).catch(() => undefined);
  try {
    for await (const entry of tar) {
      if (entry.header.size > MAX_ENTRY_BYTES) throw new Error("an entry is over 1 GiB");
      yield { name: entry.header.name, bytes: await buffer(entry) };
    }
  } catch (error) {
    if (errorCode(error)?.startsWith("E"))
      throw new StartupError(`Cannot read ${file} (${errorMessage(error)}).`);
    throw damaged(
      file,
      errorCode(error) === "Z_BUF_ERROR"
        ? "it is cut short"
        : `it cannot be unpacked (${errorMessage(error)})`,
    );
  }
}

/** The checksums come last, so nothing that it yields can be relied on until it has ended. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  let found = "";
  let listed: string | undefined;
  for await (const entry of unpack(file)) {
    if (entry.name === CHECKSUMS_ENTRY) {
      listed = entry.bytes.toString();
    } else {
      found += checksumLine(entry);
      yield entry;
    }
  }
  if (listed === undefined) throw damaged(file, "it has no checksums");
  if (listed !== found) throw damaged(file, "its content does not match its checksums");
}
