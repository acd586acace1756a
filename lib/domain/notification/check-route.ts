import { durationMs } from "@/lib/contracts/duration";
import type { ChannelKind } from "@/lib/contracts/notification-channel";
import {
  ROUTE_OPTIONS,
  TOPIC_OPTIONS,
  type Destination,
  type SaveRoute,
} from "@/lib/contracts/notification-route";
import type { FieldError } from "@/lib/contracts/problem";

type Kinds = ReadonlyMap<string, ChannelKind>;

function destinationErrors(destination: Destination, kinds: Kinds, prefix: string): FieldError[] {
  const kind = kinds.get(destination.channel);
  if (!kind) return [{ path: `${prefix}channel`, message: "must be the id of a channel of this account" }];
  return (["roles", "groups"] as const)
    .filter((field) => kind !== "email" && destination[field] !== undefined)
    .map((field) => ({ path: prefix + field, message: "is only for an email channel" }));
}

function checkpointErrors({ every, channel }: SaveRoute, kinds: Kinds): FieldError[] {
  if (kinds.get(channel) !== "webhook")
    return [{ path: "channel", message: "must be a webhook, for checkpoints" }];
  return every === undefined ? [{ path: "every", message: "is required for checkpoints, such as 1h" }] : [];
}

export function routeErrors(route: SaveRoute, kinds: Kinds): FieldError[] {
  const misplaced = ROUTE_OPTIONS.filter(
    (option) => route[option] !== undefined && !TOPIC_OPTIONS[route.topic].includes(option),
  );
  return [
    ...misplaced.map((path) => ({ path, message: `is not for the topic ${route.topic}` })),
    ...destinationErrors(route, kinds, ""),
    ...(route.escalate ? destinationErrors(route.escalate, kinds, "escalate.") : []),
    ...(route.topic === "checkpoint" ? checkpointErrors(route, kinds) : []),
  ];
}

const setOf = (names: string[] = []): string[] => [...new Set(names)].sort();

/** Equal for routes that differ only in the order of their names, or in how a span is spelt. */
export function meaningOf(route: SaveRoute): string {
  const { topic, rules, operations, risks, escalate, remind_before, every } = route;
  const named = ({ channel, roles, groups }: Destination): unknown[] => [
    channel,
    setOf(roles),
    setOf(groups),
  ];
  return JSON.stringify([
    topic,
    named(route),
    [rules, operations, risks].map(setOf),
    escalate && named(escalate),
    [remind_before, every, escalate?.after].map((span) => span && durationMs(span)),
  ]);
}

export interface KnownNames {
  reviewRules: string[];
  groups: string[];
  /** Also the names of contracts and definitions. */
  operations: string[];
}

/** These are not errors, since a config or a membership can change after the route is saved. */
export function routeWarnings(
  { rules = [], operations = [], groups = [], escalate }: SaveRoute,
  known: KnownNames,
): string[] {
  return [
    ...rules
      .filter((rule) => !known.reviewRules.includes(rule))
      .map((rule) => `The config has no review rule named ${rule}.`),
    ...operations
      .filter((operation) => !known.operations.includes(operation))
      .map((operation) => `Neither the config nor a recent case has the operation ${operation}.`),
    ...[...new Set([...groups, ...(escalate?.groups ?? [])])]
      .filter((group) => !known.groups.includes(group))
      .map((group) => `Nobody is in the group ${group}.`),
  ];
}
