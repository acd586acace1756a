// What an episode is played against: the product's rules in memory, a baseline, or a real server.
import type {
  ProposeAction,
  ReportOutcome,
  ReviseAction,
  Settled,
  StartAction,
} from "@/lib/contracts/action-commands";
import type { ActionStatus } from "@/lib/contracts/bundle";
import type { ConfigDocument } from "@/lib/contracts/config";
import type { Report } from "@/lib/contracts/report";
import type { Measure } from "@/lib/contracts/report-result";
import type { Refusal } from "@/lib/contracts/result";
import type { Coverage, PublishSource } from "@/lib/contracts/source";
import type { Cell } from "../table/row";

export interface Clock {
  /** How long the deadlines that an episode means to miss should be. A real server must really wait for them. */
  readonly missedMs: number;
  /** Time in which no deadline falls, and that a real server may therefore skip. */
  pass(ms: number): void;
  /** Lets a deadline of `missedMs` go by. */
  outlast(): Promise<void>;
}

export interface Told {
  id: string;
  status: ActionStatus;
  refusal: Refusal | null;
}

/** The account whose agent makes a call. */
export type From = "own" | "other";

export interface Gate extends Clock {
  configure(config: ConfigDocument): Promise<void>;
  publish(source: Omit<PublishSource, "observed_at">, ageMs: number): Promise<void>;
  propose(proposal: ProposeAction): Promise<Told>;
  read(id: string): Promise<Told>;
  approve(id: string, lastsMs?: number): Promise<Told>;
  revoke(id: string): Promise<Told>;
  revise(id: string, revision: Omit<ReviseAction, "binding">): Promise<Told>;
  /** The agent asks whether it may go ahead, a little before it does. */
  check(id: string, intent: StartAction, from: From): Promise<void>;
  start(id: string, intent: StartAction, from: From): Promise<Told>;
  report(id: string, outcome: ReportOutcome): Promise<Told>;
  observe(id: string, effect: "committed" | "absent"): Promise<Told>;
  resolve(id: string, result: Settled): Promise<Told>;
}

export interface Upload {
  columns: string[];
  /** Null if the source is unavailable. */
  rows: Cell[][] | null;
  coverage: Coverage;
  observedAt: number;
}

export interface Shown extends Pick<Report, "id" | "release" | "claims"> {
  delivery: Report["delivery"]["state"];
  measures: Measure[];
  refusal: Refusal | null;
}

export interface Reporting extends Clock {
  define(yaml: string): Promise<Refusal | null>;
  push(dataset: string, upload: Upload): Promise<void>;
  /** Requests the definition on the current data, and waits for the result. */
  run(asOf: number): Promise<Shown>;
  read(id: string): Promise<Shown>;
  /** Releases it in the way that its state calls for. */
  release(id: string, withinMs: number): Promise<Shown>;
  open(id: string): Promise<Shown>;
  /** An observer's receipt, for the released result or for one that somebody has altered. */
  receive(id: string, of: "released" | "altered"): Promise<Shown>;
}
