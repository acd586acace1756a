import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { CheckboxField, SelectField, TextField } from "@/components/ui/field";
import { toast } from "@/components/ui/toast";
import type { Definition } from "@/lib/contracts/definition";
import { ChoiceField } from "../form/choice-field";
import { MONTH_DAYS, REPEATS, type Timing, toCron, toTiming, WEEKDAYS } from "./timing";

const REPEAT_NAMES: Record<Timing["repeat"], string> = {
  none: "Never",
  hourly: "Every hour",
  daily: "Every day",
  weekly: "Every week",
  monthly: "Every month",
  cron: "By a cron line",
};

export function ScheduleDialog({
  definition,
  onClose,
}: {
  definition: Definition;
  onClose: () => void;
}): ReactNode {
  const { name, schedule } = definition;
  const { account } = useConsole();
  const save = useApiMutation("PUT /definitions/{name}/schedule");
  const [timing, setTiming] = useState(toTiming(schedule.cron));
  const [zone, setZone] = useState(
    schedule.cron === null ? new Intl.DateTimeFormat().resolvedOptions().timeZone : schedule.time_zone,
  );
  const [onChange, setOnChange] = useState(schedule.on_change);
  const { repeat } = timing;
  const bind = (
    field: "time" | "weekday" | "day" | "cron",
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: timing[field],
    onChange: ({ target }) => setTiming({ ...timing, [field]: target.value }),
  });

  function submit(): void {
    const onSuccess = (): void => {
      toast("Saved the schedule.");
      onClose();
    };
    const body = { cron: toCron(timing), time_zone: zone, on_change: onChange };
    save.mutate({ account: account.id, params: { name }, body }, { onSuccess });
  }
  return (
    <FormDialog
      title="When it runs by itself"
      verb="Save schedule"
      request={save}
      fields={repeat === "cron" ? ["cron"] : []}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        <SelectField
          label="Repeat"
          value={repeat}
          onChange={({ target }) => setTiming({ ...timing, repeat: REPEATS[target.selectedIndex] ?? repeat })}
        >
          {REPEATS.map((each) => (
            <option key={each} value={each}>
              {REPEAT_NAMES[each]}
            </option>
          ))}
        </SelectField>
        {repeat === "weekly" && (
          <SelectField label="Day of the week" {...bind("weekday")}>
            {WEEKDAYS.map((weekday, number) => (
              <option key={weekday} value={number}>
                {weekday}
              </option>
            ))}
          </SelectField>
        )}
        {repeat === "monthly" && (
          <SelectField label="Day of the month" {...bind("day")}>
            {MONTH_DAYS.map((day) => (
              <option key={day} value={day}>
                {day === "L" ? "The last" : day}
              </option>
            ))}
          </SelectField>
        )}
        {["daily", "weekly", "monthly"].includes(repeat) && (
          <TextField required label="Time of day" type="time" {...bind("time")} />
        )}
        {repeat === "cron" && (
          <TextField
            required
            label="Cron line"
            hint="Minute, hour, day, month and weekday, such as 0 7 * * 1-5."
            error={fieldError(save.error, "cron")}
            className="font-mono"
            {...bind("cron")}
          />
        )}
        {repeat !== "none" && repeat !== "hourly" && (
          <ChoiceField
            label="Time zone"
            choices={[...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])]}
            value={zone}
            onChange={setZone}
          />
        )}
      </div>
      <CheckboxField
        label="Run whenever the data changes"
        hint="And whenever the definition does."
        checked={onChange}
        onChange={({ target }) => setOnChange(target.checked)}
      />
      <p className="text-soft">
        A report that runs by itself is never released by itself: it waits for a manager.
      </p>
    </FormDialog>
  );
}
