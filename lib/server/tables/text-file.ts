import iconv from "iconv-lite";
import { fileProblem, quoted, Unreadable } from "@/lib/domain/table/problem";
import { findLegacyText, guessEncoding, SET_ENCODING } from "./legacy-encoding";
import { blocksOf, type TableFile } from "./table-file";

export interface TextFile {
  encoding: string;
  /** Says that the encoding is a guess, if it is. */
  note?: string;
  read(): AsyncIterable<string>;
}

/** By the byte order mark, or else by the zero bytes that UTF-16 gives delimiters and digits. */
function wideEncoding(head: Buffer): string | undefined {
  const mark = head.toString("hex", 0, 4);
  if (mark === "fffe0000") return "utf-32le";
  if (mark === "0000feff") return "utf-32be";
  if (mark.startsWith("fffe")) return "utf-16le";
  if (mark.startsWith("feff")) return "utf-16be";
  const zerosAt = (side: number): number => head.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = head.includes(0) ? [zerosAt(0), zerosAt(1)] : [0, 0];
  if (Math.abs(even - odd) * 20 <= head.length + 40) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

async function* decode(file: TableFile, encoding: string): AsyncGenerator<string> {
  if (!iconv.encodingExists(encoding)) {
    throw new Unreadable(
      fileProblem(`There is no encoding ${quoted(encoding)}. Set encoding to another.`, SET_ENCODING),
    );
  }
  const decoder = iconv.getDecoder(encoding);
  for await (const block of blocksOf(file)) yield decoder.write(block);
  yield decoder.end() ?? "";
}

/** Unicode shows itself, so a stated encoding does no harm when next month's file is UTF-8. */
export async function openText(file: TableFile, head: Buffer, stated: string | undefined): Promise<TextFile> {
  const textIn = (encoding: string, note?: string): TextFile => ({
    encoding,
    note,
    read: () => decode(file, encoding),
  });
  const wide = wideEncoding(head);
  if (wide) return textIn(wide);
  const legacy = await findLegacyText(file);
  if (legacy === undefined) return textIn("utf-8");
  if (stated !== undefined && !/^utf-?8$/i.test(stated)) return textIn(stated.toLowerCase());
  const guess = guessEncoding(legacy);
  return textIn(
    guess,
    `The file is not Unicode, and was read as ${guess}. If letters look wrong, set encoding.`,
  );
}
