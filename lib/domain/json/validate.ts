import type { z } from "zod";
import { formatPath } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { invalid, ok, type Result } from "@/lib/contracts/result";

/** A fault whose place is still a list of steps, so that it can be looked up in a document. */
export interface Fault {
  path: PropertyKey[];
  message: string;
}

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

function describeValue(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "number") return Number.isNaN(value) ? "text" : String(value);
  return TYPE_NAMES[Array.isArray(value) ? "array" : typeof value] ?? typeof value;
}

function describeSize(origin: string, size: number | bigint): string {
  const unit = { string: " characters", array: " items" }[origin] ?? "";
  return `${size.toLocaleString("en")}${unit}`;
}

const phrase: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return "is required";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${describeValue(issue.input)}`;
    case "invalid_value":
      return `must be ${issue.values.length > 1 ? "one of " : ""}${issue.values.map(String).join(", ")}`;
    case "too_big":
      return `must be at most ${describeSize(issue.origin, issue.maximum)}`;
    case "too_small":
      if (issue.minimum === 1 && issue.origin !== "number") return "must not be empty";
      return `must be at least ${describeSize(issue.origin, issue.minimum)}`;
    default:
      return undefined;
  }
};

function toFaults(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({ path: [...issue.path, key], message: "is not a known field" }));
  }
  const message = issue.code === "invalid_key" ? issue.issues[0]?.message : undefined;
  return [{ path: issue.path, message: message ?? issue.message }];
}

export function fitSchema<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { fits: true; value: z.output<Schema> } | { fits: false; faults: Fault[] } {
  const parsed = schema.safeParse(value, { error: phrase });
  if (parsed.success) return { fits: true, value: parsed.data };
  return { fits: false, faults: parsed.error.issues.flatMap(toFaults).slice(0, LIMITS.listedErrors) };
}

/** Checks a value against a contract, and words each fault for whoever sent it. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): Result<z.output<Schema>> {
  const fit = fitSchema(schema, value);
  if (fit.fits) return ok(fit.value);
  const [first = { path: "", message: "is not valid" }, ...others] = fit.faults.map(({ path, message }) => ({
    path: formatPath(path),
    message: path.length === 0 ? `The body ${message}` : message,
  }));
  return invalid(first, ...others);
}
