import { stringify } from "yaml";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { Headers } from "@/test/api-client";
import type { Chance } from "../chance";
import { EXAMPLES } from "./examples";
import { fit, type Fitting, type Slot } from "./fit-schema";
import { fieldIn, nameOf } from "./memory";
import type { Operation, Schema } from "./operations";
import type { Scene } from "./scene";

export interface Request {
  operation: Operation;
  headers: Headers;
  /** Its `params`, its `query` and any `body`. */
  parts: JsonObject;
  slots: Slot[];
  /** The body as it is sent, where that is not the JSON of `parts.body`. */
  bytes?: Buffer;
  /** Added to the address as it is. */
  suffix?: string;
}

const USUALLY_NEW = /^(request_id|event_id|email|id|name)$/;

/** A person's `/me/passkeys/{id}` is among the `passkeys`, and a desk's subject is an incident. A config has only a number. */
export function listIn({ name }: Operation): string | undefined {
  if (name.includes("/config/")) return undefined;
  return name.includes("/desk/subjects/") ? "incidents" : /([\w-]+)\/\{/.exec(name)?.[1];
}

/** Those who, by the route's description, may call it. The owner holds every role. */
function callersOf({ description }: Operation, { owner, keys }: Scene, record?: JsonObject): Headers[] {
  const actor = fieldIn(record, "actor");
  const fitting = keys.filter(({ kind }) => description.includes(`${kind} key`));
  const own = fitting.filter(({ name }) => name === actor);
  const allowed = (own.length > 0 ? own : fitting).map(({ headers }) => headers);
  return allowed.length === 0 || /role|person/.test(description) ? [...allowed.slice(0, 1), owner] : allowed;
}

function schemaOf({ parameters }: Operation, place: "path" | "query"): Schema {
  const own = parameters.filter((each) => each.in === place && each.name !== "account");
  const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
  return { type: "object", properties, required: place === "path" ? Object.keys(properties) : [] };
}

/** A request that fits its route's description, about a real record, from a caller who may make it. */
export function makeRequest(
  chance: Chance,
  scene: Scene,
  operation: Operation,
  record?: JsonObject,
): Request {
  const { memory, description } = scene;
  function recall(field: string): Json | undefined {
    if (field === "cursor") return memory.cursors.get(operation.name);
    if (field === "wait") return "0s";
    if (USUALLY_NEW.test(field) && chance.percent(85)) return undefined;
    return fieldIn(record, field) ?? memory.recall(chance, field);
  }
  const fullness = chance.pick([0, 0, 15, 50]);
  const fitting: Fitting = { chance, resolve: description.resolve, recall, fullness, slots: [] };
  const example = EXAMPLES[operation.name]?.({ chance, scene, record: record ?? {} }) ?? {};

  const [first = "", ...others] = schemaOf(operation, "path").required ?? [];
  const params = {
    [first]: (record && nameOf(record)) ?? "1",
    ...Object.fromEntries(others.map((name) => [name, name === "other" ? (recall(name) ?? null) : "1"])),
  };
  const content = operation.requestBody?.content ?? {};
  const body = content["application/json"]?.schema;
  const parts = {
    params: fit(fitting, schemaOf(operation, "path"), ["params"], params),
    query: fit(fitting, schemaOf(operation, "query"), ["query"], example.query),
    ...(body && { body: fit(fitting, body, ["body"], example.body) }),
  };
  const [type = "application/json"] = body ? [] : Object.keys(content);
  const headers = { ...chance.pick(callersOf(operation, scene, record)), "content-type": type };
  return { operation, headers, parts, slots: fitting.slots, bytes: example.bytes };
}

/** A document may go as either. */
export function asYaml(request: Request): Request {
  if (!request.operation.requestBody?.content["application/yaml"] || request.bytes) return request;
  const headers = { ...request.headers, "content-type": "application/yaml" };
  return { ...request, headers, bytes: Buffer.from(stringify(request.parts.body)) };
}

export function bodyOf({ bytes, parts: { body } }: Request): Buffer | undefined {
  return bytes ?? (body === undefined ? undefined : Buffer.from(JSON.stringify(body)));
}

/** Half a character has no UTF-8, so it goes as the bytes that a careless encoder would make of it. */
const escape = (value: Json | undefined): string =>
  (typeof value === "string" ? value : JSON.stringify(value ?? ""))
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join("%ED%A0%BD");

export function pathOf({ operation, parts: { params, query }, suffix = "" }: Request): string {
  const [, template = ""] = operation.name.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => escape(fieldIn(params, name)));
  const pairs = Object.entries(isJsonObject(query) ? query : {}).map((pair) => pair.map(escape).join("="));
  return `${path}?${pairs.join("&")}${suffix}`;
}
