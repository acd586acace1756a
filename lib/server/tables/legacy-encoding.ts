import { isAscii, isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";
import type { ReadingProblem } from "@/lib/contracts/table";
import { fileProblem, quoted, Unreadable } from "@/lib/domain/table/problem";
import { blocksOf, type TableFile } from "./table-file";

export const SET_ENCODING: Pick<ReadingProblem, "setting" | "choices"> = {
  setting: "encoding",
  choices: ["windows-1252", "windows-1250", "windows-1251", "macintosh", "shift_jis", "gb18030"],
};
const SAMPLE_CHARS = 20_000;

/** Reads to the end, since the one accent of a file may be in its last row. Undefined if it is all UTF-8. */
export async function findLegacyText(file: TableFile): Promise<string | undefined> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const accepts = (block?: Buffer): boolean => {
    try {
      decoder.decode(block, { stream: block !== undefined });
      return true;
    } catch {
      return false;
    }
  };
  let isValid = true;
  let sample = "";
  for await (const block of blocksOf(file)) {
    isValid &&= accepts(block);
    if (sample.length < SAMPLE_CHARS) sample += wordsBeyondAscii(block);
    else if (!isValid) break;
  }
  return isValid && accepts() ? undefined : sample;
}

/** One character for each byte. */
function wordsBeyondAscii(block: Buffer): string {
  if (isAscii(block)) return "";
  const cells = block.toString("latin1").split(/[\r\n\t,;"]/);
  return `${cells.filter((cell) => /[\x80-\xFF]/.test(cell)).join(" ")} `;
}

/** chardet needs some text to go on. With less, the commonest encoding is the better guess. */
export function guessEncoding(sample: string): string {
  const bytes = Buffer.from(sample, "latin1");
  const words = sample.split(" ").filter((word) => /[\x80-\xFF]/.test(word));
  if (words.filter((word) => isUtf8(Buffer.from(word, "latin1"))).length * 2 >= words.length) {
    const broken = words.find((word) => !isUtf8(Buffer.from(word, "latin1")));
    const where = broken ? `, as in ${quoted(Buffer.from(broken, "latin1").toString())}` : "";
    const message = `The file is partly UTF-8 and partly not${where}. Save it as UTF-8, or set encoding.`;
    throw new Unreadable(fileProblem(message, SET_ENCODING));
  }
  const isLatin = !/[\x80-\xFF]{4}/.test(sample);
  const matches = chardet
    .analyse(bytes)
    .filter(({ name }) => !name.startsWith("UTF") && iconv.encodingExists(name));
  const best = matches.find(({ name }) => isLatin === /^(?:ISO-8859-[129]|windows-125[024])$/.test(name));
  if (!best || (isLatin && (best.confidence < 30 || words.length < 20))) return "windows-1252";
  return WINDOWS_FORMS.get(best.name) ?? best.name.toLowerCase();
}

/** Spreadsheets save these, which chardet calls ISO until it meets one of their extra characters. */
const WINDOWS_FORMS = new Map([
  ["ISO-8859-1", "windows-1252"],
  ["ISO-8859-2", "windows-1250"],
  ["ISO-8859-9", "windows-1254"],
]);
