import type { ProposeAction } from "@/lib/contracts/action-commands";
import type { Party } from "@/lib/contracts/fields";
import { operationIn, type Config } from "../../config/compile-config";
import { digestOf } from "../../json/digest";
import type { Action, Content, Facts } from "../action";
import { advance } from "../advance";
import { assessRevision } from "../assess-revision";
import { ruling, type Progress } from "../progress";
import { findObjection } from "../repeats";
import { NO_SURROUNDINGS } from "../surroundings";
import { withEvidence } from "../with-evidence";
import type { VersionedConfig, World } from "../world";

export interface Proposal {
  requestId: string;
  runId: string | null;
  operation: string;
  content: Content;
  payloadDigest: string;
  refsDigest: string;
  /** Equal for two bodies exactly when they say the same. */
  requestDigest: string;
}

export function readProposal(input: ProposeAction): Proposal {
  const { operation, target = "", payload = {} } = input.proposed_action;
  const { request_id: requestId, run_id: runId = null, input_refs: inputRefs = [], narrative = null } = input;
  const digests = { payloadDigest: digestOf(payload), refsDigest: digestOf(inputRefs) };
  return {
    requestId,
    runId,
    operation,
    content: { statedTarget: target, payload, inputRefs, narrative },
    ...digests,
    requestDigest: digestOf({ runId, operation, target, narrative, ...digests }),
  };
}

const assessed = new WeakMap<Proposal, { actor: string; config: Config; assessment: Facts["assessment"] }>();

/** Kept, since it is needed to know what to load and again to propose, and rules cost more than the rest. */
export function assessProposal(
  proposal: Proposal,
  actor: string,
  inForce: VersionedConfig,
): Facts["assessment"] {
  const known = assessed.get(proposal);
  if (known?.actor === actor && known.config === inForce.config) return known.assessment;
  const assessment = assessRevision({ actor, operation: proposal.operation }, proposal.content, inForce, 0);
  assessed.set(proposal, { actor, config: inForce.config, assessment });
  return assessment;
}

/** What the domain cannot make up for itself. */
export interface Origin extends Pick<Action, "id" | "salt" | "account" | "actsFor"> {
  by: Party;
}

export function propose(proposal: Proposal, { by, ...origin }: Origin, world: World): Progress {
  const { payloadDigest, refsDigest, ...request } = proposal;
  const { now } = world;
  const paths = operationIn(world.inForce.config, proposal.operation).secret;
  const secrecy = paths.length > 0 ? { paths, since: now, reveals: [] } : undefined;
  const identity = { ...origin, ...request, actor: by.name, ...(secrecy && { secrecy }) };
  const revision = { number: 1, by, at: now, payloadDigest, refsDigest };
  const assessment = {
    ...assessProposal(proposal, by.name, world.inForce),
    configVersion: world.inForce.version,
    at: now,
  };

  const blank: Action = {
    ...identity,
    revision,
    assessment,
    ...NO_SURROUNDINGS,
    citations: [],
    findings: { checks: [], limits: [] },
    verdicts: [],
    waivers: [],
    revisers: [],
    decisions: [],
    epoch: 0,
    revocation: null,
    repeatOf: findObjection({ ...identity, revision, assessment }, world.objections)?.action ?? null,
    closing: null,
    execution: null,
    createdAt: now,
    asOf: now,
    updatedAt: now,
    statusAt: now,
    binding: "",
    status: "needs-review",
    obligations: [],
    eventCount: 0,
    lastCommand: null,
    recordedRefusals: [],
  };
  return advance(
    { action: withEvidence(blank, world.inForce, world), events: [] },
    {
      at: now,
      by,
      facts: {},
      event: (after) => ({
        type: "action.proposed",
        data: { ...ruling(after), revision: 1, binding: after.binding },
      }),
    },
  );
}
