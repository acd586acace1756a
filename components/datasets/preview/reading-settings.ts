import type { Reading, TableSettings } from "@/lib/contracts/table";

export type SettingName = keyof TableSettings;

interface Setting {
  label: string;
  /** Each value in words. Without them, it takes any text. */
  choices?: Record<string, string>;
  example?: string;
}

export const SETTINGS = {
  decimal: { label: "Decimal mark", choices: { ".": "Point, as in 1,234.50", ",": "Comma, as in 1.234,50" } },
  date_order: {
    label: "Date order",
    choices: { dmy: "Day, month, year", mdy: "Month, day, year", ymd: "Year, month, day" },
  },
  time_zone: { label: "Time zone", example: "UTC" },
  sheet: { label: "Sheet" },
  encoding: { label: "Encoding" },
  delimiter: { label: "Separator", choices: { ",": "Comma", ";": "Semicolon", tab: "Tab", "|": "Bar" } },
  header_row: { label: "Header row" },
  short_rows: { label: "Short rows", choices: { unknown: "Read the missing cells as unknown" } },
  last_row: { label: "Last row", choices: { totals: "Totals, so leave it out", data: "Data, so count it" } },
  subtotals: {
    label: "Rows like subtotals",
    choices: { totals: "Totals, so leave them out", data: "Data, so count them" },
  },
} as const satisfies Record<SettingName, Setting>;

function isKeyOf<Table extends object>(table: Table, key: string): key is keyof Table & string {
  return Object.hasOwn(table, key);
}

export const SETTING_NAMES = Object.keys(SETTINGS).filter((name) => isKeyOf(SETTINGS, name));

export function describeChoice(name: SettingName, value: string): string {
  const { choices = {} }: Setting = SETTINGS[name];
  return (Object.hasOwn(choices, value) ? choices[value] : undefined) ?? value;
}

/** Reads settings from text, as an address or a form holds them. A value that is not a choice is not set. */
export function readSettings(texts: Partial<Record<SettingName, string>>): TableSettings {
  const text = (name: SettingName): string | undefined => texts[name] || undefined;
  function choice<Choices extends object>(
    name: SettingName,
    of: Choices,
  ): (keyof Choices & string) | undefined {
    const value = texts[name] ?? "";
    return isKeyOf(of, value) ? value : undefined;
  }
  return {
    decimal: choice("decimal", SETTINGS.decimal.choices),
    date_order: choice("date_order", SETTINGS.date_order.choices),
    time_zone: text("time_zone"),
    sheet: text("sheet"),
    encoding: text("encoding"),
    delimiter: choice("delimiter", SETTINGS.delimiter.choices),
    header_row: Number(texts.header_row) || undefined,
    short_rows: choice("short_rows", SETTINGS.short_rows.choices),
    last_row: choice("last_row", SETTINGS.last_row.choices),
    subtotals: choice("subtotals", SETTINGS.subtotals.choices),
  };
}

/** The settings that a file turned out to have, in words. */
export function describeFound(reading: Reading): { label: string; text: string }[] {
  const found: Partial<Record<SettingName, string | number | null>> = reading;
  return SETTING_NAMES.flatMap((name) => {
    const value = found[name] ?? null;
    return value === null ? [] : { label: SETTINGS[name].label, text: describeChoice(name, String(value)) };
  });
}

/** Those that are set, as text. Whatever else `settings` holds is left out. */
export function writeSettings(settings: TableSettings): Record<string, string> {
  return Object.fromEntries(
    SETTING_NAMES.flatMap((name) => (settings[name] === undefined ? [] : [[name, String(settings[name])]])),
  );
}

export function withSetting(settings: TableSettings, name: SettingName, value: string): TableSettings {
  return readSettings({ ...writeSettings(settings), [name]: value });
}
