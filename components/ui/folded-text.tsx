"use client";

import { type ReactNode, useState } from "react";
import { counted } from "@/lib/domain/text/phrases";
import { TextButton } from "./button";
import { Text } from "./text";

/** Text opens in steps, since laying out a megabyte at once would freeze the page. */
const GROWTH = 8;
const CHARS_PER_LINE = 60;

/** Where to fold so that about `room` characters show. A line break takes the room of a short line. */
function foldAt(text: string, room: number): number {
  let end = 0;
  for (let used = 0; end < text.length && used < room; end++) used += text[end] === "\n" ? CHARS_PER_LINE : 1;
  return /[\uD800-\uDBFF\r]/.test(text.charAt(end - 1)) ? end + 1 : end;
}

interface FoldedTextProps {
  children: string;
  /** About how many characters show at first. */
  room?: number;
  mono?: boolean;
}

/** Untrusted text of any length. What does not fit is folded, and it says how much. */
export function FoldedText({ children: text, room = 600, mono }: FoldedTextProps): ReactNode {
  const [steps, setSteps] = useState(0);
  const end = foldAt(text, room * GROWTH ** steps);
  const folded = text.length - end;
  return (
    <>
      <Text mono={mono} className="whitespace-pre-wrap">
        {text.slice(0, end)}
      </Text>
      {folded > 0 && "…"}
      {(folded > 0 || steps > 0) && (
        <span className="flex flex-wrap gap-x-3 text-sm tracking-normal">
          {folded > 0 && (
            <TextButton onClick={() => setSteps(steps + 1)}>
              Show more ({counted(folded, "character")} folded)
            </TextButton>
          )}
          {steps > 0 && <TextButton onClick={() => setSteps(0)}>Fold again</TextButton>}
        </span>
      )}
    </>
  );
}
