import type { Context } from "hono";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { invalid, ok, refuse, type Refused, type Result } from "@/lib/contracts/result";

/** Thrown through the use case that is reading an upload, which has no better answer to give. */
export class BrokenUpload extends Error {
  constructor(readonly refused: Refused) {
    super(refused.refusal.detail);
  }
}

const TOO_LARGE = refuse(
  "too-large",
  `The file is over ${REPORT_LIMITS.fileBytes / 1024 ** 2} MiB. Leave out the columns that no report reads, or split it by period.`,
);
const CUT_OFF = invalid({
  path: "",
  message: "The upload was cut off, and nothing was kept. Send it again.",
});
const ONE_LINE = invalid({
  path: "",
  message: "The body has no line break. curl's -d drops them: send the file with --data-binary @FILE.",
});

/** A table can be one line only as JSON. */
function showsTable(bytes: Uint8Array): boolean {
  return ["\n", "\r", "[", "{"].some((mark) => bytes.includes(mark.charCodeAt(0)));
}

async function* bounded(c: Context): AsyncGenerator<Uint8Array> {
  const reader = c.req.raw.body?.getReader();
  let size = 0;
  // curl sends this type with -d and with --data-binary alike.
  let mayBeMangled = c.req.header("content-type") === "application/x-www-form-urlencoded";
  for (;;) {
    const next = await reader?.read().catch(() => Promise.reject(new BrokenUpload(CUT_OFF)));
    if (!next?.value) break;
    size += next.value.length;
    if (size > REPORT_LIMITS.fileBytes) throw new BrokenUpload(TOO_LARGE);
    mayBeMangled &&= !showsTable(next.value);
    yield next.value;
  }
  // Half a file that passed for a whole one would be a truncated source declared complete.
  if (size !== Number(c.req.header("content-length") ?? size)) throw new BrokenUpload(CUT_OFF);
  if (mayBeMangled) throw new BrokenUpload(ONE_LINE);
}

/** The bytes of a file, as they arrive. */
export function readUpload(c: Context): Result<AsyncIterable<Uint8Array>> {
  if (Number(c.req.header("content-length")) > REPORT_LIMITS.fileBytes) return TOO_LARGE;
  if (/^multipart\//i.test(c.req.header("content-type") ?? ""))
    return invalid({
      path: "",
      message: "Send the file's bytes as the whole body, not as a form: with curl, --data-binary @FILE.",
    });
  return ok(bounded(c));
}
