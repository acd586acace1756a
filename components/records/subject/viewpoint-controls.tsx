import type { ReactNode } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { Field } from "@/components/ui/field";
import { ContractChoice } from "../contract-choice";
import { ViewerChoice } from "../viewer";
import { useViewpoint } from "../viewpoint";
import { localTime, TimeField } from "./time-field";

export function ViewpointControls(): ReactNode {
  const { on, known_at } = useViewpoint();
  return (
    <div
      role="group"
      aria-label="Viewpoint"
      className="grid grid-cols-2 gap-x-3 gap-y-1 max-sm:*:nth-[-n+2]:col-span-2 md:grid-cols-[4fr_5fr_4fr_4fr]"
    >
      <TimeField
        type="date"
        label="Business date"
        hint="Blank means today."
        min="1900-01-01"
        max="9999-12-31"
        value={on ?? ""}
        onSettle={(day) => setUrlParams({ on: day })}
      />
      <TimeField
        type="datetime-local"
        label="As known at"
        hint="Blank means now."
        min="1970-01-02T00:00"
        max="9999-12-30T00:00"
        value={localTime(known_at)}
        onSettle={(time) => setUrlParams({ known_at: time && new Date(time).toISOString() })}
      />
      <Field label="Contract">{(control) => <ContractChoice {...control} />}</Field>
      <Field label="Viewer">{(control) => <ViewerChoice {...control} />}</Field>
    </div>
  );
}
