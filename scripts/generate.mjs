// Writes the Prisma client for prisma/schema.prisma.
import { runTool } from "./run.mjs";

// Prisma downloads a schema engine that generating never runs, unless it is told that one exists.
await runTool("prisma", ["generate", "--no-hints"], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: "1",
});
