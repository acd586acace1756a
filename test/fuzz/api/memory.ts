import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { Chance } from "../chance";

const VALUES_OF_A_FIELD = 30;

/** Lists whose records are named by a field of another name, or under another path. */
const LISTS: Record<string, string> = {
  action_id: "actions",
  case: "actions",
  channel: "notification-channels",
  contract: "contracts",
  definition: "definitions",
  delivery: "notification-deliveries",
  material: "materials",
  other: "cohorts",
  people: "people",
  person_id: "people",
  properties: "property-sets",
  subject: "subjects",
};

/** The list that a path is under, such as `traces` for /collections/{name}/traces. */
const listOf = (route: string): string => /([\w-]+)(?:\/\{\w+\})?$/.exec(route)?.[1] ?? "";

/** The nearest value of a field in a record. */
export function fieldIn(record: Json | undefined, field: string): Json | undefined {
  for (let level = [record]; level.length > 0;) {
    const found = level.find((each) => isJsonObject(each) && Object.hasOwn(each, field));
    if (isJsonObject(found)) return found[field];
    level = level.flatMap((each) => (typeof each === "object" ? Object.values(each ?? {}) : []));
  }
  return undefined;
}

export const nameOf = ({ id, name, digest }: JsonObject): Json | undefined => id ?? name ?? digest;

/** What the server has answered, so that requests can name real records and repeat real values. */
export class Memory {
  /** By route, the last that it gave. */
  readonly cursors = new Map<string, Json>();
  private readonly lists = new Map<string, Map<Json | undefined, JsonObject>>();
  private readonly fields = new Map<string, Json[]>();

  /** The callers' own ids are `spared`, or they would soon have revoked each other. */
  constructor(private readonly spared: string[]) {}

  learn(route: string, reply: Json): void {
    if (!isJsonObject(reply)) return;
    const { items, next_cursor: cursor = reply.next_page } = reply;
    if (cursor) this.cursors.set(route, cursor);
    for (const record of Array.isArray(items) ? items.filter(isJsonObject) : [reply]) {
      // A command answers with its record as it is now.
      const known = [...this.lists.values()].find(
        (list) => record.id && list.has(record.id) && record.status,
      );
      if (known && !Array.isArray(items)) known.set(record.id, record);
      else this.keep(listOf(route), record);
    }
    this.learnFields(reply);
  }

  keep(list: string, record: JsonObject): void {
    const name = nameOf(record);
    if (name === undefined || this.spared.some((id) => id === name)) return;
    const records = this.lists.get(list) ?? new Map<Json | undefined, JsonObject>();
    this.lists.set(list, records.set(name, { ...records.get(name), ...record }));
  }

  records(list: string): JsonObject[] {
    return [...(this.lists.get(list)?.values() ?? [])];
  }

  recall(chance: Chance, field: string): Json | undefined {
    const record = chance.among(this.records(LISTS[field] ?? ""));
    return record ? nameOf(record) : chance.among(this.fields.get(field) ?? []);
  }

  private learnFields(value: Json): void {
    if (typeof value !== "object" || value === null) return;
    for (const [field, member] of Object.entries(value)) {
      const known = this.fields.get(field) ?? [];
      const isNew = member !== null && known.length < VALUES_OF_A_FIELD && !known.includes(member);
      if (isNew && !this.spared.some((id) => id === member)) this.fields.set(field, [...known, member]);
      this.learnFields(member);
    }
  }
}
