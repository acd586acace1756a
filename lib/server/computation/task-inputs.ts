import type { Feed, Offer } from "@/lib/domain/dataset/dataset";
import type { Runtime } from "../runtime/runtime";
import type { TaskInput } from "./task";

/** Finds the stored file for each table. */
export async function taskInputs(
  { prisma }: Runtime,
  accountId: string,
  inputs: (Feed & { read: Offer })[],
): Promise<TaskInput[]> {
  const files = await prisma.file.findMany({
    where: { accountId, digest: { in: inputs.flatMap(({ read }) => read.digest ?? []) } },
    select: { id: true, bytes: true, rows: true, digest: true },
  });
  return inputs.map(({ table, read }) => ({
    ...read,
    table,
    file: files.find(({ digest }) => digest === read.digest) ?? null,
  }));
}
