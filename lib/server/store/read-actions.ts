import { setImmediate as yieldToRequests } from "node:timers/promises";
import { LIMITS } from "@/lib/contracts/limits";
import type { Action } from "@/lib/domain/action/action";
import { adoptSecrets } from "@/lib/domain/action/secrets/adopt-secrets";
import type { Runtime } from "../runtime/runtime";
import { loadConfig } from "./load-config";
import { readAction, type StateRow } from "./stored-action";

/**
 * The actions with these ids, in order, as they were last saved but with any new secret paths. It stops
 * early, after at least one, once their content passes the size of a page.
 */
export async function readActions(runtime: Runtime, ids: string[]): Promise<Action[]> {
  const rows = await runtime.prisma.$queryRaw<(StateRow & { config_version: number })[]>`
    SELECT schema_version, state, content, config_version FROM (
      SELECT wanted.n, s.schema_version, s.state, k.body AS content, a.config_version,
        sum(octet_length(k.body) + octet_length(s.state))
          OVER (ORDER BY wanted.n ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before
      FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, n)
      JOIN cases c ON c.id = wanted.id
      JOIN accounts a ON a.id = c.account_id
      JOIN case_states s ON s.case_id = wanted.id
      JOIN contents k ON k.case_id = s.case_id AND k.seq = s.revision_seq AND k.part = 'revision'
    ) sized
    WHERE coalesce(bytes_before, 0) < ${LIMITS.pageBytes}
    ORDER BY n`;
  const actions: Action[] = [];
  for (const row of rows) {
    const stored = readAction(row);
    const { config } = await loadConfig(runtime, stored.account, row.config_version);
    actions.push(adoptSecrets(stored, config, stored.asOf));
  }
  return actions;
}

/** A few in memory at a time, with a pause after each, so that agents are not kept waiting. */
export async function* eachAction(runtime: Runtime, ids: string[]): AsyncGenerator<Action> {
  for (let unread = ids; unread.length > 0;) {
    const actions = await readActions(runtime, unread.slice(0, LIMITS.pageSize));
    // An erased one is passed over, so there may be fewer than were come to.
    unread = unread.slice(unread.indexOf(actions.at(-1)?.id ?? "") + 1 || LIMITS.pageSize);
    for (const action of actions) yield await yieldToRequests(action);
  }
}
