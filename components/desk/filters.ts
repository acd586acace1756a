import { useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import type { DeskFilter } from "@/lib/contracts/desk";
import { KIND_ORDER } from "./kinds";

export type Filters = Pick<DeskFilter, "kind" | "assignee">;

export function useFilters(): Filters {
  const params = useUrlParams();
  return {
    kind: KIND_ORDER.find((kind) => kind === params.get("kind")),
    assignee: params.get("assignee") || undefined,
  };
}

/** Makes links that carry the filters, so that they outlast a visit to an item. */
export function useDeskHref(): (path: string) => string {
  const { href } = useConsole();
  const { kind, assignee } = useFilters();
  return (path) => href(path, { ...(kind && { kind }), ...(assignee && { assignee }) });
}
