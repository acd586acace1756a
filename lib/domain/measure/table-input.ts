import { invalid, refuse, type Refused, type Result } from "@/lib/contracts/result";
import type { Coverage } from "@/lib/contracts/source";
import type { Reading } from "@/lib/contracts/table";
import { PastLimit } from "../definition/term";
import type { Row } from "../table/row";

export interface TableInput {
  /** Of its bytes. Null only if it is unavailable. */
  digest: string | null;
  coverage: Coverage;
  /** Null if nobody said when. */
  observedAt: number | null;
  /** Gives the same rows each time, each with a number of its own. An exception from `onRow` passes through. */
  read(onRow: (row: Row) => void): Promise<Result<Reading>>;
}

export function refuseTable(table: string, message: string): Refused {
  return invalid({ path: `tables.${table}`, message });
}

function nameTable(table: string, { refusal }: Refused): Refused {
  const errors = (refusal.errors ?? [{ message: refusal.detail }]).map((error) => ({
    ...error,
    path: `tables.${table}`,
  }));
  const [first, ...others] = errors;
  return first && refusal.code === "invalid-request"
    ? invalid(first, ...others)
    : refuse(refusal.code, `tables.${table}: ${refusal.detail}`, { errors });
}

/** One pass over a table. A refusal names the table. */
export async function readRows(
  table: string,
  input: TableInput,
  onRow: (row: Row) => void,
): Promise<Result<Reading>> {
  let number = 0;
  try {
    const read = await input.read((row) => {
      number = row.number;
      onRow(row);
    });
    return read.ok ? read : nameTable(table, read);
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return refuseTable(table, `In row ${number}, ${error.message}.`);
  }
}
