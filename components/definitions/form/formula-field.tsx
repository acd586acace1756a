import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Toolbar } from "radix-ui";
import { CONTROL_CLASS, Field } from "@/components/ui/field";
import { Text } from "@/components/ui/text";

interface FormulaFieldProps {
  label: string;
  hint: string;
  error: string | undefined;
  /** What a click puts in: columns first, then signs. */
  columns: string[];
  signs: string[];
  value: string;
  onChange: (value: string) => void;
}

const SIGN_NAMES = new Map([
  ["*", "×"],
  ["/", "÷"],
  ["==", "is"],
  ["!=", "is not"],
  ["&&", "and"],
  ["||", "or"],
]);

export function FormulaField({ columns, signs, value, onChange, ...field }: FormulaFieldProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);

  function insert(word: string): void {
    const { selectionStart = value.length, selectionEnd = value.length } = area.current ?? {};
    const before = value.slice(0, selectionStart).replace(/[^\s(]$/, "$& ") + word;
    flushSync(() => onChange(before + value.slice(selectionEnd).replace(/^[^\s)]/, " $&")));
    area.current?.focus();
    area.current?.setSelectionRange(before.length, before.length);
  }
  return (
    <div className="space-y-1.5">
      <Field {...field}>
        {(control) => (
          <textarea
            {...control}
            ref={area}
            rows={1}
            spellCheck={false}
            autoCapitalize="none"
            className={clsx(
              CONTROL_CLASS,
              "field-sizing-content max-h-40 min-h-8 w-full resize-none py-1.5 font-mono",
            )}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </Field>
      {/* A toolbar is one stop for Tab, however many columns there are. */}
      <Toolbar.Root
        aria-label="Put into the formula"
        className="flex max-h-22 flex-wrap gap-1 overflow-y-auto"
      >
        {[...columns, ...signs].map((word, index) => (
          <Toolbar.Button
            key={word}
            onClick={() => insert(word)}
            className={clsx(
              "min-h-6 min-w-6 rounded-md px-1.5 text-sm -outline-offset-2 hover:brightness-95",
              index < columns.length ? "bg-accent-wash font-mono text-accent" : "bg-well text-soft",
            )}
          >
            <Text>{SIGN_NAMES.get(word) ?? word}</Text>
          </Toolbar.Button>
        ))}
      </Toolbar.Root>
    </div>
  );
}
