import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import type { Json } from "@/lib/contracts/json";
import type { RouteName } from "@/lib/contracts/routes";
import { apiClient } from "@/test/api-client";

/** The keywords that the served document uses. */
export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  pattern?: string;
  const?: Json;
  enum?: Json[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
}

type Content = Record<string, { schema?: Schema }>;

interface Served {
  description: string;
  parameters: { name: string; in: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content: Content } | undefined>;
}

export interface Operation extends Served {
  name: RouteName;
}

export interface Description {
  operations: Operation[];
  resolve: (schema: Schema) => Schema;
  /** How a value departs from a schema, if it does. */
  misfit: (schema: Schema, value: unknown) => string | undefined;
}

/** Reads the OpenAPI document that a server gives out. */
export async function describedBy(url: string): Promise<Description> {
  const { paths, components } = (await apiClient(url).raw("GET", "/openapi.json")).body as {
    paths: Record<string, Record<string, Served>>;
    components: { schemas: Record<string, Schema> };
  };
  const ajv = new Ajv2020({
    strict: false,
    inlineRefs: false,
    validateSchema: false,
    code: { optimize: false },
  });
  addFormats(ajv, ["date", "date-time"]).addSchema({ components }, "api");
  const validators = new Map<string, ValidateFunction>();
  return {
    operations: Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, served]) => ({
        ...served,
        name: `${method.toUpperCase()} ${path}` as RouteName,
      })),
    ),
    resolve: (schema) => components.schemas[schema.$ref?.split("/").at(-1) ?? ""] ?? schema,
    misfit(schema, value) {
      const text = JSON.stringify(schema).replaceAll('"#/', '"api#/');
      const fits = validators.get(text) ?? ajv.compile(JSON.parse(text));
      validators.set(text, fits);
      return fits(value) ? undefined : ajv.errorsText(fits.errors);
    },
  };
}
