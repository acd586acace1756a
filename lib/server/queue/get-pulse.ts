import { LIMITS } from "@/lib/contracts/limits";
import type { Pulse } from "@/lib/contracts/queue";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { deskPulse } from "../desk/desk-pulse";
import type { Runtime } from "../runtime/runtime";
import { ACCOUNT_FENCE } from "../store/fences";
import { sharedRead } from "../store/shared-read";
import { readHalt } from "../store/stored-action";

/** Several, not the latest alone: a save with an earlier time can commit after one with a later time. */
const LATEST = 32;

interface PulseRow {
  token: string;
  now: Date;
  halt: string | null;
  viewers: Pulse["viewers"] | null;
}

/** No counter is kept for this, since every save would then queue on one row. */
const readPulse = sharedRead(async ({ prisma }: Runtime, account): Promise<PulseRow> => {
  const [row] = await prisma.$queryRaw<[PulseRow]>`
    SELECT now(), a.halt,
      md5(concat_ws(' ',
        ${deskPulse(account)},
        (SELECT counter || ' ' || fan_out FROM fences WHERE account_id = a.id AND name = ${ACCOUNT_FENCE}),
        EXISTS (SELECT FROM cases WHERE account_id = a.id AND due_at <= now()),
        (SELECT max(published_at) FROM sources WHERE account_id = a.id),
        (SELECT count(*) || ' ' || max(raised_at) FROM incidents WHERE account_id = a.id AND closed_at IS NULL),
        (SELECT id || status FROM cohorts WHERE account_id = a.id ORDER BY created_at DESC, id DESC LIMIT 1),
        (SELECT count(*) FROM collections c JOIN trace_imports i ON i.collection_id = c.id WHERE c.account_id = a.id),
        (SELECT string_agg(id::text, ' ') FROM (
          SELECT id FROM run_answers WHERE account_id = a.id ORDER BY id DESC LIMIT ${LATEST}) latest),
        (SELECT string_agg(id || version, ' ') FROM (
          SELECT id, version FROM cases WHERE account_id = a.id ORDER BY updated_at DESC, id DESC LIMIT ${LATEST}
        ) latest))) AS token,
      (SELECT json_agg(json_build_object(
         'action_id', v.case_id, 'person', json_build_object('kind', 'person', 'id', p.id, 'name', p.name)) ORDER BY p.id)
       FROM presences v JOIN people p ON p.id = v.person_id
       WHERE v.account_id = a.id AND v.case_id IS NOT NULL
         AND v.seen_at > now() - ${LIMITS.presenceMs}::int * interval '1 millisecond') AS viewers
    FROM accounts a WHERE a.id = ${account}`;
  return row;
});

export async function getPulse(runtime: Runtime, { account, party }: Member): Promise<Result<Pulse>> {
  const { token, now, halt, viewers } = await readPulse(runtime, account);
  const colleagues = (viewers ?? []).filter(({ person }) => person.id !== party.id);
  return ok({ token, now: now.toISOString(), halt: readHalt(halt), viewers: colleagues });
}
