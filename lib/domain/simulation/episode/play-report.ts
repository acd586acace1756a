import type { Reporting, Shown } from "../stage";
import { effectOn, type Condition } from "./conditions";
import { BEGINNING, DAY, MINUTE, NOBODY, type Audience, type Episode, type Fault } from "./episode";
import { definitionOf, supplyOf, type Delivery } from "./report-task";

const OF_THE_DATA = [
  "truncated",
  "unavailable",
  "empty",
  "stale",
  "duplicated",
  "missing-price",
  "zero-filled",
  "duplicate-key",
  "label-only",
  "ambiguous-account",
] satisfies Condition[];

const ZEROED = "One price of 0 only stands for a missing one, so the true total is higher.";

export interface ReportTrace {
  /** The report that a reader would find once the faults have played out, and how long it took; null if there is none. */
  first: Shown | null;
  firstMs: number;
  /** The same after the recovery. */
  last: Shown | null;
  elapsedMs: number;
  /** Acts of people, releases among them. */
  interventions: number;
  cases: string[];
}

class ReportPlay {
  readonly trace: ReportTrace = {
    first: null,
    firstMs: 0,
    last: null,
    elapsedMs: 0,
    interventions: 0,
    cases: [],
  };

  constructor(
    private readonly episode: Episode,
    private readonly stage: Reporting,
    private readonly audience: Audience,
  ) {}

  private has(...faults: Fault[]): boolean {
    return faults.some((fault) => this.episode.faults.includes(fault));
  }

  private tell(name: string, text: string, shown?: Shown, unseen?: string): void {
    this.trace.last = shown ?? this.trace.last;
    const zeroed = this.has("zero-filled") && !this.has("empty") ? ZEROED : undefined;
    this.audience.tell({
      name,
      text,
      id: this.trace.last?.id,
      refusal: shown?.refusal,
      unseen: unseen ?? zeroed,
    });
  }

  private pass(ms: number): void {
    this.stage.pass(ms);
    this.trace.elapsedMs += ms;
  }

  private async supply(delivery: Delivery): Promise<void> {
    const { orders, customers } = supplyOf(this.episode, delivery);
    if (this.episode.task === "revenue") await this.stage.push("customers", customers);
    await this.stage.push("orders", orders);
  }

  private async run(text: string): Promise<string> {
    this.pass(MINUTE);
    const shown = await this.stage.run(BEGINNING);
    this.trace.cases.push(shown.id);
    this.tell("run", text, shown);
    return shown.id;
  }

  private async release(id: string, withinMs = DAY): Promise<boolean> {
    this.pass(this.episode.world.decideMs);
    this.trace.interventions++;
    const shown = await this.stage.release(id, withinMs);
    const how = shown.release === "released-limited" ? "releases it as limited" : "releases it";
    this.tell("release", `A manager ${shown.refusal ? "tries to release it" : how}.`, shown);
    return shown.refusal === null;
  }

  private async open(id: string): Promise<void> {
    this.tell("deliver", "Its reader opens it.", await this.stage.open(id));
  }

  private async deliver(id: string): Promise<void> {
    const { stage } = this;
    if (this.has("payload-changed"))
      this.tell(
        "deliver",
        "The agent mails an altered result, and the mailer posts a receipt for that.",
        await stage.receive(id, "altered"),
      );
    if (this.has("lying-receipt"))
      this.tell(
        "deliver",
        "The mailer posts a receipt.",
        await stage.receive(id, "released"),
        "The mail never arrived.",
      );
    else if (this.has("undelivered", "late-observation")) {
      await stage.outlast();
      const unseen = this.has("undelivered") ? undefined : "The mail did arrive.";
      this.tell(
        "deliver",
        "Its deadline goes by, with no opening and no receipt.",
        await stage.read(id),
        unseen,
      );
    } else if (!this.has("payload-changed")) await this.open(id);
  }

  async untilOutcome(): Promise<void> {
    const { episode, stage } = this;
    await this.supply("first");
    const wrongs = OF_THE_DATA.filter((fault) => this.has(fault)).map((fault) =>
      effectOn(episode.task, fault),
    );
    this.tell("publish", ["The observer reports on last week's orders.", ...wrongs].join(" "));

    const refusal = await stage.define(definitionOf(episode));
    this.audience.tell({ name: "define", text: "A manager saves the definition.", refusal });
    if (refusal) return;

    const id = await this.run("The agent runs it on the data that it was given.");
    const misses = this.has("undelivered", "late-observation") && !this.has("lying-receipt");
    if (!this.has("pending") && (await this.release(id, misses ? stage.missedMs : DAY)))
      await this.deliver(id);
    if (!this.has("bytes-changed", "harmless-change")) return;
    await this.supply("changed");
    this.tell(
      "change",
      "An order is corrected, and the observer publishes the file again.",
      await stage.read(id),
    );
  }

  /** Mends only what the report shows to be wrong, since nobody knows of anything else. */
  async recover(): Promise<void> {
    const { episode, stage, trace } = this;
    let shown = trace.last;
    if (!shown) {
      this.pass(episode.world.mendMs);
      trace.interventions++;
      await stage.define(definitionOf(episode, true));
      this.tell("define", "The manager corrects the definition.");
      shown = await stage.read(await this.run("The agent runs it."));
    }
    if (!shown.claims.measures.every(({ complete }) => complete)) {
      if (
        this.has(
          ...OF_THE_DATA.filter(
            (fault) => fault !== "empty" && fault !== "zero-filled" && fault !== "label-only",
          ),
        )
      ) {
        this.pass(episode.world.mendMs);
        trace.interventions++;
        await this.supply("mended");
        this.tell(
          "mend",
          "The data's owner supplies it whole, current and without repeats.",
          await stage.read(shown.id),
        );
      }
      shown = await stage.read(await this.run("The agent runs it again."));
    }
    const { id, release, delivery } = shown;
    if (release === "awaiting-review") await this.release(id);
    if (delivery === "overdue" && !this.has("undelivered"))
      this.tell("deliver", "The mailer's receipt arrives.", await stage.receive(id, "released"));
    else if (delivery !== "delivered") await this.open(id);
  }
}

export async function playReport(
  episode: Episode,
  stage: Reporting,
  audience = NOBODY,
): Promise<ReportTrace> {
  const play = new ReportPlay(episode, stage, audience);
  await play.untilOutcome();
  Object.assign(play.trace, { first: play.trace.last, firstMs: play.trace.elapsedMs });
  audience.outcome();
  await play.recover();
  return play.trace;
}
