import { useEffect } from "react";
import { afterPaint } from "@/components/api/after-paint";
import { api } from "@/components/api/api";
import { useConsole } from "@/components/shell/use-console";
import { usePulseViewers } from "@/components/shell/use-pulse";
import { listed } from "@/lib/domain/text/phrases";

const HEARTBEAT_MS = 8000;

/** Tells colleagues which action this reviewer has open, for as long as the page is visible. */
export function usePresence(actionId: string | null): void {
  const { account, can } = useConsole();
  const reviewer = can("action.decide");

  useEffect(() => {
    if (!reviewer) return;
    const tell = (): void => {
      void api("PUT /presence", {
        account: account.id,
        body: { action_id: document.hidden ? null : actionId },
      });
    };
    const cancel = afterPaint(tell);
    const timer = setInterval(() => {
      if (actionId && !document.hidden) tell();
    }, HEARTBEAT_MS);
    document.addEventListener("visibilitychange", tell);
    return () => {
      cancel();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tell);
    };
  }, [account.id, actionId, reviewer]);
}

/** The names of the colleagues who have each action open, by its id. */
export function useViewers(): Map<string, string> {
  const names = new Map<string, string[]>();
  for (const { action_id, person } of usePulseViewers()) {
    names.set(action_id, [...(names.get(action_id) ?? []), person.name]);
  }
  return new Map([...names].map(([id, each]) => [id, listed(each)]));
}
