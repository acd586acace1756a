import type { ActionStatus } from "@/lib/contracts/bundle";
import type { ActionEventType } from "@/lib/contracts/events";
import type { Party } from "@/lib/contracts/fields";
import type { ProvenEntry } from "@/lib/contracts/log";
import type { ActionAccount, Authority } from "@/lib/contracts/period-file";
import { storyIn, type Moment } from "./action-story";
import type { Holdings } from "./memberships";

type Word = { settled_by: ActionAccount["outcome"]["settled_by"]; moment: Moment | undefined };

function ofType(story: Moment[], ...types: ActionEventType[]): Moment[] {
  return story.filter(({ type }) => types.some((each) => each === type));
}

/** Whose word settled it, ranked as `settlementOf` ranks them. */
function settlingWord(story: Moment[]): Word {
  const sighting = (saw: string): Moment | undefined => story.find(({ data }) => data.saw === saw);
  const observed = sighting("committed") ?? (sighting("mismatched") ? undefined : sighting("absent"));
  if (observed) return { settled_by: "observation", moment: observed };
  const resolved = ofType(story, "action.resolved").at(-1);
  if (resolved) return { settled_by: "resolution", moment: resolved };
  return { settled_by: "report", moment: ofType(story, "outcome.reported").at(-1) };
}

/** The event with which it last came to have its status. */
function arrival(story: Moment[], status: ActionStatus): Word {
  const moves = story.filter(({ data }) => data.status !== undefined);
  return { settled_by: null, moment: moves[moves.findLastIndex(({ data }) => data.status !== status) + 1] };
}

function outcomeOf(story: Moment[]): ActionAccount["outcome"] | undefined {
  const status = story.findLast(({ data }) => data.status !== undefined)?.data.status;
  if (!status) return undefined;
  const settled = status === "completed" || status === "failed";
  const { settled_by, moment } = settled ? settlingWord(story) : arrival(story, status);
  return moment && { status, settled_by, by: moment.by, at: moment.at };
}

function authoritiesOf(story: Moment[], holdings: Holdings): Pick<ActionAccount, "approvers" | "waivers"> {
  const authority = ({ at, index }: Moment, by: Party): Authority => ({ by, at, ...holdings(by, index) });
  const endings = ofType(story, "approval.voided", "approval.expired", "approver.removed");
  const approvals = ofType(story, "action.approved").map((each) => ({
    ...authority(each, each.by),
    grant: null,
    passkey: each.data.passkey !== undefined,
    void: endings.some(({ data }) => data.decision === each.data.decision),
  }));
  const grants = ofType(story, "action.started").flatMap((start) =>
    (start.data.grants ?? []).map(({ grant, approver }) => ({
      ...authority(start, approver),
      grant,
      passkey: false,
      void: false,
    })),
  );
  const waivers = ofType(story, "obligation.waived").map((each) => ({
    ...authority(each, each.by),
    obligation: each.data.obligation ?? "",
  }));
  return { approvers: [...approvals, ...grants], waivers };
}

/** What an action's entries say of it. Undefined if they are not the history of one action. */
export function accountForAction(
  entries: readonly ProvenEntry[],
  holdings: Holdings,
): ActionAccount | undefined {
  const story = storyIn(entries) ?? [];
  const [first] = story;
  const outcome = outcomeOf(story);
  const { config_version, rules } = story.findLast(({ data }) => data.rules)?.data ?? {};
  if (first?.subject?.kind !== "action" || !outcome || config_version === undefined || !rules)
    return undefined;

  const [start] = ofType(story, "action.started");
  return {
    id: first.case,
    operation: first.subject.operation,
    actor: first.subject.actor,
    proposed_at: first.at,
    config_version,
    rules,
    ...authoritiesOf(story, holdings),
    started_at: start?.at ?? null,
    amounts: (start?.data.draws ?? []).map((draw) => ({ ...draw, given_back: outcome.status === "failed" })),
    outcome,
    erased: ofType(story, "case.erased").length > 0,
  };
}
