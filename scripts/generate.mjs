// Writes the Prisma client for prisma/schema.prisma.
import { generate } from "./steps.mjs";

await generate();
