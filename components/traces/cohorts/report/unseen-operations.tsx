import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { describeUnseen } from "@/lib/domain/trace/cohort-limits";

export function UnseenOperations({ names }: { names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <Notice tone="unknown">
      <Text>{describeUnseen(names, "this property")}</Text>
    </Notice>
  );
}
