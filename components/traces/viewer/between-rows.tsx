// The rows that stand between events.
import { CircleHelp, Shuffle, UnfoldVertical } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { counted } from "@/lib/domain/text/phrases";
import type { Fold } from "./rows";

export function GapRow({ reasons }: { reasons: string[] }): ReactNode {
  return (
    <Notice tone="unknown" icon={CircleHelp}>
      <strong className="font-semibold">Gap.</strong> <Text>{reasons.join(" ")}</Text>
    </Notice>
  );
}

export function UnorderedRow(): ReactNode {
  return (
    <p className="flex items-center gap-1.5 px-2.5 text-sm text-unknown">
      <Shuffle className="size-3.5 shrink-0" /> No known order between the event above and the next
      <span className="flex-1 border-t border-dashed border-unknown/60" />
    </p>
  );
}

export function FoldRow({ fold: { from, to, gaps }, onOpen }: { fold: Fold; onOpen: () => void }): ReactNode {
  return (
    <Button variant="ghost" size="sm" className="w-full" title="Show more of them" onClick={onOpen}>
      <span className="flex-1 border-t" />
      <UnfoldVertical /> {counted(to - from + 1, "event")} folded
      {gaps > 0 && <span className="text-unknown">with {counted(gaps, "gap")}</span>}
      <span className="flex-1 border-t" />
    </Button>
  );
}
