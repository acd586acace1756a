import type { ReportResult } from "@/lib/contracts/report-result";
import { ok, type Refusal, type Result } from "@/lib/contracts/result";
import type { Coverage } from "@/lib/contracts/source";
import { readDefinition } from "../../definition/read-definition";
import { digestOfText } from "../../json/digest";
import { computeReport } from "../../measure/compute-report";
import { inputOfRows } from "../../measure/input-of-rows";
import type { Progress } from "../../report/advance";
import { catchUp, type World } from "../../report/catch-up";
import { open, receive } from "../../report/commands/deliver";
import { finish } from "../../report/commands/finish";
import { release } from "../../report/commands/release";
import { request, type Present } from "../../report/commands/request";
import { claimsOf } from "../../report/declare-obligations";
import { deliveryStateOf, type Report } from "../../report/report";
import type { Publication } from "../../source/source";
import type { Cell } from "../../table/row";
import type { Reporting, Shown, Upload } from "../stage";
import { AGENT, MANAGER, OBSERVER, READER } from "./cast";
import { MemoryClock } from "./memory-clock";

/** Episodes share a few definitions, and reading one takes longer than running it. */
const definitions = new Map<string, ReturnType<typeof readDefinition>>();

/** Reports, with the product's rules and engine, and no database or files. */
export class MemoryReporting extends MemoryClock implements Reporting {
  private readonly entries = new Map<string, Progress & { result?: ReportResult }>();
  private readonly published = new Map<string, Publication[]>();
  private readonly files = new Map<string, Cell[][]>();
  private defined: Pick<Present, "definition" | "document"> | undefined;
  /** Set when the definition changes under the reports so far. */
  nextDefinition: World["nextDefinition"] = null;

  /** Takes in a report that has caught up. */
  adopt(report: Report): void {
    this.entries.set(report.id, { report, events: [] });
    for (const { dataset, source } of report.inputs) this.published.set(dataset, source ? [source] : []);
  }

  define(text: string): Promise<Refusal | null> {
    const read = definitions.get(text) ?? readDefinition({ text, format: "yaml" });
    definitions.set(text, read);
    if (!read.ok) return Promise.resolve(read.refusal);
    const { document, digest } = read.value;
    this.defined = {
      document,
      definition: { name: "simulated", version: 1, digest, savedBy: MANAGER, savedAt: this.now },
    };
    return Promise.resolve(null);
  }

  push(dataset: string, { rows, coverage, observedAt }: Upload): Promise<void> {
    const digest = rows && digestOfText(JSON.stringify(rows));
    if (rows && digest) this.files.set(digest, rows);
    this.publish(dataset, digest, coverage, observedAt);
    return Promise.resolve();
  }

  /** Without a digest, the current file stands. */
  publish(dataset: string, digest: string | null, coverage: Coverage, observedAt = this.now): void {
    // No two share a moment, so that a report hears of them in the order in which they came.
    this.pass(1);
    const all = this.published.get(dataset) ?? [];
    const { seq = 0, version = null } = all.at(-1) ?? {};
    this.published.set(dataset, [
      ...all,
      { seq: seq + 1, version: digest ?? version, coverage, observedAt, at: this.now, by: OBSERVER },
    ]);
  }

  async run(asOf: number): Promise<Shown> {
    if (!this.defined) throw new Error("The simulation has no definition to run");
    const id = `rep_simulated${this.entries.size + 1}`;
    const origin = {
      id,
      account: "simulation",
      actor: AGENT.name,
      requestId: id,
      requestDigest: "",
      requestedBy: AGENT,
    };
    const latest = new Map(
      [...this.published].flatMap(([name, all]) => all.slice(-1).map((last) => [name, last] as const)),
    );
    const requested = request(
      { ...origin, trigger: "request" },
      { ...this.defined, latest, now: this.now },
      asOf,
    );

    const inputs = requested.report.inputs.map(
      ({ table, read }) => [table, inputOfRows(this.files.get(read.digest ?? "") ?? [], read)] as const,
    );
    const outcome = await computeReport(this.defined.document, new Map(inputs), asOf);
    this.entries.set(id, {
      ...finish(requested, outcome, this.now),
      result: outcome.ok ? outcome.value : undefined,
    });
    return this.read(id);
  }

  read(id: string): Promise<Shown> {
    return this.give(id, ok);
  }

  release(id: string, withinMs: number): Promise<Shown> {
    const terms = {
      by: MANAGER,
      audience: { people: [READER], groups: [] },
      toSelf: false,
      note: null,
      withinMs,
    };
    return this.give(id, (progress) => {
      const { status, execution } = progress.report;
      const result = execution.state === "completed" ? execution.digest : "";
      return release(progress, { ...terms, result, limited: status === "blocked" }, this.now);
    });
  }

  /** By somebody in its audience, whoever that is. */
  open(id: string): Promise<Shown> {
    return this.give(id, (progress) => {
      const { people = [], groups = [] } = progress.report.release?.audience ?? {};
      const { by, toSelf } = progress.report.release ?? {};
      const named = people.find((person) => toSelf === true || person.id !== by?.id);
      return ok(open(progress, { ...(named ?? READER), id: named?.id ?? READER.id }, groups, this.now));
    });
  }

  receive(id: string, of: "released" | "altered"): Promise<Shown> {
    return this.give(id, (progress) => {
      const result = of === "released" ? (progress.report.release?.result ?? "") : digestOfText("altered");
      return receive(
        progress,
        { by: OBSERVER, result, recipient: READER.id, person: { ...READER, groups: [] } },
        this.now,
      );
    });
  }

  /** Brings a report up to date. */
  current(id: string): Progress {
    const entry = this.entries.get(id);
    if (!entry) throw new Error(`The simulation has no report ${id}`);
    const unseen = entry.report.inputs.map(({ dataset, source }) => {
      return [
        dataset,
        (this.published.get(dataset) ?? []).filter(({ seq }) => seq > (source?.seq ?? 0)),
      ] as const;
    });
    const { report, events } = catchUp(entry.report, {
      now: this.now,
      nextDefinition: this.nextDefinition,
      publications: new Map(unseen),
    });
    return Object.assign(entry, { report, events: [...entry.events, ...events] });
  }

  private give(id: string, command: (progress: Progress) => Result<Progress>): Promise<Shown> {
    const before = this.current(id);
    const outcome = command(before);
    const { report } = Object.assign(before, outcome.ok && outcome.value);
    return Promise.resolve({
      id,
      release: report.status,
      delivery: deliveryStateOf(report),
      claims: claimsOf(report),
      measures: this.entries.get(id)?.result?.measures ?? [],
      refusal: outcome.ok ? null : outcome.refusal,
    });
  }
}
