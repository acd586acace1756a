import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Toolbar } from "radix-ui";
import { CONTROL_CLASS, Field } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import { counted } from "@/lib/domain/text/phrases";

interface FormulaFieldProps {
  label: string;
  hint: string;
  error: string | undefined;
  /** What a click can put in. */
  columns: string[];
  signs: string[];
  value: string;
  onChange: (value: string) => void;
}

const SHOWN_COLUMNS = 24;
const LAST_WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;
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
  const typed = columns.length > SHOWN_COLUMNS ? (LAST_WORD.exec(value)?.[0].toLowerCase() ?? "") : "";
  const fitting = columns.filter((name) => name.toLowerCase().includes(typed));

  function insert(word: string): void {
    const { selectionStart = value.length, selectionEnd = value.length } = area.current ?? {};
    // A name that has been begun is finished.
    const kept = value
      .slice(0, selectionStart)
      .replace(LAST_WORD, (begun) => (word.toLowerCase().includes(begun.toLowerCase()) ? "" : begun));
    const before = kept.replace(/[^\s(]$/, "$& ") + word;
    flushSync(() => onChange(before + value.slice(selectionEnd).replace(/^[^\s)]/, " $&")));
    area.current?.focus();
    area.current?.setSelectionRange(before.length, before.length);
  }
  const chip = (word: string, look: string): ReactNode => (
    <Toolbar.Button
      key={word}
      onClick={() => insert(word)}
      className={clsx(
        "min-h-6 min-w-6 rounded-md px-1.5 text-sm -outline-offset-2 hover:brightness-95",
        look,
      )}
    >
      <Text>{SIGN_NAMES.get(word) ?? word}</Text>
    </Toolbar.Button>
  );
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
      <Toolbar.Root aria-label="Put into the formula" className="space-y-1">
        <div className="flex flex-wrap gap-1">
          {fitting.slice(0, SHOWN_COLUMNS).map((name) => chip(name, "bg-accent-wash font-mono text-accent"))}
        </div>
        <div className="flex flex-wrap gap-1">{signs.map((sign) => chip(sign, "bg-well text-soft"))}</div>
      </Toolbar.Root>
      {fitting.length > SHOWN_COLUMNS && (
        <p className="text-sm text-faint">
          Type part of a name to find the other {counted(fitting.length - SHOWN_COLUMNS, "column")}.
        </p>
      )}
    </div>
  );
}
