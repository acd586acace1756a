import type pg from "pg";
import type { TableFile } from "../tables/table-file";
import type { FileInput } from "./run-definition";
import type { TaskInput } from "./task";

const STEP = 0.02;

/** Writes to a report's row how many of its files' rows have been reached. A second pass over a file adds nothing. */
export class RunProgress {
  private readonly db: pg.Client;
  private readonly report: string | undefined;
  private readonly totalRows: number;
  private reached = 0;
  private written = 0;

  constructor(db: pg.Client, { report, inputs }: { report?: string; inputs: TaskInput[] }) {
    this.db = db;
    this.report = report;
    this.totalRows = inputs.reduce((sum, { file }) => sum + (file?.rows ?? 0), 0);
  }

  follow(file: TableFile): Pick<FileInput, "file" | "onProgress"> {
    let furthest = 0;
    return {
      file: { bytes: file.bytes, open: () => this.writingBetween(file.open()) },
      onProgress: (rows) => {
        this.reached += Math.max(0, rows - furthest);
        furthest = Math.max(rows, furthest);
      },
    };
  }

  /** Between chunks, because the connection that reads them is idle then. */
  private async *writingBetween(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      const share = Math.min(1, this.reached / Math.max(1, this.totalRows));
      if (this.report === undefined || share < this.written + STEP) continue;
      this.written = share;
      await this.db.query("UPDATE reports SET progress = $2 WHERE case_id = $1", [this.report, share]);
    }
  }
}
