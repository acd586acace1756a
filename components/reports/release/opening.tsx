import { type ReactNode, useEffect } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";

/** Delivers a report, once it is in front of its reader: a tab that was opened in the background has reached nobody. */
export function Opening({ id }: { id: string }): ReactNode {
  const { mutate, error } = useApiMutation("POST /reports/{id}/openings");
  useEffect(() => {
    function openIfVisible(): void {
      if (document.hidden) return;
      document.removeEventListener("visibilitychange", openIfVisible);
      mutate({ params: { id } });
    }
    document.addEventListener("visibilitychange", openIfVisible);
    openIfVisible();
    return () => document.removeEventListener("visibilitychange", openIfVisible);
  }, [id, mutate]);

  return (
    error && (
      <Notice tone="unknown" role="alert">
        That you opened this report could not be recorded. <Text>{error.detail}</Text>{" "}
        <TextButton onClick={() => mutate({ params: { id } })}>Try again</TextButton>
      </Notice>
    )
  );
}
