// The obligations that only the computation can settle.
import type { LimitCode } from "@/lib/contracts/report-result";
import type { Verdict, Verifier } from "../../obligation/obligation";
import { sentence } from "../../text/phrases";
import type { Finding, Input, MeasureNeeds, Report } from "../report";

type Limits = Finding["limits"];

function onceComputed({ execution }: Report, judge: (findings: Finding[]) => Verdict): Verdict {
  switch (execution.state) {
    case "running":
      return { status: "unknown", reason: "It is still being computed." };
    case "failed":
      return {
        status: "unknown",
        reason: "Nothing was computed, because the run failed.",
        remedy: { waitingOn: null, text: "Mend the file or the definition, and run it again." },
      };
    case "completed":
      return { ...judge(execution.findings), evidenceVersion: execution.digest };
  }
}

function unmet(status: "fail" | "unknown", limits: Limits): Verdict {
  const each = (field: "detail" | "remedy"): string =>
    [...new Set(limits.map((limit) => sentence(limit[field])))].join(" ");
  return { status, reason: each("detail"), remedy: { waitingOn: "observer", text: each("remedy") } };
}

export const keysVerifier = ({ table, dataset }: Input): Verifier<Report> => ({
  name: "keys-unique@1",
  scope: () => ({ dataset }),
  verify: (report) =>
    onceComputed(report, (findings) => {
      const repeats = findings
        .flatMap(({ limits }) => limits)
        .filter((limit) => limit.code === "duplicate-key" && limit.table === table);
      return repeats.length > 0
        ? unmet("fail", repeats)
        : { status: "pass", reason: `No key repeats among the rows of ${table} that count.` };
    }),
});

const OF_VALUES: LimitCode[] = ["missing-value", "unmatched-key", "zero-denominator"];

export const valuesVerifier = ({ id }: MeasureNeeds): Verifier<Report> => ({
  name: "values-known@1",
  scope: () => ({ measure: id }),
  verify: (report) =>
    onceComputed(report, (findings) => {
      const limits = findings.find((each) => each.id === id)?.limits ?? [];
      const gaps = limits.filter(({ code }) => OF_VALUES.includes(code));
      if (gaps.length === 0)
        return { status: "pass", reason: "No value or partner is missing in the rows seen." };
      return unmet(gaps.some(({ code }) => code === "zero-denominator") ? "fail" : "unknown", gaps);
    }),
});
