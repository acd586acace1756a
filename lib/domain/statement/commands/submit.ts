import type { ReviseStatement, SubmitStatement } from "@/lib/contracts/statement-commands";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import { canonicalJson } from "../../json/canonical-json";
import { digestOf } from "../../json/digest";
import { standing } from "../../obligation/history";
import { advance, type Progress } from "../advance";
import type { Participant, Statement, World } from "../statement";
import { unlessCurrent, unlessHeld, unlessSubmitter } from "./guards";

/** What the domain cannot make up for itself. */
export type Origin = Pick<Statement, "id" | "salt" | "account" | "actor">;

export function submit(
  input: SubmitStatement,
  origin: Origin,
  { party, handle }: Participant,
  world: World,
): Progress {
  const { now } = world;
  const { name, version, document } = world.contract;
  const { candidate } = input;
  const blank: Statement = {
    ...origin,
    requestId: input.request_id,
    requestDigest: digestOf(input),
    runId: input.run_id ?? null,
    submitter: { party, handle },
    contract: { name, version, title: document.title },
    candidate,
    revision: 1,
    answers: [],
    draft: null,
    confirmations: [],
    closing: null,
    summary: "",
    proposed: { form: null, terms: [] },
    materials: [],
    highlights: [],
    wording: null,
    change: null,
    changeSet: null,
    correctedTerms: null,
    byMaterial: null,
    subject: null,
    involved: [],
    recordsSeen: 0,
    obligations: [],
    binding: "",
    status: "needs-review",
    statusAt: now,
    createdAt: now,
    updatedAt: now,
    expiresAt: now,
    eventCount: 0,
  };
  return advance(
    { statement: blank, events: [] },
    {
      at: now,
      by: party,
      facts: {},
      event: (after) => ({
        type: "statement.submitted",
        data: { ...standing(after), contract: name, version },
        revision: candidate,
      }),
    },
    world,
  );
}

/** Answers were given about the old candidate, and go with it. Confirmations last for as long as the terms do. */
export function revise(
  progress: Progress,
  by: Participant,
  { binding, candidate, reason }: ReviseStatement,
  world: World,
): Result<Progress> {
  const { statement } = progress;
  const stranger = unlessSubmitter(statement, by);
  if (stranger) return stranger;
  if (canonicalJson(candidate) === canonicalJson(statement.candidate)) return ok(progress);
  const refusal = unlessHeld(statement) ?? unlessCurrent(statement, binding);
  if (refusal) return refusal;
  if (statement.revision >= STATEMENT_LIMITS.revisions)
    return refuse("conflict", `A statement takes at most ${STATEMENT_LIMITS.revisions} revisions.`);

  const revision = statement.revision + 1;
  return ok(
    advance(
      progress,
      {
        at: world.now,
        by: by.party,
        cause: "revised",
        facts: { candidate, revision, answers: [], draft: null },
        event: (after) => ({
          type: "statement.revised",
          data: { ...standing(after), revision, reason: reason ?? null },
          revision: candidate,
        }),
      },
      world,
    ),
  );
}
