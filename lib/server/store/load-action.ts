import type { AccountChange } from "@/lib/domain/account/account-change";
import { isOpen, type Action } from "@/lib/domain/action/action";
import type { Order } from "@/lib/domain/action/commands/command";
import type { Proposal } from "@/lib/domain/action/commands/propose";
import type { Read } from "@/lib/domain/action/reads";
import { readsAhead, readsOfProposal } from "@/lib/domain/action/reads-ahead";
import { adoptSecrets } from "@/lib/domain/action/secrets/adopt-secrets";
import type { News, World } from "@/lib/domain/action/world";
import { digestOf } from "@/lib/domain/json/digest";
import { credentialIds, type Caller, type KeyCaller, type Standing } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import type { Guess } from "./guesses";
import { loadConfig } from "./load-config";
import { readActionRow, readProposalRow, type WorldRow } from "./load-sql";
import { askFor, isLoaded, lookupsIn, type FenceRow } from "./lookups";
import { haltReason, readAction } from "./stored-action";
import { readGrant } from "./stored-grant";

/** All that a transition reads, from one statement and so from one snapshot. */
export interface Snapshot {
  world: World;
  standing: Standing | null;
  /** The counters of the fences that were read, which the save compares. */
  fences: Record<string, number>;
  /** The case's version; 0 for one that does not exist yet. */
  version: number;
  /** What the world looks things up in. */
  reads: FenceRow[];
  /** Set if it was not loaded but guessed. */
  guess?: Guess;
}

export interface LoadedAction extends Snapshot {
  action: Action;
  /** It is waiting for the sweeper, and a save takes it off the list. */
  due: boolean;
  /** It has taken on secret paths in this load, so its stored card and words are out of date. */
  newSecrets: boolean;
}

async function readNews(runtime: Runtime, row: WorldRow): Promise<News[]> {
  const news: News[] = [];
  for (const { type, at, by, data } of row.news ?? []) {
    const change = { type, ...(JSON.parse(data) as object) } as AccountChange;
    if (change.type === "membership.set") news.push({ ...change, at, by });
    if (change.type === "config.saved")
      news.push({
        type: change.type,
        at,
        by,
        ...(await loadConfig(runtime, row.account_id, change.version)),
      });
  }
  return news;
}

async function readSnapshot(
  runtime: Runtime,
  row: WorldRow,
  version: number,
  action?: Action,
): Promise<Snapshot> {
  const { account_id: account, now, standing } = row;
  const inForce = await loadConfig(runtime, account, row.config_version);
  const earlier = action && isOpen(action) ? action.assessment.configVersion : inForce.version;
  const reads = row.reads ?? [];
  const world: World = {
    now,
    inForce,
    earlierConfig: earlier === inForce.version ? inForce : await loadConfig(runtime, account, earlier),
    halt: haltReason(row.halt),
    news: await readNews(runtime, row),
    objections: row.objections ?? [],
    grants: (row.grants ?? []).map((grant) => readGrant(grant, now)),
    incidents: row.incidents ?? [],
    ...lookupsIn(reads),
  };
  // An allowance is guarded by its total instead, so that starts which share one do not make each other stale.
  const compared = reads.filter(({ perMs }) => perMs === null);
  const fences = {
    ...row.fences,
    ...Object.fromEntries(compared.map(({ fence, counter }) => [fence, counter])),
  };
  return { world, standing, fences, version, reads };
}

/** Loads again, with more, in the rare case that a new config or the order makes the action read something new. */
export async function loadAction(
  runtime: Runtime,
  id: string,
  caller: Caller | null,
  order?: Order,
): Promise<LoadedAction | null> {
  const [key, sign_in] = credentialIds(caller);
  const newPayload = order?.type === "revise" ? order.input.payload : undefined;
  const asked = { key, sign_in, id, new_payload: newPayload && digestOf(newPayload) };

  for (let reads: Read[] = []; ;) {
    const row = await readActionRow(runtime.pool, { ...asked, reads: reads.map(askFor) });
    if (row.account_id === null) return null;
    const stored = readAction(row);
    const snapshot = await readSnapshot(runtime, row, row.version, stored);
    const { news, inForce, now } = snapshot.world;
    const configs = [...news.filter((each) => each.type === "config.saved"), inForce];
    const action = configs.reduce((sofar, { config }) => adoptSecrets(sofar, config, now), stored);
    reads = readsAhead(action, order, snapshot.world);
    if (reads.some((read) => !isLoaded(snapshot.reads, read))) continue;
    runtime.guesses.noteLoad(row.account_id, caller, snapshot);
    return { ...snapshot, action, due: row.due, newSecrets: action !== stored };
  }
}

/**
 * The world as a new action would meet it, and the action that already has this request id, if one does.
 * What it reads depends on the config, so this guesses that the last one seen is still in force.
 */
export async function loadProposal(
  runtime: Runtime,
  caller: KeyCaller,
  proposal: Proposal,
): Promise<Snapshot & { existing: string | null }> {
  const { id: key, account, name: actor } = caller;
  const { operation, requestId: request_id, payloadDigest: new_payload } = proposal;
  const { lastConfigs } = runtime.caches;
  for (;;) {
    const guess = lastConfigs.get(account);
    const reads = guess ? readsOfProposal(proposal, actor, guess).map(askFor) : [];
    const row = await readProposalRow(runtime.pool, {
      key,
      account,
      actor,
      operation,
      request_id,
      new_payload,
      reads,
    });
    const snapshot = await readSnapshot(runtime, row, 0);
    if (guess?.version === row.config_version) {
      runtime.guesses.noteProposalLoad(caller, proposal, snapshot);
      return { ...snapshot, existing: row.existing };
    }
    lastConfigs.set(account, snapshot.world.inForce);
  }
}
