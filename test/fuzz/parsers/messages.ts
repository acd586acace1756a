// JSON from callers, hosts and clients, and the short texts in requests.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { CommandFailure } from "@/lib/cli/command-failure";
import { readEvent, toolUseOf } from "@/lib/cli/hook/read-event";
import { readMessage } from "@/lib/cli/mcp/read-message";
import { durationMs, formatDuration } from "@/lib/contracts/duration";
import { Duration } from "@/lib/contracts/fields";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { parseJson, parseLeniently } from "@/lib/domain/json/parse-json";
import { readChance, readTrials } from "@/lib/domain/lab/read-settings";
import { readNetwork } from "@/lib/domain/notification/check-address";
import { refOf, viewOf } from "@/lib/domain/record/state-ref";
import { nextRun } from "@/lib/domain/report/schedule";
import { decodeText } from "@/lib/domain/text/decode-text";
import { splitHidden } from "@/lib/domain/text/hidden-characters";
import { searchWords } from "@/lib/domain/text/search-words";
import { readCursor, TimeKey } from "@/lib/server/store/pages";
import { breakBytes } from "../break-text";
import { isValue, mutatedJson, ofText, type Target } from "./target";

const JSON_TEXTS = [
  '{"a": [1, -0.5e+3, 9007199254740992, true, null], "b": {"a": "\\"\\\\\\ud83d\\ude00", "__proto__": {}}}',
  '[[], {"": 0}, "x"]',
];
const EVENT = JSON.stringify(JSON.parse(readFileSync("examples/hook/event.json", "utf8")));
const TOOL_CALL =
  '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"a","arguments":{"n":1},"_meta":{}}}';
const STRING = /"(?:[^"\\]|\\.)*"/g;

/** It refuses all that the reference does. What it accepts has lost no key, and comes back as it went. */
function parsesAsReference(text: string): boolean {
  const [strict, lenient] = [parseJson(text), parseLeniently(text)];
  let reference: unknown;
  try {
    reference = JSON.parse(text);
  } catch {
    deepStrictEqual([!strict.ok && strict.refusal.code, lenient.ok], ["malformed-json", false]);
  }
  if (!strict.ok) return isValue(strict);
  deepStrictEqual(strict.value, reference);
  const colons = (json: string): number => json.replace(STRING, "").split(":").length;
  deepStrictEqual(colons(canonicalJson(strict.value)), colons(text));
  deepStrictEqual(parseJson(canonicalJson(strict.value)).ok, true);
  return true;
}

function readsAsEvent(text: string): boolean {
  try {
    return toolUseOf(readEvent(text)).tool !== "";
  } catch (error) {
    if (error instanceof CommandFailure) return false;
    throw error;
  }
}

export const MESSAGE_TARGETS: Record<string, Target> = {
  "strict JSON, against JSON.parse": ofText(300, JSON_TEXTS, parsesAsReference),
  "a hook's event": ofText(80, [EVENT], readsAsEvent, mutatedJson),
  "MCP messages": ofText(80, [TOOL_CALL], (text) => isValue(readMessage(Buffer.from(text))), mutatedJson),
  durations: ofText(100, ["15m", "3650d", "250ms"], (text) => {
    if (!Duration.safeParse(text).success) return false;
    deepStrictEqual(durationMs(formatDuration(durationMs(text))), durationMs(text));
    return true;
  }),
  cursors: ofText(
    100,
    ['[1790000000000,"act_1"]'],
    (text) => {
      const key = readCursor(TimeKey, Buffer.from(text).toString("base64url"));
      if (key.ok) new Date(key.value?.[0] ?? 0).toISOString();
      return isValue(key);
    },
    mutatedJson,
  ),
  "cron lines": ofText(20, ["0 7 * * 1", "*/15 1-5 L jan,feb mon#2"], (text) =>
    isValue(nextRun(text, "UTC", 1.79e12)),
  ),
  "refs to state": ofText(100, ["records/party:harbour/delivery@alder+harbour"], (text) => {
    const view = viewOf(text);
    if (view) deepStrictEqual(viewOf(refOf(view)), { ...view, viewer: view.viewer.toSorted() });
    return view !== undefined;
  }),
  networks: ofText(100, ["10.1.0.0/16", "::1", "::ffff:1.2.3.4/100"], (text) => readNetwork(text) !== null),
  "the lab's settings": ofText(100, ["0.95", "12", "50%"], (text) =>
    [readChance(text), readTrials(text)].map(isValue).includes(true),
  ),
  "encodings of text": {
    inputs: 100,
    next(chance) {
      const input = breakBytes(
        chance,
        Buffer.from("\uFEFFCafé\u202E 😀\r\nİ-1", chance.pick(["utf8", "utf16le"] as const)),
      );
      function read(): boolean {
        const text = decodeText(input);
        if (!text.ok) return isValue(text);
        deepStrictEqual(
          splitHidden(text.value)
            .map((part) => part.text)
            .join(""),
          text.value,
        );
        deepStrictEqual(
          searchWords(text.value).filter((word) => word.includes("\0") || !word.isWellFormed()),
          [],
        );
        return true;
      }
      return { input, read };
    },
  },
};
