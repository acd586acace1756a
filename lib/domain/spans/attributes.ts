import { isJsonObject, type Json } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { isKeyValues, type KeyValue } from "@/lib/contracts/routes/otlp-routes";
import { shorten } from "../text/phrases";
import { SPAN_LIMITS } from "./span";

const isWhole = (values: (Json | undefined)[]): values is Json[] => !values.includes(undefined);

function readNumber(written: Json, fits: (value: number) => boolean): number | undefined {
  const isNumeric = typeof written === "number" || (typeof written === "string" && /^-?\d/.test(written));
  return isNumeric && fits(Number(written)) ? Number(written) : undefined;
}

function readMembers(members: Json, depth: number): Json | undefined {
  if (!isKeyValues(members)) return undefined;
  const keys = members.map(({ key }) => key ?? "");
  const values = members.map(({ value }) => readValue(value, depth));
  if (!isWhole(values) || new Set(keys).size < keys.length || !keys.every((key) => key.isWellFormed()))
    return undefined;
  return Object.fromEntries(keys.map((key, index) => [key, values[index] ?? null]));
}

/** An OTLP AnyValue as JSON; undefined unless JSON can carry all of it exactly. */
function readValue(any: Json | undefined, depth: number): Json | undefined {
  if (any === undefined || any === null) return null;
  if (!isJsonObject(any) || depth > SPAN_LIMITS.valueDepth) return undefined;
  const [kind, value = null] = Object.entries(any).find(([, each]) => each !== null) ?? [];
  const values = isJsonObject(value) ? (value.values ?? []) : null;
  switch (kind) {
    case undefined:
      return null;
    case "stringValue":
      return typeof value === "string" && value.isWellFormed() ? value : undefined;
    case "boolValue":
      return typeof value === "boolean" ? value : undefined;
    case "intValue":
      return readNumber(value, Number.isSafeInteger);
    case "doubleValue":
      return readNumber(value, Number.isFinite);
    case "arrayValue": {
      const items = Array.isArray(values) ? values.map((each) => readValue(each, depth + 1)) : [undefined];
      return isWhole(items) ? items : undefined;
    }
    case "kvlistValue":
      return readMembers(values, depth + 1);
    default:
      return undefined;
  }
}

/** Each reader takes the names that an attribute goes by, and reads the first that is there. */
export class Attributes {
  private readonly values: Map<string, Json | undefined>;

  constructor(list: readonly KeyValue[] | null | undefined) {
    this.values = new Map(list?.map(({ key, value }) => [key ?? "", value]));
  }

  private find(keys: string[]): Json | undefined {
    return keys.map((key) => this.values.get(key)).find((value) => value !== undefined);
  }

  keys(): string[] {
    return [...this.values.keys()].sort();
  }

  has(...keys: string[]): boolean {
    return this.find(keys) !== undefined;
  }

  json(...keys: string[]): Json | undefined {
    return readValue(this.find(keys), 0) ?? undefined;
  }

  /** A whole number keeps all its digits, and a structure is written as JSON. */
  text(...keys: string[]): string | undefined {
    const any = this.find(keys);
    const { stringValue, intValue } = isJsonObject(any) ? any : {};
    if (typeof stringValue === "string") return stringValue.toWellFormed();
    if (typeof intValue === "string" && /^-?\d{1,19}$/.test(intValue)) return intValue;
    const value = this.json(...keys);
    return value === undefined ? undefined : JSON.stringify(value);
  }

  /** For what many events repeat, and so must be short. */
  name(...keys: string[]): string | undefined {
    return shorten(this.text(...keys) ?? "", LIMITS.nameChars) || undefined;
  }
}
