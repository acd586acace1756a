import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/components/api/use-api";
import type { SignInMethods } from "@/lib/contracts/sign-on";

/** They change only when the server is restarted. */
export function useSignInMethods(): UseQueryResult<SignInMethods> {
  return useApi("GET /sign-in-methods", {}, { staleTime: "static" });
}
