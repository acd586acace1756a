import type { ReactNode } from "react";
import { formatCount } from "@/components/shell/format-count";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Collection } from "@/lib/contracts/collection";

export function sizeInWords(traces: Collection["traces"]): string {
  return `${formatCount(traces)} ${traces.count === 1 ? "trace" : "traces"}`;
}

/** What an agent records of itself is not evidence in the way that an observer's record is. */
export function AgentMark({ agent }: Pick<Collection, "agent">): ReactNode {
  if (agent === null) return null;
  return (
    <Tag tone="unknown">
      The word of <Text className="max-w-48 truncate">{agent}</Text>
    </Tag>
  );
}
