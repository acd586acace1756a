export const PULSE_MS = 2000;
/** Not every change alters the pulse's token. */
const AT_LEAST_EVERY_MS = 30_000;
/** An account is busy once more pulses in a row than this have each brought a change. */
const BUSY_AFTER_PULSES = 3;
const BUSY_EVERY_MS = 7000;
/** A busy console spends at most this share of its time on reading, so that a crowd of them eases off a slow server. */
const BUSY_SHARE = 0.1;

/** Says when a console should read its screen again. In a busy account, every console would do so on every pulse. */
export class RefreshPace {
  private heard = { token: "", changesInRow: 0 };
  private read = { token: "", atMs: -Infinity };
  private lastTookMs = 0;

  /** Takes each pulse's token. */
  isDue(token: string, nowMs: number): boolean {
    const changesInRow = token === this.heard.token ? 0 : this.heard.changesInRow + 1;
    this.heard = { token, changesInRow };
    const sinceMs = nowMs - this.read.atMs;
    if (sinceMs >= AT_LEAST_EVERY_MS) return true;
    if (token === this.read.token) return false;
    return (
      changesInRow <= BUSY_AFTER_PULSES || sinceMs >= Math.max(BUSY_EVERY_MS, this.lastTookMs / BUSY_SHARE)
    );
  }

  refreshed(token: string, atMs: number): void {
    this.read = { token, atMs };
  }

  took(ms: number): void {
    this.lastTookMs = ms;
  }
}
