import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import type { Scalar } from "./json-tree";

/** Text that would pass for a number, a truth value or nothing, or whose outer spaces would go unseen. */
function needsQuotes(text: string): boolean {
  return (
    text === "" || text !== text.trim() || !Number.isNaN(Number(text)) || /^(?:true|false|null)$/.test(text)
  );
}

export function ScalarValue({ value }: { value: Scalar }): ReactNode {
  if (typeof value !== "string") return <span className="font-semibold tabular-nums">{String(value)}</span>;
  if (!needsQuotes(value)) return <FoldedText>{value}</FoldedText>;
  return (
    <>
      <FoldedText>{`“${value}”`}</FoldedText>{" "}
      <span className="text-sm text-faint">{value === "" ? "empty text" : "text"}</span>
    </>
  );
}
