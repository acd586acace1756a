// What each process writes down as it goes, and what the API says at the end. The judge knows nothing else.
import { appendFileSync, openSync } from "node:fs";
import { join } from "node:path";

/** An action's payload. The judge reads it here, and never takes the server's word for it. */
export type Terms = {
  operation: string;
  amount: number;
  cites?: { ref: string; version: number };
  pool?: string;
};

/** `action` is the request id. */
export type Order =
  | { kind: "propose" | "read" | "wait" | "revise" | "revoke" | "reject" | "cancel"; action: string }
  | { kind: "approve"; action: string; binding: string; lastsMs: number }
  | { kind: "start"; action: string; attempt: string; terms: Terms }
  | { kind: "report"; action: string; result: string }
  | { kind: "observe"; action: string; effect: string }
  | { kind: "publish"; ref: string; version: number }
  | { kind: "configure"; denies: boolean }
  | { kind: "halt"; halted: boolean; reason: string }
  | { kind: "probe" };

export interface Reply {
  /** 0 if none came. */
  status: number;
  /** A refusal's code, or why there was no reply: `dropped`, `timed-out` or the socket's error. */
  code?: string;
  id?: string;
  /** The action's status. */
  state?: string;
  revision?: number;
  replayed?: boolean;
  /** Of a config. */
  digest?: string;
}

export const OUTAGES = ["stop-database", "crash-database", "freeze-database"] as const;
export const AGENT_KILLS = ["kill-agent", "kill-agent-before-effect", "kill-agent-after-effect"] as const;
export const FAULT_KINDS = [...OUTAGES, "cut-listen", "kill-server", ...AGENT_KILLS] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  kind: FaultKind;
  /** It certainly held from `from` to `until`, and was over at `back`. */
  from: number;
  until: number;
  back: number;
  server?: number;
}

export type Entry =
  | { type: "sent"; exchange: string; at: number; server: number; order: Order; repeat?: true }
  | { type: "ended"; exchange: string; at: number; reply: Reply }
  | { type: "effect"; action: string; effect: string }
  | { type: "fault"; fault: Fault }
  | { type: "checkpoint"; note: string }
  | { type: "complaint"; text: string };

export interface FinalAction {
  action: string;
  id: string;
  status: string;
  revision: number;
  /** The bindings that were approved, whether or not that still counts. */
  approved: string[];
  revoked: boolean;
  started: boolean;
  report: string | null;
  effects: string[];
}

export interface Closing {
  actions: FinalAction[];
  /** The ids of the unresolved actions on the operator's desk. */
  desk: string[];
  incidents: string[];
  publications: { ref: string; version: number }[];
  configDigests: string[];
  haltReasons: string[];
  log: {
    checkpoint: string;
    /** From each size that was kept to the last. */
    proofs: Record<number, string[]>;
    /** The runs of `obligo verify`. */
    audits: { exitCode: number | null; output: string }[];
  };
}

export type Ledger = (entry: Entry) => void;

/** Milliseconds on the system's monotonic clock, which all processes share. */
export function now(): number {
  return Number(process.hrtime.bigint() / 1000n) / 1000;
}

/** Each line is with the kernel before the caller goes on, so `kill -9` takes none of them. */
export function openLedger(folder: string, writer: string): Ledger {
  const file = openSync(join(folder, `${writer}.jsonl`), "ax");
  return (entry) => appendFileSync(file, `${JSON.stringify(entry)}\n`);
}
