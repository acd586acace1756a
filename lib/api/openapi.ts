import { z } from "zod";
import { describeHolders, PERMISSIONS } from "@/lib/contracts/access";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import { Problem } from "@/lib/contracts/problem";
import { ROUTE_GROUPS } from "@/lib/contracts/routes";
import { OtlpExport, OtlpStatus } from "@/lib/contracts/routes/otlp-routes";
import type { Access, Route } from "@/lib/contracts/routes/route";
import { sessionCookieName } from "@/lib/server/access/identify";
import { OTLP_TYPES } from "./otlp-packing";

const KEY = { key: [] };
const SESSION = { session: [] };
const BYTES = { "application/octet-stream": {} };

/** Converts schemas, and gathers those that have an `id` under `components`. */
class Schemas {
  readonly named: JsonObject = {};

  /** Always as input, which leaves replies open to the fields that later releases add. */
  convert(schema: z.ZodType): JsonObject {
    const converted = z.toJSONSchema(z.object({ root: schema }), { io: "input", unrepresentable: "any" });
    const { properties, $defs = {} } = JSON.parse(
      JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/'),
    ) as { properties: { root: JsonObject }; $defs?: JsonObject };
    Object.assign(this.named, $defs);
    return properties.root;
  }
}

function describeAccess(access: Access): { description: string; security: Json[] } {
  switch (access.to) {
    case "anyone":
      return { description: "Open to all.", security: [] };
    case "caller":
      return { description: "Needs any key or signed-in person.", security: [KEY, SESSION] };
    case "person":
      return { description: "Needs a signed-in person.", security: [SESSION] };
    case "owner":
      return { description: "Needs the owner.", security: [SESSION] };
    case "account":
    case "record": {
      const { keys, roles } = PERMISSIONS[access.permission];
      const security = [...(keys.length > 0 ? [KEY] : []), ...(roles.length > 0 ? [SESSION] : [])];
      return { description: `Needs ${describeHolders(access.permission)}.`, security };
    }
  }
}

function describeParameters(path: string, route: Route, schemas: Schemas): Json[] {
  const text = { type: "string" };
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => ({
    name,
    in: "path",
    required: true,
    schema: text,
  }));
  const fields = route.query ? schemas.convert(route.query).properties : undefined;
  const inQuery = Object.entries(isJsonObject(fields) ? fields : {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema,
  }));
  const account = {
    name: "account",
    in: "query",
    schema: text,
    description: "Needed by a person of several accounts",
  };
  const compression = { name: "Content-Encoding", in: "header", schema: { enum: ["gzip", "identity"] } };
  return [
    ...inPath,
    ...inQuery,
    ...(route.access.to === "account" ? [account] : []),
    ...(route.otlp ? [compression] : []),
  ];
}

function describeRoute(name: string, route: Route, tag: string, schemas: Schemas): JsonObject {
  const content = (schema: z.ZodType, ...types: string[]): JsonObject =>
    Object.fromEntries(types.map((type) => [`application/${type}`, { schema: schemas.convert(schema) }]));
  const written = route.document
    ? content(route.document, "json", "yaml")
    : route.body && content(route.body, "json");
  const otlp = (schema: z.ZodType): JsonObject => ({ ...content(schema, "json"), [OTLP_TYPES.protobuf]: {} });
  const [body, reply, refusal] = route.otlp
    ? [otlp(OtlpExport), otlp(route.reply), otlp(OtlpStatus)]
    : [
        route.file ? BYTES : written,
        route.download ? BYTES : content(route.reply, "json"),
        content(Problem, "problem+json"),
      ];

  return {
    operationId: name.toLowerCase().replace(/[^a-z]+([a-z]?)/g, (_, letter: string) => letter.toUpperCase()),
    tags: [tag],
    summary: route.summary,
    ...describeAccess(route.access),
    parameters: describeParameters(name, route, schemas),
    ...(body && { requestBody: { required: true, content: body } }),
    responses: {
      ...(route.creates && { 201: { description: "Created", content: reply } }),
      ...(route.creates !== "always" && { 200: { description: "Done", content: reply } }),
      default: { description: "Refused", content: refusal },
    },
  };
}

export function describeApi(publicUrl: string): JsonObject {
  const schemas = new Schemas();
  const paths: Record<string, JsonObject> = {};
  for (const [tag, routes] of Object.entries(ROUTE_GROUPS)) {
    for (const [name, route] of Object.entries<Route>(routes)) {
      const [method = "", path = ""] = name.split(" ");
      (paths[path] ??= {})[method.toLowerCase()] = describeRoute(name, route, tag, schemas);
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Obligo", version: "1", license: { name: "MIT", identifier: "MIT" } },
    servers: [{ url: publicUrl + API_PREFIX }],
    paths,
    components: {
      schemas: schemas.named,
      securitySchemes: {
        key: { type: "http", scheme: "bearer" },
        session: { type: "apiKey", in: "cookie", name: sessionCookieName(publicUrl) },
      },
    },
  };
}
