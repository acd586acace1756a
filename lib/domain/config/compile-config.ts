import type { ConfigDocument, Effect, RuleEntry } from "@/lib/contracts/config";
import { digestOf } from "../json/digest";
import type { Fault } from "../json/validate";
import { compileAllowance, type Allowance } from "./compile-allowance";
import { compileField, type Report } from "./compile-field";
import { compileOperation, UNLISTED_OPERATION, type Operation } from "./compile-operation";
import type { Expression } from "./expression";
import { reportPrintedSecrets, reportSecretsIn } from "./guard-secrets";
import { fitsPattern } from "./pattern";

export interface RuleTerms {
  id: string;
  effect: Effect;
  when: string | null;
  reason: string | null;
  approvals: number;
  group: string | null;
  separateDuties: boolean;
  passkey?: true;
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
  allowances: Allowance[];
}

export function operationIn(config: Config, name: string): Operation {
  return config.operations.get(name) ?? UNLISTED_OPERATION;
}

export function allowancesFor({ allowances }: Config, operation: string): Allowance[] {
  return allowances.filter(({ patterns }) => patterns.some((pattern) => fitsPattern(pattern, operation)));
}

function compileRule(entry: RuleEntry, report: Report): Rule {
  for (const field of ["approvals", "group", "separate_duties", "passkey"] as const) {
    if (entry.effect !== "review" && field in entry)
      report([field], "belongs only on a rule with effect: review");
  }

  const patterns = [entry.operation ?? "*"].flat().toSorted();
  const terms: RuleTerms = {
    id: entry.id,
    effect: entry.effect,
    when: entry.when ?? null,
    reason: entry.reason ?? null,
    approvals: entry.approvals ?? 1,
    group: entry.group ?? null,
    separateDuties: entry.separate_duties ?? false,
    ...(entry.passkey && { passkey: true }),
  };
  return {
    terms,
    patterns,
    condition: compileField(entry.when, "bool", (message) => report(["when"], message)),
    digest: digestOf({ ...terms, patterns, reason: undefined }),
  };
}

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
    const operation = compileOperation(entry ?? {}, report);
    reportPrintedSecrets(entry ?? {}, operation, report);
    operations.set(name, operation);
  }

  function compileAll<Entry extends { id: string }, Compiled>(
    section: string,
    entries: Entry[] | null | undefined,
    compile: (entry: Entry, report: Report) => Compiled,
  ): Compiled[] {
    const ids = new Set<string>();
    return (entries ?? []).map((entry, index) => {
      const report = reportAt(section, index);
      if (ids.has(entry.id)) report(["id"], `${entry.id} is already the id of another of the ${section}`);
      ids.add(entry.id);
      return compile(entry, report);
    });
  }
  const rules = compileAll("rules", document.rules, compileRule);
  const allowances = compileAll("allowances", document.allowances, compileAllowance);
  allowances.forEach((each, index) => reportSecretsIn(each, operations, reportAt("allowances", index)));

  return faults.length > 0
    ? { faults }
    : { config: { defaultEffect: document.default ?? "review", operations, rules, allowances } };
}
