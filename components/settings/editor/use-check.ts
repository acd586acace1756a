import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ApiError } from "@/components/api/api-error";
import { useDebounced } from "@/components/ui/use-debounced";
import type { FieldError } from "@/lib/contracts/problem";
import type { DocumentKind } from "./document-kind";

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

async function check(kind: DocumentKind, text: string): Promise<Findings> {
  const checked = await kind.check(text);
  if (checked.ok) return { text, errors: [], warnings: checked.value.warnings ?? [] };
  const { code, detail, errors = [{ path: "", message: detail }] } = checked.refusal;
  if (code === "invalid-request" || code === "too-large") return { text, errors, warnings: [] };
  throw new ApiError(checked.refusal);
}

/** Checks the text whenever typing pauses, and when a version is saved, which the check may rest on. */
export function useCheck(kind: DocumentKind, text: string, inForce: number): Check {
  const settled = useDebounced(text, PAUSE_MS);
  const { data, error, refetch } = useQuery({
    queryKey: [...kind.inForceKey, "check", inForce, settled],
    queryFn: () => check(kind, settled),
    enabled: kind.writable,
    placeholderData: keepPreviousData,
    // Not again with every pulse of a busy account.
    staleTime: "static",
    gcTime: 0,
  });
  return { findings: data, failure: error, retry: () => void refetch() };
}
