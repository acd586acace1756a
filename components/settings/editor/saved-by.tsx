import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Party } from "@/lib/contracts/fields";
import type { SavedText } from "./document-kind";

type SavedByProps = Omit<SavedText, "source"> & { agreed_by?: Party };

export function SavedBy({ saved_by: by, agreed_by: first, saved_at: at }: SavedByProps): ReactNode {
  if (!by || !at) return "Built in";
  return (
    <>
      <RelativeTime at={at} /> by {by.kind === "config" && "the key "}
      <Text>{first ? `${first.name} and ${by.name}` : by.name}</Text>
    </>
  );
}
