import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { CONTROL_CLASS } from "@/components/ui/field";

interface Template {
  value: string;
  label: string;
  text: string;
}

type Templates = readonly [Template, ...Template[]];

/** The one that the address names, or else the first. */
export function useTemplate(templates: Templates): Template {
  const asked = useUrlParams().get("template");
  return templates.find(({ value }) => value === asked) ?? templates[0];
}

export function TemplateChoice({ templates }: { templates: Templates }): ReactNode {
  return (
    <label className="flex items-center gap-2 text-soft">
      Start from
      <select
        className={`${CONTROL_CLASS} h-8 text-ink max-md:h-10`}
        value={useTemplate(templates).value}
        onChange={(event) => setUrlParams({ template: event.target.value })}
      >
        {templates.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
