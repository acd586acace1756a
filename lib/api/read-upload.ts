import type { Context } from "hono";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { invalid, ok, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { FileKind } from "@/lib/contracts/routes/route";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";

/** Thrown through the use case that is reading an upload, which has no better answer to give. */
export class BrokenUpload extends Error {
  constructor(readonly refused: Refused) {
    super(refused.refusal.detail);
  }
}

/** What a route takes. */
interface Kind {
  bytes: number;
  tooLargeAdvice: string;
  /** A body with none of these may have lost its line breaks. */
  marks: string[];
  oneLineAdvice?: string;
}

const KINDS: Record<FileKind, Kind> = {
  table: {
    bytes: REPORT_LIMITS.fileBytes,
    tooLargeAdvice: "Leave out the columns that no report reads, or split it by period.",
    // A table can be one line only as JSON.
    marks: ["\n", "\r", "[", "{"],
  },
  material: {
    bytes: STATEMENT_LIMITS.materialBytes,
    tooLargeAdvice: "Save the email without its attachments, or add the part of the text that matters.",
    marks: ["\n", "\r"],
    oneLineAdvice: " If it is one line, send it with Content-Type: text/plain.",
  },
  traces: {
    bytes: TRACE_LIMITS.fileMib * 1024 ** 2,
    tooLargeAdvice: "Split it into several files, and import them into one collection.",
    marks: ["\n", "\r", "["],
    oneLineAdvice: " If it is one line, send it with Content-Type: application/json.",
  },
};

const tooLarge = ({ bytes, tooLargeAdvice }: Kind): Refused =>
  refuse("too-large", `The file is over ${bytes / 1024 ** 2} MiB. ${tooLargeAdvice}`);
const CUT_OFF = invalid({
  path: "",
  message: "The upload was cut off, and nothing was kept. Send it again.",
});
const oneLine = ({ oneLineAdvice = "" }: Kind): Refused =>
  invalid({
    path: "",
    message: `The body has no line break. curl's -d drops them: send the file with --data-binary @FILE.${oneLineAdvice}`,
  });

async function* bounded(c: Context, kind: Kind): AsyncGenerator<Uint8Array> {
  const reader = c.req.raw.body?.getReader();
  let size = 0;
  // curl sends this type with -d and with --data-binary alike.
  let mayBeMangled = c.req.header("content-type") === "application/x-www-form-urlencoded";
  for (;;) {
    const next = await reader?.read().catch(() => Promise.reject(new BrokenUpload(CUT_OFF)));
    if (!next?.value) break;
    const chunk = next.value;
    size += chunk.length;
    if (size > kind.bytes) throw new BrokenUpload(tooLarge(kind));
    mayBeMangled &&= !kind.marks.some((mark) => chunk.includes(mark.charCodeAt(0)));
    yield chunk;
  }
  // Half a file that passed for a whole one would be a truncated source declared complete.
  if (size !== Number(c.req.header("content-length") ?? size)) throw new BrokenUpload(CUT_OFF);
  if (mayBeMangled) throw new BrokenUpload(oneLine(kind));
}

/** The bytes of a file, as they arrive. */
export function readUpload(c: Context, of: FileKind): Result<AsyncIterable<Uint8Array>> {
  const kind = KINDS[of];
  if (Number(c.req.header("content-length")) > kind.bytes) return tooLarge(kind);
  if (/^multipart\//i.test(c.req.header("content-type") ?? ""))
    return invalid({
      path: "",
      message: "Send the file's bytes as the whole body, not as a form: with curl, --data-binary @FILE.",
    });
  return ok(bounded(c, kind));
}
