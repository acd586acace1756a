import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ConfigVersionSummary } from "@/lib/contracts/config";

export function SavedBy({ saved_by: by, saved_at: at }: ConfigVersionSummary): ReactNode {
  if (!by || !at) return null;
  return (
    <>
      <RelativeTime at={at} /> by {by.kind === "config" && "the key "}
      <Text>{by.name}</Text>
    </>
  );
}
