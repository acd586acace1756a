import type { ReactNode } from "react";
import { FieldTopics, type Topics } from "../editor/field-topics";

const TOPICS: Topics = {
  "A rule": {
    id: "Its name in decisions",
    operation: "A name or a list; * is any text",
    when: "CEL over actor, operation, target and payload",
    effect: "allow, review or deny",
    reason: "Shown to reviewer and agent",
    approvals: "How many people; default 1",
    group: "Who they must be",
    separate_duties: "Bars whom the key acts for, and whoever edited",
    passkey: "Approvals and waivers need a passkey",
  },
  "An operation": {
    summary: "Heading, with {target} and {payload.field}",
    risk: "low, medium or high",
    payload: "A JSON Schema it must fit",
    target: "CEL that derives it",
    evidence: "What it must rest on; see below",
    checks: "A list of conditions; see below",
    twins: "{window: 24h} guards against repeats; key is CEL, by default target and payload",
    completion: "reported (default), by the agent, or observed",
    expires_in: "To get started; default 24h",
    approval_ttl: "Longest approval; default 1h",
    settle_within: "To an outcome; default 10m",
  },
  "Its evidence": {
    min_refs: "How many the agent must cite",
    refs: "Names, each with CEL that gives a ref; checks read facts by these names",
    coverage: "complete (default) or any",
    max_age: "Oldest observation that counts",
  },
  "A check": {
    id: "Its name in the graph",
    expr: "CEL that also sees facts",
    verifier: "Or the observer key that judges it",
    depends_on: "Ids of other checks",
    waivable: "Whether a reviewer may waive it",
  },
  "An allowance": {
    id: "Its name in the graph",
    operation: "A name or a list; * is any text",
    amount: "A number or CEL; default 1",
    by: "CEL; each value has its own",
    limit: "A number, or CEL that sees facts",
    per: "The sliding period, such as 24h",
  },
};

export function CheatSheet(): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that a keyboard can scroll it
    <aside aria-label="Fields" tabIndex={0} className="w-80 shrink-0 space-y-4 overflow-y-auto max-xl:hidden">
      <FieldTopics topics={TOPICS} />
    </aside>
  );
}
