import type { Erase, Erasure, ErasureSubject } from "@/lib/contracts/erasure";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { counted } from "@/lib/domain/text/phrases";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { changeAccount } from "../store/change-account";
import { readCard } from "../store/stored-action";
import { eraseBatch } from "./erase-batch";
import { getErasure } from "./get-erasure";
import { planSubject } from "./preview-erasure";
import { openErasure } from "./stored-erasure";

/** One that needs more is left to the sweeper. */
const TURNS_AT_ONCE = 3;

/** A shorter target could be part of any sentence. */
const TELLING_CHARS = 6;

async function repeatsTarget(
  { prisma }: Runtime,
  reason: string,
  subject: ErasureSubject,
  going: { id: string }[],
): Promise<boolean> {
  const actions = await prisma.case.findMany({
    where: { id: { in: going.map(({ id }) => id) }, kind: "action" },
    select: { card: true },
  });
  const targets = subject.kind === "target" ? [subject.id] : actions.map(({ card }) => readCard(card).target);
  return targets.some(
    (target) => target.length >= TELLING_CHARS && reason.toLowerCase().includes(target.toLowerCase()),
  );
}

export async function requestErasure(
  runtime: Runtime,
  member: Member,
  { subject, reason, total }: Erase,
): Promise<Result<Erasure>> {
  const { account: accountId, party: by } = member;
  const { kind, id } = subject;
  const plan = await planSubject(runtime.prisma, accountId, subject);
  if (!plan.ok) return plan;
  const { going, refused } = plan.value;
  const [kept] = refused;
  if (kept && going.length === 0)
    return refuse("conflict", `Nothing was erased. The ${kept.kind} ${kept.id} cannot be: ${kept.reason}`);
  if (await repeatsTarget(runtime, reason, subject, going))
    return invalid({
      path: "reason",
      message: "must not repeat the target, since the reason is kept for good",
    });
  if ((total ?? going.length) !== going.length)
    return refuse(
      "conflict",
      `Nothing was erased. Since the preview, what would go has come to ${counted(going.length, "item")}. Look again.`,
    );

  const asked = { kind, subject: kind === "target" ? null : id, reason, by };
  const opened = await changeAccount(runtime, member, async (writer) =>
    ok(await openErasure(writer, { accountId, expiredBefore: null }, asked, plan.value)),
  );
  if (!opened.ok) return opened;
  for (let turns = 0; turns < TURNS_AT_ONCE; turns++) if (await eraseBatch(runtime, opened.value)) break;
  return getErasure(runtime, member, opened.value.id);
}
