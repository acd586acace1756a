import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";

/** What a button says if pressing it only files a request. */
export const ASK = "Ask a second admin";

/** Whether the account needs two admins for its guarded changes. */
export function useSecondAdmin(): boolean {
  return useApi("GET /second-admin", { account: useConsole().account.id }).data?.required ?? false;
}
