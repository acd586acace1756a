// What a report rests on that is not part of its state.
import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { ReportResult } from "@/lib/contracts/report-result";
import type { Report } from "@/lib/domain/report/report";
import type { Runtime } from "../runtime/runtime";
import { loadDefinition } from "../store/stored-definition";
import { readResult } from "../store/stored-report";

export async function documentOf(
  { prisma }: Runtime,
  { id, account, definition }: Report,
): Promise<DefinitionDocument> {
  const stored = await loadDefinition(prisma, account, definition.name, definition.version);
  if (!stored) throw new Error(`The definition of ${id} is missing`);
  return stored.document;
}

export async function resultOf({ prisma }: Runtime, { id, execution }: Report): Promise<ReportResult | null> {
  if (execution.state !== "completed") return null;
  // It may have been erased since its state was read.
  const stored = await prisma.content.findFirst({ where: { caseId: id, part: "result" } });
  return stored && readResult(stored.body);
}
