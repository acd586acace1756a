import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { checkName } from "../access/check-name";
import type { Runtime } from "../runtime/runtime";
import { newId } from "../store/ids";

/** A collection that a member may add to. It has a row only once something has been added. */
export interface Destination {
  id: string;
  account: string;
  name: string;
  /** The sender, if that is an agent. */
  agent: string | null;
}

export const NOT_ITS_OWN = refuse(
  "forbidden",
  "An agent adds traces only to a collection that it began. Choose another name.",
);

/** An agent that could add to any collection could write itself an authorization into an observer's trace. */
export async function openCollection(
  { prisma }: Runtime,
  { account, party }: Member,
  name: string,
): Promise<Result<Destination>> {
  const named = checkName(name);
  if (!named.ok) return named;
  const agent = party.kind === "agent" ? party.name : null;
  const found = await prisma.collection.findUnique({
    where: { accountId_name: { accountId: account, name } },
  });
  if (found && agent !== null && found.agent !== agent) return NOT_ITS_OWN;
  return ok({ id: found?.id ?? newId("col"), account, name, agent });
}
