/**
 * The gate's contract for one action, written afresh and sharing no code with the domain. Where the domain
 * replays news when it is next read, this takes each change as it comes, and time a minute at a time.
 */
export class GateModel {
  static readonly TOTALS: Record<string, number> = { 7: 300, 8: 200, 9: 300 };

  minute = 0;
  source: { version: string; coverage: string; minute: number } | undefined;
  everPublished = new Set<string>();
  cited: string | undefined;
  overtaken = false;
  amount = 150;
  approvals = new Map<string, number>();
  verdict: { status: string; until: number; count: number } | undefined;
  waived: string | undefined;
  quorum = 1;
  revoked = false;
  granted = false;
  halted = false;
  used = 0;
  twinRunning = false;
  started = false;

  get open() {
    return !this.started && this.minute < 240;
  }

  get sourceStatus() {
    const { source, cited } = this;
    if (!source || !cited) return "unknown";
    if (source.version !== cited) return this.everPublished.has(cited) || this.overtaken ? "fail" : "unknown";
    return source.coverage === "complete" && this.minute - source.minute < 30 ? "pass" : "unknown";
  }

  get fraudStatus() {
    return this.verdict && this.minute < this.verdict.until ? this.verdict.status : "unknown";
  }

  private get fraudEvidence() {
    return `${this.fraudStatus} ${this.verdict?.count}`;
  }

  private get withinTotal() {
    return this.amount <= Number(GateModel.TOTALS[this.cited ?? ""]);
  }

  get approvable() {
    return this.sourceStatus === "pass" && this.withinTotal && (this.fraudStatus === "pass" || !!this.waived);
  }

  get authorized() {
    const needsNobody = !this.revoked && (this.amount <= 100 || (this.granted && this.quorum === 1));
    const approved = needsNobody || this.approvals.size >= (this.amount > 100 ? this.quorum : 1);
    return this.open && this.approvable && approved && this.used + this.amount <= 1000 && !this.twinRunning;
  }

  private newBinding() {
    this.approvals.clear();
    this.waived = undefined;
  }

  private settle() {
    if (!this.open) return;
    const readable = this.sourceStatus === "pass";
    if (readable && this.waived !== this.fraudEvidence) this.waived = undefined;
    const checkFails = readable && (!this.withinTotal || (this.fraudStatus === "fail" && !this.waived));
    const ranOut = [...this.approvals.values()].some((until) => until <= this.minute);
    if (this.approvals.size > 0 && (this.sourceStatus === "fail" || checkFails || ranOut)) this.newBinding();
  }

  wait(minutes: number) {
    for (let passed = 0; passed < minutes; passed++) {
      this.minute++;
      this.settle();
    }
  }

  publish(version: string, coverage: string) {
    this.cited ??= version;
    if (!this.everPublished.has(version) && version !== this.cited) this.overtaken = true;
    this.everPublished.add(version);
    this.source = { version, coverage, minute: this.minute };
    this.settle();
  }

  setQuorum(quorum: number) {
    if (quorum !== this.quorum && this.amount > 100 && this.open) this.newBinding();
    this.quorum = quorum;
  }

  removeReviewer(name: string) {
    if (this.open && this.approvals.has(name)) this.newBinding();
  }

  // Each command says whether it is accepted.

  approve(name: string, minutes: number) {
    if (!this.open || !this.approvable) return false;
    if (!this.approvals.has(name)) this.approvals.set(name, this.minute + Math.min(minutes, 60));
    return true;
  }

  revoke() {
    if (!this.open) return false;
    this.revoked = true;
    this.newBinding();
    return true;
  }

  revise(amount: number, version: string | undefined) {
    if (!this.open) return false;
    const cited = version ?? this.source?.version;
    if (amount === this.amount && cited === this.cited) return true;
    Object.assign(this, { amount, cited, overtaken: false, verdict: undefined });
    this.newBinding();
    return true;
  }

  judge(status: string, minutes: number) {
    if (!this.open) return false;
    const count = (this.verdict?.count ?? 0) + (this.verdict?.status === status ? 0 : 1);
    this.verdict = { status, until: this.minute + minutes, count };
    this.settle();
    return true;
  }

  waive() {
    if (!this.open || this.sourceStatus !== "pass") return false;
    if (this.fraudStatus !== "pass") this.waived = this.fraudEvidence;
    return true;
  }

  start() {
    if (!this.authorized || this.halted) return false;
    return (this.started = true);
  }
}
