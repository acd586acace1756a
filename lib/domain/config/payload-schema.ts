import { _, Ajv, type ErrorObject, type Options } from "ajv";
import addFormats, { type FormatName } from "ajv-formats";
import { Ajv2020 } from "ajv/dist/2020.js";
import { RE2JS } from "re2js";
import { formatPath, type Json, type JsonObject } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { canonicalJson } from "../json/canonical-json";
import type { Fault } from "../json/validate";
import { pathCovering, type SecretPaths } from "../secret/secret-paths";
import { counted, shorten } from "../text/phrases";

/** Says how a payload fails its schema, or null if it fits. */
export type PayloadCheck = (payload: JsonObject, secret?: SecretPaths) => string | null;

const FORMATS: FormatName[] = [
  ...(["date", "time", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"] as const),
  ...(["uri", "uri-reference", "int32", "int64", "float", "double"] as const),
];

/** Checking is synchronous, so one count serves whichever schema is running. */
let stepsLeft = Infinity;

function spend(steps = 1): void {
  if ((stepsLeft -= steps) < 0) throw new RangeError("Out of steps");
}

/** Where two branches of a schema lead back to it, each level of a payload doubles the work. */
function countReferences(compiler: Ajv | Ajv2020): void {
  for (const keyword of ["$ref", "$dynamicRef", "$recursiveRef"]) {
    const definition = compiler.getKeyword(keyword);
    if (typeof definition !== "object" || !("code" in definition)) continue;
    const { code: follow } = definition;
    definition.code = (context, type) => {
      context.gen.code(_`${context.gen.scopeValue("func", { ref: spend })}()`);
      follow(context, type);
    };
  }
}

/** Patterns run on agents' text, so they get an engine that cannot backtrack. */
function linearPattern(pattern: string): { test: (text: string) => boolean; toString: () => string } {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  function test(text: string): boolean {
    spend(text.length / 100);
    return compiled.test(text);
  }
  return { test, toString: () => pattern };
}

const OPTIONS: Options = {
  meta: false,
  validateSchema: false,
  logger: false,
  ownProperties: true,
  allowUnionTypes: true,
  // Without this, 19.99 is not a multiple of 0.01.
  multipleOfPrecision: 6,
  code: { regExp: Object.assign(linearPattern, { code: "linearPattern" }) },
};

/** Compiling a meta-schema is slow, so one checker for each dialect serves every config. */
const DIALECTS = {
  draft7: { Compiler: Ajv, checker: new Ajv({ logger: false }) },
  draft2020: { Compiler: Ajv2020, checker: new Ajv2020({ logger: false }) },
};

function stepsOf(pointer: string): PropertyKey[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll("~1", "/").replaceAll("~0", "~")));
}

function describeError({ keyword, message = "is not valid", params }: ErrorObject): string {
  const { additionalProperty, allowedValues }: Record<string, unknown> = params;
  if (keyword === "additionalProperties")
    return `must not have the field ${JSON.stringify(additionalProperty)}`;
  if (keyword === "enum") return `must be one of ${JSON.stringify(allowedValues)}`;
  return keyword === "uniqueItems" ? "must not have duplicate items" : message;
}

/** Errors quote no values, but do quote field names, and those inside a secret are part of it. */
function describeMisfit(error: ErrorObject, secret: SecretPaths): string {
  const steps = stepsOf(error.instancePath);
  const depth = pathCovering(secret, steps)?.split(".").length;
  const namesInside =
    depth !== undefined && (depth < steps.length || error.keyword === "additionalProperties");
  return namesInside
    ? `${formatPath(["payload", ...steps.slice(0, depth)])}, which is secret, fails the schema's ${error.keyword}`
    : `${formatPath(["payload", ...steps])} ${describeError(error)}`;
}

function newCompiler(Compiler: typeof Ajv | typeof Ajv2020): Ajv | Ajv2020 {
  const compiler = new Compiler(OPTIONS);
  addFormats(compiler, FORMATS);
  countReferences(compiler);
  // The built-in keyword compares every pair of items, which one large payload could stretch to minutes.
  compiler.removeKeyword("uniqueItems").addKeyword({
    keyword: "uniqueItems",
    type: "array",
    validate: (unique: boolean, items: Json[]) =>
      !unique || new Set(items.map(canonicalJson)).size === items.length,
  });
  return compiler;
}

/** Compiles a JSON Schema of draft 2020-12, or of draft 7 if its `$schema` says so. */
export function compilePayloadSchema(schema: JsonObject): { check: PayloadCheck } | { fault: Fault } {
  const { $schema, ...body } = schema;
  const { Compiler, checker } =
    typeof $schema === "string" && $schema.includes("draft-07") ? DIALECTS.draft7 : DIALECTS.draft2020;
  if ("$async" in body) return { fault: { path: ["$async"], message: "is not supported" } };
  try {
    const [error] = checker.validateSchema(body) ? [] : (checker.errors ?? []);
    if (error) return { fault: { path: stepsOf(error.instancePath), message: describeError(error) } };

    const fits = newCompiler(Compiler).compile(body);
    return {
      check: (payload, secret = []) => {
        stepsLeft = LIMITS.schemaSteps;
        try {
          const misfit = fits(payload) ? undefined : fits.errors?.at(-1);
          return misfit ? shorten(describeMisfit(misfit, secret), 400) : null;
        } catch {
          return stepsLeft < 0
            ? `checking the payload against its schema would take more than ${counted(LIMITS.schemaSteps, "step")}`
            : "the payload is too large or too deep for its schema to be checked";
        } finally {
          stepsLeft = Infinity;
        }
      },
    };
  } catch (error) {
    const message =
      error instanceof Error ? error.message.replace("strict mode: ", "") : "it does not compile";
    return { fault: { path: [], message: `is not a usable JSON Schema: ${message}` } };
  }
}
