import type { Command } from "commander";
import type { Finding } from "@/lib/server/operations/doctor/finding";
import { EXIT_REFUSED, EXIT_UNABLE, oneLine } from "./command-failure";

const NOTES = `
Run it on the server, as its user and with its variables. It changes nothing.

Exit codes: 0 no failure, though there may be warnings; 1 a failure; 2 a bad variable, so
nothing else was checked.`;

function describe(finding: Finding): string {
  const line = `${finding.level.padEnd(9)}${finding.check.padEnd(13)}`;
  const remedy = finding.level === "ok" ? "" : `\n${" ".repeat(line.length)}${oneLine(finding.remedy)}`;
  return line + oneLine(finding.detail) + remedy;
}

async function doctor({ json }: { json?: boolean }): Promise<void> {
  const { examine } = await import("@/lib/server/operations/doctor/examine");
  const findings = await examine(process.env);
  const failed = findings.find(({ level }) => level === "failure");
  console.log(json ? JSON.stringify({ ok: !failed, findings }, null, 2) : findings.map(describe).join("\n"));
  if (failed) process.exitCode = failed.check === "variables" ? EXIT_UNABLE : EXIT_REFUSED;
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("check this installation, and say what to do about each fault")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", NOTES)
    .action(doctor);
}
