import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { ChangedMark } from "@/components/obligations/changed-mark";
import { Tag } from "@/components/ui/tag";
import type { State, StateName } from "@/lib/contracts/simulation";
import type { ShownStep } from "./scenario";

const NAMES: { name: StateName; label: string }[] = [
  { name: "definition", label: "Definition access" },
  { name: "execution", label: "Tool execution" },
  { name: "evidence", label: "Evidence" },
  { name: "release", label: "Release" },
];

function StateTag({ status, text }: State): ReactNode {
  if (status === "none") return <Tag icon={Minus}>{text}</Tag>;
  return (
    <Tag tone={status}>
      <span className="sr-only">{status}: </span>
      {text}
    </Tag>
  );
}

/** Rows in a narrow container and tiles in a wide one. `baselineName` is what they are compared with. */
export function FourStates({
  step: { states, changed, baseline },
  baselineName,
}: {
  step: ShownStep;
  baselineName: string;
}): ReactNode {
  return (
    <dl className="grid gap-1.5 @xl:grid-cols-[repeat(4,auto)]">
      {NAMES.map(({ name, label }) => (
        <div
          key={name}
          className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1 @xl:min-h-21 @xl:flex-col @xl:items-start @xl:justify-start @xl:rounded-md @xl:border @xl:px-2 @xl:py-1.5"
        >
          <dt className="text-soft @xl:text-sm">{label}</dt>
          <dd className="ml-auto flex *:shrink *:whitespace-normal @xl:ml-0 [&_svg]:shrink-0">
            <StateTag {...states[name]} />
          </dd>
          {changed.states.includes(name) && (
            <dd className="flex flex-wrap items-center gap-x-1.5 text-xs text-soft @max-xl:w-full @max-xl:justify-end">
              <ChangedMark /> {baseline && `${baselineName}: ${baseline.states[name].text}`}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
