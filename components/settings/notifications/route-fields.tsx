import type { ReactNode } from "react";
import { CheckboxField, SelectField, TextField } from "@/components/ui/field";
import { exactSpan, labelOf } from "@/components/ui/wording";
import { ROLES } from "@/lib/contracts/access";
import { durationMs } from "@/lib/contracts/duration";
import type { Channel } from "@/lib/contracts/notification-channel";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { KINDS } from "./names";
import { isEmail, type TypedDestination } from "./route-form";

interface Bound<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Choices<Choice extends string>(
  props: Bound<Choice[]> & { all: readonly Choice[] },
): ReactNode {
  const { label, all, value, onChange } = props;
  return (
    <fieldset>
      <legend className="mb-1 font-medium">{label}</legend>
      <div className="flex flex-wrap gap-x-4 gap-y-1.5 [&_label]:font-normal">
        {all.map((choice) => (
          <CheckboxField
            key={choice}
            label={labelOf(choice)}
            checked={value.includes(choice)}
            onChange={({ target }) =>
              onChange(all.filter((each) => (each === choice ? target.checked : value.includes(each))))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

export function NamesField({ onChange, ...field }: Bound<string> & { hint?: string }): ReactNode {
  return (
    <TextField
      {...field}
      placeholder="Any"
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

const SPANS = ["5m", "15m", "30m", "1h", "4h", "1d", "7d"];

export function SpanField({
  label,
  value,
  onChange,
  optional,
}: Bound<string> & { optional?: boolean }): ReactNode {
  // The API takes any duration, and one that was saved through it must stay as it is.
  const spans = value === "" || SPANS.includes(value) ? SPANS : [value, ...SPANS];
  return (
    <SelectField label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {optional && <option value="">Never</option>}
      {spans.map((span) => (
        <option key={span} value={span}>
          {exactSpan(durationMs(span))}
        </option>
      ))}
    </SelectField>
  );
}

interface DestinationProps extends Bound<TypedDestination> {
  channels: Channel[];
  /** Begins the labels of the roles and groups, such as "Only people". */
  people: string;
  error?: string;
}

export function DestinationFields({
  label,
  value,
  onChange,
  channels,
  people,
  error,
}: DestinationProps): ReactNode {
  return (
    <>
      <SelectField
        label={label}
        error={error}
        value={value.channel}
        onChange={(event) => onChange({ ...value, channel: event.target.value })}
      >
        {channels.map(({ id, name, kind }) => (
          <option key={id} value={id}>
            {escapeHidden(name)} ({KINDS[kind].word})
          </option>
        ))}
      </SelectField>
      {isEmail(channels, value.channel) && (
        <div className="space-y-3 border-l-2 pl-3">
          <Choices
            label={`${people} with a role`}
            all={ROLES}
            value={value.roles}
            onChange={(roles) => onChange({ ...value, roles })}
          />
          <NamesField
            label="Or in a group"
            value={value.groups}
            onChange={(groups) => onChange({ ...value, groups })}
          />
        </div>
      )}
    </>
  );
}
