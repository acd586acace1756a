import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Fault } from "../json/validate";
import { DefinitionFault } from "./definition-fault";
import { planMeasure, type MeasurePlan } from "./plan-measure";
import { compareText, planTable, type TablePlan } from "./plan-table";

export interface ReportPlan {
  /** By name. */
  tables: TablePlan[];
  measures: MeasurePlan[];
}

/** Resolves a definition's names and checks its types. It finds the first fault of each table and measure. */
export function planReport(document: DefinitionDocument): ReportPlan | { faults: Fault[] } {
  const faults: Fault[] = [];
  function attempt<Plan>(path: PropertyKey[], plan: () => Plan): Plan[] {
    try {
      return [plan()];
    } catch (error) {
      if (!(error instanceof DefinitionFault)) throw error;
      faults.push({ path: [...path, ...error.path], message: error.message });
      return [];
    }
  }

  const tables = Object.entries(document.tables)
    .flatMap(([name, table]) => attempt(["tables", name], () => planTable(document, name, table)))
    .sort((a, b) => compareText(a.name, b.name));
  if (faults.length > 0) return { faults };

  const measures = document.measures.flatMap((measure, index) =>
    attempt(["measures", index], () => {
      const repeats = document.measures.findIndex(({ id }) => id === measure.id) < index;
      if (repeats) throw new DefinitionFault(`${measure.id} is the id of an earlier measure`, ["id"]);
      return planMeasure(measure, tables);
    }),
  );
  return faults.length > 0 ? { faults } : { tables, measures };
}
