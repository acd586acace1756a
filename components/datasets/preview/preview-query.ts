import type { QueryKey } from "@tanstack/react-query";
import { apiQuery } from "@/components/api/use-api";
import type { StoredFile } from "@/lib/contracts/dataset";
import type { TableSettings } from "@/lib/contracts/table";
import { readSettings, writeSettings } from "./reading-settings";

interface PreviewQuery {
  queryKey: QueryKey;
  queryFn: () => Promise<StoredFile>;
  staleTime: "static";
}

/** The same bytes always read the same way, and reading them is slow, so it is never repeated. */
export function previewQuery(account: string, digest: string, settings: TableSettings): PreviewQuery {
  const query = readSettings(writeSettings(settings));
  return { ...apiQuery("GET /files/{digest}", { account, params: { digest }, query }), staleTime: "static" };
}
