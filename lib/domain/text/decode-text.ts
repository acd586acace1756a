import { invalid, ok, type Result } from "@/lib/contracts/result";

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** By the byte order mark, or else by the zero byte that UTF-16 gives a leading ASCII character. */
function detectEncoding([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** Reads UTF-8 or UTF-16 and drops a byte order mark. Other encodings cannot be told apart, so are refused. */
export function decodeText(bytes: Uint8Array): Result<string> {
  const encoding = detectEncoding(bytes);
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lossy.slice(0, lossy.indexOf("\uFFFD")).split(/\r\n?|\n/).length;
    const message = `Line ${line} is not valid ${encoding.toUpperCase()}. Save the text as UTF-8.`;
    return invalid({ path: "", message, line });
  }
}
