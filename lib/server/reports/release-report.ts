import { durationMs } from "@/lib/contracts/duration";
import type { FieldError } from "@/lib/contracts/problem";
import type { ReleaseReport, Report } from "@/lib/contracts/report";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import { release, type ReleaseOrder } from "@/lib/domain/report/commands/release";
import type { Caller, Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeReport } from "./change-report";
import { toReport } from "./get-report";

/** An audience holds only the account's own people, and groups that somebody is in. */
async function resolveAudience(
  { prisma }: Runtime,
  { account, party }: Member,
  { people, groups }: ReleaseReport["audience"],
): Promise<Result<Pick<ReleaseOrder, "audience" | "toSelf">>> {
  const members = await prisma.membership.findMany({
    where: { accountId: account, OR: [{ personId: { in: people } }, { groups: { hasSome: groups } }] },
    select: { groups: true, person: { select: { id: true, name: true } } },
    orderBy: { personId: "asc" },
  });
  const faults = (field: string, names: string[], known: string[], message: string): FieldError[] =>
    names.flatMap((name, index) =>
      known.includes(name) ? [] : { path: `audience.${field}[${index}]`, message },
    );
  const [first, ...others] = [
    ...faults(
      "people",
      people,
      members.map(({ person }) => person.id),
      "is not the id of a person of this account",
    ),
    ...faults(
      "groups",
      groups,
      members.flatMap((each) => each.groups),
      "is not a group that anybody is in",
    ),
  ];
  if (first) return invalid(first, ...others);

  const named = members
    .map(({ person }) => ({ kind: "person" as const, ...person }))
    .filter(({ id }) => people.includes(id));
  return ok({
    audience: { people: named, groups: [...new Set(groups)].sort() },
    toSelf: members.every(({ person }) => person.id === party.id),
  });
}

export async function releaseReport(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: ReleaseReport,
): Promise<Result<Report>> {
  const { result, limited, note = null } = input;
  const withinMs = durationMs(input.deliver_within);
  const changed = await changeReport(runtime, caller, {
    id,
    permission: "report.manage",
    async command(progress, member, now) {
      const to = await resolveAudience(runtime, member, input.audience);
      return to.ok
        ? release(progress, { by: member.party, result, limited, note, withinMs, ...to.value }, now)
        : to;
    },
  });
  return toReport(runtime, changed);
}
