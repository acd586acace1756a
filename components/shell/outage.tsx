import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { NO_ANSWER } from "@/components/api/api";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Refusal } from "@/lib/contracts/result";

/** What is wrong, such as "The database cannot be reached.", without the advice to try again: the console does that. */
export function causeOfOutage({ detail }: Refusal): string {
  return detail === NO_ANSWER.refusal.detail ? "Disconnected." : detail.replace(/(?<=\.) .*/s, "");
}

/** For a read that has failed and is being repeated, on a page that has no banners. */
export function OutageNotice({ refusal }: { refusal: Refusal }): ReactNode {
  return (
    <Notice tone="unknown" icon={Unplug} role="status">
      <Text className="font-semibold">{causeOfOutage(refusal)}</Text> This page carries on by itself once
      Obligo is back.
    </Notice>
  );
}
