// Writes the Prisma client for the schema in prisma/.
import { generate } from "./steps.mjs";

await generate();
