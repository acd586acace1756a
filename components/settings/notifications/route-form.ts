import type { Role } from "@/lib/contracts/access";
import type { Risk } from "@/lib/contracts/config";
import type { Channel } from "@/lib/contracts/notification-channel";
import {
  TOPIC_OPTIONS,
  type Destination,
  type RouteOption,
  type SaveRoute,
  type Topic,
} from "@/lib/contracts/notification-route";

export interface TypedDestination {
  channel: string;
  roles: Role[];
  groups: string;
}

/** It keeps what was typed for another topic or channel, so that looking at a choice loses nothing. */
export interface RouteForm {
  topic: Topic;
  to: TypedDestination;
  rules: string;
  operations: string;
  risks: Risk[];
  /** Each of these two is empty for never. */
  remindBefore: string;
  escalateAfter: string;
  escalateTo: TypedDestination;
  every: string;
}

type Channels = Pick<Channel, "id" | "kind">[];

const typed = (names: string[] = []): string => names.join(", ");
const orNothing = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
const namesIn = (text: string): string[] | undefined =>
  orNothing(text.split(",").flatMap((name) => name.trim() || []));

function typeDestination({ channel, roles = [], groups }: Destination): TypedDestination {
  return { channel, roles, groups: typed(groups) };
}

export function toForm(route: SaveRoute): RouteForm {
  return {
    topic: route.topic,
    to: typeDestination(route),
    rules: typed(route.rules),
    operations: typed(route.operations),
    risks: route.risks ?? [],
    remindBefore: route.remind_before ?? "",
    escalateAfter: route.escalate?.after ?? "",
    escalateTo: typeDestination(route.escalate ?? { channel: route.channel }),
    every: route.every ?? "1h",
  };
}

export function isEmail(channels: Channels, channel: string): boolean {
  return channels.some(({ id, kind }) => id === channel && kind === "email");
}

function readDestination({ channel, roles, groups }: TypedDestination, channels: Channels): Destination {
  return isEmail(channels, channel)
    ? { channel, roles: orNothing(roles), groups: namesIn(groups) }
    : { channel };
}

export function toRoute(form: RouteForm, channels: Channels): SaveRoute {
  const { topic, escalateAfter: after } = form;
  const given = <Value>(option: RouteOption, value: Value): Value | undefined =>
    TOPIC_OPTIONS[topic].includes(option) ? value : undefined;
  return {
    topic,
    ...readDestination(form.to, channels),
    rules: given("rules", namesIn(form.rules)),
    operations: given("operations", namesIn(form.operations)),
    risks: given("risks", orNothing(form.risks)),
    remind_before: given("remind_before", form.remindBefore || undefined),
    escalate: given("escalate", after ? { after, ...readDestination(form.escalateTo, channels) } : undefined),
    every: given("every", form.every),
  };
}
