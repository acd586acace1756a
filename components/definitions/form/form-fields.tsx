import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { newMeasure } from "../draft/draft";
import { type DefinitionForm, FormContext } from "./form-context";
import { MeasureFields } from "./measure-fields";
import { TableCard } from "./table-card";

/** The measures come first: the tables mostly follow from them, and need no more than a look. */
export function FormFields({ form }: { form: DefinitionForm }): ReactNode {
  const { tables, measures } = form.draft;
  const added = newMeasure(measures.at(-1)?.from ?? "");
  return (
    <FormContext value={form}>
      {measures.map((measure, index) => (
        <MeasureFields key={index} index={index} measure={measure} />
      ))}
      {measures.length < REPORT_LIMITS.measures && (
        <Button onClick={() => form.edit((now) => ({ ...now, measures: [...now.measures, added] }))}>
          <Plus /> Add a measure
        </Button>
      )}
      {Object.entries(tables).map(([name, table]) => (
        <TableCard key={name} name={name} table={table} />
      ))}
    </FormContext>
  );
}
