import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { useConsole } from "@/components/shell/use-console";
import { useDebounced } from "@/components/ui/use-debounced";
import type { FieldError } from "@/lib/contracts/problem";

const PAUSE_MS = 300;

export interface Findings {
  /** The text that was checked, which the lines refer to. */
  text: string;
  errors: FieldError[];
  warnings: string[];
}

export interface Check {
  /** The latest findings, which may be about an earlier text. */
  findings: Findings | undefined;
  failure: ApiError | null;
  retry: () => void;
}

async function check(account: string, text: string): Promise<Findings> {
  const checked = await api("POST /config/check", { account, document: text });
  if (checked.ok) return { text, errors: [], warnings: checked.value.warnings };
  const { code, detail, errors = [{ path: "", message: detail }] } = checked.refusal;
  if (code === "invalid-request" || code === "too-large") return { text, errors, warnings: [] };
  throw new ApiError(checked.refusal);
}

/** Has the server check the text whenever typing pauses. */
export function useCheck(text: string): Check {
  const { account, can } = useConsole();
  const settled = useDebounced(text, PAUSE_MS);
  const { data, error, refetch } = useQuery({
    queryKey: ["config check", account.id, settled],
    queryFn: () => check(account.id, settled),
    enabled: can("config.write"),
    placeholderData: keepPreviousData,
    // Not again with every pulse of a busy account.
    staleTime: "static",
    gcTime: 0,
  });
  return { findings: data, failure: error, retry: () => void refetch() };
}
