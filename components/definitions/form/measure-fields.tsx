import { Copy, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { SelectField, TextField } from "@/components/ui/field";
import type { MeasureDeclaration } from "@/lib/contracts/definition";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { reachedColumns } from "../draft/columns";
import { type Tool, withTool } from "../draft/draft";
import { withMeasure } from "../draft/edit-draft";
import { useDefinitionForm } from "./form-context";
import { MeasureOptions } from "./measure-options";
import type { MeasureProps } from "./measure-props";
import { TableChoice } from "./table-choice";
import { ToolFields } from "./tool-fields";

const TOOLS: { tool: Tool; label: string }[] = [
  { tool: "total", label: "Total: add something up" },
  { tool: "rate", label: "Rate: divide one sum by another" },
  { tool: "select", label: "Select: find and count rows" },
];

export function MeasureFields({ index, measure }: Pick<MeasureProps, "index" | "measure">): ReactNode {
  const { draft, files, edit, errorAt } = useDefinitionForm();
  const errorOf = (...path: string[]): string | undefined => errorAt("measures", index, ...path);
  const onChange = (changed: MeasureDeclaration): void => edit((now) => withMeasure(now, index, changed));
  const props = { index, measure, columns: reachedColumns(draft, files.offered, measure), errorOf, onChange };
  const name = `Measure ${index + 1}`;

  function replaceWith(...measures: MeasureDeclaration[]): void {
    edit((now) => ({ ...now, measures: now.measures.toSpliced(index, 1, ...measures) }));
  }
  const buttons = (
    <div className="-my-1 -mr-2 flex">
      {draft.measures.length < REPORT_LIMITS.measures && (
        <Button
          variant="ghost"
          size="icon"
          title="Duplicate"
          aria-label={`Duplicate ${name}`}
          onClick={() =>
            replaceWith(measure, { ...measure, id: "", title: measure.title && `${measure.title} (copy)` })
          }
        >
          <Copy />
        </Button>
      )}
      {draft.measures.length > 1 && (
        <Button
          variant="ghost"
          size="icon"
          title="Remove"
          aria-label={`Remove ${name}`}
          onClick={() => replaceWith()}
        >
          <Trash2 />
        </Button>
      )}
    </div>
  );
  return (
    <Card title={name} aside={buttons}>
      <div className="space-y-3">
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField
            label="Title of the figure"
            placeholder={measure.id}
            error={errorOf("title") ?? errorOf("id")}
            value={measure.title ?? ""}
            onChange={({ target }) => onChange({ ...measure, title: target.value })}
          />
          <TextField
            label="Unit"
            placeholder="Optional, such as EUR"
            error={errorOf("unit")}
            value={measure.unit ?? ""}
            onChange={({ target }) => onChange({ ...measure, unit: target.value })}
          />
          <SelectField
            label="Kind"
            value={measure.tool}
            onChange={({ target }) =>
              onChange(withTool(measure, TOOLS[target.selectedIndex]?.tool ?? measure.tool))
            }
          >
            {TOOLS.map(({ tool, label }) => (
              <option key={tool} value={tool}>
                {label}
              </option>
            ))}
          </SelectField>
          <TableChoice
            label="From the rows of"
            error={errorOf("from")}
            value={measure.from}
            choose={(now, _, from) => ({
              ...now,
              measures: now.measures.map((each, place) => (place === index ? { ...each, from } : each)),
            })}
          />
        </div>
        <ToolFields {...props} />
        <MeasureOptions {...props} />
      </div>
    </Card>
  );
}
