import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Text } from "./text";

/** Phones zoom in on a control whose text is below 16 px. */
export const CONTROL_CLASS =
  "min-w-0 rounded-md border border-edge/60 bg-card px-2.5 -outline-offset-1 disabled:bg-well disabled:text-soft aria-invalid:border-fail max-md:text-[1rem]";
export const INPUT_CLASS = clsx(CONTROL_CLASS, "h-8 w-full max-md:h-10");

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** Ties a label, a hint and an error to the control that `children` renders. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelling & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children({ id, "aria-invalid": error !== undefined, "aria-describedby": `${id}-note` })}
      <div id={`${id}-note`} className="text-sm empty:hidden">
        {error === undefined ? (
          hint && <p className="text-faint">{hint}</p>
        ) : (
          <p role="alert" className="text-fail first-letter:uppercase">
            <Text>{error}</Text>
          </p>
        )}
      </div>
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  className,
  ...input
}: Labelling & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <input className={clsx(INPUT_CLASS, className)} {...control} {...input} />}
    </Field>
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  className,
  ...area
}: Labelling & ComponentProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <textarea
          rows={3}
          className={clsx(CONTROL_CLASS, "w-full py-1.5", className)}
          {...control}
          {...area}
        />
      )}
    </Field>
  );
}

/** The browser's own select, which is the one that works well on a phone. Its children are `<option>`s. */
export function SelectField({
  label,
  hint,
  error,
  className,
  ...select
}: Labelling & ComponentProps<"select">): ReactNode {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <select className={clsx(INPUT_CLASS, className)} {...control} {...select} />}
    </Field>
  );
}

export function Checkbox({ className, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <input type="checkbox" className={clsx("size-3.5 shrink-0 accent-accent-fill", className)} {...input} />
  );
}

export function CheckboxField({
  label,
  hint,
  ...input
}: Omit<Labelling, "error"> & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] items-center gap-x-2">
      <Checkbox id={id} aria-describedby={hint ? `${id}-note` : undefined} {...input} />
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {hint && (
        <p id={`${id}-note`} className="col-start-2 text-sm text-faint">
          {hint}
        </p>
      )}
    </div>
  );
}
