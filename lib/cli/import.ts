import type { Command } from "commander";
import { EXIT_UNABLE, explainFailure } from "./command-failure";
import { importTraces, type ImportFlags } from "./traces/import-traces";

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("send recorded runs to a collection; OBLIGO_KEY must be an observer or agent key")
    .argument(
      "<paths...>",
      "files or folders in any format that `obligo traces` reads, or - for standard input",
    )
    .requiredOption("--collection <name>", "a new name begins one")
    .option("--judge <property-set>", "then make a cohort of the whole collection; needs an observer key")
    // Exit code 1 means that a file was refused, so a mistyped flag must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_UNABLE))
    .action((paths: string[], flags: ImportFlags) => explainFailure(importTraces(paths, flags)));
}
