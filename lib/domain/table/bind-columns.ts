import type { ColumnType, ReadingProblem } from "@/lib/contracts/table";
import { isNearMiss } from "../text/near-miss";
import { counted, listed } from "../text/phrases";
import type { BoundColumn } from "./cell-reader";
import { headerKey, nameColumns } from "./column-names";
import { fileProblem, quoted } from "./problem";

const SHOWN_HEADERS = 30;

function missingColumn(name: string, headers: readonly string[]): string {
  const found = headers.filter((header) => header !== "");
  const key = headerKey(name);
  const near =
    found.find((header) => isNearMiss(headerKey(header), key)) ??
    found.find((header) => key.length > 2 && headerKey(header).includes(key));
  const more = found.length > SHOWN_HEADERS ? [counted(found.length - SHOWN_HEADERS, "other")] : [];
  const shown = listed([...found.slice(0, SHOWN_HEADERS).map(quoted), ...more]);
  return `No header matches the column ${name}. The file has ${shown || "none"}.${near ? ` Did you mean ${quoted(near)}?` : ""}`;
}

/** Finds each declared column by its header, or by the name that a preview gave it. */
export function bindColumns(
  headers: readonly string[],
  declared: Record<string, ColumnType>,
): { columns: BoundColumn[]; problems: ReadingProblem[] } {
  const names = nameColumns(headers);
  const [keys, nameKeys] = [headers.map(headerKey), names.map(headerKey)];
  const columns: BoundColumn[] = [];
  const problems: ReadingProblem[] = [];

  for (const [name, type] of Object.entries(declared)) {
    const key = headerKey(name);
    const alike = [...keys.keys()].filter((index) => keys[index] === key);
    // Of "Discount" and "Discount %", only one is spelt as declared.
    const exact = alike.filter(
      (index) => headers[index]?.toLowerCase().replaceAll(" ", "_") === name.toLowerCase(),
    );
    const index = nameKeys.includes(key)
      ? nameKeys.indexOf(key)
      : [alike, exact].find((each) => each.length === 1)?.[0];
    if (index !== undefined) {
      const others = listed(
        alike.filter((at) => at !== index).map((at) => quoted(headers[at] ?? "")),
        "or",
      );
      const note = others
        ? `The column ${name} was read from ${quoted(headers[index] ?? "")}, not ${others}.`
        : undefined;
      columns.push({ name, type, index, note });
      continue;
    }
    const rivals = listed(
      alike.slice(0, SHOWN_HEADERS).map((at) => `${names[at] ?? ""} for ${quoted(headers[at] ?? "")}`),
      "or",
    );
    const message = rivals
      ? `Several headers match the column ${name}. Declare ${rivals}.`
      : missingColumn(name, headers);
    problems.push({ ...fileProblem(message), column: name });
  }
  return { columns, problems };
}
