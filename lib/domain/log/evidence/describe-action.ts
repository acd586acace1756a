import { z } from "zod";
import { AnyObject } from "@/lib/contracts/fields";
import { canonicalJson } from "../../json/canonical-json";
import { listed, shorten } from "../../text/phrases";
import { authorityOf, makesRevision, type Authority } from "./authority";
import { lastBefore, type CaseEvent, type History } from "./history";

const PAYLOAD_CHARS = 2000;

const Revision = z.object({ target: z.string(), payload: AnyObject });
const Names = z.array(z.string()).catch([]);

/** A name or value that someone chose, in quotes, so that it cannot pass for the words around it. */
export function quoted(value: unknown): string {
  return canonicalJson(value);
}

function describeRevision({ contents, data }: CaseEvent): string {
  const which = `Revision ${quoted(data.revision)}`;
  const part = contents.revision;
  if (part?.state !== "given")
    return `${which} is ${part?.state ?? "missing"}, so its target and payload are not shown.`;
  const { target, payload } = Revision.parse(JSON.parse(part.body));
  return `${which} has the target ${quoted(target)} and the payload ${shorten(quoted(payload), PAYLOAD_CHARS)}`;
}

function describeMembership({ accountEvents }: History, moment: CaseEvent, person: string | null): string {
  const held = lastBefore(accountEvents, moment, "membership.set", { person });
  if (!held) return "The file has no membership of theirs.";
  const [roles, groups] = [Names.parse(held.data.roles), Names.parse(held.data.groups)];
  const among = groups.length > 0 ? `, in ${listed(groups.map(quoted))}` : "";
  return `On ${held.at} they had been made ${listed(roles) || "no member"}${among}.`;
}

function describeApproval(history: History, approval: CaseEvent, what: string): string {
  const confirmed = approval.contents.passkey?.state === "given" ? ", confirmed by passkey" : "";
  const membership = describeMembership(history, approval, approval.by.id);
  return `${quoted(approval.by.name)} approved ${what} on ${approval.at}${confirmed}. ${membership}`;
}

function describeUnstarted(history: History): string[] {
  const approvals = history.events.filter(({ type }) => type === "action.approved");
  return [
    ...approvals.map((approval) =>
      describeApproval(history, approval, `it as it stood at event ${approval.seq}`),
    ),
    "None of these events starts it.",
  ];
}

function describeAuthority(history: History, { start, ruling, approvals, grants }: Authority): string[] {
  const inForce =
    lastBefore(history.accountEvents, start, "config.saved")?.data.version ?? ruling.data.config_version;
  const rules = Names.parse(ruling.data.rules).map(quoted);
  const by = rules.length > 0 ? `by ${listed(rules)}` : "by default";
  const approved = approvals.map((approval) => describeApproval(history, approval, "that revision"));
  const granted = grants.map(
    ({ grant, approver }) =>
      `The grant ${grant} of ${quoted(approver.name)} covered it. ${describeMembership(history, start, approver.id)}`,
  );
  return [
    `Config version ${quoted(ruling.data.config_version)} ruled ${quoted(ruling.data.effect)} ${by}.`,
    ...approved,
    ...granted,
    `It was started once, on ${start.at}, under config version ${quoted(inForce)}.`,
    approvals.length > 0
      ? "What was started is what was approved: the binding is the same, and no approval had lapsed."
      : "No person approved this action itself.",
  ];
}

/** What an action's verified history establishes, as sentences. */
export function describeAction(history: History): string[] {
  const authority = authorityOf(history);
  const revision = authority?.revision ?? history.events.findLast(makesRevision);
  return [
    ...(revision ? [describeRevision(revision)] : []),
    ...(authority ? describeAuthority(history, authority) : describeUnstarted(history)),
  ];
}
