import type { MeasureDeclaration } from "@/lib/contracts/definition";
import type { ReachedColumn } from "../draft/columns";

/** What each part of a measure's card is given. */
export interface MeasureProps {
  index: number;
  measure: MeasureDeclaration;
  columns: ReachedColumn[];
  errorOf: (...path: string[]) => string | undefined;
  onChange: (measure: MeasureDeclaration) => void;
}
