import type { ReportLine } from "@/lib/contracts/report";
import type { ReportResult } from "@/lib/contracts/report-result";
import type { Reader } from "@/lib/domain/report/audience";
import type { Report } from "@/lib/domain/report/report";

/** Raise this with any change of shape, and keep reading the earlier ones. */
export const REPORT_SCHEMA = 1;

export function readReport({ schema_version, state }: { schema_version: number; state: string }): Report {
  if (schema_version !== REPORT_SCHEMA)
    throw new Error(`A report is stored in format ${schema_version}, which this build cannot read`);
  return JSON.parse(state) as Report;
}

export function readLine(stored: string): ReportLine {
  return JSON.parse(stored) as ReportLine;
}

export function readResult(stored: string): ReportResult {
  return JSON.parse(stored) as ReportResult;
}

/** How people and groups are written in `reports.audience`. */
export function audienceKeys(people: string[], groups: string[]): string[] {
  return [...people.map((id) => `person:${id}`), ...groups.map((name) => `group:${name}`)];
}

export const readerKeys = ({ id, groups }: Reader): string[] => audienceKeys([id], groups);
