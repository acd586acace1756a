import type { DefinitionDocument } from "@/lib/contracts/definition";
import { ok, type Result } from "@/lib/contracts/result";
import type { Coverage } from "@/lib/contracts/source";
import { digestOf } from "@/lib/domain/json/digest";
import { computeReport } from "@/lib/domain/measure/compute-report";
import type { Progress } from "@/lib/domain/report/advance";
import { catchUp, type World } from "@/lib/domain/report/catch-up";
import { finish } from "@/lib/domain/report/commands/finish";
import { release, type ReleaseOrder } from "@/lib/domain/report/commands/release";
import { request } from "@/lib/domain/report/commands/request";
import { showReport } from "@/lib/domain/report/views/show-report";
import type { Publication } from "@/lib/domain/source/source";
import type { Cell } from "@/lib/domain/table/row";
import { rowsOf } from "./report-rows";

export const HOUR = 3_600_000;
export const START = Date.parse("2030-03-01T12:00:00Z");
export const MANAGER = { kind: "person", id: "per_manager", name: "Manager" } as const;
export const READER = { kind: "person", id: "per_reader", name: "Reader" } as const;
export const FEED = { kind: "observer", id: "key_feed", name: "feed" } as const;

export interface Data {
  rows?: Cell[][];
  coverage?: Partial<Coverage>;
  observedAt?: number;
}

/** A report in memory, on the real engine. What is published or saved is only heard when it is next touched. */
export function requested(document: DefinitionDocument, datasets: Record<string, Data>) {
  let now = START;
  const files = new Map<string, Cell[][]>();
  const latest = new Map<string, Publication>();
  let unheard: Omit<World, "now"> = { nextDefinition: null, publications: new Map() };

  function publish(name: string, { rows, coverage, observedAt = now }: Data) {
    const last = latest.get(name);
    const version = rows ? digestOf(rows) : (last?.version ?? null);
    if (rows) files.set(digestOf(rows), rows);
    const declared = { status: "complete", seen: null, expected: null, ...coverage } as const;
    const publication = {
      seq: (last?.seq ?? 0) + 1,
      version,
      coverage: declared,
      observedAt,
      at: now++,
      by: FEED,
    };
    latest.set(name, publication);
    return publication;
  }
  for (const [name, data] of Object.entries(datasets)) publish(name, data);

  const definition = {
    name: "takings",
    version: 1,
    digest: digestOf(document),
    savedBy: MANAGER,
    savedAt: START,
  };
  const origin = {
    id: "rep_1",
    account: "shop",
    actor: "bot",
    requestId: "r",
    requestDigest: "",
    trigger: "request",
  } as const;
  let progress = request({ ...origin, requestedBy: MANAGER }, { now, definition, document, latest });

  function current(): Progress {
    const { report, events } = catchUp(progress.report, { ...unheard, now });
    unheard = { nextDefinition: null, publications: new Map() };
    return (progress = { report, events: [...progress.events, ...events] });
  }

  /** Gives the code of the refusal, if there is one. */
  function command(step: (progress: Progress, now: number) => Result<Progress>) {
    const result = step(current(), now);
    if (!result.ok) return result.refusal.code;
    progress = result.value;
    return undefined;
  }

  const shown = () =>
    showReport(current().report, {
      words: { tables: [], measures: [] },
      progress: null,
      result: null,
      latest,
    });
  const digest = () =>
    progress.report.execution.state === "completed" ? progress.report.execution.digest : "";

  const scenario = {
    command,
    shown,
    digest,
    events: () => current().events,
    verdicts: () => Object.fromEntries(shown().obligations.map(({ id, status }) => [id, status])),
    invalidations: () =>
      current().events.flatMap(({ type, data }) =>
        type === "obligation.invalidated" ? `${data.obligation} ${data.cause}` : [],
      ),
    pass: (ms: number) => void (now += ms),
    publish(name: string, data: Data) {
      unheard.publications.set(name, [...(unheard.publications.get(name) ?? []), publish(name, data)]);
    },
    redefine() {
      unheard.nextDefinition ??= { version: 2, at: now++, by: MANAGER };
    },
    async computed() {
      const inputs = progress.report.inputs.map(
        ({ table, read }) => [table, rowsOf(files.get(read.digest ?? "") ?? [], read)] as const,
      );
      const outcome = await computeReport(document, new Map(inputs), progress.report.asOf);
      command((before, at) => ok(finish(before, outcome, at)));
      return scenario;
    },
    release(order: Partial<ReleaseOrder> = {}) {
      const audience = { people: [READER], groups: ["finance"] };
      const usual = {
        by: MANAGER,
        result: digest(),
        limited: false,
        audience,
        toSelf: false,
        note: null,
        withinMs: HOUR,
      };
      return command((before, at) => release(before, { ...usual, ...order }, at));
    },
  };
  return scenario;
}
