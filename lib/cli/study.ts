import type { Command } from "commander";
import { StudyQuery } from "@/lib/contracts/study";
import { readStudyQuery, type TypedStudyQuery } from "@/lib/domain/study/read-study-query";
import { CommandFailure, EXIT_UNABLE, explainFailure } from "./command-failure";
import { describeStudy } from "./study/describe-study";

interface StudyFlags extends TypedStudyQuery {
  json?: boolean;
}

export function registerStudy(program: Command): void {
  const { seed, episodes } = StudyQuery.parse({});
  program
    .command("study")
    .description("compare obligations with simpler controls in a synthetic world; needs no server")
    .option("--seed <n>", `the same seed gives the same figures (default: ${seed})`)
    .option("--episodes <n>", `how many episodes to play (default: ${episodes})`)
    .option("--json", "print JSON")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_UNABLE))
    .action((flags: StudyFlags) => explainFailure(printStudy(flags)));
}

async function printStudy(flags: StudyFlags): Promise<void> {
  const query = readStudyQuery(flags);
  if (!query.ok) {
    const faults = query.refusal.errors?.map(({ path, message }) => `--${path} ${message}.`);
    throw new CommandFailure(faults?.join(" "));
  }
  const { runStudy } = await import("@/lib/domain/study/run-study");
  const study = await runStudy(query.value);
  console.log(flags.json ? JSON.stringify(study, null, 2) : describeStudy(study));
}
