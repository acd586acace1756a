import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useEffect } from "react";
import { type ApiError, valueOrThrow } from "@/components/api/api-error";
import { useRefresh } from "@/components/api/use-api";
import type { Result } from "@/lib/contracts/result";
import { closePrompt } from "./ask-authenticator";

/** Like `useApiMutation`, for a change that may ask a passkey. The browser's prompt closes with its dialog. */
export function usePasskeyMutation<Value, Input = void>(
  send: (input: Input) => Promise<Result<Value>>,
): UseMutationResult<Value, ApiError, Input> {
  useEffect(() => closePrompt, []);
  return useMutation({
    mutationFn: async (input: Input) => valueOrThrow(await send(input)),
    onSettled: useRefresh(),
  });
}
