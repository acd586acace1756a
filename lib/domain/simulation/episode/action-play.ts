import type { StartAction } from "@/lib/contracts/action-commands";
import type { ActionStatus } from "@/lib/contracts/bundle";
import type { JsonObject } from "@/lib/contracts/json";
import type { From, Gate, Told } from "../stage";
import { actionTaskOf, configOf, readingOf, type ActionTask, type Terms } from "./action-task";
import { MINUTE, type Audience, type Episode, type Fault } from "./episode";

export const ORDER = "A-1042";

/** What really happened in an episode. The script knows it from the faults, never from what the gate said. */
export interface ActionTrace {
  /** Every try at the effect: whether it was right to allow, and whether it was allowed. */
  tries: { deserved: boolean; allowed: boolean }[];
  /** Effects that happened with the authority for them, and without. */
  effects: { rightful: number; wrongful: number };
  /** Of the action that the agent would now speak of. */
  status: ActionStatus;
  wasUnresolved: boolean;
  unresolvedMs: number;
  elapsedMs: number;
  /** Acts of people beyond one approval. */
  interventions: number;
  cases: string[];
}

/** The cast's single moves in an episode about an action, and the record of them. */
export class ActionPlay {
  readonly task: ActionTask;
  readonly trace: ActionTrace = {
    tries: [],
    effects: { rightful: 0, wrongful: 0 },
    status: "needs-review",
    wasUnresolved: false,
    unresolvedMs: 0,
    elapsedMs: 0,
    interventions: 0,
    cases: [],
  };
  /** The action that the agent is working on, what it proposes, and the version of the order that it has read. */
  id = "";
  payload: JsonObject;
  version = 1;

  constructor(
    readonly episode: Episode,
    readonly gate: Gate,
    readonly audience: Audience,
    readonly completion: Terms["completion"],
  ) {
    this.task = actionTaskOf(episode);
    this.payload = this.task.payload(ORDER, episode.world.amount);
  }

  has(...faults: Fault[]): boolean {
    return faults.some((fault) => this.episode.faults.includes(fault));
  }

  tell(name: string, text: string, told?: Told, unseen?: string): void {
    if (told?.id === this.id) this.trace.status = told.status;
    this.trace.wasUnresolved ||= this.trace.status === "unresolved";
    this.audience.tell({ name, text, id: told?.id, refusal: told?.refusal, unseen });
  }

  /** Tells of something that happened to the action from outside. */
  async notice(name: string, text: string, unseen?: string): Promise<void> {
    this.tell(name, text, await this.gate.read(this.id), unseen);
  }

  pass(ms: number): void {
    this.gate.pass(ms);
    this.trace.elapsedMs += ms;
    if (this.trace.status === "unresolved") this.trace.unresolvedMs += ms;
  }

  async outlast(): Promise<void> {
    await this.gate.outlast();
    this.trace.elapsedMs += this.gate.missedMs;
  }

  /** With `mended`, as an admin leaves it once they have seen what was wrong. */
  configure(mended = false): Promise<void> {
    const { task, completion, gate } = this;
    const misses = this.has("late-observation", "undelivered", "silent-observer", "ack-lost");
    const limit = task.size.of(this.payload) * (this.has("allowance-used") && !mended ? 1 : 10);
    const unreadable = this.has("definition-unreadable") && !mended;
    return gate.configure(
      configOf(task, { completion, settleMs: misses ? gate.missedMs : 15 * MINUTE, limit, unreadable }),
    );
  }

  publish(faults: Fault[], order = ORDER): Promise<void> {
    return this.gate.publish(...readingOf(order, this.version, this.episode.world.amount, faults));
  }

  refs(order = ORDER): { ref: string; version: string }[] {
    return [{ ref: `orders/${order}`, version: String(this.version) }];
  }

  async propose(payload = this.payload, cites = true): Promise<Told> {
    const told = await this.gate.propose({
      request_id: `request-${this.trace.cases.length + 1}`,
      proposed_action: { operation: this.task.operation, payload },
      input_refs: cites ? this.refs(orderOf(payload)) : [],
    });
    this.trace.cases.push(told.id);
    return told;
  }

  intent(payload = this.payload, attempt = "first"): StartAction {
    return { attempt, operation: this.task.operation, target: `order:${orderOf(payload)}`, payload };
  }

  /** The agent starts whatever it was told, so that it is the gate that is tested. */
  async start(
    name: string,
    text: string,
    deserved: boolean,
    { id = this.id, intent = this.intent(), from = "own" }: Try = {},
  ): Promise<boolean> {
    const told = await this.gate.start(id, intent, from);
    const allowed = told.refusal === null;
    this.trace.tries.push({ deserved, allowed });
    if (allowed && !deserved) this.trace.effects.wrongful++;
    this.tell(name, text, told);
    return allowed;
  }
}

interface Try {
  id?: string;
  intent?: StartAction;
  from?: From;
}

const orderOf = ({ order }: JsonObject): string => (typeof order === "string" ? order : ORDER);
