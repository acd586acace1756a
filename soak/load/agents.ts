import { fork, type ChildProcess } from "node:child_process";
import type { AGENT_KILLS } from "../ledger";
import type { PlannedAction } from "../plan";
import { waitUntil } from "../wait-until";
import type { AgentSettings, EffectWanted, FromAgent, ToAgent } from "./agent-process";
import type { Job } from "./stories";

const PROCESSES = 4;
export const SOURCES = ["prices/0", "prices/1", "prices/2", "prices/3"] as const;

type Kill = (typeof AGENT_KILLS)[number];

export interface AgentOptions extends Omit<AgentSettings, "name"> {
  /** The bundled `agent-process`. */
  program: string;
  plan: Iterator<PlannedAction, never>;
  /** How many stories each process plays at once. */
  stories: number;
  makeEffect: (wanted: EffectWanted) => void;
  onFailure: (error: Error) => void;
}

interface Agent {
  child: ChildProcess;
  jobs: Map<number, Job>;
  doom?: Kill;
}

/** The agents' processes, each kept busy with stories. One that is killed leaves its own to a successor. */
export class Agents {
  /** How many stories have ended. */
  done = 0;
  readonly #agents: Agent[];
  readonly #versions = new Map<string, number>();
  #born = 0;
  #handingOut = true;

  constructor(private readonly options: AgentOptions) {
    this.#agents = Array.from({ length: PROCESSES }, () => ({ child: this.#spawn(), jobs: new Map() }));
    for (const agent of this.#agents) this.#listen(agent);
  }

  begin(): void {
    for (const agent of this.#agents) while (agent.jobs.size < this.options.stories) this.#handOut(agent);
  }

  published(ref: string, version: number): void {
    this.#versions.set(ref, version);
    for (const agent of this.#agents) this.#tell(agent, { type: "published", ref, version });
  }

  /** Now, or when it next calls the provider. */
  async kill(lot: number, when: Kill): Promise<void> {
    const agent = this.#agents[lot % PROCESSES];
    if (!agent) return;
    const { child } = agent;
    agent.doom = when;
    if (when === "kill-agent") child.kill("SIGKILL");
    await waitUntil("an agent is killed", () => agent.child !== child);
  }

  async finish(): Promise<void> {
    this.#handingOut = false;
    await waitUntil("the last stories end", () => this.#agents.every(({ jobs }) => jobs.size === 0));
  }

  stop(): void {
    for (const { child } of this.#agents) child.removeAllListeners("close").kill("SIGKILL");
  }

  #spawn(): ChildProcess {
    const { program, folder, access } = this.options;
    const settings: AgentSettings = { folder, access, name: `agent-${++this.#born}` };
    return fork(program, {
      execArgv: [],
      env: { NODE_ENV: "production", SOAK_AGENT: JSON.stringify(settings) },
    });
  }

  #listen(agent: Agent): void {
    agent.child.on("message", (message: FromAgent) => this.#hear(agent, message));
    agent.child.on("close", () => {
      if (!agent.child.killed) return this.options.onFailure(new Error("An agent's process failed."));
      Object.assign(agent, { child: this.#spawn(), doom: undefined });
      this.#listen(agent);
      for (const [ref, version] of this.#versions) this.#tell(agent, { type: "published", ref, version });
      for (const job of agent.jobs.values()) this.#tell(agent, { type: "job", job });
    });
  }

  #hear(agent: Agent, message: FromAgent): void {
    if (message.type === "done") {
      this.done++;
      agent.jobs.delete(message.serial);
      if (this.#handingOut) this.#handOut(agent);
      return;
    }
    if (agent.doom !== "kill-agent-before-effect") this.options.makeEffect(message.wanted);
    if (agent.doom) agent.child.kill("SIGKILL");
    else this.#tell(agent, { type: "acted", call: message.call });
  }

  #handOut(agent: Agent): void {
    const planned = this.options.plan.next().value;
    const ref = SOURCES[planned.serial % SOURCES.length] ?? SOURCES[0];
    const job = { ...planned, cites: { ref, version: this.#versions.get(ref) ?? 1 } };
    agent.jobs.set(job.serial, job);
    this.#tell(agent, { type: "job", job });
  }

  /** What a dying agent misses, its successor is told. */
  #tell({ child }: Agent, message: ToAgent): void {
    child.send(message, () => undefined);
  }
}
