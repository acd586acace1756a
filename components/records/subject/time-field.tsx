import { type ComponentProps, type ReactNode, useState } from "react";
import { TextField } from "@/components/ui/field";

interface TimeFieldProps extends Pick<
  ComponentProps<typeof TextField>,
  "label" | "hint" | "min" | "max" | "step"
> {
  type: "date" | "datetime-local";
  value: string;
  onSettle: (value: string) => void;
}

/** As a `datetime-local` input takes it: on this browser's clock, without a zone. */
export function localTime(at: string | undefined): string {
  const time = new Date(at ?? "");
  if (Number.isNaN(time.getTime())) return "";
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Typing the year 2030 passes through 0002 and 0020, so only a value within the bounds is passed on. */
export function TimeField({ value, onSettle, ...field }: TimeFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      {...field}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.validity.valid ? null : target.value);
        if (target.validity.valid) onSettle(target.value);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
