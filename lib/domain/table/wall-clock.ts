import { tzOffset } from "@date-fns/tz";

const DAY_MS = 86_400_000;
const REMEMBERED_DAYS = 50_000;

/** Turns what the clocks of a zone show into instants. Asking Intl is slow, so it is asked once for a day. */
export class WallClock {
  private readonly offsetsAtMidnight = new Map<number, number>();

  constructor(private readonly zone: string) {}

  /** `unclear` if the clocks skipped that time or showed it twice. The offset from before the change is used. */
  instantOf(wallMs: number): { ms: number; unclear: boolean } {
    const day = Math.floor(wallMs / DAY_MS);
    const [before, after] = [this.offsetOnDay(day - 1), this.offsetOnDay(day + 2)];
    if (before === after) return { ms: wallMs - before, unclear: false };
    const fitting = [before, after].filter((offset) => this.offsetAt(wallMs - offset) === offset);
    return { ms: wallMs - (fitting[0] ?? before), unclear: fitting.length !== 1 };
  }

  /** What the clocks show at an instant, written as if it were one in UTC. */
  wallAt(ms: number): number {
    const day = Math.floor(ms / DAY_MS);
    const offset = this.offsetOnDay(day);
    return ms + (offset === this.offsetOnDay(day + 1) ? offset : this.offsetAt(ms));
  }

  private offsetAt(ms: number): number {
    return Math.round(tzOffset(this.zone, new Date(ms)) * 60_000);
  }

  private offsetOnDay(day: number): number {
    const offset = this.offsetsAtMidnight.get(day) ?? this.offsetAt(day * DAY_MS);
    if (this.offsetsAtMidnight.size < REMEMBERED_DAYS) this.offsetsAtMidnight.set(day, offset);
    return offset;
  }
}
