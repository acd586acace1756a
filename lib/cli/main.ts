import { Command } from "commander";
import { packageVersion } from "@/lib/server/runtime/package-root";
import { StartupError } from "@/lib/server/runtime/startup-error";

const COMMANDS: Record<string, () => Promise<(program: Command) => void>> = {
  serve: async () => (await import("./serve")).registerServe,
  mcp: async () => (await import("./mcp")).registerMcp,
  hook: async () => (await import("./hook")).registerHook,
  check: async () => (await import("./check")).registerCheck,
  apply: async () => (await import("./apply")).registerApply,
  replay: async () => (await import("./replay")).registerReplay,
  report: async () => (await import("./report")).registerReport,
  traces: async () => (await import("./traces")).registerTraces,
  import: async () => (await import("./import")).registerImport,
  study: async () => (await import("./study")).registerStudy,
  verify: async () => (await import("./verify")).registerVerify,
  backup: async () => (await import("./backup")).registerBackup,
  restore: async () => (await import("./restore")).registerRestore,
  doctor: async () => (await import("./doctor")).registerDoctor,
  "second-admin-off": async () => (await import("./second-admin-off")).registerSecondAdminOff,
  "reset-password": async () => (await import("./reset-password")).registerResetPassword,
  unlink: async () => (await import("./unlink")).registerUnlink,
};

const program = new Command("obligo")
  .description("A gate between AI agents and their effects")
  .version(packageVersion())
  .showHelpAfterError("Add --help to see how it is used.");

// The hook starts twice for every tool call, so a command that is named loads alone. Help needs them all.
const all = Object.entries(COMMANDS);
const named = all.filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : all) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error("obligo:", error instanceof StartupError ? error.message : error);
  process.exit(1);
}
