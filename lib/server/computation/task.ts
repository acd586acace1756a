// What the server asks of its computing processes. All of it crosses as JSON.
import type { PropertiesPreview } from "@/lib/contracts/cohort";
import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Recheck, ReportResult } from "@/lib/contracts/report-result";
import type { OtlpReceipt } from "@/lib/contracts/routes/otlp-routes";
import type { Study, StudyQuery } from "@/lib/contracts/study";
import type { TablePreview, TableSettings } from "@/lib/contracts/table";
import type { PropertiesDocument } from "@/lib/contracts/trace";
import type { Offer } from "@/lib/domain/dataset/dataset";
import type { Destination } from "../collections/open-collection";
import type { FileImport } from "../collections/read-import";
import type { Contents } from "../materials/contents";
import type { Packing } from "../otlp/decode-export";

export interface FileRef {
  id: string;
  bytes: number;
}

export type TaskInput = Offer & { table: string; file: (FileRef & { rows: number | null }) | null };

export type Task =
  | { type: "preview"; file: FileRef; settings: TableSettings }
  /** With `report`, its progress is written to that report's row. */
  | { type: "run"; document: DefinitionDocument; inputs: TaskInput[]; asOf: number; report?: string }
  | { type: "recheck"; document: DefinitionDocument; inputs: TaskInput[]; saved: ReportResult }
  /** It is not stored until it has been read, so its bytes come along. */
  | { type: "material"; base64: string; filename?: string }
  | { type: "spans"; to: Destination; base64: string; encoding: Packing["encoding"] }
  | ({ type: "import" } & FileImport)
  /** Judges some more of a cohort's traces, and writes their verdicts. */
  | { type: "judge"; cohort: string }
  | { type: "try-properties"; cohort: string; document: PropertiesDocument }
  | ({ type: "study" } & StudyQuery);

export interface Outputs {
  preview: TablePreview;
  run: ReportResult;
  recheck: Recheck;
  material: Contents;
  spans: OtlpReceipt;
  /** False if the same file had been imported meanwhile. */
  import: boolean;
  /** True if it needs another turn. */
  judge: boolean;
  "try-properties": PropertiesPreview;
  study: Study;
}
