import type { Me, RenameMe } from "@/lib/contracts/person";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readMe } from "./read-me";

/** History keeps the name under which each thing was done. */
export async function renameMe(runtime: Runtime, person: SignedIn, { name }: RenameMe): Promise<Me> {
  await runtime.prisma.person.update({ where: { id: person.id }, data: { name } });
  return readMe(runtime, person);
}
