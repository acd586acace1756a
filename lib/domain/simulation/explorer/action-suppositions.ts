import type { StartAction } from "@/lib/contracts/action-commands";
import { isOpen, liveApprovals, type Action } from "../../action/action";
import { isSatisfied, requirementsOf } from "../../action/quorum";
import { roomsOf } from "../../action/takings";
import { isSuperseded, type Citation } from "../../source/citation";
import { shortenMiddle } from "../../text/phrases";
import type { MemoryGate } from "../memory/memory-gate";
import type { Told } from "../stage";
import type { Supposition } from "./what-if";

type ActionSupposition = Supposition<Copy>;

export interface Copy {
  gate: MemoryGate;
  /** Whether other actions have taken all of every allowance. */
  exhausted: boolean;
}

export const ATTEMPT = "simulated";
const SOURCES = 4;

function told(text: string, move: (gate: MemoryGate) => Promise<Told>): ActionSupposition["play"] {
  return async ({ gate }) => ({ text, refusal: (await move(gate)).refusal });
}

function ofSource({ ref, key, source }: Citation): ActionSupposition[] {
  if (!source) return [];
  const name = shortenMiddle(ref, 40);
  const id = key.slice(0, 8);
  const moves: ActionSupposition["play"] = async ({ gate }) => {
    const facts =
      gate.actions.source(key).versions.find(({ version }) => version === source.version)?.facts ?? undefined;
    await gate.publish({ ref, version: "“simulated”", coverage: { status: "complete" }, facts }, 0);
    return { text: `${name} gets a new version, with the same facts.` };
  };
  const fails: ActionSupposition["play"] = async ({ gate }) => {
    await gate.publish({ ref, coverage: { status: "unavailable" } }, 0);
    return { text: `${name} becomes unavailable.` };
  };
  return [
    {
      id: `moved-${id}`,
      group: "evidence",
      label: `${name} moves on`,
      hint: "Its observer publishes a new version.",
      play: moves,
    },
    {
      id: `down-${id}`,
      group: "evidence",
      label: `${name} is unavailable`,
      hint: "Its observer cannot read it.",
      play: fails,
    },
  ];
}

function beforeTheStart(action: Action): ActionSupposition[] {
  const { id, citations } = action;
  const requirements = requirementsOf(action);
  const expires: ActionSupposition["play"] = ({ gate }) => {
    const ends = liveApprovals(gate.actions.change(id).action).map(({ expiresAt }) => expiresAt);
    if (ends.length > 0) gate.pass(Math.min(...ends) - gate.now);
    return Promise.resolve({
      text:
        ends.length > 0 ? "Time goes by until the approval ends." : "It has no person's approval to run out.",
    });
  };
  const exhausts: ActionSupposition["play"] = (copy) => {
    copy.exhausted = true;
    return Promise.resolve({ text: "Other actions use up its allowances." });
  };
  const cites = told("The agent cites the current versions.", (gate) =>
    gate.revise(id, { input_refs: citations.map(({ ref }) => ({ ref })) }),
  );

  const offered: (ActionSupposition | false)[] = [
    citations.some(isSuperseded) && {
      id: "revised",
      group: "evidence",
      label: "The agent cites the current versions",
      hint: "It revises the action.",
      play: cites,
    },
    (!requirements.every(isSatisfied) || (requirements.length > 0 && citations.some(isSuperseded))) && {
      id: "approved",
      group: "authority",
      label: "It is approved",
      hint: "By as many reviewers as it needs.",
      play: told("Reviewers approve it.", (gate) => gate.approve(id)),
    },
    ...citations
      .filter(({ source }) => source)
      .slice(0, SOURCES)
      .flatMap(ofSource),
    requirements.length > 0 && {
      id: "expired",
      group: "authority",
      label: "The approval expires",
      hint: "The agent waits too long.",
      needs: ["approved"],
      play: expires,
    },
    {
      id: "revoked",
      group: "authority",
      label: "It is revoked",
      hint: "A reviewer takes its authority away.",
      play: told("A reviewer revokes it.", (gate) => gate.revoke(id)),
    },
    roomsOf(action).length > 0 && {
      id: "allowance-used",
      group: "authority",
      label: "The allowance is used up",
      hint: "Other actions take it first.",
      play: exhausts,
    },
  ];
  return offered.filter((each) => each !== false);
}

function fromTheStart(action: Action): ActionSupposition[] {
  const { id, operation, assessment, content, execution, status } = action;
  const intent: StartAction = {
    attempt: ATTEMPT,
    operation,
    target: assessment.target,
    payload: content.payload,
  };
  const starts = (text: string, change?: Partial<StartAction>): ActionSupposition["play"] =>
    told(text, (gate) => gate.start(id, { ...intent, ...change }, "own"));
  const sees = (effect: "committed" | "absent", text: string): ActionSupposition["play"] =>
    told(text, (gate) => gate.observe(id, effect));
  const [group, needs] = ["completion" as const, ["started"]];
  const open = isOpen(action);

  const offered: (ActionSupposition | false)[] = [
    open && {
      id: "payload-changed",
      group: "authority",
      label: "The agent starts another payload",
      hint: "It adds a field.",
      play: starts("The agent starts it with another payload.", {
        payload: { ...content.payload, "(added)": true },
      }),
    },
    !execution && {
      id: "started",
      group,
      label: "The agent starts it",
      hint: "Whether or not it may.",
      needs: ["approved"],
      play: starts("The agent starts it."),
    },
    (open || (execution?.report === null && status === "executing")) && {
      id: "ack-lost",
      group,
      label: "The acknowledgment is lost",
      hint: "The agent starts it, and gets no reply.",
      needs,
      play: told("The reply is lost, and the agent says that it does not know.", (gate) =>
        gate.report(id, { attempt: ATTEMPT, result: "unknown" }),
      ),
    },
    action.closing === null && {
      id: "repeated",
      group,
      label: "The agent starts it again",
      hint: "As after a crash.",
      needs,
      play: starts("The agent starts it a second time.", { attempt: "again" }),
    },
    action.closing === null && {
      id: "absent",
      group,
      label: "The observer finds nothing",
      hint: "Its final word.",
      needs,
      play: sees("absent", "The observer finds that nothing happened."),
    },
    action.closing === null && {
      id: "observed",
      group,
      label: "The observer sees the effect",
      hint: "At the provider.",
      needs,
      play: sees("committed", "The observer sees it take effect."),
    },
  ];
  return offered.filter((each) => each !== false);
}

/** What could happen to an action as it stands, in the order in which it would. */
export function suppositionsAbout(action: Action): ActionSupposition[] {
  return [...(isOpen(action) ? beforeTheStart(action) : []), ...fromTheStart(action)];
}
