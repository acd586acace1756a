// A process that has just saved an action can guess what its next load would find, and go straight to the save.
// A guess is only a load from a little longer ago: the save compares its version and fences as it does any load's,
// and also the time and the caller's standing. Nobody is answered from a guess that was not saved.
import { LRUCache } from "lru-cache";
import { isOpen, type Action, type Content } from "@/lib/domain/action/action";
import type { Proposal } from "@/lib/domain/action/commands/propose";
import { readsOfProposal } from "@/lib/domain/action/reads-ahead";
import type { World } from "@/lib/domain/action/world";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { credentialIds, type Caller, type KeyCaller, type Standing } from "../access/caller";
import { DatabaseClock } from "./database-clock";
import { ACCOUNT_FENCE, fenceOf, payloadFence } from "./fences";
import type { LoadedAction, Snapshot } from "./load-action";
import { lookupsIn, type FenceRow } from "./lookups";

/** The database's `guess`: what a load would have read afresh, and no fence guards. */
export interface Guess {
  key: string | null;
  sign_in: string | null;
  standing: Standing;
  now: number;
}

/** A larger action is always loaded, which bounds the memory that guessing takes. */
const MAX_CHARS = 16_000;
const RECENT = { max: 1000, ttl: 60_000 };

const standingKey = (account: string, caller: Caller): string => `${account} ${credentialIds(caller).join()}`;
const proposerKey = ({ id }: KeyCaller, { operation }: Proposal): string => `${id} ${operation}`;

/** Grants, allowances, twins and incidents can change under no fence that a save compares. */
function isAllFenced({ world, reads }: Snapshot): boolean {
  const others = world.grants.length + world.incidents.length;
  return others === 0 && reads.every(({ fence }) => fence.startsWith("source:"));
}

/** Nothing that it read has ever been written, as when an agent cites only what no observer publishes. */
function isBlank(snapshot: Snapshot): boolean {
  const written = Object.entries(snapshot.fences).filter(([, counter]) => counter > 0);
  return isAllFenced(snapshot) && written.every(([name]) => name === ACCOUNT_FENCE);
}

/** A load gives members in the order in which they are stored, which replies show and rules can see. */
const asStored = (content: Content): Content => JSON.parse(canonicalJson(content)) as Content;

export class Guesses {
  readonly clock = new DatabaseClock();
  readonly #standings = new LRUCache<string, Standing>(RECENT);
  readonly #actions = new LRUCache<string, LoadedAction>(RECENT);
  /** The last load for a key's proposals of an operation, if it was blank. */
  readonly #blanks = new LRUCache<string, Snapshot>(RECENT);

  noteLoad(account: string, caller: Caller | null, { world, standing }: Snapshot): void {
    this.clock.hear(world.now);
    if (caller) this.#standings.set(standingKey(account, caller), standing ?? undefined);
  }

  noteProposalLoad(caller: KeyCaller, proposal: Proposal, snapshot: Snapshot): void {
    this.noteLoad(caller.account, caller, snapshot);
    this.#blanks.set(proposerKey(caller, proposal), isBlank(snapshot) ? snapshot : undefined);
  }

  /** `action` was saved on top of `snapshot`, and with it perhaps something that the snapshot's world lacks. */
  noteSave(snapshot: Snapshot & { action?: Action }, action: Action, changedWorld: boolean): void {
    const open = isOpen(action);
    const reads = open ? snapshot.reads : [];
    const goesOn = open ? isAllFenced(snapshot) && !changedWorld : action.status === "executing";
    if (!goesOn || JSON.stringify([action.content, reads]).length > MAX_CHARS) {
      this.#actions.delete(action.id);
      return;
    }
    const { world, fences, version } = snapshot;
    const isRevised = action.content !== snapshot.action?.content;
    const heard: World = { ...world, news: [], earlierConfig: world.inForce };
    this.#actions.set(action.id, {
      action: isRevised ? { ...action, content: asStored(action.content) } : action,
      version: version + 1,
      due: false,
      newSecrets: false,
      standing: null,
      reads,
      world: open ? heard : { ...heard, objections: [], grants: [], incidents: [], ...lookupsIn([]) },
      fences: open ? fences : { [ACCOUNT_FENCE]: fences[ACCOUNT_FENCE] ?? 0 },
    });
  }

  /** The time is the likeliest thing to stay wrong, and the load that follows puts the rest right. */
  noteMiss(actionId: string): void {
    this.clock.forget();
    this.#actions.delete(actionId);
  }

  action(id: string, caller: Caller): LoadedAction | undefined {
    const last = this.#actions.get(id);
    return last && this.#forNow(last, last.action.account, caller);
  }

  /** That this proposal, like the caller's last, reads only what has never been written. */
  proposal(caller: KeyCaller, proposal: Proposal): Snapshot | undefined {
    const last = this.#blanks.get(proposerKey(caller, proposal));
    if (!last) return undefined;
    const wanted = readsOfProposal(proposal, caller.name, last.world.inForce);
    if (wanted.some(({ kind }) => kind !== "source")) return undefined;

    const reads = wanted.map((read): FenceRow => ({
      fence: fenceOf(read),
      counter: 0,
      version: null,
      perMs: null,
      value: null,
    }));
    const fences = {
      [ACCOUNT_FENCE]: last.fences[ACCOUNT_FENCE] ?? 0,
      [payloadFence(proposal.payloadDigest)]: 0,
    };
    for (const { fence } of reads) fences[fence] = 0;
    const world = { ...last.world, ...lookupsIn(reads) };
    return this.#forNow({ ...last, world, reads, fences }, caller.account, caller);
  }

  #forNow<Loaded extends Snapshot>(last: Loaded, account: string, caller: Caller): Loaded | undefined {
    const now = this.clock.now();
    const standing = this.#standings.get(standingKey(account, caller));
    if (now === undefined || !standing) return undefined;
    const [key, sign_in] = credentialIds(caller);
    return { ...last, world: { ...last.world, now }, standing, guess: { key, sign_in, standing, now } };
  }
}
