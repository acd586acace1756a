import type { Instant } from "@/lib/domain/obligation/obligation";

/** Far more than two clocks drift apart, so that the estimate errs on the early side. */
const DRIFT = 0.0005;
const TRUSTED_MS = 5000;

/** An estimate of the database's time that is never ahead of it, unless that clock is set back. */
export class DatabaseClock {
  #heard: { time: Instant; atMs: number } | undefined;

  constructor(private readonly elapsedMs: () => number = () => performance.now()) {}

  /** Every reading is late by the time that its answer took to be read, so the latest that any implies is best. */
  hear(time: Instant): void {
    this.#heard = { time: Math.max(time, this.#estimate() ?? time), atMs: this.elapsedMs() };
  }

  /** Undefined if the database has not told the time lately. */
  now(): Instant | undefined {
    const estimate = this.#estimate();
    return estimate === undefined ? undefined : Math.floor(estimate);
  }

  forget(): void {
    this.#heard = undefined;
  }

  #estimate(): number | undefined {
    if (!this.#heard) return undefined;
    const sinceMs = this.elapsedMs() - this.#heard.atMs;
    return sinceMs > TRUSTED_MS ? undefined : this.#heard.time + sinceMs * (1 - DRIFT);
  }
}
