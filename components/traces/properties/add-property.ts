import { isSeq, parseDocument } from "yaml";
import type { Property } from "@/lib/contracts/trace";

interface Snippet {
  id: string;
  purpose: string;
  lines: string[];
}

export const SNIPPETS: Record<Property["kind"], Snippet> = {
  never: {
    id: "forbidden-call",
    purpose: "Something must not happen at all.",
    lines: ['when: event.type == "submitted" && event.operation == "YOUR_TOOL"'],
  },
  preceded: {
    id: "read-before-write",
    purpose: "Something must have happened first.",
    lines: [
      'when: event.type == "submitted" && event.operation == "YOUR_WRITING_TOOL"',
      'by: event.type == "submitted" && event.operation == "YOUR_READING_TOOL"',
      "# same: [args.id] # What must be equal in both.",
    ],
  },
  followed: {
    id: "call-answered",
    purpose: "Something must happen afterwards, perhaps by a deadline.",
    lines: [
      'when: event.type == "submitted"',
      'by: event.type == "acknowledged"',
      "same: [request_id]",
      "# within: 5m # Both events need a time.",
    ],
  },
  authorized: { id: "authorized", purpose: "Every committed effect must have been authorized.", lines: [] },
};

const NO_LIST = /^properties:[ \t]*(?:\[\s*\])?[ \t]*(#.*)?$/m;

function unusedId(text: string, id: string): string {
  const taken = new Set(Array.from(text.matchAll(/\bid["']?: *["']?([\w.-]+)/g), ([, each]) => each));
  let unused = id;
  for (let number = 2; taken.has(unused); number++) unused = `${id}-${number}`;
  return unused;
}

/** The text ready for one more item, and how far its items are indented. Only a list in brackets is rewritten. */
function openList(text: string): { head: string; indent: number } {
  const document = parseDocument(text);
  const list = document.get("properties");
  if (!isSeq(list) || list.items.length === 0) {
    const head = text.includes("properties:")
      ? text.replace(NO_LIST, "properties: $1")
      : `${text.trimEnd()}\nproperties:`.trimStart();
    return { head, indent: 2 };
  }
  if (list.flow && document.errors.length === 0) {
    list.flow = false;
    return { head: document.toString({ collectionStyle: "block", lineWidth: 0 }), indent: 2 };
  }
  const start = list.range?.[0] ?? 0;
  return { head: text, indent: start - text.lastIndexOf("\n", start) - 1 };
}

/** Adds a property at the end, under an id of its own, and says on which line it begins. */
export function addProperty(text: string, kind: Property["kind"]): { text: string; line: number } {
  const { id, lines } = SNIPPETS[kind];
  const { head, indent } = openList(text);
  const before = `${head.trimEnd()}\n\n`;
  const item = [`id: ${unusedId(text, id)}`, "version: 1", `kind: ${kind}`, ...lines].map(
    (line, index) => `${" ".repeat(indent)}${index === 0 ? "-" : " "} ${line}\n`,
  );
  return { text: before + item.join(""), line: before.split("\n").length };
}
