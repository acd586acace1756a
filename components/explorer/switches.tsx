import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { Text } from "@/components/ui/text";
import type { Switch } from "@/lib/contracts/simulation";
import type { Scenario } from "./scenario";

const GROUPS: { group: Switch["group"]; name: string }[] = [
  { group: "evidence", name: "Evidence" },
  { group: "authority", name: "Authority" },
  { group: "completion", name: "Completion" },
];

interface SwitchRowProps {
  condition: Switch;
  scenario: Scenario;
  brief?: boolean;
}

function SwitchRow({ condition: { id, label, hint, applies }, scenario, brief }: SwitchRowProps): ReactNode {
  const domId = useId();
  const on = applies && scenario.on.includes(id);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      aria-labelledby={`${domId}-label`}
      aria-describedby={`${domId}-hint`}
      title={brief ? hint : undefined}
      disabled={!applies}
      onClick={() => scenario.toggle(id)}
      className="grid w-full grid-cols-[auto_minmax(0,1fr)] gap-x-2 rounded-md px-1.5 py-1 text-left -outline-offset-2 enabled:hover:bg-well"
    >
      <span
        className={clsx(
          "mt-0.5 flex h-4 w-7 rounded-full border p-px",
          on ? "justify-end border-accent-fill bg-accent-fill" : "border-edge",
          !applies && "opacity-40",
        )}
      >
        <span className={clsx("size-3 rounded-full border-6", on ? "border-white" : "border-edge")} />
      </span>
      <span id={`${domId}-label`} className={applies ? "font-medium" : "text-soft"}>
        <Text>{label}</Text>
      </span>
      <span id={`${domId}-hint`} hidden={brief} className="col-start-2 text-sm text-soft">
        <Text>{hint}</Text>
      </span>
    </button>
  );
}

interface SwitchesProps {
  switches: Switch[];
  scenario: Scenario;
  /** For a narrow place: hints show on hover, and groups have no headings. */
  brief?: boolean;
}

/** The conditions by group. Those that do not apply are folded away, each with its reason. */
export function Switches({ switches, scenario, brief }: SwitchesProps): ReactNode {
  const idle = switches.filter(({ applies }) => !applies);
  const ignored = idle.filter(({ id }) => scenario.on.includes(id));
  return (
    <div className={clsx("-mx-1.5", !brief && "space-y-2")}>
      {GROUPS.map(({ group, name }) => {
        const members = switches.filter((each) => each.applies && each.group === group);
        return (
          members.length > 0 && (
            <fieldset key={group} className="min-w-0">
              <legend className={brief ? "sr-only" : "px-1.5 pt-2 text-sm font-medium text-faint"}>
                {name}
              </legend>
              {members.map((each) => (
                <SwitchRow key={each.id} condition={each} scenario={scenario} brief={brief} />
              ))}
            </fieldset>
          )
        );
      })}
      {idle.length > 0 && (
        <details open={ignored.length > 0}>
          <summary className="rounded-md px-1.5 py-1 text-sm text-soft -outline-offset-2">
            {idle.length} that {idle.length === 1 ? "does" : "do"} not apply here
            {ignored.length > 0 && ` (${ignored.length} asked for, and left off)`}
          </summary>
          {idle.map((each) => (
            <SwitchRow key={each.id} condition={each} scenario={scenario} />
          ))}
        </details>
      )}
    </div>
  );
}
