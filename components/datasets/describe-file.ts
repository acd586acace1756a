import type { DatasetVersion } from "@/lib/contracts/dataset";
import { counted } from "@/lib/domain/text/phrases";

const KB = 1024;
const SIZE = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function formatBytes(bytes: number): string {
  if (bytes < KB) return counted(bytes, "byte");
  return bytes < KB * KB ? `${SIZE.format(bytes / KB)} KB` : `${SIZE.format(bytes / KB / KB)} MB`;
}

export function describeFile(file: DatasetVersion["file"]): string {
  if (!file) return "No file";
  return `${counted(file.rows, "row")} · ${file.format.toUpperCase()} · ${formatBytes(file.bytes)}`;
}
