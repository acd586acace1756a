import { formatNumber } from "@/components/ui/wording";
import type { Page } from "@/lib/contracts/fields";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { Column } from "./to-csv";

export const EXPORT_ROWS = 10_000;

export interface ListExport<Item> {
  /** The file's name, without an extension. */
  name: string;
  columns: readonly Column<Item>[];
  /** Such as `(page) => api("GET /queue", { account, query: { ...filters, ...page } })`. */
  readPage: (page: { limit: number; cursor?: string }) => Promise<Result<Page<Item>>>;
}

export interface CsvFile {
  name: string;
  text: string;
  rows: number;
  complete: boolean;
}

/** There is no file unless every page was read, and one that was cut off says so in its name and last line. */
export async function exportList<Item>(list: ListExport<Item>): Promise<Result<CsvFile>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const limit = Math.min(LIMITS.maxPageSize, EXPORT_ROWS - items.length);
    const page = await list.readPage({ limit, cursor });
    if (!page.ok) return page;
    items.push(...page.value.items);
    cursor = page.value.next_cursor ?? undefined;
  } while (cursor && items.length < EXPORT_ROWS);

  const complete = cursor === undefined;
  const warning = `INCOMPLETE: these are only the first ${formatNumber(items.length)} rows of the list.`;
  const { toCsv } = await import("./to-csv");
  return ok({
    name: `${list.name}${complete ? "" : "-INCOMPLETE"}.csv`,
    text: toCsv(list.columns, items, complete ? undefined : warning),
    rows: items.length,
    complete,
  });
}
