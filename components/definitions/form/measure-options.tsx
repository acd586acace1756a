import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/field";
import type { MeasureDeclaration } from "@/lib/contracts/definition";
import { ChoiceField } from "./choice-field";
import { JoinFields } from "./join-fields";
import type { MeasureProps } from "./measure-props";
import { ConditionField } from "./tool-fields";
import { LAST_MONTH, WindowFields } from "./window-fields";

type Optional = Pick<MeasureDeclaration, "join" | "window" | "group_by" | "meaning"> & { where?: string };

interface Option {
  field: keyof Optional;
  name: string;
  /** What the measure gains when the option is added. */
  blank: Optional;
  fields: ReactNode;
}

function optionsOf(props: MeasureProps): Option[] {
  const { measure, columns, errorOf, onChange } = props;
  const column = columns.find(({ type }) => type === "date")?.name ?? "";
  const grouping = (
    <ChoiceField
      label="Group by"
      hint="Gives the figure for each value of this column, as well as overall."
      error={errorOf("group_by")}
      choices={columns.map(({ written }) => written)}
      value={measure.group_by}
      onChange={(group_by) => onChange({ ...measure, group_by })}
    />
  );
  const meaning = (
    <TextAreaField
      label="Meaning"
      hint="What the business means by it. It is shown with the figure."
      error={errorOf("meaning")}
      rows={2}
      value={measure.meaning}
      onChange={({ target }) => onChange({ ...measure, meaning: target.value })}
    />
  );
  const options: Option[] = [
    {
      field: "join",
      name: "Join",
      blank: { join: { table: "", on: "" } },
      fields: <JoinFields {...props} />,
    },
    {
      field: "where",
      name: "Filter",
      blank: { where: "" },
      fields: <ConditionField label="Only the rows where" {...props} />,
    },
    {
      field: "window",
      name: "Period",
      blank: { window: { column, ...LAST_MONTH } },
      fields: <WindowFields {...props} />,
    },
    { field: "group_by", name: "Grouping", blank: { group_by: "" }, fields: grouping },
    { field: "meaning", name: "Meaning", blank: { meaning: "" }, fields: meaning },
  ];
  // A select's condition is its formula, and so no option.
  return options.filter(({ field }) => field !== "where" || measure.tool !== "select");
}

/** What a measure may have. Each stays out of the way until it is added. */
export function MeasureOptions(props: MeasureProps): ReactNode {
  const { measure, onChange } = props;
  const options = optionsOf(props);
  const unused = options.filter(({ field }) => measure[field] === undefined);
  return (
    <>
      {options
        .filter((option) => !unused.includes(option))
        .map(({ field, name, fields }) => (
          <div key={field} data-option={field} className="flex items-start gap-1 border-t pt-3">
            <div className="min-w-0 flex-1">{fields}</div>
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove ${name.toLowerCase()}`}
              onClick={() => onChange({ ...measure, [field]: undefined })}
            >
              <X />
            </Button>
          </div>
        ))}
      <div className="flex flex-wrap gap-1.5 border-t pt-3 empty:hidden">
        {unused.map(({ field, name, blank }) => (
          <Button
            key={field}
            size="sm"
            aria-label={`Add ${name.toLowerCase()}`}
            onClick={({ currentTarget }) => {
              const card = currentTarget.closest("section");
              flushSync(() => onChange({ ...measure, ...blank }));
              // The button has gone, and focus would go with it.
              card?.querySelector<HTMLElement>(`[data-option=${field}] :is(select, textarea)`)?.focus();
            }}
          >
            <Plus /> {name}
          </Button>
        ))}
      </div>
    </>
  );
}
