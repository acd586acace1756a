import fc from "fast-check";
import { isJsonObject, type Json } from "@/lib/contracts/json";
import type { Path } from "../break-json";
import type { Chance } from "../chance";
import type { Schema } from "./operations";

/** A place in a request, whether or not it was filled. */
export interface Slot {
  path: Path;
  schema: Schema;
}

export interface Fitting {
  chance: Chance;
  resolve: (schema: Schema) => Schema;
  /** A value that a field of this name has had. */
  recall: (field: string) => Json | undefined;
  /** How often an optional field is given, in percent. */
  fullness: number;
  slots: Slot[];
}

const MATCHING = new Map<string, fc.Arbitrary<string>>();

function fitsText(
  { minLength = 0, maxLength = Infinity, pattern, allOf = [] }: Schema,
  text: string,
): boolean {
  const patterns = [pattern, ...allOf.map((each) => each.pattern)];
  const isMatched = patterns.every((each) => each === undefined || new RegExp(each, "u").test(text));
  return isMatched && text.length >= minLength && text.length <= maxLength;
}

function fitText({ chance }: Fitting, schema: Schema, known: Json | undefined): string {
  const time = new Date(Date.now() - chance.int(0, 1000)).toISOString();
  if (schema.format) return schema.format === "date" ? time.slice(0, 10) : time;
  const word = `word-${chance.int(1e8, 1e9)}`;
  const plain = [known, word, word.replace("-", "_"), `${word}@example.com`, `${word}.example`, "1h"];
  const fitting = plain.find((each) => typeof each === "string" && fitsText(schema, each));
  if (typeof fitting === "string") return fitting;
  const { pattern = "" } = schema;
  const matching = MATCHING.get(pattern) ?? fc.stringMatching(new RegExp(pattern));
  MATCHING.set(pattern, matching);
  return chance.draw(matching);
}

function fitObject(fitting: Fitting, schema: Schema, path: Path, known: Json | undefined): Json {
  const { properties, required = [], additionalProperties: others, propertyNames = {} } = schema;
  const given = isJsonObject(known) ? known : undefined;
  if (!properties) {
    if (given || typeof others !== "object") return given ?? {};
    const key = fitText(fitting, propertyNames, undefined);
    return { [key]: fit(fitting, others, [...path, key], undefined) };
  }
  return Object.fromEntries(
    Object.entries(properties).flatMap(([field, inner]) => {
      const value = given?.[field] ?? undefined;
      if (value !== undefined || required.includes(field) || fitting.chance.percent(fitting.fullness))
        return [[field, fit(fitting, inner, [...path, field], value ?? fitting.recall(field))]];
      fitting.slots.push({ path: [...path, field], schema: fitting.resolve(inner) });
      return [];
    }),
  );
}

/** Whether a known value is of this one of several shapes, as far as its type and its constants tell. */
function isOf({ type, properties = {} }: Schema, known: Json | undefined): boolean {
  if (!isJsonObject(known)) return type === (Array.isArray(known) ? "array" : typeof known);
  const constants = Object.entries(properties).filter(([, inner]) => inner.const !== undefined);
  return type === "object" && constants.every(([field, inner]) => known[field] === inner.const);
}

/** A value that fits a schema, made of what is `known` as far as that fits too. */
export function fit(fitting: Fitting, referring: Schema, path: Path, known: Json | undefined): Json {
  const { chance, resolve } = fitting;
  const schema = resolve(referring);
  const shapes = (schema.anyOf ?? schema.oneOf)?.map(resolve);
  if (shapes)
    return fit(fitting, shapes.find((each) => isOf(each, known)) ?? chance.pick(shapes), path, known);
  fitting.slots.push({ path, schema });
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum.find((each) => each === known) ?? chance.pick(schema.enum);
  switch (schema.type) {
    case "object":
      return fitObject(fitting, schema, path, known);
    case "array": {
      const items = Array.isArray(known) ? known : Array.from({ length: schema.minItems ?? 1 }, () => known);
      return items.map((item, index) => fit(fitting, schema.items ?? {}, [...path, index], item));
    }
    case "string":
      return fitText(fitting, schema, known);
    case "integer":
    case "number": {
      const { minimum = 0, maximum = Infinity } = schema;
      const number = typeof known === "number" ? known : chance.int(1, 3);
      return Math.min(maximum, Math.max(minimum, number));
    }
    case "boolean":
      return typeof known === "boolean" ? known : chance.percent(50);
    default:
      return schema.type === "null" ? null : (known ?? null);
  }
}
