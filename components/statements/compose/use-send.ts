import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ApiError, valueOrThrow } from "@/components/api/api-error";
import { apiQuery, useRefresh } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import type { Statement } from "@/lib/contracts/statement";
import { sendDraft, type Sending } from "./send-draft";

/** Sends a draft, and opens its statement in the review screen. */
export function useSend(onSent: () => void): UseMutationResult<Statement, ApiError, Sending> {
  const { href } = useConsole();
  const router = useRouter();
  const client = useQueryClient();
  return useMutation({
    mutationFn: async (sending: Sending) => valueOrThrow(await sendDraft(sending)),
    onSuccess(sent) {
      const { id } = sent;
      // Or the review screen would open on the version before, and take the person's own revision for somebody else's.
      client.setQueryData(apiQuery("GET /statements/{id}", { params: { id } }).queryKey, sent);
      onSent();
      router.push(href("/review", { action: id }));
    },
    onSettled: useRefresh(),
  });
}
