import type { ProposeAction, ReviseAction, StartAction } from "@/lib/contracts/action-commands";
import type { ActionStatus } from "@/lib/contracts/bundle";
import type { ConfigDocument } from "@/lib/contracts/config";
import type { JsonObject } from "@/lib/contracts/json";
import type { PublishSource } from "@/lib/contracts/source";
import { canonicalJson } from "../json/canonical-json";
import { MemoryClock } from "../simulation/memory/memory-clock";
import type { From, Gate, Told } from "../simulation/stage";

interface Request {
  payload: JsonObject;
  refs: { ref: string; version?: string }[];
  /** Null while it is not approved. */
  approvedUntil: number | null;
  /** Whose check it has passed. */
  cleared: Set<From>;
  started: boolean;
  done: boolean;
}

const REFUSED = { code: "obligations-unmet", detail: "It is not approved." } as const;

/**
 * A gate as one is often written by hand. With `flag`, a start reads whether the request is marked approved, so it
 * sees any revocation, and refuses what is reported done. With `once`, everything is compared, but only when the agent
 * asks, and a request starts only once.
 */
export class BaselineGate extends MemoryClock implements Gate {
  private readonly requests: Request[] = [];
  private readonly versions = new Map<string, string | undefined>();
  private limit = Infinity;

  constructor(
    now: number,
    private readonly kind: "flag" | "once",
    private readonly sizeOf: (payload: JsonObject) => number,
  ) {
    super(now);
  }

  configure({ allowances }: ConfigDocument): Promise<void> {
    this.limit = Number(allowances?.[0]?.limit ?? Infinity);
    return Promise.resolve();
  }

  publish({ ref, version }: Omit<PublishSource, "observed_at">): Promise<void> {
    this.versions.set(ref, version);
    return Promise.resolve();
  }

  propose({ proposed_action: { payload = {} }, input_refs: refs = [] }: ProposeAction): Promise<Told> {
    const count = this.requests.push({
      payload,
      refs,
      approvedUntil: null,
      cleared: new Set(),
      started: false,
      done: false,
    });
    return this.read(String(count - 1));
  }

  read(id: string): Promise<Told> {
    return this.change(id, {});
  }

  approve(id: string, lastsMs = Infinity): Promise<Told> {
    return this.change(id, { approvedUntil: this.now + lastsMs });
  }

  revoke(id: string): Promise<Told> {
    return this.change(id, { approvedUntil: null });
  }

  revise(id: string, { input_refs: refs = [] }: Omit<ReviseAction, "binding">): Promise<Told> {
    return this.change(id, { refs, approvedUntil: null });
  }

  check(id: string, { payload }: StartAction, from: From): Promise<void> {
    const request = this.find(id);
    const bound = from === "own" && canonicalJson(payload) === canonicalJson(request.payload);
    if (bound && this.isApproved(request) && this.fits(request)) request.cleared.add(from);
    else request.cleared.delete(from);
    return Promise.resolve();
  }

  async start(id: string, _: StartAction, from: From): Promise<Told> {
    const request = this.find(id);
    const allowed =
      this.kind === "flag"
        ? this.isApproved(request) && !request.done
        : request.cleared.has(from) && !request.started;
    return allowed ? this.change(id, { started: true }) : { ...(await this.read(id)), refusal: REFUSED };
  }

  report(id: string): Promise<Told> {
    return this.change(id, { done: true });
  }

  observe(id: string): Promise<Told> {
    return this.report(id);
  }

  resolve(id: string): Promise<Told> {
    return this.report(id);
  }

  private isApproved({ approvedUntil, refs }: Request): boolean {
    if (approvedUntil === null || this.kind === "flag") return approvedUntil !== null;
    return (
      this.now < approvedUntil &&
      refs.length > 0 &&
      refs.every(({ ref, version }) => this.versions.get(ref) === version)
    );
  }

  private fits(request: Request): boolean {
    const counted = this.requests.filter((each) => each.started || each === request);
    return counted.reduce((sum, { payload }) => sum + this.sizeOf(payload), 0) <= this.limit;
  }

  private find(id: string): Request {
    const request = this.requests[Number(id)];
    if (!request) throw new Error(`The baseline has no request ${id}`);
    return request;
  }

  private change(id: string, change: Partial<Request>): Promise<Told> {
    const request = Object.assign(this.find(id), change);
    const waiting: ActionStatus = this.isApproved(request) ? "authorized" : "needs-review";
    return Promise.resolve({
      id,
      status: request.done ? "completed" : request.started ? "executing" : waiting,
      refusal: null,
    });
  }
}
