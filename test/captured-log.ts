import { createLog } from "@/lib/server/runtime/log";

/** The server's real logger, at its most talkative, writing to memory. */
export function capturedLog() {
  const lines: string[] = [];
  return {
    log: createLog("debug", { write: (line) => lines.push(line) }),
    text: () => lines.join(""),
    entries: () => lines.map((line) => JSON.parse(line)),
  };
}
