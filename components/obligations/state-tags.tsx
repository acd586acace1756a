import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Tag } from "@/components/ui/tag";
import { ChangedMark } from "./changed-mark";
import { isInvalidated, type StatedObligation, STATES } from "./obligation-state";

export function StateTags({ obligation }: { obligation: StatedObligation }): ReactNode {
  const { word, ...look } = STATES[obligation.state];
  return (
    <>
      {obligation.changed && <ChangedMark />}
      {isInvalidated(obligation) && (
        <Tag tone="fail" icon={Undo2}>
          Invalidated
        </Tag>
      )}
      <Tag {...look}>{word}</Tag>
    </>
  );
}
