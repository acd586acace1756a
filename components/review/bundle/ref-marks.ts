import type { Tone } from "@/components/ui/tone";
import { formatNumber } from "@/components/ui/wording";
import type { InputRef } from "@/lib/contracts/bundle";
import type { Coverage } from "@/lib/contracts/source";

export interface Mark {
  tone: Tone;
  words: string;
}

function gapIn({ status, seen, expected }: Coverage): string {
  if (status === "unavailable") return "Source unavailable";
  return seen === null || expected === null
    ? "Partial"
    : `Partial: ${formatNumber(seen)} of ${formatNumber(expected)}`;
}

/** Whether a ref is verified, current and complete: what holds in one mark, and each gap in its own. */
export function marksOf({ version, required, verified, current, complete, published }: InputRef): Mark[] {
  if (!published) return [{ tone: "unknown", words: required ? "Not published yet" : "The agent’s word" }];

  const moved = published.version !== null && published.version !== version;
  const unavailable = published.coverage.status === "unavailable";
  const held = [verified && "verified", current && "current", complete && !moved && "complete"]
    .filter(Boolean)
    .join(", ");

  const marks: Mark[] = [];
  if (held) marks.push({ tone: "pass", words: held.replace(/^./, (first) => first.toUpperCase()) });
  if (!verified) marks.push({ tone: "unknown", words: "The agent’s word" });
  if (moved) marks.push({ tone: "fail", words: "Not current" });
  else if (verified && !current && !unavailable) marks.push({ tone: "unknown", words: "Too old" });
  if (!complete) marks.push({ tone: "unknown", words: gapIn(published.coverage) });
  return marks;
}
