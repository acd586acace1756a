import type { Command } from "commander";
import { EXIT_UNABLE, explainFailure } from "./command-failure";
import type { ReportFlags } from "./report/read-flags";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function registerReport(program: Command): void {
  program
    .command("report")
    .description("compute a report's figures, with their limits, from files; needs no server")
    .argument("<definition>", "a YAML or JSON definition, or - for standard input")
    .option("--data <name=file...>", "the file of a table: CSV, TSV, XLSX, JSON or JSON Lines")
    .option("--coverage <name=state>", "complete, partial, partial:SEEN/EXPECTED or unavailable", collect)
    .option("--observed <name=time>", "when a table's data was taken from its system", collect)
    .option("--as-of <time>", "an ISO date or time, in UTC unless it says otherwise (default: now)")
    .option("--verify <saved>", "compute a saved JSON result again, and say whether it matches")
    .option("--json", "print JSON")
    // Exit code 1 means a mismatch here, so a mistyped flag must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_UNABLE))
    .action(async (definition: string, flags: ReportFlags) => {
      const { runReport } = await import("./report/run-report");
      await explainFailure(runReport(definition, flags));
    });
}
