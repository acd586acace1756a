import type { Instant } from "../../obligation/obligation";
import type { Clock } from "../stage";

export class MemoryClock implements Clock {
  readonly missedMs = 15 * 60_000;

  constructor(public now: Instant) {}

  pass(ms: number): void {
    this.now += ms;
  }

  outlast(): Promise<void> {
    this.pass(this.missedMs);
    return Promise.resolve();
  }
}
