import type { Figure, Limit, Measure } from "@/lib/contracts/report-result";

export const limit = (code: Limit["code"], detail: string): Limit => ({
  code,
  detail,
  table: "sales",
  remedy: "",
  count: 0,
  rows: [],
});

export const complete = (value: string): Figure => ({
  status: "complete",
  value,
  known_value: value,
  known_rows: 5,
  total_rows: 5,
  limits: [],
});

export const partial = (known: string): Figure => ({
  ...complete(known),
  status: "partial",
  value: null,
  known_rows: 4,
  limits: [limit("missing-value", "price is missing in 1 row")],
});

export const BLOCKED: Figure = {
  status: "blocked",
  value: null,
  known_value: null,
  known_rows: null,
  total_rows: null,
  limits: [limit("unavailable-source", "sales is unavailable")],
};

export const measure = (figure: Figure, more?: Partial<Measure>): Measure => ({
  ...figure,
  id: "revenue",
  title: "Revenue",
  tool: "total",
  unit: null,
  meaning: null,
  tables: ["sales"],
  cautions: [],
  window: null,
  group_by: null,
  ...more,
});
