import type { ReactNode } from "react";
import type { Reading } from "@/lib/domain/study/study-words";
import type { Axis } from "./axis";

/** The arms side by side on one measure: one chart, or one row of a table. */
export interface Comparison {
  id: string;
  label: string;
  description?: string;
  aside: ReactNode;
  /** In the order of the arms. */
  readings: Reading[];
  axis: Axis;
  minimum?: { value: number; failedBy: boolean[]; words: string };
}

export type View = "chart" | "table";
