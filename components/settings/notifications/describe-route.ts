import { exactSpan } from "@/components/ui/wording";
import { durationMs } from "@/lib/contracts/duration";
import type { Channel } from "@/lib/contracts/notification-channel";
import type { Destination, SaveRoute } from "@/lib/contracts/notification-route";
import { listed } from "@/lib/domain/text/phrases";
import { TOPICS } from "./names";

type Channels = Pick<Channel, "id" | "kind" | "name">[];

const span = (duration: string): string => exactSpan(durationMs(duration));

function peopleOf({ roles = [], groups = [] }: Destination): string {
  return listed([...roles.map((role) => `${role}s`), ...groups.map((group) => `the group ${group}`)]);
}

function describeDestination(route: SaveRoute, to: Destination, channels: Channels): string {
  const { kind, name = "a deleted channel" } = channels.find(({ id }) => id === to.channel) ?? {};
  if (kind !== "email") return `to ${name}`;
  const people = peopleOf(to);
  if (people && to === route.escalate) return `by ${name} to ${people}`;
  const able = route.topic === "report" ? "their audience" : "whoever can act";
  return `by ${name} to ${able}${people && ` among ${people}`}`;
}

/** A route as sentences: what goes where, and then what follows. */
export function describeRoute(route: SaveRoute, channels: Channels): { main: string; then: string[] } {
  const { topic, rules, operations, risks, remind_before: before, escalate, every } = route;
  const what = [
    TOPICS[topic].many,
    operations && `of ${listed(operations, "or")}`,
    rules && `under the rule ${listed(rules, "or")}`,
    risks && `at ${listed(risks, "or")} risk`,
  ];
  const then = [
    before && `A reminder follows ${span(before)} before one expires.`,
    escalate &&
      `After ${span(escalate.after)}, one that still waits also goes ${describeDestination(route, escalate, channels)}.`,
    every && `At most one is sent in ${span(every)}, and only when the log has grown.`,
  ];
  return {
    main: `${what.filter(Boolean).join(" ")} go ${describeDestination(route, route, channels)}.`,
    then: then.filter((each) => each !== undefined),
  };
}
