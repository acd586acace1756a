import type { History } from "./judge/history";
import { standingOf, type Judged } from "./judge/judge";
import { FAULT_KINDS } from "./ledger";

const VIOLATIONS_SHOWN = 5;
const LABELS = { kept: "kept    ", broken: "BROKEN  ", untested: "UNTESTED" };

const count = (value: number): string => value.toLocaleString("en");

export function printFindings({ actions, exchanges, effects, faults }: History, findings: Judged[]): void {
  const kinds = FAULT_KINDS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`);
  console.log(
    `\n${count(actions.size)} actions, ${count(exchanges.length)} requests, ${count(effects.size)} with an effect`,
  );
  console.log(`${faults.length} faults: ${kinds.join(", ")}\n`);

  for (const finding of findings) {
    const { promise, trials, figures = [], violations } = finding;
    const unshown = violations.length - VIOLATIONS_SHOWN;
    const lines = [
      ...Object.entries(trials).map(([trial, times]) => `${count(times)} ${trial}`),
      ...figures,
      ...violations.slice(0, VIOLATIONS_SHOWN).map((violation) => `! ${violation}`),
      ...(unshown > 0 ? [`! and ${count(unshown)} more`] : []),
    ];
    console.log([`${LABELS[standingOf(finding)]}  ${promise}`, ...lines].join("\n            "));
  }
}
