import { LOG_LIMITS } from "@/lib/contracts/log-limits";
import { EXIT_REFUSED, oneLine } from "../command-failure";

export function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${oneLine(line)}`)].join("\n");
}

/** Nothing of what was checked is described, since none of it can be relied on. */
export function printFailure(faults: readonly string[], found: number = faults.length): void {
  const shown = faults.slice(0, LOG_LIMITS.findings);
  const more = found > shown.length ? [`And ${(found - shown.length).toLocaleString("en")} more.`] : [];
  console.error(section("NOT VERIFIED", [...shown, ...more]));
  process.exitCode = EXIT_REFUSED;
}
