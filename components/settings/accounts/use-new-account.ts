import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { type ApiError, valueOrThrow } from "@/components/api/api-error";
import { hrefIn } from "@/components/shell/use-console";
import type { RequestOf } from "@/lib/contracts/routes";

/** Creates an account and opens it. It stays pending until the page is gone, so it cannot be sent twice. */
export function useNewAccount<Name extends "POST /accounts" | "POST /accounts/sample">(
  name: Name,
): UseMutationResult<never, ApiError, RequestOf<Name>> {
  return useMutation({
    async mutationFn(request: RequestOf<Name>) {
      const { id } = valueOrThrow(await api(name, request));
      location.assign(hrefIn(id, "/review"));
      // Back may bring the page out of the browser's cache, from before the account existed.
      addEventListener("pageshow", () => location.reload(), { once: true });
      return new Promise<never>(() => undefined);
    },
  });
}
