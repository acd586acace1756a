import { type ReactNode, useState } from "react";
import { SelectField, TextField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import type { Settling } from "./reading-problems";
import {
  describeChoice,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  withSetting,
  writeSettings,
} from "./reading-settings";

interface FieldProps {
  name: SettingName;
  value: string;
  sheets: string[];
  error: string | undefined;
  onChange: (value: string) => void;
}

function SettingField({ name, value, sheets, error, onChange }: FieldProps): ReactNode {
  const setting = SETTINGS[name];
  const [typed, setTyped] = useState<string | null>(null);
  const listed = name === "sheet" ? sheets : [];
  const choices = "choices" in setting ? Object.keys(setting.choices) : listed;
  const field = { label: setting.label, error };

  // Every change reads the whole file again, so text counts only once it is finished.
  function finish(): void {
    if (typed !== null) onChange(typed.trim());
    setTyped(null);
  }
  if (choices.length === 0)
    return (
      <TextField
        {...field}
        type={name === "header_row" ? "number" : "text"}
        placeholder={"example" in setting ? setting.example : "Automatic"}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          finish();
        }}
      />
    );
  return (
    <SelectField {...field} value={value} onChange={(event) => onChange(event.target.value)}>
      {[...new Set(["", ...choices, value])].map((choice) => (
        <option key={choice} value={choice}>
          {choice === "" ? "Automatic" : describeChoice(name, choice)}
        </option>
      ))}
    </SelectField>
  );
}

interface SettingFieldsProps extends Settling {
  sheets: string[];
  errorOf?: (name: SettingName) => string | undefined;
}

/** Folded away, with whatever has been set in its heading. */
export function SettingFields({ settings, onSettle, sheets, errorOf }: SettingFieldsProps): ReactNode {
  const texts = writeSettings(settings);
  const set = SETTING_NAMES.flatMap((name) =>
    texts[name] === undefined ? [] : `${SETTINGS[name].label}: ${describeChoice(name, texts[name])}`,
  );
  return (
    <details open={SETTING_NAMES.some((name) => errorOf?.(name)) || undefined}>
      <summary className="py-0.5 font-medium">
        Reading settings{" "}
        <Text className="font-normal text-soft">{set.map((text) => `· ${text}`).join(" ")}</Text>
      </summary>
      <div className="grid gap-3 pt-2 sm:grid-cols-3">
        {SETTING_NAMES.map((name) => (
          <SettingField
            key={name}
            {...{ name, sheets }}
            value={texts[name] ?? ""}
            error={errorOf?.(name)}
            onChange={(value) => onSettle(withSetting(settings, name, value))}
          />
        ))}
      </div>
    </details>
  );
}
