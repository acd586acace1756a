import type { ConfigDocument, Effect, OperationEntry, Risk, RuleEntry } from "@/lib/contracts/config";
import { durationMs } from "@/lib/contracts/duration";
import { digestOf } from "../json/digest";
import type { Fault } from "../json/validate";
import { compileExpression, type Expression } from "./expression";
import { compilePayloadSchema, type PayloadCheck } from "./payload-schema";
import { unknownPlaceholder } from "./summary";

/** What an operation's entry asks of its actions, with the defaults filled in. */
export interface Terms {
  risk: Risk;
  minRefs: number;
  expiresInMs: number;
  approvalTtlMs: number;
  settleWithinMs: number;
}

export interface Operation {
  terms: Terms;
  summary: string | undefined;
  checkPayload: PayloadCheck | undefined;
  deriveTarget: Expression<string> | undefined;
  /** Of all that a binding covers. Two spellings of one meaning have one digest, so neither voids approvals. */
  digest: string;
}

export interface RuleTerms {
  id: string;
  effect: Effect;
  when: string | null;
  reason: string | null;
  approvals: number;
  group: string | null;
  separateDuties: boolean;
}

export interface Rule {
  terms: RuleTerms;
  patterns: string[];
  condition: Expression<boolean> | undefined;
  digest: string;
}

export interface Config {
  defaultEffect: Effect;
  operations: Map<string, Operation>;
  rules: Rule[];
}

type Report = (path: PropertyKey[], message: string) => void;

function compileOperation(entry: OperationEntry, report: Report): Operation {
  const terms: Terms = {
    risk: entry.risk ?? "medium",
    minRefs: entry.evidence?.min_refs ?? 0,
    expiresInMs: durationMs(entry.expires_in ?? "24h"),
    approvalTtlMs: durationMs(entry.approval_ttl ?? "1h"),
    settleWithinMs: durationMs(entry.settle_within ?? "10m"),
  };

  const placeholder = unknownPlaceholder(entry.summary ?? "");
  if (placeholder)
    report(["summary"], `${placeholder} is not one of {target}, {actor}, {operation} or {payload.field}`);
  const schema = entry.payload && compilePayloadSchema(entry.payload);
  if (schema && "fault" in schema) report(["payload", ...schema.fault.path], schema.fault.message);
  const target = entry.target === undefined ? undefined : compileExpression(entry.target, "string");
  if (target?.error !== undefined) report(["target"], target.error);

  return {
    terms,
    summary: entry.summary,
    checkPayload: schema && "check" in schema ? schema.check : undefined,
    deriveTarget: target?.error === undefined ? target?.value : undefined,
    digest: digestOf({ ...terms, payload: entry.payload, target: entry.target }),
  };
}

function compileRule(entry: RuleEntry, report: Report): Rule {
  for (const field of ["approvals", "group", "separate_duties"] as const) {
    if (entry.effect !== "review" && field in entry)
      report([field], "belongs only on a rule with effect: review");
  }
  const condition = entry.when === undefined ? undefined : compileExpression(entry.when, "bool");
  if (condition?.error !== undefined) report(["when"], condition.error);

  const patterns = [entry.operation ?? "*"].flat().toSorted();
  const terms: RuleTerms = {
    id: entry.id,
    effect: entry.effect,
    when: entry.when ?? null,
    reason: entry.reason ?? null,
    approvals: entry.approvals ?? 1,
    group: entry.group ?? null,
    separateDuties: entry.separate_duties ?? false,
  };
  return {
    terms,
    patterns,
    condition: condition?.error === undefined ? condition?.value : undefined,
    digest: digestOf({ ...terms, patterns, reason: undefined }),
  };
}

/** The entry of every operation that the config does not list. */
export const UNLISTED_OPERATION = compileOperation({}, () => undefined);

export function compileConfig(document: ConfigDocument): { config: Config } | { faults: Fault[] } {
  const faults: Fault[] = [];
  const reportAt =
    (...place: PropertyKey[]): Report =>
    (path, message) =>
      void faults.push({ path: [...place, ...path], message });

  const operations = new Map<string, Operation>();
  for (const [name, entry] of Object.entries(document.operations ?? {})) {
    const report = reportAt("operations", name);
    if (name.includes("*")) report([], "must be one operation's whole name; only rules take patterns");
    operations.set(name, compileOperation(entry ?? {}, report));
  }

  const ids = new Set<string>();
  const rules = (document.rules ?? []).map((entry, index) => {
    const report = reportAt("rules", index);
    if (ids.has(entry.id)) report(["id"], `${entry.id} is already the id of another rule`);
    ids.add(entry.id);
    return compileRule(entry, report);
  });

  return faults.length > 0
    ? { faults }
    : { config: { defaultEffect: document.default ?? "review", operations, rules } };
}
