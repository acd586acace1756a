import type {
  ProposeAction,
  ReportOutcome,
  ReviseAction,
  Settled,
  StartAction,
} from "@/lib/contracts/action-commands";
import type { ConfigDocument } from "@/lib/contracts/config";
import { ok } from "@/lib/contracts/result";
import type { PublishSource } from "@/lib/contracts/source";
import type { Commander, Order } from "../../action/commands/command";
import { readProposal } from "../../action/commands/propose";
import { passkeyRule, requirementsOf, tally } from "../../action/quorum";
import type { VersionedConfig } from "../../action/world";
import { compileConfig, type Config } from "../../config/compile-config";
import { keyOf } from "../../json/digest";
import type { Instant } from "../../obligation/obligation";
import { showTime } from "../../obligation/show-obligation";
import { publish } from "../../source/publish";
import type { From, Gate, Told } from "../stage";
import { AGENT, confirmationBy, OBSERVER, OPERATOR, reviewer } from "./cast";
import { MemoryActions, type Backdrop } from "./memory-actions";
import { MemoryClock } from "./memory-clock";

const compiled = new WeakMap<ConfigDocument, Config>();

function compile(document: ConfigDocument): Config {
  const known = compiled.get(document);
  if (known) return known;
  const result = compileConfig(document);
  if ("faults" in result)
    throw new Error(`A simulation's config is not valid: ${result.faults[0]?.message ?? ""}`);
  compiled.set(document, result.config);
  return result.config;
}

const NO_CONFIG: ConfigDocument = {};
const NOT_FOUND = { code: "not-found", detail: "There is no such action in that account." } as const;

/** The gate, with the product's rules and no database. */
export class MemoryGate extends MemoryClock implements Gate {
  readonly actions: MemoryActions;

  constructor(
    now: Instant,
    inForce: VersionedConfig = { version: 0, config: compile(NO_CONFIG) },
    backdrop?: Backdrop,
  ) {
    super(now);
    this.actions = new MemoryActions(this, inForce, backdrop);
  }

  configure(config: ConfigDocument): Promise<void> {
    this.actions.configure(compile(config));
    return Promise.resolve();
  }

  publish(source: Omit<PublishSource, "observed_at">, ageMs: number): Promise<void> {
    const key = keyOf(source.ref);
    const { publications, versions } = this.actions.source(key);
    const published = {
      latest: publications.at(-1),
      known: versions.find(({ version }) => version === source.version),
    };
    const next = publish({ ...source, observed_at: showTime(this.now - ageMs) }, published, {
      at: this.now,
      by: OBSERVER,
    });
    if (!next.ok) throw new Error(`A simulation's publication was refused: ${next.refusal.detail}`);
    this.actions.publish(key, next.value, source.facts ?? null);
    return Promise.resolve();
  }

  propose(proposal: ProposeAction): Promise<Told> {
    const { id, status } = this.actions.propose(readProposal(proposal));
    return Promise.resolve({ id, status, refusal: null });
  }

  read(id: string): Promise<Told> {
    return Promise.resolve({ id, status: this.actions.change(id).action.status, refusal: null });
  }

  /** By as many reviewers, of such groups, as it needs. */
  async approve(id: string, lastsMs?: number): Promise<Told> {
    const { action } = this.actions.change(id);
    const requirements = requirementsOf(action);
    const groups = requirements.flatMap(({ group }) => group ?? []);
    const input = {
      decision: "approve",
      binding: action.binding,
      expires_in: lastsMs === undefined ? undefined : `${lastsMs}ms`,
    } as const;
    const { given, required } = tally(requirements);
    for (let number = 1; ; number++) {
      const party = reviewer(number);
      const confirmation = passkeyRule(action) === undefined ? undefined : ok(confirmationBy(party, action));
      const told = await this.give(id, { type: "decide", input }, party, { groups, confirmation });
      if (told.refusal || number >= required - given) return told;
    }
  }

  revoke(id: string): Promise<Told> {
    return this.give(id, { type: "revoke", input: { reason: "Second thoughts." } }, reviewer(1));
  }

  revise(id: string, revision: Omit<ReviseAction, "binding">): Promise<Told> {
    const { binding } = this.actions.change(id).action;
    return this.give(id, { type: "revise", input: { ...revision, binding } }, AGENT);
  }

  /** Asking gives no authority here: only the start decides. */
  check(): Promise<void> {
    return Promise.resolve();
  }

  async start(id: string, input: StartAction, from: From): Promise<Told> {
    if (from === "other") return { ...(await this.read(id)), refusal: NOT_FOUND };
    return this.give(id, { type: "start", input }, AGENT);
  }

  report(id: string, input: ReportOutcome): Promise<Told> {
    return this.give(id, { type: "report", input }, AGENT);
  }

  observe(id: string, effect: "committed" | "absent"): Promise<Told> {
    const { operation, assessment, eventCount } = this.actions.change(id).action;
    const observation = `obs_simulated${eventCount}`;
    const seen = {
      observation,
      event_id: observation,
      effect,
      operation,
      target: assessment.target,
      external: false,
    };
    return this.give(
      id,
      { type: "observe", input: { ...seen, action_id: id, provider_ref: "simulated" } },
      OBSERVER,
    );
  }

  resolve(id: string, result: Settled): Promise<Told> {
    return this.give(
      id,
      { type: "resolve", input: { result, system: "The provider", evidence: "Its own records." } },
      OPERATOR,
    );
  }

  private give(
    id: string,
    order: Order,
    party: Commander["party"],
    standing?: Omit<Commander, "party">,
  ): Promise<Told> {
    const { action, refusal } = this.actions.change(id, { ...order, by: { party, groups: [], ...standing } });
    return Promise.resolve({ id, status: action.status, refusal });
  }
}
